export const byId = (id) => document.getElementById(id);

/** Make "tag.class". String children become text nodes, so callers' text is never markup. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter((child) => child !== null));
  return element;
}

export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export const number = (value) => value.toLocaleString("en-US");

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const series = (words) => new Intl.ListFormat("en-GB").format(words);

export const labelled = (words, input) =>
  el("div.field", withAttributes(el("label", words), { for: input.id }), input);

/** Each row is a list of cells, of which the first names it. */
export function table(classes, heads, rows) {
  const head = (scope) => (children) => withAttributes(el("th", children), { scope });
  const line = ([first, ...cells]) =>
    el(
      "tr",
      head("row")(first),
      cells.map((cell, n) => withAttributes(el("td", cell), { "data-head": heads[n + 1] })),
    );
  const body = el("tbody");
  for (const cells of rows) body.append(line(cells));
  return el(`table.${classes}`, el("thead", el("tr", heads.map(head("col")))), body);
}

/** A box that scrolls by itself, by keyboard too. */
export const scrolling = (label, child) =>
  withAttributes(el("div.scrolling", child), { role: "group", "aria-label": label, tabindex: 0 });

/** Children for a sentence, with names kept apart so that a right-to-left one moves no amount. */
export function isolated(text, names) {
  const foreign = names.filter((name) => /[^ -~]/.test(name)).sort((a, b) => b.length - a.length);
  if (!foreign.length) return [text];
  const literal = (name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const parts = text.split(new RegExp(`(${foreign.map(literal).join("|")})`));
  return parts.map((part, n) => (n % 2 ? el("bdi", part) : part));
}

/** Listen for a click, but not for the second of a double click. */
export function onClick(element, action) {
  element.addEventListener("click", (event) => event.detail > 1 || action());
  return element;
}

export const button = (label, action) =>
  onClick(withAttributes(el("button", label), { type: "button" }), action);

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Set a result back while it is not about what the form holds. Its `data-stale` says so. */
export function setStale(result, isStale) {
  result.classList.toggle("stale", isStale);
  for (const child of result.children) child.inert = isStale;
}

/** Move the focus to a result, and bring its top into view if it is not well within it. */
export function reveal(element) {
  element.focus({ preventScroll: true });
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 4) element.scrollIntoView();
}
