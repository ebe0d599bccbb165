// Draw the service's answer to a showdown.
import { cardsIn, spread } from "./cards.js";
import { el, number } from "./dom.js";

const NO_LOW = {
  board: "None: too few low ranks on the board",
  hole: "None: too few low ranks in the hole",
  counterfeited: "None: counterfeited",
};

// Cards are typed as one string, and dealt as a list.
const listed = (cards = "") => cardsIn([cards].flat().join(" "));

export function drawSettlement({ players, pots, explanation }, request) {
  const board = listed(request.board);
  const seats = players.map((player, n) => seat(player, request.players[n], board));
  const key = el("p.key", "Raised cards play: two from the hole, three from the board.");
  const potName = (n) => (n ? `Side pot ${n}` : pots.length > 1 ? "Main pot" : "Pot");
  return [
    el("section.felt", el("h2", "Showdown"), seats, players.some((p) => p.hands.length) ? key : null),
    el("section.panel", pots.map((each, n) => pot(each, potName(n)))),
    el("section.panel", el("h2", "Why"), el("ol.why", explanation.map((line) => el("li", line)))),
  ];
}

function seat(player, sent, board) {
  const tags = [
    player.scooped && "scoops",
    player.quartered && "quartered",
    sent.status,
    player.refund > 0 && `${number(player.refund)} returned`,
  ];
  const heading = el(
    "h3",
    el("bdi.who", player.id),
    tags.filter(Boolean).map((tag) => el("span.tag", tag)),
    el("span.payout", number(player.payout), el("small", " chips")),
  );
  const hole = listed(sent.hole);
  const hands = player.hands.flatMap(({ high, low, no_low_reason: reason }) => [
    made("high", high, hole, board),
    low ? made("low", low, hole, board) : reason && el("div.made", caption("low", NO_LOW[reason])),
  ]);
  return el("article.seat", heading, hands);
}

const caption = (side, text) => el("p", el(`span.side.${side}`, side), text);

function made(side, hand, hole, board) {
  const group = (name, cards) => el("figure", spread(cards, hand[name]), el("figcaption", name));
  const cards = el("div.pair", group("hole", hole), group("board", board));
  return el("div.made", caption(side, hand.description), cards);
}

function pot({ amount, rake, awards }, name) {
  const parts = awards.map((award) => {
    const part = el(`div.part.${award.side}`, el("bdi", award.player), el("b", number(award.amount)));
    const [top, bottom = 1] = award.share.split("/");
    part.style.flexGrow = (100 * top) / bottom;
    return part;
  });
  const bar = el("div.bar", parts);
  bar.setAttribute("aria-hidden", "true"); // the list below says the same
  const lines = awards.map(({ player, side, share, amount: won }) =>
    el("li", el(`span.side.${side}`, side), el("bdi", player), `: ${number(won)} (${share === "1" ? "all" : share})`),
  );
  const title = `${name}: ${number(amount)}${rake ? `, less ${number(rake)} rake` : ""}`;
  return el("div.pot", el("h2", title), bar, el("ul.awards", lines));
}
