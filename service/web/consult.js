// Put the form's hand to the service. The outcome is every mistake in it, or else an answer.
import { Problem, ask } from "./api.js";
import { byId } from "./dom.js";
import { drawEquity } from "./equity.js";
import { chipsMistakes } from "./errors.js";
import { rows } from "./hand-form.js";
import {
  boardsGiven,
  equityRequest,
  hasChips,
  isLive,
  isOpen,
  showdownRequest,
} from "./requests.js";
import { drawSettlement } from "./settlement.js";
import { inWords } from "./wording.js";

const SHOWDOWN = "v1/showdown?explain=true";

/** Gives `{mistakes}`, and with none, the `path` and `request` that were answered and a way to `draw`. */
export async function consult(hand) {
  const seats = rows();
  const mistakes = typingMistakes(hand, seats);
  const note = (found) =>
    mistakes.push(...found.filter(({ input }) => !mistakes.some((m) => m.input === input)));

  // A showdown is asked for even while cards are to come, since it checks every seat.
  const request = showdownRequest(hand);
  const settled = await attempt(SHOWDOWN, request, hand, seats);
  if (settled.isOutage) return { mistakes: [...mistakes, ...settled.mistakes] };
  note(settled.mistakes);
  // The service looks at the game only once it can read every field.
  if (settled.unread.length)
    note(
      (await attempt(SHOWDOWN, without(request, settled.unread), hand, seats)).mistakes.filter(
        isSure,
      ),
    );
  if (!isOpen(hand))
    return {
      mistakes,
      path: SHOWDOWN,
      request,
      draw: () => drawSettlement(settled.answer, request),
    };

  const race = equityRequest(hand);
  const chips =
    mistakes.length || !hasChips(hand) ? { mistakes: [] } : await potsOf(hand, request, seats);
  note(chips.mistakes);
  if (chips.pots) race.pots = chips.pots;
  const raced = await attempt(
    "v1/equity",
    race,
    hand,
    seats.filter((_, n) => isLive(hand.players[n])),
  );
  note(raced.mistakes.filter(({ input }) => input || !mistakes.length));
  return {
    mistakes,
    path: "v1/equity",
    request: race,
    draw: () => drawEquity(raced.answer, race, chips.refunds),
  };
}

function typingMistakes(hand, seats) {
  const needsChips = !isOpen(hand) || hasChips(hand);
  const needed = (text) => (needsChips ? text : null);
  const mistakes = ["rake", "button", "chip"].flatMap((name) => chipsMistakes(byId(name)));
  if (hand.money === "pot")
    mistakes.push(
      ...chipsMistakes(byId("pot"), needed("Type the pot, or 0 to see only the shares.")),
    );
  if (hand.money === "contributions") {
    mistakes.push(...chipsMistakes(byId("added")));
    for (const { elements } of seats) {
      mistakes.push(
        ...chipsMistakes(elements.contribution, needed("Type what this seat bet, or 0.")),
      );
      mistakes.push(...chipsMistakes(elements.dead));
    }
  }
  const [, second] = boardsGiven(hand);
  if (second && isOpen(hand)) {
    mistakes.push({
      input: byId(second),
      text: "Equity is for one board. Clear this one, or give every card.",
    });
  }
  return mistakes;
}

async function attempt(path, request, hand, seats) {
  try {
    return { answer: await ask(path, request), mistakes: [], unread: [] };
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    const isGame = ({ pointer, detail }) => detail.startsWith(`${pointer}: `);
    const isToCome = (error) => path === SHOWDOWN && isOpen(hand) && isGame(error) && isGap(error);
    const errors = problem.errors.filter((error) => !isToCome(error));
    return {
      mistakes: errors.map((error) => ({
        ...error,
        input: inputAt(error.pointer, hand, seats),
        text: inWords(error),
      })),
      unread: errors
        .filter((error) => error.pointer && !isGame(error))
        .map(({ pointer }) => pointer),
      isOutage: !problem.errors[0].code,
    };
  }
}

const isGap = ({ pointer, code }) =>
  code === "missing" || (code === "card_count" && pointer.startsWith("/board"));

// With some fields left out, others may only seem wrong: a rake, say, above a pot that is gone.
const isSure = ({ pointer }) => pointer?.startsWith("/players/") || pointer?.startsWith("/board");

function without(request, pointers) {
  const copy = structuredClone(request);
  for (const steps of pointers.map((pointer) => pointer.split("/").slice(1))) {
    const last = steps.pop();
    const parent = steps.reduce((value, step) => value[step], copy);
    parent[last] = Array.isArray(parent) ? "" : null;
  }
  return copy;
}

function inputAt(pointer = "", hand, seats) {
  const [, first, index, name] = pointer.split("/");
  if (first === "players") return seats[index]?.elements[name];
  if (first === "boards") return byId(boardsGiven(hand)[index]);
  if (first === "rules") return byId(index);
  return ["board", "pot", "rake", "added", "button"].includes(first) ? byId(first) : undefined;
}

/** The pots after rake. They do not depend on the cards, so the service builds them over any deal. */
async function potsOf(hand, request, seats) {
  const dealt = await attempt(`v1/deal?players=${request.players.length}`, null, hand, seats);
  if (!dealt.answer) return dealt;
  const players = request.players.map((player, n) => ({
    ...player,
    hole: dealt.answer.players[n].hole,
  }));
  const { answer, mistakes } = await attempt(
    "v1/showdown",
    { ...request, board: dealt.answer.board, players },
    hand,
    seats,
  );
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
