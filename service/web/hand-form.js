// The form for a hand. Its state is the text as typed, which is also what a link stores.
import { byId } from "./dom.js";
import { pickCards } from "./picker.js";

const FIELDS = { board: "", money: "pot", pot: "", game: "omaha-hi-lo", rake: "" };
const PLAYER_FIELDS = { id: "", hole: "", status: "live", contribution: "" };
const [MIN_PLAYERS, MAX_PLAYERS] = [2, 11];

export const form = byId("hand");
const rows = () => [...byId("players").children];

function values(defaults, inputOf) {
  return Object.fromEntries(Object.keys(defaults).map((name) => [name, inputOf(name).value]));
}

function fill(defaults, inputOf, given) {
  for (const [name, fallback] of Object.entries(defaults)) {
    const input = inputOf(name);
    input.value = typeof given?.[name] === "string" ? given[name] : fallback;
    input.value ||= fallback; // a list stays blank when given a value that it lacks
  }
}

export function readHand() {
  const players = rows().map((row) => values(PLAYER_FIELDS, (name) => row.elements[name]));
  return { ...values(FIELDS, byId), players };
}

export function writeHand(hand) {
  fill(FIELDS, byId, hand);
  byId("players").replaceChildren();
  hand.players.slice(0, MAX_PLAYERS).forEach(addPlayer);
  arrange();
}

/** The inputs by pointer, for a request that lists these rows of the form as its players. */
export function fieldsByPointer(seats) {
  const fields = new Map();
  for (const name of ["board", "pot", "rake"]) {
    fields.set(`/${name}`, { input: byId(name), words: `the ${name}` });
  }
  fields.set("/players", { words: "the hand" });
  fields.set("/dead_cards", { words: "the folded and mucked cards" });
  const nouns = { id: "name", hole: "hole", contribution: "bet" };
  for (const [n, seat] of seats.entries()) {
    fields.set(`/players/${n}`, { words: `seat ${seat + 1}` });
    for (const [name, noun] of Object.entries(nouns)) {
      const input = rows()[seat].elements[name];
      fields.set(`/players/${n}/${name}`, { input, words: `seat ${seat + 1}’s ${noun}` });
    }
  }
  return fields;
}

function addPlayer(player) {
  const row = byId("player").content.firstElementChild.cloneNode(true);
  fill(PLAYER_FIELDS, (name) => row.elements[name], player);
  row.querySelector(".remove").addEventListener("click", () => {
    row.remove();
    edited(byId("add-player"));
  });
  byId("players").append(row);
  return row;
}

function edited(next) {
  arrange();
  form.dispatchEvent(new Event("input"));
  next.focus();
}

/** Number the seats, and show only the controls that apply. */
function arrange() {
  const onePot = byId("money").value === "pot";
  byId("pot-field").hidden = !onePot;
  byId("add-player").disabled = rows().length >= MAX_PLAYERS;
  for (const [index, row] of rows().entries()) {
    const seat = index + 1;
    row.querySelector("legend").textContent = `Seat ${seat}`;
    row.querySelector(".bet").hidden = onePot;
    row.querySelector(".remove").hidden = rows().length <= MIN_PLAYERS;
    row.querySelector(".pick").setAttribute("aria-label", `Pick seat ${seat}’s cards`);
    for (const input of row.querySelectorAll("[name]")) {
      input.id = input.closest(".field").querySelector("label").htmlFor = `${input.name}-${seat}`;
    }
  }
}

byId("money").addEventListener("change", arrange);
byId("add-player").addEventListener("click", () => edited(addPlayer({}).elements.hole));
form.addEventListener("click", ({ target }) => {
  if (!target.matches(".pick")) return;
  const input = target.previousElementSibling;
  const others = [...form.querySelectorAll("[data-cards]")].filter((other) => other !== input);
  pickCards(input, target.getAttribute("aria-label"), others);
});
