// Find audited hands by their number, a player or the table.
import { titleOf } from "./finding-text.js";

// One hand's number as files and the page write it: `#7`, `Hand 7`, `PokerStars Hand #7:`.
const NUMBER = /^(?:#|(?:.*\s)?(?:hand|game)\s*(?:#|\s(?=\S*\d)))\s*([^\s:]+)(?::.*)?$/;

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function entryOf(hand) {
  const players = hand.players.flatMap(({ player, known_as: known }) => [player, known]);
  const names = [hand.table, ...players].filter(Boolean).map(folded);
  // A hand that could not be read has no players, so its own text stands in for them.
  const lines = players.length ? [] : hand.text.map(({ text }) => text);
  const text = [...names, ...[titleOf(hand), ...lines].map(folded)].join("\n");
  return { hand, number: folded(hand.hand ?? ""), names, text };
}

function find(entries, typed) {
  const [, only] = typed.match(NUMBER) ?? [];
  if (only) return entries.filter(({ number, names }) => number === only || names.includes(typed));
  const words = typed.split(/\s+/);
  return entries
    .filter(({ text }) => words.every((word) => text.includes(word)))
    .sort((a, b) => (b.number === typed) - (a.number === typed));
}

/** A way to search some hands. One whose number is just what was typed comes first. */
export function searcher(hands) {
  const entries = hands.map(entryOf);
  return (typed) => find(entries, folded(typed).trim()).map(({ hand }) => hand);
}
