// One audited hand: a line of the list, which opens into the detail.
import { Problem, ask } from "../lib/api.js";
import { cardsIn, spread } from "../lib/cards.js";
import { copy } from "../lib/copy.js";
import { button, el, isolated, scrolling, table, withAttributes } from "../lib/dom.js";
import { drawSource } from "./finding-source.js";
import {
  dateOf,
  factsOf,
  originOf,
  ticketOf,
  titleOf,
  verdictOf,
  whereOf,
} from "./finding-text.js";
import { addressOf, handOf } from "../lib/hand-link.js";
import { headline } from "./headline.js";
import { signed, written } from "../lib/money.js";
import { withMucksShown } from "../lib/mucks.js";
import { showdownPath } from "../lib/settlement.js";
import { stackedIfWide } from "./stacking.js";

let left = null; // the link that was followed to the checker, and where the page then stood

export function returnToFinding() {
  if (!left) return;
  left.link.focus({ preventScroll: true });
  scrollTo({ top: left.top });
  left = null;
}

export function drawFinding(hand, { isOpen, hasSeveralFiles }) {
  const tags = hand.kinds.map((kind) => el(`span.tag.verdict-${kind}`, verdictOf(kind)));
  const title = el("bdi.title", titleOf(hand));
  const line = el("span.row", title, tags, headline(hand), provenance(hand, hasSeveralFiles));
  const drawn = el("details.finding", el("summary", line));
  const fill = () => drawn.children.length > 1 || drawn.append(detail(hand));
  drawn.addEventListener("toggle", fill);
  if (isOpen) fill();
  drawn.open = isOpen;
  return drawn;
}

/** Hands from different nights can have one number, so a line says when, and from which file. */
function provenance(hand, hasSeveralFiles) {
  const parts = [dateOf(hand), hasSeveralFiles && el("bdi", hand.file)].filter(Boolean);
  const joined = parts.map((part, n) => [n ? " · " : "", part]);
  return parts.length ? el("span.provenance", joined) : null;
}

function detail(hand) {
  const { showdown, irregularities } = hand;
  const names = hand.players.map(({ player }) => player);
  const why = el("div.stack");
  let explained;
  const retry = button("Try again", () => {
    explained = explain(hand, why, names, retry);
    withAttributes(why, { tabindex: -1 }).focus();
  });
  explained = explain(hand, why, names, retry);
  const actions = el(
    "div.row",
    showdown ? link(hand) : null,
    button("Copy as text", async () => copy(ticketOf(hand, await explained), actions)),
  );
  return el(
    "div.stack",
    el("p.hint.where", isolated(whereOf(hand), [hand.file])),
    el("p.hint", isolated(factsOf(hand), [hand.table ?? ""])),
    el("p", isolated(hand.detail, names)),
    irregularities.map((each) => el("p.irregularity", isolated(each.detail, names))),
    showdown ? boards(showdown) : null,
    hand.players.length ? seats(hand) : null,
    why,
    drawSource(hand),
    actions,
  );
}

/** Draw the sentences of a hand's settlement into an element, and give them. */
async function explain({ showdown, money }, into, names, retry) {
  if (!showdown) return [];
  try {
    const path = showdownPath(money);
    const { explanation } = await withMucksShown(path, showdown, await ask(path, showdown));
    const lines = explanation.map((line) => el("li", isolated(line, names)));
    into.replaceChildren(el("h3", "Why"), el("ol.why", lines));
    return explanation;
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    const error = el("p.error", `It could not be explained. ${problem.message}`);
    into.replaceChildren(error, el("div.row", retry));
    return [];
  }
}

function boards({ board, boards: all = [board] }) {
  return all
    .filter(Boolean)
    .map((cards) => el("div.row.small-cards", spread(cardsIn(cards)), el("span.hint", "board")));
}

function seats({ showdown, payouts, players, money }) {
  const lines = players.flatMap(({ player, seat, id, put_in: putIn, net, cash_out: cashOut }) => {
    const { paid = 0, owed = 0 } = payouts.find((each) => each.seat === seat) ?? {};
    const { hole = "", status } = showdown?.players.find((each) => each.id === id) ?? {};
    if (!putIn && !net && !paid && !owed) return [];
    const who = [
      el("div", `Seat ${seat}: `, el("bdi", player)),
      hole && status !== "folded" ? el("div.small-cards", spread(cardsIn(hole))) : null,
      status === "live" ? null : el("div.hint", status ?? ""),
      cashOut === null ? null : el("div.hint", `cashed out for ${written(cashOut, money)}`),
    ];
    const amounts = showdown ? [written(paid, money), written(owed, money)] : [];
    return [{ cells: [who, ...amounts, signed(net, money)], isOff: paid !== owed }];
  });
  const heads = ["Player", ...(showdown ? ["Paid", "Owed"] : []), "Net"];
  const drawn = table(
    "payouts",
    heads,
    lines.map(({ cells }) => cells),
  );
  lines.forEach(({ isOff }, n) => drawn.tBodies[0].rows[n].classList.toggle("off", isOff));
  return scrolling("Payouts", stackedIfWide(drawn));
}

function link(hand) {
  const href = addressOf({ ...handOf(hand.showdown, hand.money), origin: originOf(hand) });
  const drawn = withAttributes(el("a", "Open in the checker"), { href });
  drawn.addEventListener("click", () => (left = { link: drawn, top: scrollY }));
  return drawn;
}
