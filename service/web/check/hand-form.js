// The form for a hand. Its state is the text as typed, which is also what a link stores.
import { readDigits } from "./digit-range.js";
import { byId, onClick } from "../lib/dom.js";
import { BOARDS } from "../lib/hand-link.js";
import { settingsInForce } from "./in-force.js";
import { moneyOfHand } from "../lib/money.js";
import { pickCards } from "./picker.js";

export const RULES = ["odd_chips", "low_remainder", "tied_both_ways", "rake_from", "boards"];
const AMOUNTS = ["pot", "rake", "chip", "added"];
const FIELDS = [...BOARDS, "runs", "dead_cards", "money", "game", "button", ...AMOUNTS, ...RULES];
const PLAYER_FIELDS = ["seat", "id", "hole", "range", "holds", "status", "contribution", "dead"];
const [NEW_PLAYERS, MAX_PLAYERS] = [2, 11];

export const form = byId("hand");
const more = byId("more");
export const rows = () => [...byId("players").children];

// An audited hand may bring the site's own pots, each with its seats, and what the audit said.
let [sitePots, origin] = [[], ""];
let removed = []; // rows that can be put back, the latest last

const seatOf = (row) => Number(row.elements.seat.value);

const usual = (input) => input.options?.[0].value ?? "";

function values(names, inputOf) {
  return Object.fromEntries(names.map((name) => [name, inputOf(name).value]));
}

function fill(names, inputOf, given) {
  for (const name of names) {
    const input = inputOf(name);
    input.value = typeof given?.[name] === "string" ? given[name] : "";
    input.value ||= usual(input); // a list stays blank when given a value that it lacks
  }
}

export function readHand() {
  const players = rows().map((row) => values(PLAYER_FIELDS, (name) => row.elements[name]));
  return { ...values(FIELDS, byId), players, sitePots, origin };
}

/** Throws if `hand` is not one. */
export function writeHand(hand) {
  sitePots = (hand.sitePots ?? []).map(({ amount, seats }) => ({
    amount: String(amount),
    seats: seats.map(Number),
  }));
  origin = String(hand.origin ?? "");
  fill(FIELDS, byId, hand);
  if (byId("money").value === "pots" && !sitePots.length) byId("money").value = "pot";
  byId("players").replaceChildren();
  removed = [];
  hand.players.slice(0, MAX_PLAYERS).forEach(addPlayer);
  while (!hand.players.length && rows().length < NEW_PLAYERS) addPlayer({});
  arrange();
  more.open = FIELDS.map(byId).some((each) => more.contains(each) && each.value !== usual(each));
}

export function buttonSeat() {
  const typed = byId("button").value.trim();
  return /^\d{1,9}$/.test(typed) ? Number(typed) : lastSeat();
}

const lastSeat = () => Number(rows().at(-1)?.elements.seat.value ?? 0);

function addPlayer(player) {
  const row = byId("player").content.firstElementChild.cloneNode(true);
  fill(PLAYER_FIELDS, (name) => row.elements[name], player);
  const { seat } = row.elements;
  const rises = /^\d{1,9}$/.test(seat.value) && (!rows().length || Number(seat.value) > lastSeat());
  if (!rises) seat.value = lastSeat() + 1;
  onClick(row.querySelector(".remove"), () => {
    row.remove();
    removed.push(row);
    edited(byId("put-back"));
  });
  // The last seat is ticked by default, and choosing a ticked radio button fires no input event.
  row.elements.dealer.addEventListener("click", () => chooseButton(row));
  row.elements.dealer.addEventListener("keydown", ({ key }) => key === " " && chooseButton(row));
  removed = removed.filter((other) => seatOf(other) !== seatOf(row));
  byId("players").append(row);
  return row;
}

function chooseButton({ elements: { seat, dealer } }) {
  if (byId("button").value === seat.value) return;
  byId("button").value = seat.value;
  edited(dealer);
}

function putBack() {
  const row = removed.pop();
  byId("players").insertBefore(row, rows().find((other) => seatOf(other) > seatOf(row)) ?? null);
  edited(row.elements.id);
}

function edited(next) {
  form.dispatchEvent(new Event("input"));
  next.focus();
}

