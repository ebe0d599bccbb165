// Show mistakes beside their inputs. A mistake is some `text`, and perhaps its `input`.
import { byId, el, isolated } from "./dom.js";
import { countMistakes, goToMistake } from "./mistake-bar.js";
import { amountIn } from "./money.js";
import { notify } from "./notice.js";

function clearError(input) {
  input.closest(".field")?.querySelector(".error")?.remove();
  for (const each of input.closest(".field")?.querySelectorAll("[aria-invalid]") ?? []) {
    each.removeAttribute("aria-invalid");
    each.removeAttribute("aria-describedby");
  }
}

export const clearErrors = (form) => drawErrors(form, []);

export function clearWhenEdited(form) {
  form.addEventListener("input", ({ target }) => {
    clearError(target);
    countMistakes(form);
  });
}

export function showErrors(form, mistakes, names = []) {
  clearErrors(form);
  drawErrors(form, mistakes, names);
  for (const { input } of mistakes) input?.closest("details")?.setAttribute("open", "");
  const first = form.querySelector("[aria-invalid]");
  if (first) goToMistake(first);
}

/** Reword or remove the errors on show. None is added, because the user may still be typing. */
export function updateErrors(form, mistakes, names) {
  const isShown = ({ input }) =>
    input ? input.hasAttribute("aria-invalid") : !byId("notice").hidden;
  drawErrors(form, mistakes.filter(isShown), names);
}

function drawErrors(form, mistakes, names) {
  for (const input of form.querySelectorAll("[aria-invalid]")) clearError(input);
  notify();
  for (const [input, found] of Map.groupBy(mistakes, (mistake) => mistake.input)) {
    const sentences = new Set(found.flatMap(({ text }) => text.split(/(?<=\.) /)));
    const words = isolated([...sentences].join(" "), names);
    if (!input) {
      notify(...words);
      continue;
    }
    const message = el("p.error", words);
    message.id = `${input.id}-error`;
    input.closest(".field").append(message);
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", message.id);
  }
  countMistakes(form);
}

/** What is wrong with a typed amount, if anything. */
export function amountMistakes(input, money, ifBlank = null) {
  const text = input.value.trim() ? amountIn(input.value, money).fault : ifBlank;
  return text ? [{ input, text }] : [];
}
