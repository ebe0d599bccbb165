"""Explain what a player's cards make on a board, and why they miss a low, flush or straight."""

from collections.abc import Iterator
from typing import get_args

from service.poker.cards import BOARD_SIZE, FLOP_SIZE, NAME, SUITS, Cards, format_cards
from service.poker.hands.evaluation import BestHands
from service.poker.hands.hand import Category, Hand
from service.poker.hands.low import LowBoard, low_ranks
from service.poker.table import DisplayName
from service.poker.text import join_words

_UNNAMED_HAND = DisplayName("The hand", "the hand")
_NUMBERS = ("no", "one", "two", "three", "four", "five")
_SUIT_WORDS = dict(zip(SUITS, ("club", "diamond", "heart", "spade"), strict=True))
_CATEGORIES = get_args(Category)
_RANKS_DOWN = "AKQJT98765432A"
_FROM_THE_HOLE = BOARD_SIZE - FLOP_SIZE
_RULE = "and a hand plays exactly two hole cards and three board cards"


def explain_high(best: BestHands, hole: Cards, board: Cards) -> list[str]:
    """Explain the high of a single hand that belongs to no named player, as a list of sentences."""
    return list(high_sentences(_UNNAMED_HAND, best, hole, board))


def explain_low(best: BestHands, hole: Cards, board: Cards) -> list[str]:
    """Explain whether the board allows a low, and what low a single hand makes on it."""
    return [board_sentence("The board", board), *low_sentences(_UNNAMED_HAND, best, hole, board)]


def board_sentence(name: str, board: Cards) -> str:
    """Say which low ranks a board has, and whether a low is possible on it."""
    has_a_low = LowBoard(board).allows_low
    verdict = "a low is possible" if has_a_low else "no low is possible: that takes three"
    return f"{name} has {_low_ranks(board)} in {format_cards(board)}, so {verdict}."


def high_sentences(name: DisplayName, best: BestHands, hole: Cards, board: Cards) -> Iterator[str]:
    """Say which cards a player uses for high, and why an apparent flush or straight is not one."""
    yield f"For high, {name} plays {_cards_played(best.high)}."
    made = _CATEGORIES.index(best.high.category)
    if made < _CATEGORIES.index("flush") and (why := _why_no_flush(hole, board)):
        yield f"{name.capitalized} has no flush: {why}, {_RULE}."
    if made < _CATEGORIES.index("straight") and (why := _why_no_straight(hole, board)):
        yield f"{name.capitalized} has no straight: {why}, {_RULE}."


def low_sentences(name: DisplayName, best: BestHands, hole: Cards, board: Cards) -> Iterator[str]:
    """Say which cards a player uses for low, or why their hole cards make no low."""
    if best.low:
        yield f"For low, {name} plays {_cards_played(best.low)}."
    elif best.no_low_reason == "hole":
        yield (
            f"{name.capitalized} has no low: {format_cards(hole)} has {_low_ranks(hole)}, "
            "and a low takes two."
        )
    elif best.no_low_reason == "counterfeited":
        paired = [rank for rank in low_ranks(hole) if rank in low_ranks(board)]
        yield (
            f"{name.capitalized} has no low: {format_cards(hole)} is counterfeited. "
            f"The board pairs its {join_words(paired)}, so no two hole cards and three board cards "
            "make five different low ranks."
        )


def _why_no_flush(hole: Cards, board: Cards) -> str | None:
    """Say why there is no flush, if the hole cards and board have five cards of one suit."""
    for suit, word in _SUIT_WORDS.items():
        held, shared = (sum(NAME[card][1] == suit for card in cards) for cards in (hole, board))
        if held + shared >= BOARD_SIZE:
            place, count = _where_cards_are_lacking(held, shared)
            return f"{place} has {_NUMBERS[count]} {word}{'' if count == 1 else 's'}"
    return None


def _why_no_straight(hole: Cards, board: Cards) -> str | None:
    """Say why there is no straight, if the hole cards and board have five ranks in a row."""
    held, shared = ({NAME[card][0] for card in cards} for cards in (hole, board))
    for top in range(len(_RANKS_DOWN) - BOARD_SIZE + 1):
        run = _RANKS_DOWN[top : top + BOARD_SIZE]
        if set(run) <= held | shared:
            place, count = _where_cards_are_lacking(len(held & set(run)), len(shared & set(run)))
            return f"{place} has {_NUMBERS[count] if count else 'none'} of {'-'.join(run)}"
    return None


def _where_cards_are_lacking(held: int, shared: int) -> tuple[str, int]:
    return ("the hole", held) if held < _FROM_THE_HOLE else ("the board", shared)


def _cards_played(hand: Hand) -> str:
    hole, board = format_cards(hand.hole), format_cards(hand.board)
    return f"{hole} from the hole and {board} from the board: {describe_hand(hand)}"


def _low_ranks(cards: Cards) -> str:
    ranks = low_ranks(cards)
    count = f"{_NUMBERS[len(ranks)]} low {'rank' if len(ranks) == 1 else 'ranks'}"
    return f"{count} ({', '.join(ranks)})" if ranks else count


def describe_hand(hand: Hand) -> str:
    """Return a hand's description for the middle of a sentence. A low keeps its capital A."""
    return hand.description.lower() if hand.category else hand.description
