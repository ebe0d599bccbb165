"""What a board allows: the best hands that any two cards can make on it."""

from typing import NamedTuple

from service.poker.cards import Cards, unseen
from service.poker.checks import duplicate_cards
from service.poker.faults import refuse
from service.poker.hands.hand import Hand
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard, low_ranks


class Nuts(NamedTuple):
    high: Hand
    low: Hand | None
    low_ranks: list[str]


def read_board(board: Cards) -> Nuts:
    refuse(duplicate_cards({("board",): board}))
    deck = unseen(board)
    # Holding the whole deck at once finds the best two cards in it.
    [high], [low] = HighBoard(board).hands([deck]), LowBoard(board).hands([deck])
    return Nuts(high, low, low_ranks(board))
