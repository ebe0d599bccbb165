// Check a hand: settle it, or give equity while cards are to come. The address holds the hand.
import { asCurl } from "../lib/api.js";
import { consult } from "./consult.js";
import { copy, forgetCopied } from "../lib/copy.js";
import { button, byId, el, isolated, onClick, onSubmit, reveal, setStale } from "../lib/dom.js";
import { clearErrors, clearWhenEdited, showErrors, updateErrors } from "../lib/errors.js";
import { EXAMPLES } from "./examples.js";
import { form, readHand, writeHand } from "./hand-form.js";
import { addressOf } from "../lib/hand-link.js";
import { hasChips, moneyOfHand } from "../lib/money.js";
import { notify } from "../lib/notice.js";
import { isOpen, nameOf } from "./requests.js";
import { recall, remember } from "../lib/store.js";

const BLANK = { players: [] };
const RECHECK_MILLISECONDS = 400;

const result = byId("result");
let latest = 0; // counts changes, so that an answer to an older hand is dropped
let recheck;
let isDraft = false; // whether the hand has changed since it was last to be settled
let drawnFor; // the address of the hand that the result is about

/** Keep the hand in this entry of the history, and for the way back from another view. */
export function keepHand() {
  remember("hand", { hand: readHand(), isDraft });
  try {
    history.replaceState({ isDraft }, "", addressOf(readHand()));
  } catch {
    // A browser limits how often this is done. The next change catches up.
  }
}

function outdate() {
  latest += 1;
  clearTimeout(recheck);
  setStale(result, true);
  forgetCopied();
}

/** The service's outcome, unless the hand has changed meanwhile or has mistakes, which are shown. */
async function answered() {
  const [turn, hand] = [++latest, readHand()];
  const outcome = await consult(hand);
  if (turn !== latest) return null;
  showErrors(form, outcome.mistakes, hand.players.map(nameOf));
  if (outcome.mistakes.some(({ isFailure }) => !isFailure)) result.replaceChildren();
  return outcome.mistakes.length ? null : outcome;
}

async function settle({ isAsked }) {
  const outcome = await answered();
  if (!outcome) return;
  result.replaceChildren(...label(readHand()), ...outcome.draw());
  drawnFor = addressOf(readHand());
  setStale(result, false);
  if (isAsked) reveal(result);
}

/** What an audit said of the hand, if it came from one. */
function label({ origin, players }) {
  if (!origin) return [];
  const [title, ...lines] = origin.split("\n").map((line) => isolated(line, players.map(nameOf)));
  return [
    el(
      "section.panel.origin",
      el("h2", title),
      lines.map((line) => el("p", line)),
    ),
  ];
}

function nameSubmit() {
  byId("submit").textContent = isOpen(readHand()) ? "Work out equity" : "Settle";
}

function load(hand, { isAsked = true, ...options } = {}) {
  isDraft = Boolean(options.isDraft);
  outdate();
  clearErrors(form);
  writeHand(hand);
  if (addressOf(readHand()) === drawnFor) setStale(result, false);
  else result.replaceChildren();
  nameSubmit();
  keepHand();
  const own = recall("own hand");
  byId("own-hand").hidden = !own || addressOf(own) === addressOf(readHand());
  if (!isDraft) settle({ isAsked });
}

/** Start another hand in a new entry of the history, so that Back returns to this one. */
function turnTo(hand, options) {
  history.pushState(null, "");
  load(hand, options);
}

function edited() {
  outdate();
  result.querySelector(".origin")?.remove();
  isDraft = true;
  nameSubmit();
  keepHand();
  remember("own hand", readHand());
  byId("own-hand").hidden = true;
  // Mending one field can mend another, as when they shared a card.
  if (!form.querySelector("[aria-invalid]") && byId("notice").hidden) return;
  const turn = latest;
  recheck = setTimeout(async () => {
    const hand = readHand();
    const { mistakes } = await consult(hand);
    if (turn === latest) updateErrors(form, mistakes, hand.players.map(nameOf));
  }, RECHECK_MILLISECONDS);
}

/** Show the hand in the address, or else the last one of this tab, or else an example. */
export function enterCheck(address) {
  if (!address || address === "check") {
    const last = recall("hand") ?? { hand: EXAMPLES.Quartered };
    load(last.hand, { isDraft: last.isDraft, isAsked: false });
    return;
  }
  try {
    load(JSON.parse(decodeURIComponent(address)), { isDraft: history.state?.isDraft });
  } catch {
    load(BLANK, { isDraft: true });
    notify("This link is damaged, so its hand cannot be shown.");
  }
}

export const leaveCheck = outdate;

for (const [title, hand] of Object.entries(EXAMPLES))
  byId("examples").append(button(title, () => turnTo(hand)));
onClick(byId("new-hand"), () => {
  turnTo(BLANK, { isDraft: true });
  byId("board").focus();
});
onClick(byId("own-hand"), () => {
  turnTo(recall("own hand"), { isDraft: true });
  byId("board").focus();
});
onClick(byId("copy-link"), () =>
  copy(new URL(addressOf(readHand()), location.href).href, byId("copies")),
);
onClick(byId("copy-curl"), async () => {
  const [hand, outcome] = [readHand(), await answered()];
  const remark = hasChips(hand) && moneyOfHand(hand).unit > 1 ? "Its amounts are in cents." : "";
  if (outcome) copy(asCurl(outcome.path, outcome.request), byId("copies"), remark);
});
onSubmit(form, () => {
  isDraft = false;
  keepHand();
  settle({ isAsked: true });
});
clearWhenEdited(form);
form.addEventListener("input", edited);
