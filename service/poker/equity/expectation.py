"""What known hands win on average from a hand's pots, over every way to finish the board."""

from collections.abc import Sequence
from itertools import chain

from service.poker.cards import Cards, rest_of_deck
from service.poker.equity.runouts import group_runouts
from service.poker.equity.shares import PARTS
from service.poker.equity.tally import Tally
from service.poker.settlement.results import SettledPot
from service.poker.table import Game, Player


def expected_winnings(
    players: Sequence[Player], boards: Sequence[Cards], pots: Sequence[SettledPot], game: Game
) -> dict[str, float]:
    """After rake, by id. Boards that differ each play for an equal part."""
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
        for rivals, stake in stakes:
            for n in rivals:
                parts = tally.deals * PARTS * len(distinct)
                expected[ids[n]] += stake * tally.won(n, rivals) / parts
    return expected
