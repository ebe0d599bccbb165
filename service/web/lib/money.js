// Amounts as people type and read them. The service counts in whole numbers, so a money is its
// `unit`, which is how many of those make one, and its `sign`.
import { byId, number } from "./dom.js";

export const CHIPS = { unit: 1, sign: "" };

const CURRENCIES = JSON.parse(byId("money").dataset.currencies); // as the service's audit has them
const CODES = Intl.supportedValuesOf("currency");
const SIGN = String.raw`[a-z]{0,2}\p{Sc}|${CODES.join("|")}`;
const TYPED = new RegExp(`^(${SIGN})? ?([\\d.,' ]*?) ?([km])? ?(?:(${SIGN})|chips?)?$`, "iu");
const GROUPED = String.raw`[1-9]\d{0,2}([,.' ])(?:\d{2,3}\2)*\d{3}(?!\2)`;
const DIGITS = new RegExp(String.raw`^(?=.*\d)(${GROUPED}|\d*)(?:[.,](\d*))?$`);
const AMBIGUOUS = /^[1-9]\d*\.\d{3}$|^\d{4,},\d{3}$/;
const IN_CENTS = /^(?:¢ ?(\d+)|(\d+) ?(?:¢|c|ct|cents?|p))$/i;
const WITHOUT_CENTS = new RegExp(`[¥₩₫]|${CURRENCIES.without_cents.join("|")}`);
const MULTIPLES = { "": 1n, k: 1000n, m: 1000000n };

/** What goes before an amount of a currency, from its ISO 4217 code. */
const signOf = (currency) =>
  CODES.includes(currency) ? (CURRENCIES.signs[currency] ?? `${currency}\u00a0`) : "";

/** Typed text as `cents`, a `sign` and whether it `needsCents`, or else its `fault`. */
function read(text) {
  const plain = text.normalize("NFKC").replace(/\s+/g, " ").replaceAll("’", "'").trim();
  const inCents = plain.match(IN_CENTS);
  if (inCents) return { cents: BigInt(inCents[1] ?? inCents[2]), sign: "", needsCents: true };
  if (plain.includes("¢")) return { fault: "Type whole cents, like 50¢, or else 0.50." };
  const [, before, digits = "", multiple = "", after] = plain.match(TYPED) ?? [];
  const [, whole, , fraction = ""] = digits.match(DIGITS) ?? [];
  if (whole === undefined) return { fault: "Type an amount, like 120, 1,000 or $12.50." };
  if (AMBIGUOUS.test(digits)) {
    const [thousands, decimal] = [digits.replace(/\D/, ""), digits.slice(0, -1)];
    return { fault: `That could mean two things. Type ${thousands} or ${decimal}.` };
  }
  const scaled = BigInt(whole.replace(/\D/g, "") + fraction) * MULTIPLES[multiple.toLowerCase()];
  const places = 10n ** BigInt(fraction.length);
  if ((100n * scaled) % places) return { fault: "An amount has at most two decimals." };
  const [cents, mark] = [(100n * scaled) / places, (before ?? after ?? "").toUpperCase()];
  const sign = signOf(mark) || mark;
  const hasDecimals = multiple ? cents % 100n > 0n : fraction !== "";
  return { cents, sign, needsCents: hasDecimals || (sign !== "" && !WITHOUT_CENTS.test(sign)) };
}

/** The money that some typed amounts are in. One with decimals or a sign puts them all in cents. */
export function moneyOf(texts) {
  const amounts = texts.map(read);
  const unit = amounts.some(({ needsCents }) => needsCents) ? 100 : 1;
  return { unit, sign: amounts.find(({ sign }) => sign)?.sign ?? "" };
}

function stakesTyped({ money, pot, players, sitePots }) {
  if (money === "pots") return sitePots.map(({ amount }) => amount);
  return money === "pot" ? [pot] : players.map(({ contribution }) => contribution);
}

export const hasChips = (hand) => stakesTyped(hand).some((amount) => amount.trim());

export function moneyOfHand(hand) {
  const extras = [hand.added, ...hand.players.map(({ dead }) => dead)];
  const others = hand.money === "contributions" ? extras : [];
  return moneyOf([...stakesTyped(hand), ...others, hand.rake, hand.chip]);
}

/** Typed text as the service's whole `amount`, or else its `fault`. */
export function amountIn(text, money) {
  const { cents, sign, fault } = read(text);
  if (fault) return { fault };
  if (sign && sign !== money.sign)
    return { fault: `Another amount is in ${money.sign.trim()}. Use one currency.` };
  const amount = Number((cents * BigInt(money.unit)) / 100n);
  return Number.isSafeInteger(amount) ? { amount } : { fault: "That amount is too large." };
}

/** An amount in digits, as a spreadsheet reads it. An average is rounded. */
export function inDigits(amount, { unit }) {
  if (unit === 1) return String(Number.isInteger(amount) ? amount : Number(amount.toFixed(1)));
  const size = String(Math.round(Math.abs(amount))).padStart(3, "0");
  return `${amount <= -0.5 ? "-" : ""}${size.slice(0, -2)}.${size.slice(-2)}`;
}

export function written(amount, money) {
  const [, minus, whole, fraction] = inDigits(amount, money).match(/(-?)(\d+)(.*)/);
  return `${minus && "−"}${money.sign}${number(BigInt(whole))}${fraction}`;
}

export const signed = (amount, money) =>
  (Number(inDigits(amount, money)) > 0 ? "+" : "") + written(amount, money);

/** What follows an amount that would otherwise be a bare count. */
export const nounOf = ({ unit, sign }) => (unit === 1 && !sign ? " chips" : "");
