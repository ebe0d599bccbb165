"""Practice deals. They are not a shuffle for real stakes."""

from random import Random

from service.poker.cards import BOARD_SIZE, DECK, Cards

_HOLE_SIZE = 4


def deal(players: int, seed: int | None) -> tuple[Cards, list[Cards]]:
    """A board and each player's hole cards."""
    # Python promises a seed's sequence across versions for random() alone, not for shuffle().
    random = Random(seed).random
    deck = sorted(DECK, key=lambda _: random())
    starts = range(BOARD_SIZE, BOARD_SIZE + players * _HOLE_SIZE, _HOLE_SIZE)
    holes = [tuple(sorted(deck[start : start + _HOLE_SIZE], reverse=True)) for start in starts]
    return tuple(deck[:BOARD_SIZE]), holes
