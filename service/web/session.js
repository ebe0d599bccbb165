// The audited hands of all the files given, and each player's results over them.
import { signOf } from "./money.js";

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

export class Session {
  files = [];
  refusals = [];
  hands = [];
  repeats = 0;
  #copies = new Map();

  refuse(file, reason) {
    this.refusals.push({ file, reason });
  }

  add(file, answer) {
    this.files.push(file);
    for (const hand of answer.hands) {
      // Copies that tell different stories are both listed, as when one was cut off.
      const faults = hand.irregularities.filter((each) => !isRepeat(each)).map(({ code }) => code);
      const story = JSON.stringify([hand.identity, hand.verdict, hand.payouts, faults]);
      const first = this.#copies.get(story);
      if (first) {
        first.repeats.push({ file, line: hand.line });
        this.repeats += 1;
        continue;
      }
      const money = { unit: hand.unit ?? 1, sign: signOf(hand.currency), code: hand.currency };
      this.hands.push({ ...hand, file, money, kinds: kindsOf(hand), repeats: [] });
      this.#copies.set(story, this.hands.at(-1));
    }
  }

  /** One for each name and money, as the service has for one file. The busiest player is first. */
  standings() {
    const judged = this.hands.filter(({ verdict }) => ["agrees", "rounding"].includes(verdict));
    const once = [...Map.groupBy(judged, ({ identity }) => identity).values()].map(
      ([hand]) => hand,
    );
    const results = once
      .flatMap((hand) => hand.players.map((player) => ({ ...player, hand })))
      .filter((result) => result.known_as !== null);
    const whose = ({ known_as: name, hand }) => JSON.stringify([name, hand.currency, hand.unit]);
    return [...Map.groupBy(results, whose).values()]
      .map(standing)
      .sort((a, b) => b.hands - a.hands || b.net - a.net);
  }
}

function standing(results) {
  const sum = (of) => results.reduce((total, result) => total + Number(of(result)), 0);
  const [net, expected] = [sum((r) => r.net), sum((r) => r.expected_net)];
  return {
    player: results[0].known_as,
    money: results[0].hand.money,
    results,
    hands: results.length,
    net,
    expected,
    luck: net - expected,
    rake: sum((r) => r.rake),
    showdowns: sum((r) => r.saw_showdown),
    scoops: sum((r) => r.scooped),
    quartered: sum((r) => r.quartered),
    allIns: sum((r) => r.saw_showdown && r.hand.all_in !== null),
  };
}
