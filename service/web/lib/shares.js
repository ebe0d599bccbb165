// @ts-check
// The service writes a share of a pot as an exact fraction, such as "1/4".

/** @typedef {import("api").components["schemas"]["Award"]} Award */

/** @param {Award} award */
function termsOf({ share }) {
  const [top, bottom = 1] = share.split("/").map(Number);
  return [top, bottom];
}

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/**
 * An award's share as a number.
 * @param {Award} award
 */
export function fractionOf(award) {
  const [top, bottom] = termsOf(award);
  return top / bottom;
}

/**
 * A player's share of a pot, over its halves and boards: "0", "3/4" or "1".
 * @param {string | number} id
 * @param {{ awards: Award[] }} pot
 */
export function shareOf(id, { awards }) {
  let [top, bottom] = [0, 1];
  for (const [part, whole] of awards.filter(({ player }) => player === id).map(termsOf)) {
    [top, bottom] = [top * whole + part * bottom, bottom * whole];
    const divisor = gcd(top, bottom);
    [top, bottom] = [top / divisor, bottom / divisor];
  }
  return bottom === 1 ? `${top}` : `${top}/${bottom}`;
}
