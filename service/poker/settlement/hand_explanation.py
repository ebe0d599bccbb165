"""The part of an explanation that tells what one hand makes on a board, and what it does not."""

from collections.abc import Iterator
from typing import get_args

from service.poker.cards import BOARD_SIZE, FLOP_SIZE, NAME, SUITS, Cards, format_cards
from service.poker.hands.evaluation import BestHands
from service.poker.hands.hand import Category, Hand
from service.poker.hands.low import LowBoard, low_ranks
from service.poker.table import DisplayName
from service.poker.text import join_words

_ALONE = DisplayName("The hand", "the hand")
_NUMBERS = ("no", "one", "two", "three", "four", "five")
_SUIT_WORDS = dict(zip(SUITS, ("club", "diamond", "heart", "spade"), strict=True))
_CATEGORIES = get_args(Category)
_RANKS_DOWN = "AKQJT98765432A"
_FROM_THE_HOLE = BOARD_SIZE - FLOP_SIZE
_RULE = "and a hand plays exactly two hole cards and three board cards"


def explain_high(held: BestHands, hole: Cards, board: Cards) -> list[str]:
    return list(tell_high(_ALONE, held, hole, board))


def explain_low(held: BestHands, hole: Cards, board: Cards) -> list[str]:
    return [tell_board("The board", board), *tell_low(_ALONE, held, hole, board)]


def tell_board(name: str, board: Cards) -> str:
    has_a_low = LowBoard(board).allows_low
    verdict = "a low is possible" if has_a_low else "no low is possible: that takes three"
    return f"{name} has {_low_ranks(board)} in {format_cards(board)}, so {verdict}."


def tell_high(name: DisplayName, held: BestHands, hole: Cards, board: Cards) -> Iterator[str]:
    yield f"For high, {name} plays {_play(held.high)}."
    made = _CATEGORIES.index(held.high.category)
    if made < _CATEGORIES.index("flush") and (why := _why_no_flush(hole, board)):
        yield f"{name.first} has no flush: {why}, {_RULE}."
    if made < _CATEGORIES.index("straight") and (why := _why_no_straight(hole, board)):
        yield f"{name.first} has no straight: {why}, {_RULE}."


def tell_low(name: DisplayName, held: BestHands, hole: Cards, board: Cards) -> Iterator[str]:
    if held.low:
        yield f"For low, {name} plays {_play(held.low)}."
    elif held.no_low_reason == "hole":
        yield (
            f"{name.first} has no low: {format_cards(hole)} has {_low_ranks(hole)}, "
            "and a low takes two."
        )
    elif held.no_low_reason == "counterfeited":
        paired = [rank for rank in low_ranks(hole) if rank in low_ranks(board)]
        yield (
            f"{name.first} has no low: {format_cards(hole)} is counterfeited. The board pairs its "
            f"{join_words(paired)}, so no two hole cards and three board cards make five different "
            "low ranks."
        )


def _why_no_flush(hole: Cards, board: Cards) -> str | None:
    """Explain five cards of a suit that make no flush, if there are five."""
    for suit, word in _SUIT_WORDS.items():
        held, shared = (sum(NAME[card][1] == suit for card in cards) for cards in (hole, board))
        if held + shared >= BOARD_SIZE:
            place, count = _short_side(held, shared)
            return f"{place} has {_NUMBERS[count]} {word}{'' if count == 1 else 's'}"
    return None


def _why_no_straight(hole: Cards, board: Cards) -> str | None:
    """Explain the highest five ranks in a row that make no straight, if there are five."""
    held, shared = ({NAME[card][0] for card in cards} for cards in (hole, board))
    for top in range(len(_RANKS_DOWN) - BOARD_SIZE + 1):
        run = _RANKS_DOWN[top : top + BOARD_SIZE]
        if set(run) <= held | shared:
            place, count = _short_side(len(held & set(run)), len(shared & set(run)))
            return f"{place} has {_NUMBERS[count] if count else 'none'} of {'-'.join(run)}"
    return None


def _short_side(held: int, shared: int) -> tuple[str, int]:
    return ("the hole", held) if held < _FROM_THE_HOLE else ("the board", shared)


def _play(hand: Hand) -> str:
    hole, board = format_cards(hand.hole), format_cards(hand.board)
    return f"{hole} from the hole and {board} from the board: {describe(hand)}"


def _low_ranks(cards: Cards) -> str:
    ranks = low_ranks(cards)
    count = f"{_NUMBERS[len(ranks)]} low {'rank' if len(ranks) == 1 else 'ranks'}"
    return f"{count} ({', '.join(ranks)})" if ranks else count


def describe(hand: Hand) -> str:
    return hand.description.lower() if hand.category else hand.description
