import { el, withAttributes } from "./dom.js";

export const RANKS = [..."AKQJT98765432"];
export const SUITS = {
  s: { pip: "♠", word: "spades", spellings: "s♠♤" },
  h: { pip: "♥", word: "hearts", spellings: "h♥♡❤" },
  d: { pip: "♦", word: "diamonds", spellings: "d♦♢" },
  c: { pip: "♣", word: "clubs", spellings: "c♣♧" },
};

const WORDS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
const RANK = `[${RANKS.join("")}]`;
const SUIT = `[${Object.values(SUITS)
  .map((suit) => suit.spellings)
  .join("")}]`;
const CARD = new RegExp(`(${RANK})(${SUIT})|(${SUIT})[\\ufe0e\\ufe0f]?(${RANK})`, "gi");

/** The cards in typed text, for drawing them. Whether the text is valid is for the service. */
export function cardsIn(text) {
  return [...text.replaceAll("10", "T").matchAll(CARD)].map((match) => {
    const mark = (match[2] ?? match[3]).toLowerCase();
    const suit = Object.keys(SUITS).find((key) => SUITS[key].spellings.includes(mark));
    return (match[1] ?? match[4]).toUpperCase() + suit;
  });
}

export const spoken = ([rank, suit]) => `${WORDS[rank] ?? rank} of ${SUITS[suit].word}`;

export function face([rank, suit], tag = "span") {
  const pip = `${SUITS[suit].pip}\ufe0e`; // the selector keeps phones from drawing an emoji
  const index = el("span.index", rank === "T" ? "10" : rank, el("span", pip));
  return el(`${tag}.card.suit-${suit}`, index, el("span.pip", pip));
}

/** A row of cards. Given those that play, it raises them and sets the others back. */
export function spread(cards, playing = null) {
  const draw = (card) => {
    const drawn = face(card);
    const plays = playing?.includes(card);
    if (playing) drawn.classList.add(plays ? "plays" : "idle");
    const label = spoken(card) + (plays ? ", plays" : "");
    return withAttributes(drawn, { role: "img", "aria-label": label });
  };
  return el("span.cards", cards.map(draw));
}
