// Find audited hands by their number, a player or the table.
import { titleOf } from "./finding-text.js";

// One hand's number as files and the page write it: `#7`, `Hand 7`, `PokerStars Hand #7:`.
const NUMBER =
  /(?:^\W*#|\b(?:hand|game)\s*#)\s*([\w-]*\w)|\b(?:hand|game)\s+([\w-]*\d\w*)(?::|\W*$)/;

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
// A line as it may be copied from the file, or from a spreadsheet.
const bare = (line) => folded(line).replace(/[\s"]+/g, "");

function entryOf(hand) {
  const players = hand.players.flatMap(({ player, known_as: known }) => [player, known]);
  const names = [hand.table, ...players].filter(Boolean).map(folded);
  // A hand that could not be read has no players, so its own text stands in for them.
  const lines = players.length ? [] : hand.text.map(({ text }) => text);
  const text = [...names, ...[titleOf(hand), ...lines].map(folded)].join("\n");
  const header = hand.hand && hand.text.find((line) => line.text.includes(hand.hand))?.text;
  return { hand, number: folded(hand.hand ?? ""), header: bare(header ?? ""), names, text };
}

/** A header may end with the hand's number, and so be the start of another. */
const holds = (pasted, header) => pasted.split(header, 2)[1]?.match(/^(?!\d)/);

function find(entries, typed) {
  const pasted = bare(typed);
  const headed = entries.filter(({ header }) => header && holds(pasted, header));
  if (headed.length) return headed;
  const [, marked, only = marked] = typed.match(NUMBER) ?? [];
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
