// Draw an audit: the counts, and then its hands a page at a time.
import { cardsIn, spread } from "./cards.js";
import { addressOf } from "./check.js";
import { button, el, isolated, number, withAttributes } from "./dom.js";
import { handOf } from "./requests.js";

const PAGE = 20;
const VERDICTS = {
  differs: "Paid wrongly",
  rounding: "Off by odd chips or rake",
  unknown: "Cannot be judged",
  agrees: "Paid right",
  skipped: "Not Omaha",
};
const DOUBTFUL = ["differs", "rounding", "unknown"];

export function drawFindings(hands, refusals) {
  const refused = refusals.map(({ file, text }) => el("p.error", el("bdi", file), `: ${text}`));
  if (!hands.length) return [el("section.panel", el("h2", "Nothing was audited"), refused)];

  const having = (verdicts) =>
    verdicts.flatMap((verdict) => hands.filter((hand) => hand.verdict === verdict));
  const counts = Object.entries(VERDICTS).map(([verdict, words]) =>
    el(
      `li.verdict-${verdict}`,
      el("b", number(having([verdict]).length)),
      ` ${words.toLowerCase().replace("omaha", "Omaha")}`,
    ),
  );
  const options = { [DOUBTFUL]: "Hands that do not agree", ...VERDICTS };
  const filter = el(
    "select",
    Object.entries(options).map(([value, words]) => withAttributes(el("option", words), { value })),
  );
  filter.id = "verdicts";
  const list = el("div.result");
  const relist = () => showPage(list, having(filter.value.split(",")), 0);
  filter.addEventListener("change", relist);
  relist();

  const title = el("h2", `${number(hands.length)} ${hands.length === 1 ? "hand" : "hands"}`);
  const chooser = el("div.field", withAttributes(el("label", "Show"), { for: filter.id }), filter);
  return [el("section.panel", title, el("ul.counts", counts), refused, chooser), list];
}

function showPage(list, hands, start) {
  const turn = (words, to) =>
    button(words, () => {
      showPage(list, hands, to);
      list.firstChild.focus();
      list.scrollIntoView();
    });
  const end = Math.min(start + PAGE, hands.length);
  const pager = el(
    "div.row",
    start ? turn("Earlier hands", start - PAGE) : null,
    end < hands.length ? turn("Later hands", end) : null,
    el("span.hint", `${number(start + 1)} to ${number(end)} of ${number(hands.length)}`),
  );
  const none = el("p.waiting", "There are no such hands.");
  list.replaceChildren(...hands.slice(start, end).map(finding), hands.length ? pager : none);
}

function finding(hand) {
  const { showdown, explanation, verdict } = hand;
  const names = showdown?.players.map(({ id }) => id) ?? [];
  const title = hand.hand ? `Hand ${hand.hand}` : `The hand at line ${hand.line}`;
  const why = explanation?.map((line) => el("li", isolated(line, names)));
  const drawn = el(
    "article.panel.finding",
    el("h3", el("bdi", title), el(`span.tag.verdict-${verdict}`, VERDICTS[verdict])),
    el("p.hint", el("bdi", hand.file), `, line ${number(hand.line)}`),
    el("p", hand.detail),
    showdown ? [boards(showdown), seats(hand)] : null,
    why ? el("details", el("summary", "Why"), el("ol.why", why)) : null,
    showdown ? link(hand, title) : null,
  );
  return withAttributes(drawn, { tabindex: -1 });
}

function boards({ board, boards: all = [board] }) {
  return all
    .filter(Boolean)
    .map((cards) => el("div.row.small-cards", spread(cardsIn(cards)), el("span.hint", "board")));
}

function seats({ showdown, payouts, unit }) {
  const lines = showdown.players.map((player) => {
    const payout = payouts.find(({ seat }) => seat === player.seat);
    if (!payout && player.status === "folded") return null;
    const { player: name = player.id, paid = 0, owed = 0 } = payout ?? {};
    const cards =
      player.status === "live"
        ? spread(cardsIn(player.hole ?? ""))
        : el("span.hint", player.status);
    const who = el(
      "th",
      el("div", `Seat ${player.seat}: `, el("bdi", name)),
      el("div.small-cards", cards),
    );
    return el(
      paid === owed ? "tr" : "tr.off",
      withAttributes(who, { scope: "row" }),
      el("td", money(paid, unit)),
      el("td", money(owed, unit)),
    );
  });
  const head = ["Player", "Paid", "Owed"].map((words) =>
    withAttributes(el("th", words), { scope: "col" }),
  );
  return el("table.payouts", el("thead", el("tr", head)), el("tbody", lines));
}

/** An amount in the file's own unit, with no float between. */
function money(amount, unit) {
  if (unit === 1) return number(amount);
  const size = Math.abs(amount);
  const [sign, cents] = [amount < 0 ? "−" : "", size % unit];
  return `${sign}${number((size - cents) / unit)}.${String(cents).padStart(2, "0")}`;
}

function link({ showdown, unit }, title) {
  const origin = `${title}, from the audit.${unit === 1 ? "" : " Its amounts are in cents."}`;
  return withAttributes(el("a", "Open in the checker"), {
    href: addressOf(handOf(showdown, origin)),
  });
}
