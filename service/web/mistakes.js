// Find a hand's mistakes, each at its input. `seats` are the form's rows for a request's players.
import { Problem, ask } from "./api.js";
import { byId } from "./dom.js";
import { chipsMistakes } from "./errors.js";
import { boardsGiven, hasChips, isOpen } from "./requests.js";
import { inWords } from "./wording.js";

/** Those in amounts, which the page must read before it can send them. */
export function typingMistakes(hand, seats) {
  const needed = (text) => (!isOpen(hand) || hasChips(hand) ? text : null);
  const amounts = [[byId("rake")], [byId("button")], [byId("chip")]];
  if (hand.money === "pot")
    amounts.push([byId("pot"), needed("Type the pot, or 0 to see only the shares.")]);
  if (hand.money === "contributions") {
    amounts.push([byId("added")]);
    for (const { elements } of seats) {
      amounts.push(
        [elements.contribution, needed("Type what this seat bet, or 0.")],
        [elements.dead],
      );
    }
  }
  const mistakes = amounts.flatMap(([input, ifBlank]) => chipsMistakes(input, ifBlank));
  const [, second] = boardsGiven(hand);
  const text = "Equity is for one board. Clear this one, or give every card.";
  return second && isOpen(hand) ? [...mistakes, { input: byId(second), text }] : mistakes;
}

/** The service's `answer`, or else its errors as `mistakes`. */
export async function attempt(path, request, hand, seats) {
  try {
    return { answer: await ask(path, request), mistakes: [] };
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    const placed = (error) => ({
      ...error,
      input: inputAt(error.pointer, hand, seats),
      text: inWords(error),
    });
    return { mistakes: problem.errors.map(placed) };
  }
}

function inputAt(pointer = "", hand, seats) {
  const [, first, index, name] = pointer.split("/");
  if (first === "players") return seats[index]?.elements[name];
  if (first === "boards") return byId(boardsGiven(hand)[index]);
  if (first === "rules") return byId(index);
  return ["board", "pot", "rake", "added", "button"].includes(first) ? byId(first) : undefined;
}
