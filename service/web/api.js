/** A refusal. Each of its errors has a `detail`, and a `pointer` if a field is at fault. */
export class Problem extends Error {
  constructor(errors) {
    super(errors[0].detail);
    this.errors = errors;
  }
}

/** GET a path, or POST a body to it. Paths are relative, so the page works under a prefix. */
export async function ask(path, body) {
  const headers = { "Content-Type": "application/json" };
  const options = body ? { method: "POST", headers, body: JSON.stringify(body) } : {};
  let response, answer;
  try {
    response = await fetch(path, options);
    answer = await response.json();
  } catch {
    throw new Problem([{ detail: "The service did not answer. Try again." }]);
  }
  if (response.ok) return answer;
  const detail = answer.detail ?? `The service answered ${response.status}.`;
  throw new Problem(answer.errors?.length ? answer.errors : [{ detail }]);
}

export function asCurl(path, body) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const url = quoted(new URL(path, location.href).href);
  return `curl ${url} -H 'Content-Type: application/json' -d ${quoted(JSON.stringify(body))}`;
}
