// Find audited hands by their number, a player, the table, the file or the date.
import { dateOf, titleOf } from "./finding-text.js";

// One hand's number as files and the page write it: `#7`, `Hand 7`, `PokerStars Hand #7:`.
const NUMBER =
  /(?:(?<![\p{L}\d])#|\b(?:hand|game)\s*#)\s*([\w-]*\w)|\b(?:hand|game)\s+([\w-]*\d\w*)(?![\w-])/u;
const PUNCTUATION_AROUND = /^[.:!?'"“”‘’([]+|[.:!?'"“”‘’)\]]+$/g;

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
  const files = [hand, ...hand.repeats].map(({ file }) => folded(file));
  return {
    hand,
    number: folded(hand.hand ?? ""),
    header: bare(header ?? ""),
    names: [...names, ...files],
    text,
    wider: [text, ...files, dateOf(hand), folded(hand.time ?? "")].join("\n"),
  };
}

/** A header may end with the hand's number, and so be the start of another. */
const holds = (pasted, header) => pasted.split(header, 2)[1]?.match(/^(?!\d)/);

const wordsOf = (typed) =>
  typed
    .split(/[\s,;]+/)
    .map((word) => word.replace(PUNCTUATION_AROUND, "") || word)
    .filter(Boolean);

function find(entries, typed) {
  if (!typed) return entries;
  const pasted = bare(typed);
  const headed = entries.filter(({ header }) => header && holds(pasted, header));
  if (headed.length) return headed;
  const [, marked, only = marked] = typed.match(NUMBER) ?? [];
  return only ? byNumber(entries, only, typed) : byWords(entries, wordsOf(typed));
}

/** Other words choose among the hands with that number, but may be just a sentence around it. */
function byNumber(entries, number, typed) {
  const words = wordsOf(typed.replace(NUMBER, " "));
  const fitOf = ({ wider }) => words.filter((word) => wider.includes(word)).length;
  const numbered = entries.filter((entry) => entry.number === number);
  const best = numbered.reduce((most, entry) => Math.max(most, fitOf(entry)), 0);
  const isName = (name) => (words.length ? name.includes(typed) : name === typed); // "Table #3"
  return entries.filter(
    (entry) => (entry.number === number && fitOf(entry) === best) || entry.names.some(isName),
  );
}

/** Files and dates are tried last, or a player called Sam would find every hand of "the sample". */
function byWords(entries, words) {
  const having = (key) =>
    entries.filter((entry) => words.every((word) => entry[key].includes(word)));
  const found = having("text");
  const isExact = ({ number }) => words.includes(number);
  return (found.length ? found : having("wider")).sort((a, b) => isExact(b) - isExact(a));
}

/** A way to search some hands. One whose number is just what was typed comes first. */
export function searcher(hands) {
  const entries = hands.map(entryOf);
  return (typed) => find(entries, folded(typed).trim()).map(({ hand }) => hand);
}
