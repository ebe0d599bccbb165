// @ts-check
// A table that is wider than its box would hide the ends of its numbers. Each of its figures then
// goes under its own heading. No style sheet can tell when, since it depends on the amounts.

/** @param {HTMLElement} table */
export function stackedIfWide(table) {
  const fit = () => {
    table.classList.remove("stacked");
    table.classList.toggle("stacked", table.offsetWidth > (table.parentElement?.clientWidth ?? 0));
  };
  // An observer may not itself resize what it watches.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(table);
  return table;
}
