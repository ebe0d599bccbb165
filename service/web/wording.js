// The service words its errors for programmers. These are for people.
const CARD_FORM = "Type a rank and a suit for each, like Ks 10d.";

/** By the last name in an error's pointer, and its code. */
const WORDS = {
  "id out_of_range": "A name can have at most 64 characters.",
  "id wrong_type": "That name has a broken character in it.",
  "id duplicate_id": "Another seat has this name.",
  "hole missing": "Type or pick this seat’s cards, or let it hold any hand.",
  "range out_of_range": "A range can have at most 500 characters.",
  "chip out_of_range": "The smallest chip is at least 1.",
  "players no_claimant": "No one is left to win a pot. Leave one of its players live.",
  "players empty_range": "These ranges cannot be dealt together, or only very rarely. Widen one.",
  "eligible no_claimant": "No one is left to win one of the site’s pots.",
};

/** A fault in the game, unlike one in a field, is a sentence of its own after the pointer. */
export const isOfTheGame = ({ pointer, detail }) => detail.startsWith(`${pointer}: `);

export function inWords({ pointer = "", code, detail }) {
  const field = pointer.match(/([a-z_]+)[/\d]*$/)?.[1];
  const known = WORDS[`${field} ${code}`];
  if (known) return known;
  if (isOfTheGame({ pointer, detail }))
    return detail.slice(pointer.length + 2).replace(/ (Send|Count in) [^.]*\.$/, "");
  if (code === "invalid_card")
    return `${detail.match(/has ('.*'|".*"),/)?.[1] ?? "That"} is not a card. ${CARD_FORM}`;
  if (code === "card_count")
    return field === "hole" ? "A hand has 4, 5 or 6 cards." : "A board has 3, 4 or 5 cards.";
  return detail;
}
