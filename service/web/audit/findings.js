// Draw an audit: what was read, and then its hands or its players.
import { button, counted, el, number, withAttributes } from "../lib/dom.js";
import { drawHandList } from "./hand-list.js";
import { drawStandings } from "./standings.js";

const FILES_NAMED = 3;

const names = (files) => files.map((file, n) => [n ? ", " : "", el("bdi", file)]);

function firstNames(files) {
  const others = files.length - FILES_NAMED;
  const rest = others > 0 ? ` and ${counted(others, "more file")}` : null;
  return [names(files.slice(0, FILES_NAMED)), rest];
}

export function drawFindings(session) {
  const { hands, files, refusals, repeats } = session;
  if (!hands.length)
    return [el("section.panel", el("h2", "Nothing was audited"), refused(refusals))];

  const whence = el(
    "p.hint.whence",
    ["From ", firstNames(files), "."],
    repeats
      ? ` A hand that comes again counts once: ${counted(repeats, "repeat")} left out.`
      : null,
  );
  const title = el("h2", counted(hands.length, "hand"));
  const views = { Hands: drawHandList(hands), Players: drawStandings(hands) };
  const heading = el("div.row.apart", title, switcher(views));
  return [el("section.panel", heading, whence, refused(refusals)), ...Object.values(views)];
}

function switcher(views) {
  const buttons = Object.keys(views).map((name) => button(name, () => show(name)));
  const show = (chosen) => {
    for (const [n, name] of Object.keys(views).entries()) {
      views[name].hidden = name !== chosen;
      buttons[n].setAttribute("aria-pressed", name === chosen);
    }
  };
  show("Hands");
  return withAttributes(el("div.row", buttons), { role: "group", "aria-label": "Show" });
}

function refused(refusals) {
  if (!refusals.length) return null;
  const lines = [...Map.groupBy(refusals, ({ reason }) => reason)].map(([reason, these]) => {
    const files = these.map(({ file }) => file);
    const all = el("details", el("summary", `All ${number(files.length)} of them`), names(files));
    return [el("p.error", firstNames(files), `: ${reason}`), files[FILES_NAMED] ? all : null];
  });
  const count =
    refusals.length > 1 ? el("b", `${number(refusals.length)} files were not audited`) : null;
  return el("div.stack.refused", count, lines);
}
