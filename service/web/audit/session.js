// The audited hands of all the files given.

/** What a hand may be. It has one verdict, and perhaps marks. The gravest come first. */
export const KINDS = {
  differs: "paid wrongly",
  impossible: "cannot have been dealt",
  irregular: "irregular",
  rounding: "off by odd chips or rake",
  unknown: "cannot be judged",
  agrees: "paid right",
  cashOut: "with a cash-out",
  skipped: "not Omaha",
};

const isRepeat = ({ code }) => code === "repeated";

function kindsOf({ verdict, reason, irregularities, players }) {
  return [
    reason === "impossible" ? reason : verdict,
    irregularities.length && "irregular",
    players.some((player) => player.cash_out !== null) && "cashOut",
  ].filter(Boolean);
}

function moneyPlayedFor({ unit, currency, money_sign: sign, played_for: playedFor }) {
  const name = playedFor === "tournament" ? "tournament chips" : (currency ?? playedFor);
  return { unit: unit ?? 1, sign, name };
}

export class Session {
  files = [];
  refusals = [];
  hands = [];
  repeats = 0;
  #copies = new Map();

  refuse(file, reason) {
    this.refusals.push({ file, reason });
  }

  add(name, answer) {
    const pathOf = ({ file }) => (file ? `${name}/${file}` : name); // within a ZIP file
    for (const each of answer.passed_over) this.refuse(pathOf(each), `Passed over. ${each.detail}`);
    for (const [file, hands] of Map.groupBy(answer.hands, pathOf)) {
      this.files.push(file);
      for (const hand of hands) this.#addHand(file, hand);
    }
  }

  #addHand(file, hand) {
    // Copies that tell different stories are both listed, as when one was cut off.
    const faults = hand.irregularities.filter((each) => !isRepeat(each)).map(({ code }) => code);
    const { identity, verdict, payouts, played_for: playedFor } = hand;
    const story = JSON.stringify([identity, verdict, payouts, playedFor, faults]);
    const first = this.#copies.get(story);
    if (first) {
      first.repeats.push({ file, line: hand.line });
      this.repeats += 1;
      return;
    }
    this.hands.push({
      ...hand,
      file,
      money: moneyPlayedFor(hand),
      kinds: kindsOf(hand),
      repeats: [],
    });
    this.#copies.set(story, this.hands.at(-1));
  }
}
