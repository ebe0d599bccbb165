// Draw the service's answer to an equity request.
import { cardsIn, spread } from "./cards.js";
import { el, number } from "./dom.js";

const OUTS =
  "An out is a next card that would give a player more of the pot if the hand ended on it. " +
  "Other cards move the percentages too.";

const percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;
const part = (share) => (share === "1" ? "all" : share);

/** `refunds` has each player's uncalled bet, if there are chips. */
export function drawEquity({ exact, runouts, players }, request, refunds) {
  const board = cardsIn(request.board);
  const sides = request.game === "omaha" ? ["high"] : ["high", "low"];
  const seats = players.map((player, n) =>
    el(
      "article.seat",
      heading(player),
      holding(request.players[n]),
      el(
        "div.bar.thin",
        sides.map((side) => stripe(side, player)),
      ),
      el("p.facts", facts(player, runouts, sides)),
      chips(player, refunds?.get(player.id)),
      standing(player),
    ),
  );
  const method = exact
    ? `Exact, over all ${number(runouts)} ways to deal the rest.`
    : `From ${number(runouts)} random deals. Each ± is a margin that holds 95 times in 100.`;
  const key = el("p.key", method, players[0].outs ? ` ${OUTS}` : null);
  return [el("section.felt", el("h2", "Equity"), board.length ? spread(board) : null, seats, key)];
}

function heading({ id, equity, margin }) {
  const spreadOf = margin ? el("small", ` ± ${Math.max(0.1, 100 * margin).toFixed(1)}`) : null;
  return el("h3", el("bdi.who", id), el("span.payout", percent(equity), spreadOf));
}

function holding({ hole, range }) {
  if (range !== undefined)
    return el("p.range-held", range === "*" ? "Any hand" : ["Any of ", el("code", range)]);
  const unseen = hole.match(/\?\?/g)?.length;
  return el("div.row", spread(cardsIn(hole)), unseen ? `${unseen} unseen` : null);
}

function stripe(side, player) {
  const drawn = el(`div.part.${side}`);
  drawn.style.flex = `0 0 ${percent(player[`${side}_equity`])}`;
  return drawn;
}

function facts(player, runouts, sides) {
  const chance = (words, count) => el("span", `${words} ${percent(count / runouts)}`);
  if (!sides.includes("low"))
    return [chance("Wins", player.high_wins), chance("Ties", player.high_ties)];
  return [
    sides.map((side) =>
      el("span", el(`span.side.${side}`, side), percent(player[`${side}_equity`])),
    ),
    chance("Scoops", player.scoops),
    chance("Quartered", player.quarters),
    chance("Makes a low", player.lows),
    chance("Nut low", player.nut_lows),
  ];
}

function chips({ ev }, refund) {
  if (ev === null) return null;
  const besides = refund ? `, besides ${number(refund)} returned` : "";
  return el("p.worth", `Worth ${number(Math.round(ev * 10) / 10)} chips on average${besides}.`);
}

function standing({ share_now: now, outs }) {
  if (!outs) return null;
  const lead = { 0: "Behind now: would get nothing", 1: "Leads now: would get all of the pot" }[
    now
  ];
  const sentence = `${lead ?? `Would get ${now} of the pot`} if the hand ended here.`;
  const groups = [...Map.groupBy(outs, (out) => out.share)].map(([share, these]) => {
    const count = `${these.length} ${these.length === 1 ? "out" : "outs"}`;
    return el(
      "div.outs",
      el("p", `${count} for ${part(share)} of the pot`),
      spread(these.map((out) => out.card)),
    );
  });
  return [el("p.standing", sentence, outs.length || now === "1" ? null : " No outs."), groups];
}
