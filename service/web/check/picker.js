import { RANKS, SUITS, cardsIn, face, spoken } from "../lib/cards.js";
import { byId, withAttributes } from "../lib/dom.js";

const dialog = byId("picker");
const deck = byId("deck");
const buttons = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => button(rank + suit)));
let input, taken, onOtherBoards;
let slots = []; // the input's cards in order, with null where one was taken out
let address = null; // of the hand when the picker opened, while the picker has an entry in the history

/**
 * Let cards be picked into an input, apart from those in the other inputs. Boards may share
 * cards, so for a board those of another are only marked.
 */
export function pickCards(into, others, title) {
  const mayShare = (other) => "board" in into.dataset && "board" in other.dataset;
  const cardsOf = (inputs) => inputs.flatMap(({ value }) => cardsIn(value));
  const isAsLeft = into === input && into.value === picked().join(" ");
  if (!isAsLeft) slots = slotsIn(into.value);
  [input, address] = [into, location.hash];
  history.pushState(history.state, ""); // so that Back only closes the picker
  taken = cardsOf(others.filter((other) => !mayShare(other)));
  onOtherBoards = cardsOf(others.filter(mayShare));
  byId("picker-title").textContent = title;
  byId("other-boards").hidden = !onOtherBoards.length;
  draw();
  dialog.showModal();
  focus(buttons[0]);
}

/** Close it when the history moves. Says whether the move was only out of the picker. */
export function leavePicker() {
  const isBackAtHand = address === location.hash;
  address = null;
  dialog.close();
  return isBackAtHand;
}

function button(card) {
  const made = withAttributes(face(card, "button"), { type: "button" });
  made.value = card;
  made.addEventListener("click", () => {
    if (slots.includes(card)) write(slots.map((other) => (other === card ? null : other)));
    else if (!taken.includes(card) && hasRoom()) write(withCard(card));
    focus(made);
  });
  return made;
}

const slotsIn = (text) =>
  text.split(/(\?\?)/).flatMap((part) => (part === "??" ? part : cardsIn(part)));
const picked = () => slots.filter(Boolean);
const hasRoom = () => slots.includes("??") || picked().length < input.dataset.cards;

/** A new card fills the first gap, so that replacing a flop card leaves the turn where it is. */
function withCard(card) {
  const gap = slots.indexOf(slots.includes(null) ? null : "??");
  return gap < 0 ? [...slots, card] : slots.with(gap, card);
}

function write(cards) {
  slots = cards.slice(0, cards.findLastIndex(Boolean) + 1);
  input.value = picked().join(" ");
  input.dispatchEvent(new Event("input", { bubbles: true }));
  draw();
}

function draw() {
  const held = picked();
  for (const each of buttons) {
    const isShared = each.classList.toggle("shared", onOtherBoards.includes(each.value));
    each.setAttribute("aria-label", spoken(each.value) + (isShared ? ", on another board" : ""));
    each.setAttribute("aria-pressed", held.includes(each.value));
    each.setAttribute("aria-disabled", taken.includes(each.value) && !held.includes(each.value));
  }
  byId("picked").textContent = slots.map((card) => card ?? "__").join(" ");
}

/** The deck is one stop for Tab, and the arrows move within it. */
function focus(target) {
  for (const each of buttons) each.tabIndex = each === target ? 0 : -1;
  target.focus();
}

dialog.addEventListener("close", () => address !== null && history.back());
deck.append(...buttons);
deck.addEventListener("keydown", (event) => {
  const suitsInColumns = getComputedStyle(deck).gridAutoFlow === "column";
  const [across, down] = suitsInColumns ? [RANKS.length, 1] : [1, RANKS.length];
  const step = { ArrowLeft: -across, ArrowRight: across, ArrowUp: -down, ArrowDown: down }[
    event.key
  ];
  if (!step) return;
  event.preventDefault();
  focus(buttons.at((buttons.indexOf(event.target) + step) % buttons.length));
});
byId("clear-picked").addEventListener("click", () => write([]));
