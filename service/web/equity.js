// Draw the service's answer to an equity request.
import { cardsIn, spread } from "./cards.js";
import { counted, el, number } from "./dom.js";
import { nounOf, written } from "./money.js";
import { potName } from "./settlement.js";

const OUTS =
  "An out is a next card that would give a player more of the pot if the hand ended on it. " +
  "Other cards move the percentages too.";

/** Only what is sure reads 100% or 0%, and a sample makes nothing sure. */
function percent(fraction, isExact = true) {
  const isSure = isExact && (fraction === 0 || fraction === 1);
  if (!isSure && fraction > 0.999) return ">99.9%";
  return !isSure && fraction < 0.001 ? "<0.1%" : `${(100 * fraction).toFixed(1)}%`;
}

const sidesOf = ({ game }) => (game === "omaha" ? ["high"] : ["high", "low"]);

/** Each live player's answer, with what the request said that they hold. */
const livePlayers = ({ players }, request) =>
  players.map((player, n) => ({ ...request.players[n], ...player })).filter((p) => !p.status);

export function drawEquity(answer, request, money) {
  const players = livePlayers(answer, request);
  const pots = answer.pots ?? [];
  const hasSidePots = pots.some(({ eligible }) => players.some(({ id }) => !eligible.includes(id)));
  const seat = (player) =>
    el(
      "article.seat",
      hasSidePots ? headingOverPots(player, answer) : heading(player, answer.exact),
      holding(player),
      hasSidePots ? null : bar(player, sidesOf(request)),
      hasSidePots ? worth(player, money) : null,
      hasSidePots
        ? pots.map((pot, n) => inPot(player, pot, potName(n, pots), answer, money))
        : null,
      el(
        hasSidePots ? "p.facts.overall" : "p.facts",
        hasSidePots ? "Against all the hands:" : null,
        facts(player, answer, request),
      ),
      hasSidePots ? null : [worth(player, money), standing(player, "the pot")],
    );
  const key = el("p.key", method(answer), players[0].outs ? ` ${OUTS}` : null);
  return [felt("Equity", request, players.map(seat), key)];
}

/** `opposed` is the answer for the same hand against any one other, if one can be dealt. */
export function drawLoneHand(answer, request, opposed) {
  const [player] = livePlayers(answer, request);
  const rival = opposed?.players[request.players.findIndex(({ status }) => !status)];
  const seat = el(
    "article.seat",
    el("h3", el("bdi.who", player.id)),
    holding(player),
    sidesOf(request).includes("low") ? el("p.facts", lowFacts(player, answer)) : null,
    rival
      ? el("p.worth", "Against one random hand, its equity is ", equity(rival, opposed.exact))
      : null,
  );
  return [felt("One hand’s chances", request, seat, el("p.key", method(answer)))];
}

function felt(title, request, ...children) {
  const board = cardsIn(request.board);
  return el("section.felt", el("h2", title), board.length ? spread(board) : null, children);
}

const method = ({ exact, runouts }) =>
  exact
    ? `Exact, over ${runouts > 1 ? "all " : ""}${counted(runouts, "way")} to deal the rest.`
    : `From ${number(runouts)} random deals. Each ± is a margin that holds 95 times in 100.`;

const heading = (player, isExact) =>
  el("h3", el("bdi.who", player.id), el("span.payout", equity(player, isExact)));

function equity({ equity: fraction, margin }, isExact) {
  const spreadOf = margin ? el("small", ` ± ${Math.max(0.1, 100 * margin).toFixed(1)}`) : null;
  return [percent(fraction, isExact), spreadOf];
}

function headingOverPots({ id, ev }, { pots, exact }) {
  const total = pots.reduce((sum, { amount, rake }) => sum + amount - rake, 0);
  const isSure = exact || pots.every(({ eligible }) => !eligible.includes(id));
  const share = percent(total ? ev / total : 0, isSure);
  return el("h3", el("bdi.who", id), el("span.payout", share, el("small", " of all the pots")));
}

function holding({ hole, range, range_share: share, range_note: note, top_percent: top }) {
  if (range === "*") return el("p.range-held", "Any hand");
  if (range !== undefined) {
    const held = el(
      "p.range-held",
      "Any of ",
      el("code", range),
      `: ${percent(share)} of all possible hands`,
    );
    return [held, note ? el("p.range-note", note) : null];
  }
  const unseen = hole.match(/\?\?/g)?.length;
  const rank = top && `In the top ${Number(top < 1 ? top.toPrecision(2) : top.toFixed(1))}%`;
  return el(
    "div.row",
    spread(cardsIn(hole)),
    unseen ? `${unseen} unseen` : null,
    rank ? el("span.top", `${rank} of starting hands`) : null,
  );
}

function bar(player, sides) {
  const stripe = (side) => {
    const drawn = el(`div.part.${side}`);
    drawn.style.flex = `0 0 ${100 * player[`${side}_equity`]}%`;
    return drawn;
  };
  return el("div.bar.thin", sides.map(stripe));
}

const chance = (words, fraction, isExact) => el("span", `${words} ${percent(fraction, isExact)}`);

function facts(player, answer, request) {
  const { runouts, exact } = answer;
  const isSure = (fraction) => exact || fraction === 0;
  const rate = (words, count) => chance(words, count / runouts, isSure(count));
  if (!sidesOf(request).includes("low"))
    return [rate("Wins", player.high_wins), rate("Ties", player.high_ties)];
  const half = (side, fraction = player[`${side}_equity`]) =>
    el("span", el(`span.side.${side}`, side), percent(fraction, isSure(fraction)));
  return [
    [half("high"), half("low")],
    [rate("Scoops", player.scoops), rate("Quartered", player.quarters)],
    lowFacts(player, answer),
  ];
}

const lowFacts = ({ lows, nut_lows: nuts }, { runouts }) => [
  chance("Makes a low", lows / runouts),
  chance("Nut low", nuts / runouts),
];

function worth({ ev, refund }, money) {
  if (ev === null) return null;
  const besides = refund ? `, besides ${written(refund, money)} returned` : "";
  return el("p.worth", `Worth ${written(ev, money)}${nounOf(money)} on average${besides}.`);
}

function inPot({ id }, pot, name, { exact }, money) {
  const player = pot.players.find((each) => each.id === id);
  if (!player) return null;
  const title = `${name}: ${written(pot.amount - pot.rake, money)}${pot.rake ? " after rake" : ""}`;
  const share = percent(player.equity, exact || pot.players.length === 1);
  return el("div.in-pot", el("h4", title, el("b", share)), standing(player, "this pot"));
}

function standing({ share_now: now, outs }, pot) {
  if (!outs) return null;
  const leads = { 0: `Behind now: would get none of`, 1: `Leads now: would get all of` };
  const sentence = `${leads[now] ?? `Would get ${now} of`} ${pot} if the hand ended here.`;
  const groups = [...Map.groupBy(outs, (out) => out.share)].map(([share, these]) =>
    el(
      "div.outs",
      el("p", `${counted(these.length, "out")} for ${share === "1" ? "all" : share} of ${pot}`),
      spread(these.map((out) => out.card)),
    ),
  );
  return [el("p.standing", sentence, outs.length || now === "1" ? null : " No outs."), groups];
}
