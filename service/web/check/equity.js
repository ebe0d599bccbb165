// Draw the service's answer to an equity request.
import { cardsIn, spread } from "../lib/cards.js";
import { readDigits } from "./digit-range.js";
import { counted, el, number, series } from "../lib/dom.js";
import { nounOf, written } from "../lib/money.js";
import { drawRates, lowRates, percent } from "./rates.js";
import { chancesOn, groupBoards } from "./same-boards.js";
import { potName } from "../lib/settlement.js";

const OUTS =
  "An out is a next card that would give a player more of the pot if the hand ended on it. " +
  "Other cards move the percentages too.";
const BEST_OF =
  "The best hands on any board win, so a board’s own figures are as if it were the only one.";

const sidesOf = ({ game }) => (game === "omaha" ? ["high"] : ["high", "low"]);

/** Each live player's answer, with what the request said that they hold. */
const livePlayers = ({ players }, request) =>
  players.map((player, n) => ({ ...request.players[n], ...player })).filter((p) => !p.status);

export function drawEquity(answer, request, money) {
  const players = livePlayers(answer, request);
  const [pots, boards] = [answer.pots ?? [], answer.boards ?? []];
  const hasSidePots = pots.some(({ eligible }) => players.some(({ id }) => !eligible.includes(id)));
  const seat = (player) => {
    const whichPots = hasSidePots ? potsOf(player, pots) : null;
    return el(
      "article.seat",
      heading(player, answer.exact, whichPots),
      holding(player),
      bar(player, sidesOf(request)),
      drawRates(player, answer, request, whichPots),
      worth(player, money),
      hasSidePots
        ? pots.map((pot, n) => inPot(player, pot, potName(n, pots), answer, money))
        : standing(player, "the pot"),
      groupBoards(request.boards ?? []).map((group) => onBoards(player, group, answer, whichPots)),
    );
  };
  const hasOuts = [answer, ...boards].some((each) => each.players.some(({ outs }) => outs));
  const isBestOf = boards.length && request.rules.boards === "best_of";
  const key = [method(answer), isBestOf && BEST_OF, hasOuts && OUTS].filter(Boolean).join(" ");
  return [felt("Equity", request, players.map(seat), el("p.key", key))];
}

/** `opposed` is the `answer` for the same hand against any one other, or else its `mistakes`. */
export function drawLoneHand(answer, request, opposed) {
  const [player] = livePlayers(answer, request);
  const hasLows = sidesOf(request).includes("low");
  const seat = el(
    "article.seat",
    el("h3", el("bdi.who", player.id)),
    holding(player),
    hasLows ? [el("p.facts", lowRates(player, answer)), el("p.key", method(answer))] : null,
  );
  return [felt("One hand’s chances", request, seat, versus(opposed, request))];
}

function versus({ answer: opposed, mistakes }, request) {
  if (!opposed) {
    const words = `Its equity against a random hand could not be worked out. ${mistakes[0].text}`;
    return el("article.seat", el("p.failed", words));
  }
  const player = opposed.players[request.players.findIndex(({ status }) => !status)];
  return el(
    "article.seat",
    el("p.worth", "Against one random hand, its equity is ", equity(player, opposed.exact)),
    el("p.key", method(opposed)),
  );
}

function felt(title, { board, boards = [board], dead_cards: dead = "" }, ...children) {
  const row = (cards, name) => (cards.length ? el("div.row", spread(cards), name) : null);
  const dealt = groupBoards(boards).map((group) =>
    row(group.cards, boards.length > 1 ? group.title : null),
  );
  const deadCards = dead ? el("div.small-cards", row(cardsIn(dead), "Dead")) : null;
  return el("section.felt", el("h2", title), dealt, deadCards, children);
}

/** Name the pots that a player plays for, which are what their figures are of. */
function potsOf({ id }, pots) {
  const names = pots.flatMap(({ eligible }, n) =>
    eligible.includes(id) ? [n ? `side pot ${n}` : "the main pot"] : [],
  );
  if (names.length === pots.length) return "all the pots";
  return series(names) || "no pot";
}

const method = ({ exact, runouts }) =>
  exact
    ? `Exact, over ${runouts > 1 ? "all " : ""}${counted(runouts, "way")} to deal the rest.`
    : `From ${number(runouts)} random deals. Each ± is a margin that holds 95 times in 100.`;

function heading(player, isExact, whichPots) {
  const of = whichPots ? el("small", ` of ${whichPots}`) : null;
  return el("h3", el("bdi.who", player.id), el("span.payout", equity(player, isExact), of));
}

function equity({ equity: fraction, margin }, isExact) {
  const spreadOf = margin ? el("small", ` ± ${Math.max(0.1, 100 * margin).toFixed(1)}`) : null;
  return [percent(fraction, isExact), spreadOf];
}

function holding({ hole, range, range_share: share, range_examples: examples, top_percent: top }) {
  if (range === "*") return el("p.range-held", "Any hand");
  if (range !== undefined) {
    const size = `With the known cards out of the deck, that is ${percent(share)} of all hands.`;
    const { cards, percentage } = readDigits(range) ?? {};
    const offer = percentage ? ` For the top ${percentage}, type ${percentage}.` : "";
    const name = cards ? `Any hand with ${cards}` : ["The range ", el("code", range)];
    return [
      el("p.range-held", name, `. ${size}${offer}`),
      exampleHands("It includes hands like these", examples.inside),
      exampleHands("It leaves out hands like these", examples.outside),
    ];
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

function exampleHands(caption, hands) {
  if (!hands.length) return null;
  const drawn = hands.map((cards) => spread(cards));
  return el("div.range-examples", el("p", caption), el("div.row", drawn));
}

function bar(player, sides) {
  const stripe = (side) => {
    const drawn = el(`div.part.${side}`);
    drawn.style.flex = `0 0 ${100 * player[`${side}_equity`]}%`;
    return drawn;
  };
  return el("div.bar.thin", sides.map(stripe));
}

function worth({ ev, refund }, money) {
  if (ev === null) return null;
  const besides = refund ? `, besides ${written(refund, money)} returned` : "";
  return el("p.worth", `Worth ${written(ev, money)}${nounOf(money)} on average${besides}.`);
}

function inPot({ id }, pot, name, { exact }, money) {
  const player = pot.players.find((each) => each.id === id);
  if (!player) return null;
  const title = `${name}: ${written(pot.amount - pot.rake, money)}${pot.rake ? " after rake" : ""}`;
  const share = equity(player, exact || pot.players.length === 1);
  return el("div.in-pot", el("h4", title, el("b", share)), standing(player, "this pot"));
}

function onBoards({ id }, { indexes, title, phrase }, answer, whichPots) {
  const boards = indexes.map((n) => answer.boards[n]);
  const player = chancesOn(boards, id);
  const inPot = (_, n) => {
    const onEach = boards.map(({ pots }) => pots[n]);
    return inPotOnBoards(id, onEach, potName(n, answer.pots), phrase, answer.exact);
  };
  const share = percent(player.equity, answer.exact);
  return el(
    "div.on-board",
    el("h4", whichPots ? `${title}, in ${whichPots}` : title, el("b", share)),
    whichPots ? answer.pots.map(inPot) : standing(player, phrase),
  );
}

function inPotOnBoards(id, onEach, name, phrase, isExact) {
  const player = chancesOn(onEach, id);
  if (!player) return null;
  const share = percent(player.equity, isExact || onEach[0].players.length === 1);
  const pot = name === "Main pot" ? "the main pot" : name.toLowerCase();
  return el("div.of-pot", el("h5", name, el("b", share)), standing(player, `${pot} on ${phrase}`));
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
