// @ts-check
// A long form shows only some of its mistakes at once, so a bar counts them and leads to each.
import { counted, onClick } from "./dom.js";

/** @param {Element} form */
const invalidInputs = (form) =>
  /** @type {HTMLElement[]} */ ([...form.querySelectorAll("[aria-invalid]")]);

/**
 * Update a form's bar. It appears for two mistakes or more, and stays until the last is fixed.
 * @param {HTMLFormElement} form
 */
export function countMistakes(form) {
  const bar = form.querySelector(".mistakes");
  const status = bar?.querySelector("p");
  if (!bar || !status) return;
  const { length } = invalidInputs(form);
  if (length !== 1) bar.toggleAttribute("hidden", length === 0);
  status.textContent = `${counted(length, "mistake")} to fix`;
}

/**
 * Focus an input, and scroll it and its error into the middle of the screen.
 * @param {HTMLElement} input
 */
export function goToMistake(input) {
  input.closest("details")?.setAttribute("open", "");
  input.focus({ preventScroll: true });
  input.closest(".field")?.scrollIntoView({ block: "center" });
}

for (const form of document.querySelectorAll("form:has(.mistakes)")) {
  /** @type {Node} */
  let visited = form; // the last input that had the focus while it had a mistake
  form.addEventListener("focusin", ({ target }) => {
    visited = invalidInputs(form).find((input) => input === target) ?? visited;
  });
  onClick(form.querySelector(".mistakes button"), () => {
    const inputs = invalidInputs(form);
    const next = inputs.find(
      (input) => visited.compareDocumentPosition(input) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    goToMistake(next ?? inputs[0]);
  });
}
