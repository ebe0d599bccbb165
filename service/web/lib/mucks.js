// A hand that lost and was mucked is read out beside what beat it, if its cards are known.
import { Problem, ask } from "./api.js";
import { series } from "./dom.js";
import { shareOf } from "./shares.js";

const isKnownMuck = ({ status, hole }) => status === "mucked" && hole && !hole.includes("??");
const payoutsOf = ({ players }) => players.map(({ payout }) => payout).join();

/** What part of each pot each player has, over its halves and boards. A pot of 0 has them too. */
const sharesOf = ({ players, pots }) =>
  pots.map((pot) => players.map(({ id }) => shareOf(id, pot))).join();

/** The answer to a showdown as if those hands had been shown, unless that would change who wins. */
export async function withMucksShown(path, request, answer) {
  const mucks = request.players.filter(isKnownMuck);
  if (!mucks.length) return answer;
  const players = request.players.map((each) =>
    mucks.includes(each) ? { ...each, status: "live" } : each,
  );
  try {
    const shown = await ask(path, { ...request, players });
    if ([sharesOf, payoutsOf].some((of) => of(shown) !== of(answer))) return answer;
    const who = series(mucks.map(({ id }) => id));
    const opening = `${who} mucked. Showing would have changed no payout, as follows.`;
    return { ...shown, explanation: [opening, ...shown.explanation] };
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    return answer; // as when the winner never had to show
  }
}
