// Between a hand as it is typed and the service's requests.
import { cardsIn } from "./cards.js";
import { BOARDS, RULES, buttonSeat } from "./hand-form.js";

const withoutNulls = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, v]) => v !== null));
const whole = (text) =>
  /^\d+$/.test(text.trim()) && Number.isSafeInteger(Number(text)) ? Number(text) : null;

export const nameOf = (player) => player.id.trim() || `Seat ${player.seat}`;
export const isLive = (player) => player.status === "live";
export const boardsGiven = (hand) => BOARDS.filter((name, n) => !n || hand[name].trim());
const holdsCards = (player) => !isLive(player) || player.holds === "cards";

/** Whether cards are still to come, so that the hand has chances and no payouts. */
export function isOpen(hand) {
  const live = hand.players.filter(isLive);
  const isUnknown = (player) => !holdsCards(player) || player.hole.includes("??");
  return live.length > 1 && (cardsIn(hand.board).length < 5 || live.some(isUnknown));
}

export function hasChips(hand) {
  const amounts = {
    pot: [hand.pot],
    contributions: hand.players.map((player) => player.contribution),
  };
  return hand.money === "pots" || amounts[hand.money].some((amount) => amount.trim());
}

/** Amounts that cannot be read are left out or 0 here. The form refuses them itself. */
export function showdownRequest(hand) {
  const hasBets = hand.money === "contributions";
  const players = hand.players.map((player) =>
    withoutNulls({
      id: nameOf(player),
      seat: Number(player.seat),
      hole: (holdsCards(player) && player.hole.trim()) || null,
      status: isLive(player) ? null : player.status,
      contribution: hasBets ? (whole(player.contribution) ?? 0) : null,
      dead: hasBets ? whole(player.dead) : null,
    }),
  );
  const pots = hand.sitePots.map(({ amount, seats }) => ({
    amount,
    eligible: players.filter(({ seat }) => seats.includes(seat)).map(({ id }) => id),
  }));
  const boards = boardsGiven(hand).map((name) => hand[name]);
  return withoutNulls({
    game: hand.game,
    ...(boards.length > 1 ? { boards } : { board: hand.board }),
    button: buttonSeat(),
    players,
    pot: hand.money === "pot" ? whole(hand.pot) : null,
    pots: hand.money === "pots" ? pots : null,
    added: hasBets ? whole(hand.added) : null,
    rake: hasChips(hand) ? whole(hand.rake) : null,
    rules: withoutNulls({
      chip: whole(hand.chip),
      ...Object.fromEntries(RULES.map((name) => [name, hand[name]])),
    }),
  });
}

export function equityRequest(hand) {
  const held = (player) =>
    ({ cards: { hole: player.hole }, any: { range: "*" }, range: { range: player.range } })[
      player.holds
    ];
  const players = hand.players
    .filter(isLive)
    .map((player) => ({ id: nameOf(player), ...held(player) }));
  const dead = hand.players
    .filter((player) => !isLive(player))
    .flatMap(({ hole }) => cardsIn(hole));
  return withoutNulls({
    game: hand.game,
    board: hand.board,
    players,
    dead_cards: dead.join(" ") || null,
  });
}

/** The hand that gives a showdown request, such as an audit's. */
export function handOf(request, origin) {
  const text = (object) =>
    Object.fromEntries(Object.entries(object).map(([name, value]) => [name, String(value)]));
  const { players, pots = [], rules = {}, board, boards = [board], rake, ...plain } = request;
  const seatOf = (name) => players.find(({ id }) => id === name).seat;
  return {
    ...text({ ...plain, ...rules, rake: rake || "" }),
    ...Object.fromEntries(boards.map((cards, n) => [BOARDS[n], cards])),
    money: pots.length ? "pots" : "contributions",
    players: players.map(text),
    sitePots: pots.map(({ amount, eligible }) => ({ amount, seats: eligible.map(seatOf) })),
    origin,
  };
}
