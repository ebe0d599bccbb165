import { whileBusy } from "./notice.js";
import { pause, secondsAsked } from "./patience.js";

const SECONDS = { question: 30, file: 180 };
const PATIENCE_SECONDS = 60; // of pauses, for one request
const BUSY = "The service is busy. Try again in a moment.";
const STATUSES = {
  413: "It is too large for this server. The command omaha-hilo audit takes larger files.",
  429: BUSY,
  503: BUSY,
};

/**
 * A refusal. Each error has a `detail`, and a `pointer` and `code` if a field is at fault. One that
 * `isFailure` says nothing of what was sent, which may be sent again.
 */
export class Problem extends Error {
  constructor(errors) {
    super(errors[0].detail);
    this.errors = errors;
  }
}

/** GET a path, or POST JSON or a file. Paths are relative, so the page works under a prefix. */
export function ask(path, body) {
  if (!body) return exchange(path, {}, SECONDS.question);
  if (body instanceof Blob) return exchange(path, { method: "POST", body }, SECONDS.file);
  const headers = { "Content-Type": "application/json" };
  return exchange(path, { method: "POST", headers, body: JSON.stringify(body) }, SECONDS.question);
}

export const fetchText = (path) => exchange(path, {}, SECONDS.question, "text");

async function exchange(path, options, seconds, form = "json") {
  for (let paused = 0; ;) {
    const { response, answer, isLate } = await send(path, options, seconds, form);
    if (response?.ok && answer !== undefined) return answer;
    if (response?.status === 422 && answer?.errors?.length) throw new Problem(answer.errors);
    const asked = secondsAsked(response);
    if (asked === null || paused + asked > PATIENCE_SECONDS) {
      const detail = whatFailed(response, isLate ? ` within ${seconds} seconds` : "");
      throw new Problem([{ detail, isFailure: response?.status !== 413 }]);
    }
    await pause(asked);
    paused += asked;
  }
}

function whatFailed(response, late) {
  if (!response || response.ok) return `The service did not answer${late}. Try again.`;
  const { status } = response;
  const what = status < 500 ? "was refused" : "failed";
  return STATUSES[status] ?? `The request ${what}, with status ${status}. Try again.`;
}

async function send(path, options, seconds, form) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), seconds * 1000);
  let response, answer;
  try {
    await whileBusy(async () => {
      response = await fetch(path, { ...options, signal: control.signal });
      answer = await response[form]();
    });
  } catch {
    answer = undefined;
  } finally {
    clearTimeout(timer);
  }
  return { response, answer, isLate: control.signal.aborted };
}

export function asCurl(path, body) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const url = quoted(new URL(path, location.href).href);
  return `curl ${url} -H 'Content-Type: application/json' -d ${quoted(JSON.stringify(body))}`;
}
