// @ts-check
// Waiting for a service or a gateway that asks for a pause.
import { counted } from "./dom.js";
import { whileBusy } from "./notice.js";

const BUSY = [429, 503];
const LEAST_SECONDS = 1;

/**
 * How long a response asks us to wait before we send again, or null if it does not.
 * @param {Response | undefined} response
 */
export function secondsAsked(response) {
  if (!response || !BUSY.includes(response.status)) return null;
  const asked = response.headers.get("Retry-After");
  if (asked === null) return response.status === 429 ? LEAST_SECONDS : null;
  // It is a count of seconds, or else a date.
  const seconds = /^\d+$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000;
  return Math.max(LEAST_SECONDS, Math.ceil(seconds) || 0);
}

/** @param {number} seconds */
export async function pause(seconds) {
  const aSecond = () => new Promise((resolve) => setTimeout(resolve, 1000));
  for (let left = seconds; left > 0; left -= 1) {
    await whileBusy(aSecond, `The service is busy. Trying again in ${counted(left, "second")}…`);
  }
}
