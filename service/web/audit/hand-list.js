// An audit's hands: counts that filter, a search, and a page of the list.
import { handRows, saveCsv } from "./csv.js";
import { button, counted, el, labelled, number, withAttributes } from "../lib/dom.js";
import { drawFinding } from "./finding.js";
import { searcher } from "./search.js";
import { KINDS } from "./session.js";

const PAGE = 25;
const ALWAYS_COUNTED = ["differs", "agrees"];
const MARKED = { irregular: "is irregular", cashOut: "has a cash-out" };

const gravity = ({ kinds }) => Math.min(...kinds.map((kind) => Object.keys(KINDS).indexOf(kind)));

export function drawHandList(hands) {
  const search = searcher(hands.toSorted((a, b) => gravity(a) - gravity(b)));
  const input = withAttributes(el("input"), { id: "search", type: "search", spellcheck: false });
  const status = withAttributes(el("span.hint.listed"), { role: "status" });
  const list = el("div.hands");
  const save = button("Save as CSV", () => saveCsv("hands.csv", handRows(listed)));
  const hasSeveralFiles = hands.some(({ file }) => file !== hands[0].file);
  const draw = (hand) => drawFinding(hand, { isOpen: listed.length === 1, hasSeveralFiles });
  let [kind, listed] = [null, []];

  const counts = countButtons(hands, (pressed) => relist(pressed === kind ? null : pressed));
  function relist(chosen = kind) {
    const found = search(input.value);
    kind = chosen;
    listed = found.filter(({ kinds }) => !kind || kinds.includes(kind));
    for (const each of counts) each.setAttribute("aria-pressed", each.value === kind);
    status.textContent = `${counted(listed.length, "hand")}${kind ? ` ${KINDS[kind]}` : ""}`;
    save.disabled = !listed.length;
    const showAll = () => {
      relist(null);
      input.focus();
    };
    const others = found.length
      ? button(`Show ${counted(found.length, "other hand")}`, showAll)
      : null;
    if (listed.length) showPage(list, listed, 0, draw);
    else list.replaceChildren(el("div.waiting.stack", el("p", "No hand matches."), others));
  }
  input.addEventListener("input", () => relist());
  relist();

  return el(
    "section.panel",
    withAttributes(el("div.counts", counts), { role: "group", "aria-label": "Show only" }),
    overlap(hands),
    hands.length > 1 ? labelled("Find a hand by number, player, table, file or date", input) : null,
    list,
    el("div.row.apart", status, save),
  );
}

/** Say why the counts add up to more than the hands, if they do. */
function overlap(hands) {
  const marks = new Set(hands.flatMap(({ kinds }) => kinds.slice(1)));
  const these = Object.keys(MARKED).filter((mark) => marks.has(mark));
  if (!these.length) return null;
  const which = these.map((mark) => MARKED[mark]).join(" or ");
  return el("p.hint.overlap", `A hand that ${which} is also counted under its verdict.`);
}

function countButtons(hands, onPress) {
  return Object.entries(KINDS).flatMap(([kind, words]) => {
    const count = hands.filter(({ kinds }) => kinds.includes(kind)).length;
    if (!count && !ALWAYS_COUNTED.includes(kind)) return [];
    const drawn = button([el("b", number(count)), ` ${words}`], () => onPress(kind));
    if (count) drawn.classList.add(`verdict-${kind}`);
    return withAttributes(drawn, { value: kind });
  });
}

function showPage(list, hands, start, draw) {
  const turn = (words, to) =>
    button(words, () => {
      showPage(list, hands, to, draw);
      list.querySelector("summary").focus();
      list.scrollIntoView();
    });
  const end = Math.min(start + PAGE, hands.length);
  const pager = el(
    "div.row.pager",
    start ? turn("Previous", start - PAGE) : null,
    end < hands.length ? turn("Next", end) : null,
    el("span.hint", `${number(start + 1)} to ${number(end)} of ${number(hands.length)}`),
  );
  const findings = hands.slice(start, end).map(draw);
  list.replaceChildren(...findings, ...(hands.length > PAGE ? [pager] : []));
}
