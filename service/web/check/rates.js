// @ts-check
// How often things happen to a player, each named for just what the service counts.
import { el } from "../lib/dom.js";

/** @typedef {import("api").components["schemas"]} Schemas */
/** @typedef {Schemas["Chances"]} Chances */
/** @typedef {Schemas["EquityAnswer"]} Answer */
/** @typedef {Schemas["EquityRequest"]} Request */

/**
 * Only what is sure reads 100% or 0%, and a sample makes nothing sure.
 * @param {number} fraction
 */
export function percent(fraction, isExact = true) {
  const isSure = isExact && (fraction === 0 || fraction === 1);
  if (!isSure && fraction > 0.999) return ">99.9%";
  return !isSure && fraction < 0.001 ? "<0.1%" : `${(100 * fraction).toFixed(1)}%`;
}

/**
 * @param {Chances} player
 * @param {Answer} answer
 * @param {Request} request
 * @param {string | null} whichPots those that the player plays for, if there are side pots
 */
export function drawRates(player, answer, request, whichPots) {
  const { runouts, exact } = answer;
  const contested = (answer.pots ?? []).filter(
    ({ eligible }) => eligible.length > 1 && eligible.includes(player.id),
  );
  const hasPots = Boolean(whichPots) && contested.length > 1;
  // Where the best hands on any board win, the boards pay as one.
  const hasBoards = Boolean(answer.boards) && request.rules?.boards !== "best_of";

  /** @type {(words: (string | false)[], count: number, isSure?: boolean) => HTMLElement} */
  const rate = (words, count, isSure = exact || count === 0) =>
    el("span", [...words.filter(Boolean), percent(count / runouts, isSure)].join(" "));
  /** @type {(heading: string, ...rates: HTMLElement[]) => HTMLElement} */
  const line = (heading, ...rates) =>
    el("p.facts", whichPots && heading ? el("b.of", heading) : null, rates);

  const onAnyBoard = hasBoards && "on any board";
  const losses = rate(["Gets nothing"], player.losses, exact);
  if (request.game === "omaha") {
    const wins = rate(["Wins", onAnyBoard], player.high_wins);
    const ties = rate(["Ties", onAnyBoard], player.high_ties);
    if (!whichPots) return [line("", wins, ties, losses)];
    return [line(`In ${whichPots}:`, losses), line("Against all the hands:", wins, ties)];
  }

  /** @type {(side: string, fraction: number) => HTMLElement} */
  const half = (side, fraction) =>
    el("span", el(`span.side.${side}`, side), percent(fraction, exact || fraction === 0));
  const ofPots = [
    half("high", player.high_equity),
    half("low", player.low_equity),
    rate(["Scoops", hasPots && "every pot", hasBoards && "on every board"], player.scoops),
    rate(["Quartered", hasPots && "in any pot", onAnyBoard], player.quarters),
    losses,
  ];
  const lows = lowRates(player, answer);
  if (!whichPots) return [line("", ...ofPots, ...lows)];
  return [line(`In ${whichPots}:`, ...ofPots), line("", ...lows)];
}

/**
 * @param {Chances} player
 * @param {Answer} answer
 */
export function lowRates({ lows, nut_lows: nuts }, { runouts, boards }) {
  const where = boards ? " on any board" : "";
  return [
    el("span", `Makes a low${where} ${percent(lows / runouts)}`),
    el("span", `Nut low${where} ${percent(nuts / runouts)}`),
  ];
}
