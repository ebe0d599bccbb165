"""What a player's hole cards make on a board."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, TypeAlias

from service.poker.cards import HOLE_SIZES, STREET_SIZES, Cards, is_known
from service.poker.checks import Place, card_faults, wrong_size
from service.poker.faults import Fault, InvalidHandError, refuse
from service.poker.hands.hand import Hand
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard, low_mask
from service.poker.table import Game

NoLowReason: TypeAlias = Literal["board", "hole", "counterfeited"]


@dataclass(slots=True)
class Holding:
    high: Hand
    low: Hand | None
    no_low_reason: NoLowReason | None  # None in high-only Omaha too


def holdings(holes: Collection[Cards], board: Cards, game: Game) -> list[Holding]:
    highs = HighBoard(board).hands(holes)
    if game == "omaha":
        return [Holding(high, None, None) for high in highs]
    lows = LowBoard(board)
    if not lows.allows_low:
        return [Holding(high, None, "board") for high in highs]
    return [
        Holding(high, low, None if low else _why_no_low(hole))
        for hole, high, low in zip(holes, highs, lows.hands(holes), strict=True)
    ]


def _why_no_low(hole: Cards) -> NoLowReason:
    return "hole" if low_mask(hole).bit_count() < 2 else "counterfeited"


def read_hand(hole: Cards, board: Cards) -> Holding:
    """One player's high and low, on the flop or later."""
    if not is_known(hole):
        raise InvalidHandError(Fault(("hole",), "missing", "A hand must be seen whole to be read."))
    shared, own = Place(("board",), "the board", board), Place(("hole",), "the hand", hole)
    refuse([*wrong_size(shared, STREET_SIZES), *wrong_size(own, HOLE_SIZES)])
    refuse(card_faults(shared, own))
    return holdings([hole], board, "omaha-hi-lo")[0]
