// An audit as files for a spreadsheet.
import { el, withAttributes } from "../lib/dom.js";
import { inDigits } from "../lib/money.js";
import { KINDS } from "./session.js";
import { hasOtherGames } from "./totals.js";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
// What a spreadsheet would take for a formula, a number, a date or a truth value.
const NOT_TEXT = new RegExp(
  String.raw`^(?![\p{L}[_]|#\d|$)|^(?:true|false|${MONTH}[ -]?\d+)$`,
  "iu",
);
// Some spreadsheets also start a cell after one of these.
const FORMULA_WITHIN = /(?<=[;\t\r\n])(?=\s*["=+\-@])/g;

function text(value) {
  const marked = (value ?? "").replace(NOT_TEXT, "'$&").replace(FORMULA_WITHIN, "'");
  return `"${marked.replaceAll('"', '""')}"`;
}

const amount = (value, money) => (typeof value === "number" ? inDigits(value, money) : "");

/** A row for each player of each hand. */
export const handRows = (hands) =>
  hands.flatMap((hand) => (hand.players.length ? hand.players : [{}]).map((p) => handRow(hand, p)));

function handRow(hand, player) {
  const { money, irregularities } = hand;
  const nothing = hand.showdown ? { paid: 0, owed: 0 } : {};
  const { paid, owed } = hand.payouts.find(({ seat }) => seat === player.seat) ?? nothing;
  return {
    file: text(hand.file),
    line: hand.line,
    hand: text(hand.hand?.replace(/^\d/, "#$&")), // a long number would lose its last digits
    table: text(hand.table),
    time: text(hand.time),
    verdict: text(KINDS[hand.kinds[0]]),
    detail: text(hand.detail),
    irregularities: text(irregularities.map(({ detail }) => detail).join(" ")),
    seat: player.seat ?? "",
    player: text(player.player),
    money: text(money.name),
    put_in: amount(player.put_in, money),
    paid: amount(paid, money),
    owed: amount(owed, money),
    cash_out: amount(player.cash_out, money),
    net: amount(player.net, money),
    expected_net: amount(player.expected_net, money),
  };
}

/** The columns of the screen, and the money that each row is in. */
export function standingRows(standings) {
  const game = hasOtherGames(standings) ? "omaha_" : "";
  return standings.map(({ money, ...total }) => {
    const ofOmaha = (name, figure) => ({ [game + name]: total.omahaHands ? figure : "-" });
    return {
      player: text(total.player),
      money: text(money.name),
      net: amount(total.net, money),
      expected: amount(total.expected, money),
      ...ofOmaha("luck", amount(total.luck, money)),
      hands: total.hands,
      rake: amount(total.rake, money),
      ...ofOmaha("showdowns", total.showdowns),
      ...ofOmaha("scoops", total.scoops),
      ...ofOmaha("quartered", total.quartered),
      ...ofOmaha("all_ins", total.allIns),
    };
  });
}

export function saveCsv(name, rows) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells}\r\n`);
  // Without the mark, Excel does not read UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  withAttributes(el("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
