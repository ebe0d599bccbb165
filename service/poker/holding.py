"""What a player's hole cards make on a board."""

from collections.abc import Iterable
from dataclasses import dataclass

from service.poker.cards import Cards
from service.poker.checks import duplicate_cards
from service.poker.errors import refuse
from service.poker.hand import Hand
from service.poker.high import HighBoard
from service.poker.low import LowBoard, NoLowReason
from service.poker.showdown import Game


@dataclass(slots=True)
class Holding:
    high: Hand
    low: Hand | None
    no_low_reason: NoLowReason | None  # None in high-only Omaha too


def holdings(holes: Iterable[Cards], board: Cards, game: Game) -> list[Holding]:
    highs = HighBoard(board)
    if game == "omaha":
        return [Holding(highs.hand(hole), None, None) for hole in holes]
    lows = LowBoard(board)
    return [
        Holding(highs.hand(hole), low := lows.hand(hole), None if low else lows.no_low_reason(hole))
        for hole in holes
    ]


def read_hand(hole: Cards, board: Cards) -> Holding:
    """One player's high and low, on the flop or later."""
    refuse(duplicate_cards({("board",): board, ("hole",): hole}))
    return holdings([hole], board, "omaha-hi-lo")[0]
