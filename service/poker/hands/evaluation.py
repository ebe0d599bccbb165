"""Evaluate a player's hole cards on a board, and find the nuts."""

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

# There is no low if the board has under three low ranks, or the hole cards have under two, or
# the board pairs the hole cards so that five different low ranks cannot be made.
NoLowReason: TypeAlias = Literal["board", "hole", "counterfeited"]


@dataclass(slots=True)
class BestHands:
    """`BestHands` holds one player's best high and best low on one board."""

    high: Hand
    low: Hand | None
    no_low_reason: NoLowReason | None  # This is None if there is a low, or in high-only Omaha.


def find_best_hands(holes: Collection[Cards], board: Cards, game: Game) -> list[BestHands]:
    """Return each player's best high and low on a board. The cards must already be valid."""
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
    """Return one player's best high and low on the flop or later, or raise `InvalidHandError`.

    >>> from service.poker.cards import parse_cards
    >>> best = evaluate_hand(parse_cards("As 4s Kc 9h"), parse_cards("2c 3d 8s Kh Td"))
    >>> best.high.description, best.low.description
    ('Pair of kings', '8-4-3-2-A')
    """
    if not is_known(hole):
        raise InvalidHandError(
            HandError(
                ("hole",),
                "missing",
                "The hand cannot be evaluated unless all of its cards are known.",
            )
        )
    shared, own = (
        CardLocation(("board",), "the board", board),
        CardLocation(("hole",), "the hand", hole),
    )
    raise_if_any([*card_count_errors(shared, STREET_SIZES), *card_count_errors(own, HOLE_SIZES)])
    raise_if_any(card_errors(shared, own))
    return find_best_hands([hole], board, "omaha-hi-lo")[0]


class Nuts(NamedTuple):
    """`Nuts` holds the best high and low that any two hole cards can make on a board."""

    high: Hand
    low: Hand | None
    low_ranks: list[str]


def find_nuts(board: Cards) -> Nuts:
    """Return the nuts on a board of three to five cards, or raise `InvalidHandError`."""
    location = CardLocation(("board",), "the board", board)
    raise_if_any([*card_count_errors(location, STREET_SIZES), *card_errors(location)])
    deck = rest_of_deck(board)
    # Evaluating the rest of the deck as one player's hole cards finds the best two cards in it.
    [high], [low] = HighBoard(board).hands([deck]), LowBoard(board).hands([deck])
    return Nuts(high, low, low_ranks(board))
