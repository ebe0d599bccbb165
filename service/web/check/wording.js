// An error in the page's own terms. The service gives a `message` for faults in the cards and the
// game. These stand in where it has none, or where it counts in cents or names no control.
import { isPartOfHand } from "./requests.js";

/** By the last name in an error's pointer, and its code. */
const WORDS = {
  "id out_of_range": "A name can have at most 64 characters.",
  "id wrong_type": "That name has a broken character in it.",
  "id duplicate_id": "Another seat has this name.",
  "hole missing": "Type or pick this seat’s cards, or let it hold any hand.",
  "range out_of_range": "A range can have at most 500 characters.",
  "chip out_of_range": "The smallest chip is more than 0.",
  "rake out_of_range": "The rake is more than the pots hold.",
  "players out_of_range": "These amounts add up to too much.",
  "pots out_of_range": "These amounts add up to too much.",
  "players no_claimant": "No one is left to win a pot. Leave one of its players live.",
  "players empty_range": "These ranges cannot be dealt together, or only very rarely. Widen one.",
  "eligible no_claimant": "No one is left to win one of the site’s pots.",
};
const ONLY_RANKS = /^(?:10|[2-9TJQKA])+$/;

/** `typed` is what the error's input holds. */
export function inWords({ pointer = "", code, message, detail }, typed = "") {
  const field = pointer.match(/([a-z_]+)[/\d]*$/)?.[1];
  const said = WORDS[`${field} ${code}`] ?? message ?? detail;
  const ranks = typed.toUpperCase().replace(/[\s,\p{Pd}]/gu, "");
  if (code === "invalid_card" && field === "hole" && ONLY_RANKS.test(ranks))
    return `These ranks have no suits. For any suits, let the seat hold a range, and type ${ranks}.`;
  if (code === "invalid_card") return `${said} Type a rank and a suit for each, like Ks 10d.`;
  if (code === "card_count" && field === "hole" && isPartOfHand(typed))
    return `${said} Type ?? for each card that you do not know.`;
  return said;
}
