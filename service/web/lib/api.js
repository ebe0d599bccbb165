import { whileBusy } from "./notice.js";

const SECONDS = { question: 30, file: 180 };
const STATUSES = {
  413: "It is over 8 MiB. The command omaha-hilo audit takes larger files.",
  503: "The service is busy. Try again in a moment.",
};

/** A refusal. Each error has a `detail`, and a `pointer` and `code` if a field is at fault. */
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
  if (response?.ok && answer !== undefined) return answer;
  if (response?.status === 422 && answer?.errors?.length) throw new Problem(answer.errors);
  const late = control.signal.aborted ? ` within ${seconds} seconds` : "";
  throw new Problem([
    { detail: STATUSES[response?.status] ?? `The service did not answer${late}. Try again.` },
  ]);
}

export function asCurl(path, body) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const url = quoted(new URL(path, location.href).href);
  return `curl ${url} -H 'Content-Type: application/json' -d ${quoted(JSON.stringify(body))}`;
}
