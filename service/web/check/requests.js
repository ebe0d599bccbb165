// Between a hand as it is typed and the service's requests.
import { cardsIn } from "../lib/cards.js";
import { RULES, buttonSeat } from "./hand-form.js";
import { BOARDS } from "../lib/hand-link.js";
import { amountIn, hasChips, moneyOfHand } from "../lib/money.js";

const withoutNulls = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, v]) => v !== null));

export const nameOf = (player) => player.id.trim() || `Seat ${player.seat}`;
export const boardsGiven = (hand) =>
  BOARDS.filter((name, n) => !n || n < hand.runs || hand[name].trim());

/** A run that is left blank starts from the first board, if that still has cards to come. */
export const isCopyOfFirstBoard = (hand, name) =>
  hand[name]?.trim() === "" && cardsIn(hand.board).length < 5;

const boardsTyped = (hand) =>
  boardsGiven(hand).map((name) => (isCopyOfFirstBoard(hand, name) ? hand.board : hand[name]));

const sizeOf = (hole) => cardsIn(hole.replaceAll("??", "As")).length;
export const isPartOfHand = (hole) => sizeOf(hole) < 4;

const isLive = (player) => player.status === "live";
const holdsCards = (player) => !isLive(player) || player.holds === "cards";
const isVacant = (player) => isLive(player) && holdsCards(player) && !player.hole.trim();
const isBoardShort = (hand) => boardsTyped(hand).some((board) => cardsIn(board).length < 5);

/** Whether one hand is given by itself, to ask what it may make. */
export function isAlone(hand) {
  const live = hand.players.filter(isLive);
  const isUncontested = live.length === 1 && hasChips(hand);
  const isOneGiven = live.filter((player) => !isVacant(player)).length === 1;
  return hand.players.length === 1 || (isOneGiven && isBoardShort(hand) && !isUncontested);
}

/** Whether cards are still to come, so that the hand has chances and no payouts. */
export function isOpen(hand) {
  const live = hand.players.filter(isLive);
  const isUnknown = (player) => !holdsCards(player) || player.hole.includes("??");
  return isAlone(hand) || (live.length > 1 && (isBoardShort(hand) || live.some(isUnknown)));
}

/** What both requests say of chips. Amounts that cannot be read are refused by the form itself. */
function chipsOf(hand) {
  const money = moneyOfHand(hand);
  const whole = (text) => amountIn(text, money).amount ?? null;
  const hasBets = hand.money === "contributions";
  const pots = hand.sitePots.map(({ amount, seats }) => ({
    amount: whole(amount),
    eligible: hand.players.filter(({ seat }) => seats.includes(Number(seat))).map(nameOf),
  }));
  const bets = hand.players.map(({ contribution, dead }) =>
    hasBets ? { contribution: whole(contribution) ?? 0, dead: whole(dead) } : {},
  );
  return {
    bets,
    pot: hand.money === "pot" ? whole(hand.pot) : null,
    pots: hand.money === "pots" ? pots : null,
    added: hasBets ? whole(hand.added) : null,
    rake: hasChips(hand) ? whole(hand.rake) : null,
    rules: withoutNulls({ chip: whole(hand.chip), ...rulesOf(hand) }),
  };
}

const rulesOf = (hand) => Object.fromEntries(RULES.map((name) => [name, hand[name]]));

function boardsOf(hand) {
  const boards = boardsTyped(hand);
  return boards.length > 1 ? { boards } : { board: hand.board };
}

/** What is typed of the cards on the table, on the boards and in the seats. */
export const cardsDealt = (hand) => [
  ...boardsTyped(hand),
  ...hand.players.filter(holdsCards).map(({ hole }) => hole),
];

/** A player who is out of the hand may have shown only some of it. */
function shownBy(player, { players }) {
  const hole = holdsCards(player) ? player.hole.trim() : "";
  const fullSize = Math.max(4, ...players.filter(holdsCards).map((each) => sizeOf(each.hole)));
  const isPart = !isLive(player) && hole && !hole.includes("??") && sizeOf(hole) < fullSize;
  return isPart ? `${hole} ??` : hole || null;
}

export function showdownRequest(hand) {
  const { bets, ...chips } = chipsOf(hand);
  const players = hand.players.map((player, n) =>
    withoutNulls({
      id: nameOf(player),
      seat: Number(player.seat),
      hole: shownBy(player, hand),
      status: isLive(player) ? null : player.status,
      ...bets[n],
    }),
  );
  return withoutNulls({
    game: hand.game,
    ...boardsOf(hand),
    button: buttonSeat(),
    players,
    ...chips,
  });
}

/** The players of an equity request: a hand that is alone leaves out the blank seats. */
export const racersOf = (hand) =>
  hand.players.filter((player) => !isVacant(player) || !isAlone(hand) || hand.players.length < 2);

export function equityRequest(hand) {
  const { bets = [], pot = null, ...chips } = hasChips(hand) && !isAlone(hand) ? chipsOf(hand) : {};
  if (pot !== null)
    chips.pots = [{ amount: pot, eligible: hand.players.filter(isLive).map(nameOf) }];
  const players = racersOf(hand).map((player, n) =>
    withoutNulls({
      id: nameOf(player),
      hole: holdsCards(player) ? player.hole : null,
      range: holdsCards(player) ? null : player.holds === "any" ? "*" : player.range,
      status: isLive(player) ? null : player.status,
      ...bets[n],
    }),
  );
  return withoutNulls({
    game: hand.game,
    ...boardsOf(hand),
    players,
    dead_cards: hand.dead_cards.trim() || null,
    range_examples: players.some(({ range = "*" }) => range !== "*") || null,
    rules: rulesOf(hand),
    ...chips,
  });
}
