"""What the players could expect when the chips went in, before the board was finished."""

from typing import NamedTuple

from service.histories.accounts import Books, still_in
from service.histories.record import Record
from service.poker.betting.streets import CARDS_DEALT, RIVER, STREETS, Street
from service.poker.cards import is_known
from service.poker.equity.expectation import expected_winnings
from service.poker.settlement.results import Settlement


class Luck(NamedTuple):
    street: Street
    expected: list[float]  # by player of the settlement


def all_in_luck(record: Record, books: Books, settled: Settlement) -> Luck | None:
    """Work out the expected winnings, if the betting ended early among hands that are all known."""
    showdown, street = settled.showdown, _last_street(books)
    staying = [player for player in showdown.players if player.status != "folded"]
    if street == RIVER or len(staying) < 2 or not all(is_known(p.hole) for p in staying):
        return None
    if len(staying) > len(still_in(a for a in books.accounts if a.took_part)):
        return None  # one of them folded, and is left in only for a side pot
    if showdown.rules.boards == "best_of":
        return None  # the boards do not play for parts of their own
    size = max(record.exposed, CARDS_DEALT[street])
    boards = [board[:size] for board in showdown.boards]
    if min(map(len, boards)) < size:
        return None
    expected = expected_winnings(staying, boards, settled.pots, showdown.game)
    return Luck(STREETS[street], [expected.get(player.id, 0.0) for player in showdown.players])


def _last_street(books: Books) -> int:
    """Find the last street of real play. Some sites write checks with no one to bet against."""
    able = [a for a in books.accounts if not a.has_folded and a.left != 0]
    played = [
        n
        for n, street in enumerate(books.streets)
        if any(len(able) > 1 or step.chips or step.move == "fold" for step in street.steps)
    ]
    return max(played, default=0)
