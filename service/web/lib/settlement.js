// Draw the service's answer to a showdown.
import { cardsIn, spread } from "./cards.js";
import { el, isolated } from "./dom.js";
import { CHIPS, nounOf, written } from "./money.js";
import { fractionOf, shareOf } from "./shares.js";

const NO_LOW = {
  board: "None: too few low ranks on the board",
  hole: "None: too few low ranks in the hole",
  counterfeited: "None: counterfeited",
};

// Cards are typed as one string, and dealt as a list.
const listed = (cards = "") => cardsIn([cards].flat().join(" "));

export function showdownPath({ unit, sign }) {
  const query = new URLSearchParams({ hands: "all", explain: true });
  if (unit > 1) query.set("unit", unit);
  if (sign) query.set("money_sign", sign);
  return `v1/showdown?${query}`;
}

export const potName = (n, pots) => (n ? `Side pot ${n}` : pots.length > 1 ? "Main pot" : "Pot");

const shareInWords = (share) => ({ 0: "none", 1: "all" })[share] ?? share;

/** What a player gets, as a figure and its noun. With no chips at stake, it is their share. */
function payoutOf({ id, payout }, { pots, totals }, money) {
  if (totals.in || !pots.length) return [written(payout, money), nounOf(money)];
  return [shareInWords(shareOf(id, pots[0])), " of the pot"];
}

export function drawSettlement(settlement, request, money = CHIPS) {
  const { players, pots, explanation } = settlement;
  const boards = (request.boards ?? [request.board]).map(listed);
  const button = request.button ?? players.length;
  const sent = request.players.map((player, n) => ({ seat: n + 1, ...player }));
  const seats = players.map((player, n) =>
    seat(player, payoutOf(player, settlement, money), sent[n], boards, button, money),
  );
  const isButtonDead = !sent.some((player) => player.seat === button);
  const key = el("p.key", "Raised cards play: two from the hole, three from the board.");
  const names = players.map(({ id }) => id);
  const mucked = names.filter((_, n) => sent[n].status === "mucked");
  return [
    el(
      "section.felt",
      el("h2", "Showdown"),
      summary(settlement, money),
      seats,
      isButtonDead ? el("p.key", `The button is at seat ${button}, which is empty.`) : null,
      players.some((p) => p.hands.length) ? key : null,
    ),
    el(
      "section.panel",
      pots.map((each, n) => pot(each, potName(n, pots), boards.length, mucked, money)),
    ),
    el(
      "section.panel",
      el("h2", "Why"),
      el(
        "ol.why",
        explanation.map((line) => el("li", isolated(line, names))),
      ),
    ),
  ];
}

/** At a full table the winners' seats may be far down, so they are named first. */
function summary({ players, pots, totals }, money) {
  const gets = ({ id, payout, won, refund }) => {
    if (!totals.in) return `${shareInWords(shareOf(id, pots[0]))} of the pot`;
    if (!refund) return written(payout, money);
    const returned = won ? `of which ${written(refund, money)} is` : "which is";
    return `${written(payout, money)}, ${returned} a returned bet`;
  };
  const isPaid = ({ id, payout }) =>
    totals.in ? payout > 0 : pots.some((pot) => shareOf(id, pot) !== "0");
  const paid = players.filter(isPaid);
  if (!paid.length || (players.length < 3 && !totals.refunded)) return null;
  return el(
    "p.facts.winners",
    paid.map((player) => el("span", el("bdi", player.id), ` gets ${gets(player)}`)),
  );
}

function seat(player, [figure, noun], sent, boards, button, money) {
  const tags = [
    sent.seat === button && "button",
    player.scooped && "scoops",
    player.quartered && "quartered",
    sent.status,
  ];
  const heading = el(
    "h3",
    el("bdi.who", player.id),
    tags.filter(Boolean).map((tag) => el("span.tag", tag)),
    el("span.payout", figure, el("small", noun)),
  );
  const [won, refund] = [player.won, player.refund].map((amount) => written(amount, money));
  const sum = `That is ${won} won, and ${refund} returned that no one called.`;
  const hole = listed(sent.hole);
  const hands = player.hands.map(({ high, low, no_low_reason: reason }, n) => [
    boards.length > 1 ? el("p.key", `Board ${n + 1}`) : null,
    made("high", high, hole, boards[n]),
    low
      ? made("low", low, hole, boards[n])
      : reason && el("div.made", caption("low", NO_LOW[reason])),
  ]);
  const isSetAside = sent.status && hole.length && !hands.length;
  const shown = isSetAside ? el("div.small-cards", spread(hole)) : null;
  return el("article.seat", heading, player.refund ? el("p.key.refund", sum) : null, hands, shown);
}

const caption = (side, text) => el("p", el(`span.side.${side}`, side), text);

function made(side, hand, hole, board) {
  const group = (name, cards) => el("figure", spread(cards, hand[name]), el("figcaption", name));
  const cards = el("div.pair", group("hole", hole), group("board", board));
  return el("div.made", caption(side, hand.description), cards);
}

function pot({ amount, rake, eligible, awards }, name, boards, mucked, money) {
  const parts = awards.map((award) => {
    const part = el(
      `div.part.${award.side}`,
      el("bdi", award.player),
      el("b", amount ? written(award.amount, money) : shareInWords(award.share)),
    );
    part.style.flexGrow = 100 * fractionOf(award);
    return part;
  });
  const bar = el("div.bar", parts);
  bar.setAttribute("aria-hidden", "true"); // the list below says the same
  const lines = awards.map(({ player, side, share, board, amount: won }) => {
    const where = boards > 1 && board !== null ? `, board ${board + 1}` : "";
    const part = shareInWords(share) + where;
    const isByMuck =
      side === "uncontested" && eligible.some((id) => id !== player && mucked.includes(id));
    return el(
      "li",
      el(`span.side.${side}`, isByMuck ? "after a muck" : side),
      el("bdi", player),
      amount ? `: ${written(won, money)} (${part})` : `: ${part}`,
    );
  });
  const less = rake ? `, less ${written(rake, money)} rake` : "";
  const title = amount ? `${name}: ${written(amount, money)}${less}` : name;
  return el("div.pot", el("h2", title), bar, el("ul.awards", lines));
}
