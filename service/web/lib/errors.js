// Show mistakes beside their inputs. A mistake is some `text`, and perhaps its `input`.
import { el, isolated } from "./dom.js";
import { amountIn } from "./money.js";
import { notify } from "./notice.js";

function clearError(input) {
  input.closest(".field")?.querySelector(".error")?.remove();
  for (const each of input.closest(".field")?.querySelectorAll("[aria-invalid]") ?? []) {
    each.removeAttribute("aria-invalid");
    each.removeAttribute("aria-describedby");
  }
}

/** Take away a form's errors, except those of the mistakes that it still has. */
export function clearErrors(form, still = []) {
  for (const input of form.querySelectorAll("[aria-invalid]")) {
    if (!still.some((mistake) => mistake.input === input)) clearError(input);
  }
  if (still.every((mistake) => mistake.input)) notify();
}

export function clearWhenEdited(form) {
  form.addEventListener("input", ({ target }) => clearError(target));
}

export function showErrors(form, mistakes, names = []) {
  clearErrors(form);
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
    input.closest("details")?.setAttribute("open", "");
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", message.id);
  }
  const first = form.querySelector("[aria-invalid]");
  first?.focus({ preventScroll: true });
  first?.closest(".field").scrollIntoView({ block: "center" });
}

/** What is wrong with a typed amount, if anything. */
export function amountMistakes(input, money, ifBlank = null) {
  const text = input.value.trim() ? amountIn(input.value, money).fault : ifBlank;
  return text ? [{ input, text }] : [];
}
