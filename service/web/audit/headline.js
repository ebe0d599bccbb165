// @ts-check
// What a hand's line in the list says: what is wrong with the hand, or else who won most.
import { el, isolated } from "../lib/dom.js";
import { signed, written } from "../lib/money.js";

/** @typedef {import("api").components["schemas"]["AuditedHand"] & { money: object }} Hand */

/** @param {Hand} hand */
export function headline(hand) {
  const names = hand.players.map(({ player }) => player);
  const fault = faultOf(hand);
  if (fault) return el("span.hint.fault", isolated(fault, names));
  const [best] = hand.players.toSorted((a, b) => b.net - a.net);
  if (!best || best.net <= 0) return null;
  return el("span.hint.gain", el("bdi", best.player), ` ${signed(best.net, hand.money)}`);
}

/** @param {Hand} hand */
function faultOf({ verdict, reason, detail, irregularities, payouts, money }) {
  if (verdict === "agrees" || verdict === "skipped") return irregularities[0]?.detail;
  const short = payouts.filter(({ paid, owed }) => paid < owed);
  if (reason === "unbalanced" || !short.length) return detail;
  return short
    .map(({ player, paid, owed }) => `${player} is ${written(owed - paid, money)} short.`)
    .join(" ");
}
