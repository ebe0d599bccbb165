// Each player's totals, and one player's session in a chart.
import { drawChart } from "./chart.js";
import { saveCsv, standingRows } from "./csv.js";
import {
  button,
  counted,
  el,
  labelled,
  number,
  scrolling,
  table,
  withAttributes,
} from "../lib/dom.js";
import { signed, written } from "../lib/money.js";
import { stackedIfWide } from "./stacking.js";
import { handsTotalled, hasOtherGames, standingsByMoney } from "./totals.js";

const FIRST_SHOWN = 12;
const HEADS = "Player Net Expected Luck Hands Rake Showdowns Scoops Quartered All-ins".split(" ");
const OF_OMAHA = ["Luck", "Showdowns", "Scoops", "Quartered", "All-ins"];
const KEY =
  "Expected is net with each Omaha all-in paid at its exact average. Luck is the difference.";

export function drawStandings(hands) {
  const totalled = handsTotalled(hands);
  if (!totalled.length)
    return el("section.panel", el("p.waiting", "No hand has a result to add up."));

  const lists = standingsByMoney(totalled);
  const [standings, isMixed] = [lists.flat(), lists.length > 1];
  const save = button("Save totals as CSV", () => saveCsv("players.csv", standingRows(standings)));
  return el(
    "section.panel",
    el("p.covered", coverage(totalled.length, hands.length)),
    lists.map((list) => [isMixed ? el("h3", `In ${list[0].money.name}`) : null, ranking(list)]),
    el("div.row.apart", el("p.hint", KEY), save),
    chartOfAny(standings, isMixed),
  );
}

function coverage(totalled, all) {
  if (totalled === all) return `The totals cover ${all > 1 ? "all " : ""}${counted(all, "hand")}.`;
  return (
    `The totals cover ${number(totalled)} of the ${number(all)} hands. ` +
    "The rest are copies, or their money or players cannot be read."
  );
}

function ranking(standings) {
  const [{ money }] = standings;
  const heads = HEADS.map((head) =>
    OF_OMAHA.includes(head) && hasOtherGames(standings) ? `Omaha ${head.toLowerCase()}` : head,
  );
  const tableOf = (some) => stackedIfWide(table("totals", heads, some.map(row)));
  const totals = scrolling(`Totals in ${money.name}`, tableOf(standings.slice(0, FIRST_SHOWN)));
  const more = button(`Show all ${counted(standings.length, "player")}`, () => {
    totals.replaceChildren(tableOf(standings));
    totals.focus();
    more.remove();
  });
  return [totals, standings.length > FIRST_SHOWN ? el("div.row", more) : null];
}

function row({ money, ...total }) {
  const ofOmaha = (figure) => (total.omahaHands ? figure : "–");
  return [
    el("bdi", total.player),
    ...[total.net, total.expected].map((amount) => signed(amount, money)),
    ofOmaha(signed(total.luck, money)),
    number(total.hands),
    written(total.rake, money),
    ...[total.showdowns, total.scoops, total.quartered, total.allIns].map(number).map(ofOmaha),
  ];
}

function chartOfAny(standings, isMixed) {
  const options = standings.map(({ player, money }, n) =>
    withAttributes(el("option", isMixed ? `${player} (${money.name})` : player), { value: n }),
  );
  const chooser = withAttributes(el("select", options), { id: "charted" });
  const chart = el("div");
  const redraw = () => chart.replaceChildren(drawChart(standings[chooser.value]));
  chooser.addEventListener("change", redraw);
  redraw();
  return [labelled("Player to chart", chooser), chart];
}
