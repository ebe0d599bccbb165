import { Problem } from "./api.js";
import { el } from "./dom.js";

export function clearErrors(form) {
  form.querySelector(".form-error").textContent = "";
  for (const error of form.querySelectorAll(".field .error")) error.remove();
  for (const input of form.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
}

/** Show each error beside its input. `fields` maps a pointer to an input and its name in words. */
export function showErrors(form, problem, fields = new Map()) {
  if (!(problem instanceof Problem)) throw problem;
  clearErrors(form);
  const inWords = (pointer) => fields.get(pointer)?.words ?? pointer;
  for (const [n, { pointer, detail }] of problem.errors.entries()) {
    const text = detail.replace(/(?<=^|\s)(\/\w+)+/g, inWords).replace(/^./, (c) => c.toUpperCase());
    const input = fields.get(pointer)?.input;
    if (input) {
      const message = el("p.error", text);
      message.id = `${input.id}-error-${n}`;
      input.closest(".field").append(message);
      input.setAttribute("aria-invalid", "true");
      input.setAttribute("aria-describedby", message.id);
    } else {
      form.querySelector(".form-error").append(`${text} `);
    }
  }
  form.querySelector("[aria-invalid]")?.focus();
}

/** Typed chips as a number, or null if blank. "1.000" is refused, since it could mean two things. */
export function chips(text, pointer) {
  if (!/^\d*$/.test(text.trim())) {
    throw new Problem([{ pointer, detail: "Type a whole number of chips, in digits only." }]);
  }
  return text.trim() ? Number(text) : null;
}
