// Draw the service's answer to a showdown.
import { cardsIn, spread } from "./cards.js";
import { el, isolated, number } from "./dom.js";

const NO_LOW = {
  board: "None: too few low ranks on the board",
  hole: "None: too few low ranks in the hole",
  counterfeited: "None: counterfeited",
};

// Cards are typed as one string, and dealt as a list.
const listed = (cards = "") => cardsIn([cards].flat().join(" "));

export function drawSettlement({ players, pots, explanation }, request) {
  const boards = (request.boards ?? [request.board]).map(listed);
  const button = request.button ?? players.length;
  const seats = players.map((player, n) =>
    seat(player, { seat: n + 1, ...request.players[n] }, boards, button),
  );
  const key = el("p.key", "Raised cards play: two from the hole, three from the board.");
  const potName = (n) => (n ? `Side pot ${n}` : pots.length > 1 ? "Main pot" : "Pot");
  const names = players.map(({ id }) => id);
  return [
    el(
      "section.felt",
      el("h2", "Showdown"),
      winners(players),
      seats,
      players.some((p) => p.hands.length) ? key : null,
    ),
    el(
      "section.panel",
      pots.map((each, n) => pot(each, potName(n), boards.length)),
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
function winners(players) {
  const paid = players.filter(({ won }) => won);
  if (players.length < 3 || !paid.length) return null;
  return el(
    "p.facts.winners",
    paid.map(({ id, won }) => el("span", el("bdi", id), ` wins ${number(won)}`)),
  );
}

function seat(player, sent, boards, button) {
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
    el("span.payout", number(player.payout), el("small", " chips")),
  );
  const sum = `That is ${number(player.won)} won, and ${number(player.refund)} returned that no one called.`;
  const hole = listed(sent.hole);
  const hands = player.hands.map(({ high, low, no_low_reason: reason }, n) => [
    boards.length > 1 ? el("p.key", `Board ${n + 1}`) : null,
    made("high", high, hole, boards[n]),
    low
      ? made("low", low, hole, boards[n])
      : reason && el("div.made", caption("low", NO_LOW[reason])),
  ]);
  return el("article.seat", heading, player.refund ? el("p.key.refund", sum) : null, hands);
}

const caption = (side, text) => el("p", el(`span.side.${side}`, side), text);

function made(side, hand, hole, board) {
  const group = (name, cards) => el("figure", spread(cards, hand[name]), el("figcaption", name));
  const cards = el("div.pair", group("hole", hole), group("board", board));
  return el("div.made", caption(side, hand.description), cards);
}

function pot({ amount, rake, awards }, name, boards) {
  const parts = awards.map((award) => {
    const part = el(
      `div.part.${award.side}`,
      el("bdi", award.player),
      el("b", number(award.amount)),
    );
    const [top, bottom = 1] = award.share.split("/");
    part.style.flexGrow = (100 * top) / bottom;
    return part;
  });
  const bar = el("div.bar", parts);
  bar.setAttribute("aria-hidden", "true"); // the list below says the same
  const lines = awards.map(({ player, side, share, board, amount: won }) => {
    const where = boards > 1 && board !== null ? `, board ${board + 1}` : "";
    return el(
      "li",
      el(`span.side.${side}`, side),
      el("bdi", player),
      `: ${number(won)} (${share === "1" ? "all" : share}${where})`,
    );
  });
  const title = `${name}: ${number(amount)}${rake ? `, less ${number(rake)} rake` : ""}`;
  return el("div.pot", el("h2", title), bar, el("ul.awards", lines));
}
