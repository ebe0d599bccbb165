// Find a hand's mistakes, each at its input. `seats` are the form's rows for a request's players.
import { Problem, ask } from "../lib/api.js";
import { cardsIn } from "../lib/cards.js";
import { byId } from "../lib/dom.js";
import { amountMistakes } from "../lib/errors.js";
import { hasChips } from "../lib/money.js";
import { boardsGiven, cardsDealt, isAlone, isCopyOfFirstBoard, isOpen } from "./requests.js";
import { inWords } from "./wording.js";

const FIELDS_BY_NAME = ["board", "dead_cards", "pot", "rake", "added", "button"];

/** Those that the service cannot see, such as in amounts, which the page reads before it sends. */
export function typingMistakes(hand, seats, money) {
  const needed = (text) => (!isOpen(hand) || (hasChips(hand) && !isAlone(hand)) ? text : null);
  const amounts = [[byId("rake")], [byId("chip")]];
  const ifNoPot = hand.rake.trim() ? needed("Type the pot, or clear the rake.") : null;
  if (hand.money === "pot") amounts.push([byId("pot"), ifNoPot]);
  if (hand.money === "contributions") {
    amounts.push([byId("added")]);
    for (const { elements } of seats) {
      amounts.push(
        [elements.contribution, needed("Type what this seat bet, or 0.")],
        [elements.dead],
      );
    }
  }
  const mistakes = amounts.flatMap(([input, ifBlank]) => amountMistakes(input, money, ifBlank));
  if (!/^\d{0,9}$/.test(byId("button").value.trim()))
    mistakes.push({ input: byId("button"), text: "Type a seat’s number." });
  if (hand.runs && boardsGiven(hand).length > hand.runs)
    mistakes.push({ input: byId("runs"), text: "There are more boards than runs. Clear a board." });
  return isOpen(hand) ? mistakes : [...mistakes, ...deadCardsDealt(hand)];
}

/** A showdown has no use for dead cards, but one that was dealt means a slip somewhere. */
function deadCardsDealt(hand) {
  const dealt = cardsDealt(hand).flatMap(cardsIn);
  return cardsIn(hand.dead_cards)
    .filter((card) => dealt.includes(card))
    .map((card) => ({ input: byId("dead_cards"), text: `${card} is dead, and was also dealt.` }));
}

/** The service's `answer`, or else its errors as `mistakes`. */
export async function attempt(path, request, hand, seats) {
  try {
    return { answer: await ask(path, request), mistakes: [] };
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    const placed = (error) => {
      const input = inputAt(error.pointer, hand, seats);
      return { ...error, input, text: inWords(error, input?.value) };
    };
    return { mistakes: problem.errors.map(placed) };
  }
}

function inputAt(pointer = "", hand, seats) {
  const [, first, index, name] = pointer.split("/");
  if (first === "players") return seats[index]?.elements[name];
  if (first === "boards") {
    const name = boardsGiven(hand)[index];
    return byId(isCopyOfFirstBoard(hand, name) ? "board" : name);
  }
  if (first === "rules") return byId(index);
  return FIELDS_BY_NAME.includes(first) ? byId(first) : undefined;
}
