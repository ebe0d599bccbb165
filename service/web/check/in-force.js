// @ts-check
// A setting that is folded away still counts, so the form says which ones do.

/**
 * Each setting within an element that has been changed, as "Second board: 5c 6d Js".
 * @param {HTMLElement} within
 */
export function settingsInForce(within) {
  /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */
  const controls = within.querySelectorAll(".field:not([hidden]) :is(input, select)");
  return [...controls].flatMap((control) => {
    const chosen = chosenIn(control);
    return chosen ? [`${control.labels?.[0].textContent}: ${chosen}.`] : [];
  });
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function chosenIn(control) {
  if (control instanceof HTMLInputElement) return control.value.trim();
  return control.selectedIndex > 0 ? control.selectedOptions[0].text : "";
}
