// Draw the service's answer to an equity request.
import { cardsIn, spread } from "./cards.js";
import { el, number } from "./dom.js";

const percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;

export function drawEquity({ runouts, players }, request) {
  const board = cardsIn(request.board);
  const seats = players.map((player, n) => seat(player, cardsIn(request.players[n].hole), runouts));
  const key = el("p.key", `Exact, over all ${number(runouts)} ways to finish the board.`);
  return [el("section.felt", el("h2", "Equity"), board.length ? spread(board) : null, seats, key)];
}

function seat(player, hole, runouts) {
  const parts = ["high", "low"].map((side) => {
    const part = el(`div.part.${side}`);
    part.style.flex = `0 0 ${percent(player[`${side}_equity`])}`;
    return part;
  });
  const facts = el(
    "p.facts",
    el("span", el("span.side.high", "high"), percent(player.high_equity)),
    el("span", el("span.side.low", "low"), percent(player.low_equity)),
    el("span", `Scoops ${percent(player.scoops / runouts)}`),
    el("span", `Quartered ${percent(player.quarters / runouts)}`),
  );
  const heading = el("h3", el("bdi.who", player.id), el("span.payout", percent(player.equity)));
  return el("article.seat", heading, spread(hole), el("div.bar.thin", parts), facts, outs(player.outs));
}

function outs(cards) {
  if (!cards) return null;
  if (!cards.length) return el("p.key", "No next card raises this share.");
  return [...new Set(cards.map((out) => out.share))].map((share) => {
    const these = cards.filter((out) => out.share === share).map((out) => out.card);
    const count = `${these.length} ${these.length === 1 ? "out" : "outs"}`;
    return el("div.outs", el("p", `${count} for ${share === "1" ? "all" : share} of the pot`), spread(these));
  });
}
