// Audit: send hand histories to the service, one file at a time.
import { Problem, ask, fetchText } from "../lib/api.js";
import { filesDropped, named, whyNotSent } from "./audit-files.js";
import { byId, counted, el, onClick, onSubmit, reveal, setStale } from "../lib/dom.js";
import { clearErrors, clearWhenEdited, showErrors } from "../lib/errors.js";
import { drawFindings } from "./findings.js";
import { notify } from "../lib/notice.js";
import { Session } from "./session.js";
import { recall, remember } from "../lib/store.js";

const AUDIT = "v1/audit?players=true&text=true";

const [form, result, pasted] = ["histories", "findings", "pasted"].map(byId);
let latest = 0;
let chosen = []; // files, for as long as they are what was given last
let pastedThen = ""; // what the box held when the last audit began
let whole = null; // the last audit in which no request failed: its `sources` and its `findings`

const isStale = () => pasted.value !== pastedThen;

function show(...children) {
  result.replaceChildren(...children);
  setStale(result, isStale());
}

const areSame = (these, those) =>
  these.length === those.length &&
  these.every(({ text, file }, n) => (text ?? file) === (those[n].text ?? those[n].file));

async function audit(sources) {
  const [turn, session] = [++latest, new Session()];
  const earlier = whole && areSame(sources, whole.sources) ? whole.findings : null;
  let failure = null;
  pastedThen = pasted.value;
  clearErrors(form);
  for (const [n, { name, file }] of sources.entries()) {
    const place = sources.length > 1 ? `, ${n + 1} of ${counted(sources.length, "file")}` : "";
    show(el("p.waiting", "Auditing ", el("bdi", name), `${place}…`));
    try {
      const reason = await whyNotSent(file);
      if (reason) session.refuse(name, reason);
      else session.add(name, await ask(AUDIT, file));
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      session.refuse(name, problem.message);
      if (problem.errors[0].isFailure) failure = problem.message;
    }
    if (turn !== latest) return;
    if (failure && earlier) {
      show(...earlier);
      notify(`${failure} These findings are from the last audit of the same hands.`);
      return;
    }
  }
  const findings = drawFindings(session);
  if (!failure) whole = { sources, findings };
  show(...findings);
  if (!isStale()) reveal(result);
}

function choose(sources) {
  chosen = sources;
  const what = sources.length === 1 ? el("bdi", sources[0].name) : counted(sources.length, "file");
  byId("chosen").replaceChildren(...(sources.length ? ["Chosen: ", what] : []));
  if (sources.length) audit(sources);
}

const ofText = (name, text) => [{ name, text, file: new Blob([text]) }];

function auditGiven() {
  if (chosen.length) audit(chosen);
  else if (pasted.value.trim()) audit(ofText("the pasted text", pasted.value));
  else showErrors(form, [{ input: pasted, text: "Paste a hand history, or choose a file." }]);
}

pasted.value = recall("pasted") ?? "";
pasted.addEventListener("input", () => {
  remember("pasted", pasted.value);
  choose([]);
  setStale(result, isStale());
});
clearWhenEdited(form);
onSubmit(form, auditGiven);
for (const input of form.querySelectorAll("[type=file]")) {
  onClick(byId(`choose-${input.id}`), () => input.click());
  input.addEventListener("change", () => {
    if (input.files.length) choose(named([...input.files]));
    input.value = ""; // so that the same file can be chosen again
  });
}
onClick(byId("sample"), async () => {
  try {
    choose(ofText("the sample", await fetchText("static/sample-hands.txt")));
  } catch (problem) {
    notify(problem.message);
  }
});
for (const name of ["dragover", "drop"]) {
  addEventListener(name, async (event) => {
    if (byId("audit").hidden || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (name !== "drop") return;
    const sources = await filesDropped(event.dataTransfer);
    if (sources.length) choose(sources);
    else notify("That folder has no files in it.");
  });
}
