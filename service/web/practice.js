// Practice: the service deals and settles, and the page only compares the answers.
import { Problem, ask } from "./api.js";
import { spread } from "./cards.js";
import { byId, el, withAttributes } from "./dom.js";
import { chips, clearErrors, showErrors } from "./errors.js";
import { drawSettlement } from "./settlement.js";

const form = byId("quiz");
const result = byId("quiz-result");
let dealt = null;

async function deal() {
  try {
    dealt = await ask("v1/deal?players=3&pot=120");
  } catch (problem) {
    showErrors(form, problem);
    return;
  }
  form.reset();
  clearErrors(form);
  byId("low-mark").textContent = byId("score").textContent = "";
  byId("quiz-board").replaceChildren(el("p", `The pot is ${dealt.pot}. The board:`), spread(dealt.board));
  byId("quiz-seats").replaceChildren(...dealt.players.map(question));
  result.replaceChildren(el("p.waiting", "Answer, and the hands will be read out here."));
}

function question({ id, hole }) {
  const label = withAttributes(el("label", `${id} gets`), { for: `gets-${id}` });
  const input = withAttributes(el("input"), { id: `gets-${id}`, inputmode: "numeric", placeholder: "0" });
  const verdict = withAttributes(el("p.mark"), { id: `mark-${id}` });
  return el("div.question", spread(hole), el("div.field", label, input, verdict));
}

function mark(element, given, right) {
  element.textContent = given === right ? "✓ Right" : `✗ Answer: ${right}`;
  element.classList.toggle("wrong", given !== right);
  return given === right;
}

async function markAnswers() {
  const hand = dealt;
  const fields = new Map(hand.players.map(({ id }) => [id, { input: byId(`gets-${id}`) }]));
  fields.set("low", { input: byId("low-yes") });
  try {
    const low = form.elements.low.value;
    if (!low) throw new Problem([{ pointer: "low", detail: "Choose yes or no." }]);
    const guesses = hand.players.map(({ id }) => chips(byId(`gets-${id}`).value, id) ?? 0);
    const [board, settlement] = await Promise.all([
      ask("v1/board", { board: hand.board }),
      ask("v1/showdown?explain=true", hand),
    ]);
    if (hand !== dealt) return;
    clearErrors(form);
    const marks = [
      mark(byId("low-mark"), low, board.low_possible ? "yes" : "no"),
      ...settlement.players.map(({ id, payout }, n) => mark(byId(`mark-${id}`), guesses[n], payout)),
    ];
    byId("score").textContent = `${marks.filter(Boolean).length} of ${marks.length} right.`;
    result.replaceChildren(...drawSettlement(settlement, hand));
  } catch (problem) {
    showErrors(form, problem, fields);
  }
}

export function startPractice() {
  if (!dealt) deal();
}

byId("deal").addEventListener("click", deal);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (dealt) markAnswers();
});
