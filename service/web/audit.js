// Audit: send hand histories to the service, one file at a time.
import { Problem, ask, fetchText } from "./api.js";
import { byId, onClick, onSubmit, reveal } from "./dom.js";
import { clearErrors, clearWhenEdited, showErrors } from "./errors.js";
import { drawFindings } from "./findings.js";
import { notify } from "./notice.js";
import { recall, remember } from "./store.js";

const [form, result, pasted] = ["histories", "findings", "pasted"].map(byId);
let latest = 0;

async function audit(files) {
  const turn = ++latest;
  const [hands, refusals] = [[], []];
  clearErrors(form);
  result.replaceChildren();
  for (const file of files) {
    try {
      const answer = await ask("v1/audit?explain=true", file);
      for (const hand of answer.hands) hands.push({ ...hand, file: file.name });
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      refusals.push({ file: file.name, text: problem.message });
    }
    if (turn !== latest) return;
  }
  result.replaceChildren(...drawFindings(hands, refusals));
  reveal(result);
}

function auditPasted() {
  if (pasted.value.trim()) audit([new File([pasted.value], "Pasted text")]);
  else showErrors(form, [{ input: pasted, text: "Paste a hand history, or choose a file." }]);
}

pasted.value = recall("pasted") ?? "";
pasted.addEventListener("input", () => remember("pasted", pasted.value));
clearWhenEdited(form);
onSubmit(form, auditPasted);
byId("files").addEventListener("change", ({ target }) => {
  if (target.files.length) audit([...target.files]);
  target.value = ""; // so that the same file can be chosen again
});
onClick(byId("sample"), async () => {
  try {
    audit([new File([await fetchText("static/sample-hands.txt")], "Sample")]);
  } catch (problem) {
    notify(problem.message);
  }
});
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (byId("audit").hidden || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (name === "drop") audit([...event.dataTransfer.files]);
  });
}