/** Show only the controls that apply. */
function arrange() {
  const money = byId("money").value;
  byId("pot-field").hidden = money !== "pot";
  byId("added-field").hidden = money !== "contributions";
  byId("site-pots-option").hidden = byId("site-pots-option").disabled = !sitePots.length;
  const pots = sitePots.map(({ amount, seats }) => `${amount} for seats ${seats.join(", ")}`);
  byId("site-pots").textContent =
    money === "pots" ? `After the site’s rake: ${pots.join("; ")}.` : "";
  const isButtonDead = !rows().some((row) => seatOf(row) === buttonSeat());
  byId("dead-button").textContent = isButtonDead
    ? `The button is at seat ${buttonSeat()}, which is empty.`
    : "";
  byId("add-player").disabled = byId("put-back").disabled = rows().length >= MAX_PLAYERS;
  byId("put-back").hidden = !removed.length;
  byId("put-back").textContent = removed.length ? `Put seat ${seatOf(removed.at(-1))} back` : "";
  for (const n of [2, 3]) {
    const isWanted = n < byId("runs").value || BOARDS.slice(n - 1).some((name) => byId(name).value);
    byId(BOARDS[n]).closest(".field").hidden = !isWanted;
  }
  rows().forEach((row) => arrangeRow(row, money === "contributions"));
  placeSmallestChip();
  byId("in-force").textContent = more.open ? "" : settingsInForce(more).join(" ");
  for (const input of form.querySelectorAll("[inputmode=decimal]"))
    input.closest(".field").style.setProperty("--characters", input.value.length);
}

/** Few tables that play for money have cents, so then it is offered beside the amounts. */
function placeSmallestChip() {
  if (byId("chip") === document.activeElement) return; // it never moves while it is typed in
  const { unit, sign } = moneyOfHand(readHand());
  const place = byId(unit > 1 || sign ? "amounts" : "button-and-chip");
  if (!place.contains(byId("chip"))) place.append(byId("chip").closest(".field"));
}

function arrangeRow(row, hasBets) {
  const { seat, status, holds, dead, dealer } = row.elements;
  const held = status.value === "live" ? holds.value : "cards";
  const shown = {
    hole: held === "cards",
    range: held === "range",
    holds: status.value === "live",
    bet: hasBets,
    dead: hasBets && (more.open || dead.value !== "" || dead === document.activeElement),
    remove: rows().length > 1,
  };
  for (const [name, isShown] of Object.entries(shown))
    row.querySelector(`.${name}`).hidden = !isShown;
  explainDigits(row);
  dealer.checked = seatOf(row) === buttonSeat();
  dealer.setAttribute("aria-label", `Button at seat ${seat.value}`);
  row.querySelector("legend").textContent =
    `Seat ${seat.value}${dealer.checked ? ", the button" : ""}`;
  row.querySelector(".pick").setAttribute("aria-label", `Pick seat ${seat.value}’s cards`);
  row.querySelector(".remove").setAttribute("aria-label", `Remove seat ${seat.value}`);
  for (const input of row.querySelectorAll(".field [name]")) {
    input.id = input.closest(".field").querySelector("label").htmlFor =
      `${input.name}-${seat.value}`;
  }
}

function explainDigits(row) {
  const [box, digits] = [row.querySelector(".digits"), readDigits(row.elements.range.value)];
  const [hint, offer] = box.children;
  box.hidden = !digits;
  hint.textContent = digits ? `This is any hand with ${digits.cards}.` : "";
  offer.hidden = !digits?.percentage;
  offer.value = digits?.percentage ?? "";
  offer.textContent = `Use the top ${offer.value}`;
}

form.addEventListener("input", () => {
  origin = ""; // it is no longer the hand that was audited
  arrange();
});
more.addEventListener("toggle", arrange);
more.querySelector("summary").addEventListener("click", () => {
  const bringIntoView = () => more.scrollIntoView({ block: "nearest" });
  more.addEventListener("toggle", bringIntoView, { once: true });
});
onClick(byId("add-player"), () => edited(addPlayer({}).elements.hole));
onClick(byId("put-back"), putBack);
form.addEventListener("click", ({ target }) => {
  if (!target.matches(".tap, .percentage")) return;
  const input = target.closest(".field").querySelector("input");
  input.value = target.value || target.textContent;
  if (target.matches(".percentage")) input.focus(); // the button is about to go
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
form.addEventListener("click", ({ target }) => {
  if (!target.matches(".pick")) return;
  const input = target.previousElementSibling;
  const inputs = [...form.querySelectorAll(".field:not([hidden]) [data-cards]")];
  const others = inputs.filter((other) => other !== input);
  pickCards(input, others, target.getAttribute("aria-label"));
});
