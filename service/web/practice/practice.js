// Practice: the service deals and settles, and the page only compares the answers.
import { Problem, ask } from "../lib/api.js";
import { spread } from "../lib/cards.js";
import { byId, counted, el, onClick, onSubmit, withAttributes } from "../lib/dom.js";
import { amountMistakes, clearErrors, clearWhenEdited, showErrors } from "../lib/errors.js";
import { CHIPS, amountIn, moneyOf } from "../lib/money.js";
import { drawSettlement, showdownPath } from "../lib/settlement.js";
import { recall, remember } from "../lib/store.js";

const form = byId("quiz");
const result = byId("quiz-result");

// A round is its `hand`, the `answers` typed, and once they are marked, the `truth`.
let round = recall("round");
const noScore = () => ({ rounds: 0, right: 0, asked: 0 });
let score = recall("score") ?? noScore();
let isWaiting = false;

const inputFor = ({ id }) => byId(`gets-${id}`);

/** Wait for one request at a time, so that a second press does nothing. */
async function alone(work) {
  if (isWaiting) return;
  isWaiting = true;
  try {
    await work();
    remember("round", round);
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    showErrors(form, [{ text: problem.message }]);
  } finally {
    isWaiting = false;
    byId("no-deal").hidden = Boolean(round);
  }
}

async function deal() {
  round = { hand: await ask("v1/deal?players=3&pot=120"), answers: [] };
  drawRound();
}

function drawRound() {
  const { hand, answers } = round;
  const [low, ...amounts] = answers;
  clearErrors(form);
  byId("questions").hidden = false;
  byId("quiz-board").replaceChildren(
    el("p", `The pot is ${hand.pot}, and ${hand.players.at(-1).id} has the button. The board:`),
    spread(hand.board),
  );
  byId("quiz-seats").replaceChildren(
    ...hand.players.map((player, n) => question(player, amounts[n])),
  );
  for (const radio of form.elements.low) radio.checked = radio.value === low;
  drawMarks();
}

function question({ id, hole }, value = "") {
  const label = withAttributes(el("label", `${id} gets`), { for: `gets-${id}` });
  const input = withAttributes(el("input"), { id: `gets-${id}`, inputmode: "numeric", value });
  return el("div.question", spread(hole), el("div.field", label, input, el("p.mark")));
}

/** For each answer, whether it is right. Empty unless the answers stand as they were marked. */
function verdicts() {
  return round.isMarked
    ? round.truth.answers.map(
        (right, n) => right === (n ? chipsIn(round.answers[n]) : round.answers[n]),
      )
    : [];
}

function chipsIn(answer) {
  const money = moneyOf([answer]);
  return amountIn(answer, money).amount / money.unit;
}

function drawMarks() {
  const marks = verdicts();
  for (const [n, mark] of form.querySelectorAll(".mark").entries()) {
    mark.textContent = !marks.length
      ? ""
      : marks[n]
        ? "✓ Right"
        : `✗ Answer: ${round.truth.answers[n]}`;
    mark.classList.toggle("wrong", !marks[n]);
  }
  byId("score").textContent = marks.length
    ? `${marks.filter(Boolean).length} of ${marks.length} right.`
    : "";
  const deals = counted(score.rounds, "deal");
  byId("reset-score").hidden = !score.rounds;
  byId("running-score").textContent = score.rounds
    ? `So far: ${score.right} of ${score.asked} at the first try, over ${deals}.`
    : "";
  const waiting = el("p.waiting", "Answer, and the hands will be read out here.");
  result.replaceChildren(
    ...(round.truth ? drawSettlement(round.truth.settlement, round.hand) : [waiting]),
  );
}

function mistakes() {
  const low = form.elements.low.value
    ? []
    : [{ input: byId("low-yes"), text: "Choose yes or no." }];
  return [
    ...low,
    ...round.hand.players
      .map(inputFor)
      .flatMap((input) => amountMistakes(input, moneyOf([input.value]), "Type the chips, or 0.")),
  ];
}

async function mark() {
  const { hand } = round;
  const isFirstTry = !round.truth;
  if (isFirstTry && !mistakes().length) {
    const [board, settlement] = await Promise.all([
      ask("v1/board", { board: hand.board }),
      ask(showdownPath(CHIPS), hand),
    ]);
    const answers = [
      board.low_possible ? "yes" : "no",
      ...settlement.players.map(({ payout }) => payout),
    ];
    if (!mistakes().length) round.truth = { answers, settlement };
  }
  showErrors(form, mistakes());
  if (mistakes().length) return;
  round.isMarked = true;
  if (isFirstTry) {
    score.rounds += 1;
    score.asked += verdicts().length;
    score.right += verdicts().filter(Boolean).length;
    remember("score", score);
  }
  drawMarks();
  byId("scores").scrollIntoView({ block: "nearest" });
}

export function enterPractice() {
  if (round) drawRound();
  else alone(deal);
}

async function dealAndShow() {
  await deal();
  byId("low-yes").focus({ preventScroll: true });
  form.scrollIntoView({ block: "nearest" });
}

for (const id of ["deal", "retry-deal"]) onClick(byId(id), () => alone(dealAndShow));
onClick(byId("reset-score"), () => {
  score = noScore();
  remember("score", score);
  drawMarks();
  byId("deal").focus();
});
onSubmit(form, () => round && alone(mark));
clearWhenEdited(form);
form.addEventListener("input", () => {
  if (!round) return;
  round.answers = [
    form.elements.low.value,
    ...round.hand.players.map((player) => inputFor(player).value),
  ];
  round.isMarked = false;
  remember("round", round);
  drawMarks();
});
