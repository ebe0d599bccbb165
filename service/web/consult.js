// Put the form's hand to the service. The outcome is every mistake in it, or else an answer.
import { drawEquity } from "./equity.js";
import { rows } from "./hand-form.js";
import { attempt, typingMistakes } from "./mistakes.js";
import { equityRequest, hasChips, isLive, isOpen, showdownRequest } from "./requests.js";
import { drawSettlement } from "./settlement.js";
import { isOfTheGame } from "./wording.js";

const SHOWDOWN = "v1/showdown?explain=true";
const EQUITY = "v1/equity";

/** Gives `mistakes`. With none, also the `path`, the `request` and a way to `draw` the answer. */
export async function consult(hand) {
  const seats = rows();
  const mistakes = typingMistakes(hand, seats);
  const isNew = ({ input }) => !mistakes.some((known) => known.input === input);
  const note = (found) => mistakes.push(...found.filter(isNew));

  // A showdown is asked for even while cards are to come, since it checks every seat.
  const showdown = showdownRequest(hand);
  const settled = await settleOrFindAll(showdown, hand, seats);
  note(isOpen(hand) ? settled.mistakes.filter((each) => !isCardToCome(each)) : settled.mistakes);
  const isOutage = settled.mistakes.some(({ code }) => !code);
  if (isOutage || !isOpen(hand)) {
    const draw = () => drawSettlement(settled.answer, showdown);
    return { mistakes, path: SHOWDOWN, request: showdown, draw };
  }

  const wantsChips = hasChips(hand) && !mistakes.length;
  const chips = wantsChips ? await potsOf(hand, showdown, seats) : { mistakes: [] };
  note(chips.mistakes);
  const race = { ...equityRequest(hand), pots: chips.pots };
  const liveSeats = seats.filter((_, n) => isLive(hand.players[n]));
  const raced = await attempt(EQUITY, race, hand, liveSeats);
  note(raced.mistakes.filter(({ input }) => input || !mistakes.length));
  const draw = () => drawEquity(raced.answer, race, chips.refunds);
  return { mistakes, path: EQUITY, request: race, draw };
}

/** The service looks at the game only once it can read every field, so ask again without those. */
async function settleOrFindAll(request, hand, seats) {
  const first = await attempt(SHOWDOWN, request, hand, seats);
  const unread = first.mistakes.filter((mistake) => mistake.code && !isOfTheGame(mistake));
  if (!unread.length) return first;
  const second = await attempt(SHOWDOWN, without(request, unread), hand, seats);
  // With fields left out, a sum may only seem wrong. Cards and names are sure.
  const isSure = ({ pointer }) => /^\/(players\/|board)/.test(pointer);
  const isNew = ({ pointer }) => !unread.some((mistake) => mistake.pointer === pointer);
  return { mistakes: [...unread, ...second.mistakes.filter(isSure).filter(isNew)] };
}

function isCardToCome(mistake) {
  const { pointer, code } = mistake;
  const isShortBoard = code === "card_count" && pointer.startsWith("/board");
  return isOfTheGame(mistake) && (isShortBoard || code === "missing");
}

function without(request, mistakes) {
  const copy = structuredClone(request);
  for (const steps of mistakes.map(({ pointer }) => pointer.split("/").slice(1))) {
    const last = steps.pop();
    const parent = steps.reduce((value, step) => value[step], copy);
    parent[last] = Array.isArray(parent) ? "" : null;
  }
  return copy;
}

/** The pots after rake. They do not depend on the cards, so any deal will do to build them. */
async function potsOf(hand, request, seats) {
  const dealt = await attempt(`v1/deal?players=${request.players.length}`, null, hand, seats);
  if (!dealt.answer) return dealt;
  const players = request.players.map((player, n) => ({
    ...player,
    hole: dealt.answer.players[n].hole,
  }));
  const standIn = { ...request, board: dealt.answer.board, boards: null, players };
  const { answer, mistakes } = await attempt("v1/showdown", standIn, hand, seats);
  if (!answer) return { mistakes };
  const live = request.players.filter(({ status }) => !status).map(({ id }) => id);
  const pots = answer.pots
    .map(({ amount, rake, eligible }) => ({
      amount: amount - rake,
      eligible: eligible.filter((id) => live.includes(id)),
    }))
    .filter(({ eligible }) => eligible.length);
  return { mistakes, pots, refunds: new Map(answer.players.map(({ id, refund }) => [id, refund])) };
}
