// One player's winnings beside their all-in expected winnings, hand by hand.
import { counted, el, scrolling, table, withAttributes } from "../lib/dom.js";
import { titleOf } from "./finding-text.js";
import { nounOf, signed } from "../lib/money.js";
import { stackedIfWide } from "./stacking.js";

const LINES = { expected: "All-in expected", net: "Won" };

const svg = (tag, attributes) =>
  withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

/** The totals before the first hand, and after each. */
function running(results) {
  const steps = [{ net: 0, expected: 0 }];
  for (const result of results) {
    const { net, expected } = steps.at(-1);
    steps.push({ net: net + result.net, expected: expected + result.expected, result });
  }
  return steps;
}

export function drawChart(standing) {
  const { money, player, hands } = standing;
  const steps = running(standing.results);
  const amounts = steps.flatMap(({ net, expected }) => [net, expected]);
  const [least, most] = [Math.min, Math.max].map((pick) => amounts.reduce((a, b) => pick(a, b)));
  const y = (amount) => (most > least ? (100 * (most - amount)) / (most - least) : 50);

  const plot = svg("svg", { viewBox: `0 0 ${hands} 100`, preserveAspectRatio: "none" });
  plot.append(svg("path", { class: "zero", d: `M0 ${y(0)}H${hands}` }));
  for (const line of Object.keys(LINES)) {
    const points = steps.map((step, n) => `${n},${y(step[line]).toFixed(2)}`).join(" ");
    plot.append(svg("polyline", { class: line, points }));
  }
  // Nought is marked only where it keeps clear of the other two.
  const marks = new Set([most, least, ...(Math.abs(y(0) - 50) < 40 ? [0] : [])]);
  const scale = [...marks].map((amount) => {
    const mark = el("span", signed(amount, money));
    mark.style.top = `${y(amount)}%`;
    return mark;
  });
  const axis = el(
    "div.row.apart.axis",
    el("span", "Start"),
    el("span", `After ${counted(hands, "hand")}`),
  );
  const picture = withAttributes(el("div.plot", el("div.scale", scale), plot, axis), {
    role: "img",
    "aria-label": `${player}’s winnings and all-in expected winnings, hand by hand`,
  });
  const key = Object.entries(LINES).map(([line, words]) => el(`span.line.${line}`, words));
  const caption = el("figcaption", inWords(standing, steps), " ", orderOf(standing.results));
  return el("figure.chart", el("div.row", key.reverse()), picture, asTable(steps, money), caption);
}

function inWords({ player, money, hands, omahaHands, net, expected, allIns }, steps) {
  const amount = (value) => el("span.amount", signed(value, money));
  const nets = steps.map((step) => step.net).sort((a, b) => a - b);
  const allIn = omahaHands < hands ? "Omaha all-in" : "all-in";
  const luck = allIns
    ? [`With ${counted(allIns, allIn)} paid at the average, it would be `, amount(expected), "."]
    : omahaHands
      ? `There was no ${allIn} with cards to come, so the lines are the same.`
      : "Luck is worked out only for Omaha, and none of these hands is.";
  return [
    [el("bdi", player), " is ", amount(net), `${nounOf(money)} after ${counted(hands, "hand")}, `],
    ["having been between ", amount(nets[0]), " and ", amount(nets.at(-1)), ". ", luck],
  ];
}

function orderOf(results) {
  const untimed = results.filter(({ hand }) => !hand.started).length;
  if (!untimed) return "The hands are in the order of their times.";
  if (untimed === results.length) return "The hands have no times, and are in the files’ order.";
  return `The hands are in the order of their times, then ${counted(untimed, "hand")} with none.`;
}

function asTable(steps, money) {
  const row = ({ result, net, expected }) => [
    el("bdi", titleOf(result.hand)),
    ...[result.net, net, expected].map((amount) => signed(amount, money)),
  ];
  const heads = ["Hand", "Net", "Won so far", "Expected so far"];
  const drawn = el("details", el("summary", "The chart as a table"));
  const fill = () => {
    const rows = steps.slice(1).map(row);
    drawn.append(scrolling("Hand by hand", stackedIfWide(table("steps", heads, rows))));
  };
  drawn.addEventListener("toggle", fill, { once: true });
  return drawn;
}
