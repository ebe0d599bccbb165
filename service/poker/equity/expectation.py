"""Expected winnings for known hands, which the audit uses to measure all-in luck."""

from collections.abc import Sequence
from itertools import chain

from service.poker.cards import Cards, rest_of_deck
from service.poker.equity.runouts import group_runouts
from service.poker.equity.showdowns import PARTS
from service.poker.equity.tally import Tally
from service.poker.settlement.results import SettledPot
from service.poker.table import Game, Player


def expected_winnings(
    players: Sequence[Player], boards: Sequence[Cards], pots: Sequence[SettledPot], game: Game
) -> dict[str, float]:
    """Return each player's average winnings after rake, by id, over every possible runout.

    Each distinct board plays for an equal part of every pot.
    """
    ids, holes = [player.id for player in players], [player.hole for player in players]
    deck, distinct = rest_of_deck(chain(*holes, *boards)), set(boards)
    stakes = [(tuple(sorted(map(ids.index, pot.eligible))), pot.amount - pot.rake) for pot in pots]
    expected = dict.fromkeys(ids, 0.0)
    if not stakes:
        return expected
    for board in sorted(distinct):
        tally = Tally(len(players), 1, dict(stakes), game, is_sample=False)
        for block in group_runouts(holes, board, deck):
            tally.add([block])
        for contenders, stake in stakes:
            for n in contenders:
                parts = tally.deals * PARTS * len(distinct)
                expected[ids[n]] += stake * tally.won(n, contenders) / parts
    return expected
