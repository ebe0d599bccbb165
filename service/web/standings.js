// Each player's totals, and one player's session in a chart.
import { drawChart } from "./chart.js";
import { saveCsv, standingRows } from "./csv.js";
import { button, counted, el, labelled, number, scrolling, table, withAttributes } from "./dom.js";
import { signed, written } from "./money.js";

const FIRST_SHOWN = 12;
const HEADS = "Player Hands Net Expected Luck Rake Showdowns Scoops Quartered All-ins".split(" ");
const KEY =
  "Totals are over the hands that were paid right, or off only by odd chips or rake. " +
  "Expected is net with each all-in paid at its exact average, and luck is the difference.";

const moneyName = ({ code, unit }) => code ?? (unit === 1 ? "chips" : "money");

export function drawStandings(standings) {
  if (!standings.length)
    return el(
      "section.panel",
      el("p.waiting", "No hand has a result to add up."),
      el("p.hint", KEY),
    );

  const isMixed = new Set(standings.map(({ money }) => moneyName(money))).size > 1;
  const nameOf = ({ player, money }) => (isMixed ? `${player} (${moneyName(money)})` : player);
  const options = standings.map((each, n) =>
    withAttributes(el("option", nameOf(each)), { value: n }),
  );
  const chooser = withAttributes(el("select", options), { id: "charted" });
  const chart = el("div");
  const redraw = () => chart.replaceChildren(drawChart(standings[chooser.value]));
  chooser.addEventListener("change", redraw);
  redraw();

  const tableOf = (some) =>
    table(
      "totals",
      HEADS,
      some.map((each) => row(each, nameOf(each))),
    );
  const totals = scrolling("Each player’s totals", tableOf(standings.slice(0, FIRST_SHOWN)));
  const more = button(`Show all ${counted(standings.length, "player")}`, () => {
    totals.replaceChildren(tableOf(standings));
    totals.focus();
    more.remove();
  });
  const save = button("Save totals as CSV", () => saveCsv("players.csv", standingRows(standings)));
  return el(
    "section.panel",
    [labelled("Player", chooser), chart],
    [totals, el("p.hint", KEY)],
    el("div.row", standings.length > FIRST_SHOWN ? more : null, save),
  );
}

const row = ({ money, ...total }, name) => [
  el("bdi", name),
  number(total.hands),
  ...[total.net, total.expected, total.luck].map((amount) => signed(amount, money)),
  written(total.rake, money),
  ...[total.showdowns, total.scoops, total.quartered, total.allIns].map(number),
];
