import { RANKS, SUITS, cardsIn, face, spoken } from "./cards.js";
import { byId, withAttributes } from "./dom.js";

const dialog = byId("picker");
const deck = byId("deck");
const buttons = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => button(rank + suit)));
const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };
let input, taken, opening;
let address = null; // of the hand when the picker opened, while the picker has an entry in the history

/** On a click, let cards be picked into an input, apart from those in the other inputs. */
export function pickCards(into, others, click) {
  [input, opening, address] = [into, click, location.hash];
  history.pushState(history.state, ""); // so that Back only closes the picker
  taken = others.flatMap((other) => cardsIn(other.value));
  byId("picker-title").textContent = click.target.getAttribute("aria-label");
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

/** The second half of a double tap on Pick lands on whatever has appeared under the finger. */
function isSecondTap({ detail, timeStamp, clientX, clientY }) {
  const distance = Math.hypot(clientX - opening.clientX, clientY - opening.clientY);
  const isSoon = timeStamp - opening.timeStamp < DOUBLE_TAP.milliseconds;
  return detail > 0 && isSoon && distance < DOUBLE_TAP.pixels;
}

function button(card) {
  const made = withAttributes(face(card, "button"), { type: "button", "aria-label": spoken(card) });
  made.value = card;
  made.addEventListener("click", () => {
    const held = cardsIn(input.value);
    if (held.includes(card)) write(held.filter((other) => other !== card));
    else if (!taken.includes(card) && held.length < input.dataset.cards) write([...held, card]);
    focus(made);
  });
  return made;
}

function write(cards) {
  input.value = cards.join(" ");
  input.dispatchEvent(new Event("input", { bubbles: true }));
  draw();
}

function draw() {
  const held = cardsIn(input.value);
  for (const each of buttons) {
    each.setAttribute("aria-pressed", held.includes(each.value));
    each.setAttribute("aria-disabled", taken.includes(each.value) && !held.includes(each.value));
  }
  byId("picked").textContent = held.join(" ");
}

/** The deck is one stop for Tab, and the arrows move within it. */
function focus(target) {
  for (const each of buttons) each.tabIndex = each === target ? 0 : -1;
  target.focus();
}

dialog.addEventListener("close", () => address !== null && history.back());
dialog.addEventListener(
  "click",
  (event) => {
    if (!isSecondTap(event)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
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
