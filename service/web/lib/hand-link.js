// @ts-check
// A hand as a link to the checker holds it: the text of each field, as if it had been typed.
import { moneyOf, written } from "./money.js";

/** @typedef {import("api").components["schemas"]["ShowdownRequest"]} ShowdownRequest */
/** @typedef {{ unit: number, sign: string }} Money */

export const BOARDS = ["board", "board2", "board3", "board4"];

/** @param {object} hand */
export function addressOf(hand) {
  const json = JSON.stringify(hand, (_, value) => (value === "" ? undefined : value));
  return `#${encodeURIComponent(json)}`;
}

/**
 * The hand that gives a showdown request, such as an audit's.
 * @param {ShowdownRequest} request
 * @param {Money} money
 */
export function handOf(request, money) {
  /** @param {number | null | undefined} amount */
  const typed = (amount) => (typeof amount === "number" ? written(amount, asTyped(money)) : "");
  /** @param {string | number} name */
  const seatOf = (name) => request.players.find(({ id }) => id === name)?.seat;
  const [boards, pots] = [request.boards ?? [request.board], request.pots ?? []];
  return {
    ...request.rules,
    ...Object.fromEntries(boards.map((cards, n) => [BOARDS[n], cards])),
    game: request.game,
    button: String(request.button ?? ""),
    chip: typed(request.rules?.chip),
    added: typed(request.added),
    rake: request.rake ? typed(request.rake) : "",
    money: pots.length ? "pots" : "contributions",
    players: request.players.map((player) => ({
      ...player,
      seat: String(player.seat),
      contribution: typed(player.contribution),
      dead: typed(player.dead),
    })),
    sitePots: pots.map(({ amount, eligible }) => ({
      amount: typed(amount),
      seats: eligible.map(seatOf),
    })),
  };
}

/**
 * The sign is left off where it would change the unit, as whole dollars would be split in cents.
 * @param {Money} money
 */
function asTyped(money) {
  return moneyOf([written(1, money)]).unit === money.unit ? money : { ...money, sign: "" };
}
