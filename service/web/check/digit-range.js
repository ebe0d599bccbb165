// @ts-check
// A range that is only digits names ranks, but is easily meant as a percentage.
import { series } from "../lib/dom.js";

const RANK = /10|[2-9]/g;
const COUNTS = ["a", "two", "three", "four"];

/**
 * For `25`, the `cards` are "a 2 and a 5", and the `percentage` is "25%". Null for other ranges.
 * @param {string} range
 */
export function readDigits(range) {
  const digits = range.trim();
  const ranks = digits.match(RANK);
  if (ranks?.join("") !== digits) return null;
  const held = [...Map.groupBy(ranks, (rank) => rank)].map(([rank, { length }]) => {
    if (length > 1) return `${COUNTS[length - 1] ?? length} ${rank}s`;
    return rank === "8" ? "an 8" : `a ${rank}`;
  });
  return { cards: series(held), percentage: Number(digits) < 100 ? `${digits}%` : null };
}
