"""What a player's hole cards make on a board."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from service.poker.cards import HOLE_SIZES, STREET_SIZES, Cards, is_known, rest_of_deck
from service.poker.checks import CardLocation, card_count_errors, card_errors
from service.poker.errors import HandError, InvalidHandError, raise_if_any
from service.poker.hands.hand import Hand
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard, low_mask, low_ranks
from service.poker.table import Game

NoLowReason: TypeAlias = Literal["board", "hole", "counterfeited"]


@dataclass(slots=True)
class BestHands:
    high: Hand
    low: Hand | None
    no_low_reason: NoLowReason | None  # None in high-only Omaha too


def find_best_hands(holes: Collection[Cards], board: Cards, game: Game) -> list[BestHands]:
    highs = HighBoard(board).hands(holes)
    if game == "omaha":
        return [BestHands(high, None, None) for high in highs]
    lows = LowBoard(board)
    if not lows.allows_low:
        return [BestHands(high, None, "board") for high in highs]
    return [
        BestHands(high, low, None if low else _why_no_low(hole))
        for hole, high, low in zip(holes, highs, lows.hands(holes), strict=True)
    ]


def _why_no_low(hole: Cards) -> NoLowReason:
    return "hole" if low_mask(hole).bit_count() < 2 else "counterfeited"


def evaluate_hand(hole: Cards, board: Cards) -> BestHands:
    """One player's high and low, on the flop or later."""
    if not is_known(hole):
        raise InvalidHandError(
            HandError(("hole",), "missing", "A hand must be seen whole to be read.")
        )
    shared, own = (
        CardLocation(("board",), "the board", board),
        CardLocation(("hole",), "the hand", hole),
    )
    raise_if_any([*card_count_errors(shared, STREET_SIZES), *card_count_errors(own, HOLE_SIZES)])
    raise_if_any(card_errors(shared, own))
    return find_best_hands([hole], board, "omaha-hi-lo")[0]


class Nuts(NamedTuple):
    high: Hand
    low: Hand | None
    low_ranks: list[str]


def find_nuts(board: Cards) -> Nuts:
    place = CardLocation(("board",), "the board", board)
    raise_if_any([*card_count_errors(place, STREET_SIZES), *card_errors(place)])
    deck = rest_of_deck(board)
    # Holding the whole deck at once finds the best two cards in it.
    [high], [low] = HighBoard(board).hands([deck]), LowBoard(board).hands([deck])
    return Nuts(high, low, low_ranks(board))
