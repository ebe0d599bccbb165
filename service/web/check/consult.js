// Put the form's hand to the service. The outcome is every mistake in it, or else an answer.
import { drawEquity, drawLoneHand } from "./equity.js";
import { rows } from "./hand-form.js";
import { attempt, typingMistakes } from "./mistakes.js";
import { moneyOfHand } from "../lib/money.js";
import { withMucksShown } from "../lib/mucks.js";
import { equityRequest, isAlone, isOpen, racersOf, showdownRequest } from "./requests.js";
import { drawSettlement, showdownPath } from "../lib/settlement.js";

const EQUITY = "v1/equity";
const CARDS_OR_NAME = /^\/(players\/\d+\/(id|hole)|board|dead_cards)/;
const UNREADABLE = ["invalid_card", "card_count", "out_of_range", "wrong_type"];

/** Gives `mistakes`. With none, also the `path`, the `request` and a way to `draw` the answer. */
export async function consult(hand) {
  const [money, seats] = [moneyOfHand(hand), rows()];
  const typed = typingMistakes(hand, seats, money);
  const [path, request, players] = isOpen(hand)
    ? [EQUITY, equityRequest(hand), racersOf(hand)]
    : [showdownPath(money), showdownRequest(hand), hand.players];
  const asked = players.map((player) => seats[hand.players.indexOf(player)]);
  const put = (body) => attempt(path, body, hand, asked);

  const { answer, mistakes } = await answerOrEveryMistake(request, put);
  const isNew = ({ input }) => !typed.some((known) => known.input === input);
  const outcome = { mistakes: [...typed, ...mistakes.filter(isNew)], path, request };
  if (!answer) return outcome;
  if (!isOpen(hand)) {
    const settled = await withMucksShown(path, request, answer);
    return { ...outcome, draw: () => drawSettlement(settled, request, money) };
  }
  if (!isAlone(hand)) return { ...outcome, draw: () => drawEquity(answer, request, money) };
  const opposed = await put(againstAnyHand(request));
  return { ...outcome, draw: () => drawLoneHand(answer, request, opposed) };
}

/** The service looks at the game only once it can read every field, so ask again without those. */
async function answerOrEveryMistake(request, put) {
  const first = await put(request);
  const isSure = ({ pointer }) => CARDS_OR_NAME.test(pointer); // a sum might only seem wrong
  const unread = first.mistakes.filter((each) => isSure(each) && UNREADABLE.includes(each.code));
  if (!unread.length) return first;
  const second = await put(without(request, unread));
  const isNew = ({ pointer }) => !first.mistakes.some((mistake) => mistake.pointer === pointer);
  return { mistakes: [...first.mistakes, ...second.mistakes.filter(isSure).filter(isNew)] };
}

function without(request, mistakes) {
  const copy = structuredClone(request);
  for (const steps of mistakes.map(({ pointer }) => pointer.split("/").slice(1))) {
    const last = steps.pop();
    steps.reduce((value, step) => value[step], copy)[last] = last === "id" ? null : "";
  }
  return copy;
}

function againstAnyHand(request) {
  const unnamed = request.players.map((player) => ({ ...player, id: null }));
  return { ...request, players: [...unnamed, { range: "*" }] };
}
