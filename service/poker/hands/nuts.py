"""What a board allows: the best hands that any two cards can make on it."""

from typing import NamedTuple

from service.poker.cards import STREET_SIZES, Cards, rest_of_deck
from service.poker.checks import Place, card_faults, wrong_size
from service.poker.faults import refuse
from service.poker.hands.hand import Hand
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard, low_ranks


class Nuts(NamedTuple):
    high: Hand
    low: Hand | None
    low_ranks: list[str]


def read_board(board: Cards) -> Nuts:
    place = Place(("board",), "the board", board)
    refuse([*wrong_size(place, STREET_SIZES), *card_faults(place)])
    deck = rest_of_deck(board)
    # Holding the whole deck at once finds the best two cards in it.
    [high], [low] = HighBoard(board).hands([deck]), LowBoard(board).hands([deck])
    return Nuts(high, low, low_ranks(board))
