// Check a hand: settle it, or give equity while the board is incomplete.
import { ask, asCurl } from "./api.js";
import { cardsIn } from "./cards.js";
import { byId, el, withAttributes } from "./dom.js";
import { drawEquity } from "./equity.js";
import { chips, clearErrors, showErrors } from "./errors.js";
import { EXAMPLES } from "./examples.js";
import { fieldsByPointer, form, readHand, writeHand } from "./hand-form.js";
import { drawSettlement } from "./settlement.js";

const result = byId("result");
let latest = 0;

const withoutNulls = (object) => Object.fromEntries(Object.entries(object).filter(([, v]) => v !== null));
const name = (hand, seat) => hand.players[seat].id.trim() || String(seat + 1);

/** Which route answers a hand, and which rows of the form are its players. */
function routeFor(hand) {
  const seats = [...hand.players.keys()];
  const live = seats.filter((seat) => hand.players[seat].status === "live");
  if (cardsIn(hand.board).length < 5 && live.length > 1) {
    return { path: "v1/equity", seats: live, body: () => equityBody(hand, live), draw: drawEquity };
  }
  const path = "v1/showdown?explain=true";
  return { path, seats, body: () => showdownBody(hand), draw: drawSettlement };
}

function showdownBody(hand) {
  const onePot = hand.money === "pot";
  const players = hand.players.map(({ hole, status, contribution }, seat) =>
    withoutNulls({
      id: name(hand, seat),
      hole: hole.trim() || null,
      status: status === "live" ? null : status,
      contribution: onePot ? null : chips(contribution, `/players/${seat}/contribution`),
    }),
  );
  const [pot, rake] = [onePot ? chips(hand.pot, "/pot") : null, chips(hand.rake, "/rake")];
  return withoutNulls({ game: hand.game, board: hand.board, pot, rake, players });
}

function equityBody(hand, live) {
  const players = live.map((seat) => ({ id: name(hand, seat), hole: hand.players[seat].hole }));
  const dead = hand.players.filter((_, seat) => !live.includes(seat)).map(({ hole }) => hole.trim());
  const dead_cards = dead.join(" ").trim() || null;
  return withoutNulls({ game: hand.game, board: hand.board, players, dead_cards });
}

async function settle() {
  const turn = ++latest;
  const route = routeFor(readHand());
  const fields = fieldsByPointer(route.seats);
  try {
    const body = route.body();
    const answer = await ask(route.path, body);
    if (turn !== latest) return false;
    clearErrors(form);
    result.replaceChildren(...route.draw(answer, body));
    result.classList.remove("stale");
    return true;
  } catch (problem) {
    if (turn !== latest) return false;
    result.replaceChildren();
    showErrors(form, problem, fields);
    return false;
  }
}

const linkToHand = () => new URL(`#${encodeURIComponent(JSON.stringify(readHand()))}`, location.href);

async function submit() {
  history.replaceState(null, "", linkToHand());
  if (await settle()) result.focus();
}

/** Show the hand in the page's address, or an example if there is none. */
function restore() {
  try {
    writeHand(location.hash ? JSON.parse(decodeURIComponent(location.hash.slice(1))) : EXAMPLES.Quartered);
  } catch {
    writeHand({ players: [{}, {}] });
    result.replaceChildren();
    form.querySelector(".form-error").textContent = "This link is damaged, so its hand cannot be shown.";
    return;
  }
  settle();
}

async function copy(text) {
  // The clipboard is closed to pages served over plain HTTP, so the text is shown as well.
  byId("copied-field").hidden = false;
  byId("copied").value = text;
  try {
    await navigator.clipboard.writeText(text);
    byId("copied-label").textContent = "Copied";
  } catch {
    byId("copied-label").textContent = "Copy this";
    byId("copied").select();
  }
}

function copyCurl() {
  const route = routeFor(readHand());
  try {
    copy(asCurl(route.path, route.body()));
  } catch (problem) {
    showErrors(form, problem, fieldsByPointer(route.seats));
  }
}

function outdate() {
  latest += 1;
  result.classList.add("stale");
  byId("copied-field").hidden = true;
}

export function startChecking() {
  for (const [title, hand] of Object.entries(EXAMPLES)) {
    const button = withAttributes(el("button", title), { type: "button" });
    button.addEventListener("click", () => {
      writeHand(hand);
      outdate();
      submit();
    });
    byId("examples").append(button);
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  form.addEventListener("input", outdate);
  byId("copy-link").addEventListener("click", () => copy(linkToHand().href));
  byId("copy-curl").addEventListener("click", copyCurl);
  addEventListener("hashchange", restore);
  restore();
}
