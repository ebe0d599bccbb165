// @ts-check
// Boards with the same cards so far have the same figures, so the page shows them once.
import { cardsIn } from "../lib/cards.js";
import { series } from "../lib/dom.js";

/**
 * Group the boards that hold the same cards. Each group has the boards' `indexes`, their `cards`,
 * a `title` such as "Boards 1 and 3", and a `phrase` for one of them in a sentence.
 * @param {string[]} boards
 */
export function groupBoards(boards) {
  const keyOf = (/** @type {number} */ index) => cardsIn(boards[index]).sort().join();
  return [...Map.groupBy(boards.keys(), keyOf).values()].map((indexes) => ({
    indexes,
    cards: cardsIn(boards[indexes[0]]),
    title: titleOf(indexes, boards.length),
    phrase: ["this board", "either board"][indexes.length - 1] ?? "any one of these boards",
  }));
}

/**
 * @param {number[]} indexes
 * @param {number} total
 */
function titleOf(indexes, total) {
  if (indexes.length === 1) return `Board ${indexes[0] + 1}`;
  if (indexes.length < total) return `Boards ${series(indexes.map((index) => `${index + 1}`))}`;
  return total === 2 ? "Both boards" : `All ${total} boards`;
}

/**
 * A player's figures on a group of boards, or null if the player has none. Sampled equities
 * differ a little from one board to the next, so their mean is used.
 * @param {{ players: import("api").components["schemas"]["BoardChances"][] }[]} boards
 * @param {string} id
 */
export function chancesOn(boards, id) {
  const found = boards.flatMap(({ players }) => players.filter((player) => player.id === id));
  if (!found.length) return null;
  return { ...found[0], equity: found.reduce((sum, { equity }) => sum + equity, 0) / found.length };
}
