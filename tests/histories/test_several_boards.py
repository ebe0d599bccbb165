"""Hands that were run two or three times, at sites that round each board's share."""

from random import Random

import pytest

from service.poker.settlement.settle import settle
from tests.support.game import showdown_of
from tests.support.histories.played import money
from tests.support.oracle import DECK

RUNS = ["FIRST", "SECOND", "THIRD"]


class AllIn:
    """Three players who are all-in before the flop. Amounts are in cents."""

    def __init__(self, random, boards):
        deck = random.sample(DECK, len(DECK))
        self.holes = {name: [deck.pop() for _ in range(4)] for name in "ABC"}
        self.boards = [[deck.pop() for _ in range(5)] for _ in range(boards)]
        self.stake, self.rake = 10 * random.randint(100, 900) + 1, random.choice([0, 83])
        players = [
            {"id": name, "seat": seat, "hole": hole, "contribution": self.stake}
            for seat, (name, hole) in enumerate(self.holes.items(), 1)
        ]
        hand = showdown_of({"players": players, "boards": self.boards})._replace(rake=self.rake)
        self.owed = {each.player.id: each.won for each in settle(hand).outcomes}
        self.winners = [name for name, won in self.owed.items() if won]

    def paying(self, source, target, chips):
        paid = self.owed | {source: self.owed[source] - chips, target: self.owed[target] + chips}
        stake, runs = money(self.stake), RUNS if self.boards[1:] else [""]
        lines = [
            "PokerStars Hand #1:  Omaha Hi/Lo No Limit ($1/$2 USD) - 2026/01/02 3:04:05 ET",
            "Table 'T' 6-max Seat #3 is the button",
            *(f"Seat {n}: {name} (${stake} in chips)" for n, name in enumerate(self.holes, 1)),
            "A: posts small blind $1\nB: posts big blind $2\n*** HOLE CARDS ***",
            f"C: raises ${stake - 2} to ${stake}\nA: calls ${stake - 1}\nB: calls ${stake - 2}",
            *(f"{name}: shows [{' '.join(hole)}]" for name, hole in self.holes.items()),
            *(f"{name} collected ${money(won)} from pot" for name, won in paid.items() if won),
            f"*** SUMMARY ***\nTotal pot ${3 * stake} | Rake ${money(self.rake)}",
            *(f"{run} Board [{' '.join(b)}]" for run, b in zip(runs, self.boards, strict=False)),
        ]
        return "\n".join(lines) + "\n\n"


def split_pots(boards):
    random = Random(boards)
    hands = [AllIn(random, boards) for _ in range(120)]
    return [hand for hand in hands if len(hand.winners) > 1]


@pytest.mark.parametrize("boards", [2, 3])
def test_a_winner_may_be_five_units_off_for_each_board_and_no_more(audit, boards):
    random, hands = Random(1), split_pots(boards)
    assert len(hands) > 80
    for hand in hands:
        winners = random.sample(hand.winners, 2)
        [near] = audit(hand.paying(*winners, 5 * boards))
        assert near.verdict == "rounding"
        for chips in (5 * boards + 1, random.randint(20, 200)):
            [far] = audit(hand.paying(*winners, chips))
            assert (far.verdict, far.reason) == ("differs", "payout")


@pytest.mark.parametrize("boards", [2, 3])
def test_a_loser_may_not_have_one_unit(audit, boards):
    hands = [hand for hand in split_pots(boards) if len(hand.winners) == 2]
    assert len(hands) > 20
    for hand in hands:
        [loser] = set(hand.owed) - set(hand.winners)
        assert [f.verdict for f in audit(hand.paying(hand.winners[0], loser, 1))] == ["differs"]


def test_one_board_has_no_such_allowance(audit):
    texts = [hand.paying(*hand.winners[:2], 5) for hand in split_pots(1)]
    assert {found.verdict for found in audit("".join(texts))} == {"differs"}
