// What is said of an audited hand in plain text.
import { byId, counted, number } from "../lib/dom.js";
import { written } from "../lib/money.js";
import { KINDS } from "./session.js";

const FORMATS = JSON.parse(byId("formats").dataset.titles);

export const titleOf = ({ hand, line }) => (hand ? `Hand ${hand}` : `The hand at line ${line}`);
export const dateOf = ({ started, time }) => started?.slice(0, 16).replace("T", " ") ?? time;
export const verdictOf = (kind) => KINDS[kind].replace(/^./, (first) => first.toUpperCase());

const verdictsOf = ({ kinds }) => kinds.map((kind) => KINDS[kind]).join(", ");
const placeOf = ({ file, line }) => `${file}, line ${number(line)}`;

export function whereOf(hand) {
  const [again, ...more] = hand.repeats;
  const others = more.length ? `, and ${counted(more.length, "more time")}` : "";
  return `In ${placeOf(hand)}${again ? `. Again in ${placeOf(again)}${others}` : ""}.`;
}

export function factsOf({ format, table, time, rake, money, showdown }) {
  const taken = showdown?.pots ? ", taken before the pots were stated" : "";
  return [
    format && `Read as ${FORMATS[format]}`,
    table && `Table ${table}`,
    time,
    rake && `Rake ${written(rake, money)}${taken}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function payoutsOf({ payouts, players, money }) {
  const lines = payouts.map(({ player, paid, owed }) => {
    const due = paid === owed ? ", as owed" : ` and is owed ${written(owed, money)}`;
    return `${player} was paid ${written(paid, money)}${due}.`;
  });
  const cashOuts = players
    .filter((each) => each.cash_out !== null)
    .map((each) => `${each.player} cashed out for ${written(each.cash_out, money)} instead.`);
  return [...lines, ...cashOuts];
}

/** The label that a hand takes with it to the checker. */
export const originOf = (hand) =>
  [`${titleOf(hand)}, from the audit: ${verdictsOf(hand)}.`, ...payoutsOf(hand)].join("\n");

const holding = ({ seat, player, hole, status }) =>
  `Seat ${seat}, ${player}: ${hole}${status === "mucked" ? ", mucked" : ""}`;

/** The whole finding, for a support ticket. */
export function ticketOf(hand, explanation) {
  const { board, boards = [board], players = [] } = hand.showdown ?? {};
  const shown = hand.players
    .map((each) => ({ ...players.find(({ id }) => id === each.id), ...each }))
    .filter(({ status, hole }) => status !== "folded" && hole);
  const paragraphs = [
    [`${titleOf(hand)}: ${verdictsOf(hand)}`, whereOf(hand), factsOf(hand)],
    [hand.detail, ...hand.irregularities.map(({ detail }) => detail)],
    [...boards.filter(Boolean).map((cards) => `Board: ${cards}`), ...shown.map(holding)],
    payoutsOf(hand),
    explanation.map((line, n) => `${n + 1}. ${line}`),
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
