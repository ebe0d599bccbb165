// An audited hand as its file has it, with the lines of its irregularities marked.
import { el, scrolling } from "../lib/dom.js";

// Long stakes then break between their amounts, and not within one.
const breakable = (words) => words.split(/(?<=\/)/).map((part) => [part, el("wbr")]);

export function drawSource({ text, irregularities }) {
  if (!text.length) return null;
  const isMarked = (line) => irregularities.some((each) => each.line === line);
  const row = ({ line, text: words }) =>
    el(
      "div.source-line",
      el("span", String(line)),
      el(isMarked(line) ? "mark" : "code", breakable(words)),
    );
  const box = scrolling("The hand’s own text", el("div"));
  const drawn = el("details.source", el("summary", "The hand’s own text"), box);
  const fill = () => {
    for (const each of text) box.firstChild.append(row(each));
    const mark = box.querySelector("mark");
    if (mark) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
  };
  drawn.addEventListener("toggle", fill, { once: true });
  drawn.open = text.some(({ line }) => isMarked(line));
  return drawn;
}
