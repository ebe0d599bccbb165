// The form for a hand. Its state is the text as typed, which is also what a link stores.
import { byId, number, onClick } from "./dom.js";
import { pickCards } from "./picker.js";

export const BOARDS = ["board", "board2", "board3", "board4"];
export const RULES = ["odd_chips", "low_remainder", "tied_both_ways", "rake_from", "boards"];
const FOLDED_AWAY = [...BOARDS.slice(1), "button", "chip", "added", ...RULES];
const FIELDS = ["board", "money", "pot", "game", "rake", ...FOLDED_AWAY];
const PLAYER_FIELDS = ["seat", "id", "hole", "range", "holds", "status", "contribution", "dead"];
const [MIN_PLAYERS, MAX_PLAYERS] = [2, 11];

export const form = byId("hand");
export const rows = () => [...byId("players").children];

// An audited hand may bring the site's own pots, each with its seats, and a line that says whence.
let [sitePots, origin] = [[], ""];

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
    amount: Number(amount),
    seats: seats.map(Number),
  }));
  origin = String(hand.origin ?? "");
  fill(FIELDS, byId, hand);
  if (byId("money").value === "pots" && !sitePots.length) byId("money").value = "pot";
  byId("players").replaceChildren();
  hand.players.slice(0, MAX_PLAYERS).forEach(addPlayer);
  while (rows().length < MIN_PLAYERS) addPlayer({});
  byId("more").open = FOLDED_AWAY.map(byId).some((input) => input.value !== usual(input));
  arrange();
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
    edited(byId("add-player"));
  });
  byId("players").append(row);
  return row;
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
  const pots = sitePots.map(
    ({ amount, seats }) => `${number(amount)} for seats ${seats.join(", ")}`,
  );
  byId("site-pots").textContent =
    money === "pots" ? `After the site’s rake: ${pots.join("; ")}.` : "";
  byId("origin").textContent = origin;
  byId("add-player").disabled = rows().length >= MAX_PLAYERS;
  for (const n of [2, 3]) {
    byId(BOARDS[n]).closest(".field").hidden = !BOARDS.slice(n - 1).some(
      (name) => byId(name).value,
    );
  }
  rows().forEach((row) => arrangeRow(row, money === "contributions"));
}

function arrangeRow(row, hasBets) {
  const { seat, status, holds, dead } = row.elements;
  const held = status.value === "live" ? holds.value : "cards";
  const shown = {
    hole: held === "cards",
    range: held === "range",
    holds: status.value === "live",
    bet: hasBets,
    dead: hasBets && (byId("more").open || dead.value !== "" || dead === document.activeElement),
    remove: rows().length > MIN_PLAYERS,
  };
  for (const [name, isShown] of Object.entries(shown))
    row.querySelector(`.${name}`).hidden = !isShown;
  row.querySelector("legend").textContent =
    `Seat ${seat.value}${Number(seat.value) === buttonSeat() ? ", the button" : ""}`;
  row.querySelector(".pick").setAttribute("aria-label", `Pick seat ${seat.value}’s cards`);
  row.querySelector(".remove").setAttribute("aria-label", `Remove seat ${seat.value}`);
  for (const input of row.querySelectorAll(".field [name]")) {
    input.id = input.closest(".field").querySelector("label").htmlFor =
      `${input.name}-${seat.value}`;
  }
}

form.addEventListener("input", arrange);
byId("more").addEventListener("toggle", arrange);
onClick(byId("add-player"), () => edited(addPlayer({}).elements.hole));
form.addEventListener("click", ({ target }) => {
  if (!target.matches(".pick")) return;
  const input = target.previousElementSibling;
  // Boards may share cards with one another.
  const isRival = (other) =>
    other !== input && !("board" in input.dataset && "board" in other.dataset);
  const others = [...form.querySelectorAll(".field:not([hidden]) [data-cards]")].filter(isRival);
  pickCards(input, target.getAttribute("aria-label"), others);
});
