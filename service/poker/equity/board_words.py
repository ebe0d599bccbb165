"""Ranges that depend on the board, such as `#nutlowdraw`.

A hand plays exactly two hole cards, so each word is turned into the two-card holdings that qualify.
"""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from service.poker.cards import BOARD_SIZE, RANK, RANKS, SUIT, SUITS, Cards, rest_of_deck
from service.poker.equity.masks import SUIT_MASKS, mask_of
from service.poker.equity.patterns import cards_of_ranks, one_from_each
from service.poker.equity.ranges import NO_HAND, All, AnyOf, AtLeast, Not, Term, predicates_in
from service.poker.hands.hand import Category
from service.poker.hands.high import HighBoard
from service.poker.hands.high_tables import HIGH_CLASSES
from service.poker.hands.low import LOW, LOW_BIT, NUT_LOW, low_mask

_OF_RANK = [cards_of_ranks([rank]) for rank in range(len(RANKS))]
_LOW_BITS = sorted(set(LOW_BIT) - {0})  # from the ace up


def _any_two(board: Cards, qualifies: Callable[[Cards], object]) -> Term:
    pairs = list(filter(qualifies, combinations(rest_of_deck(board), 2)))
    # Two ranks that qualify offsuit qualify in any suits. Other holdings need their flush, so they
    # are listed card by card.
    ranks = {(RANK[a], RANK[b]) for a, b in pairs if SUIT[a] != SUIT[b]}
    sets = [(_OF_RANK[a], _OF_RANK[b]) for a, b in ranks]
    sets += [(mask_of([a]), mask_of([b])) for a, b in pairs if (RANK[a], RANK[b]) not in ranks]
    return AnyOf([NO_HAND, *map(one_from_each, sets)])


def _high(category: Category, board: Cards) -> Term:
    least = next(high.strength for high in HIGH_CLASSES.values() if high.category == category)
    highs = HighBoard(board)
    return _any_two(board, lambda two: highs.rank(two)[0] >= least)


def _low(board: Cards, least: int = 1) -> Term:
    lows = LOW[low_mask(board)].tolist()
    return _any_two(board, lambda two: lows[low_mask(two)] >= least)


def _nut_low(board: Cards) -> Term:
    return _low(board, max(1, int(NUT_LOW[low_mask(board)])))


def _low_draw(board: Cards) -> Term:
    later = LOW[[low_mask(board) | bit for bit in _LOW_BITS]].max(axis=0).tolist()
    return All([Not(_low(board)), _any_two(board, lambda two: later[low_mask(two)])])


def _nut_low_draw(board: Cards) -> Term:
    lacking = [bit for bit in _LOW_BITS if not bit & low_mask(board)]
    if low_mask(board).bit_count() != 2:
        return NO_HAND
    return _any_two(board, lambda two: low_mask(two) == lacking[0] | lacking[1])


def _flush_draw(board: Cards, *, is_nut: bool = False) -> Term:
    draws: list[Term] = [NO_HAND]
    for suit in range(len(SUITS)):
        if [SUIT[card] for card in board].count(suit) == 2:
            highest = next(card for card in rest_of_deck(board) if SUIT[card] == suit)
            two = AtLeast(SUIT_MASKS[suit], 2)
            draws.append(All([two, AtLeast(mask_of([highest]), 1)]) if is_nut else two)
    return AnyOf(draws)


_DRAWS: dict[str, Callable[[Cards], Term]] = {
    "lowdraw": _low_draw,
    "nutlowdraw": _nut_low_draw,
    "flushdraw": _flush_draw,
    "nutflushdraw": partial(_flush_draw, is_nut=True),
}
_WORDS: dict[str, Callable[[Cards], Term]] = {
    "low": _low,
    "nutlow": _nut_low,
    **_DRAWS,
    "pair": partial(_high, "pair"),
    "twopair": partial(_high, "two_pair"),
    "trips": partial(_high, "three_of_a_kind"),
    "straight": partial(_high, "straight"),
    "flush": partial(_high, "flush"),
    "fullhouse": partial(_high, "full_house"),
}
BOARD_WORDS = tuple(_WORDS)
_EMPTY_REASONS = {
    "low": "the board has fewer than three low ranks",
    "flushdraw": "no suit has exactly two cards on the board",
    "straight": "the board allows no straight, and nothing better",
    "flush": "the board has no three cards of a suit, and no pair",
    "fullhouse": "the board has no pair",
}


def word_term(word: str, board: Cards) -> Term:
    """Build the term that matches the hands that a word describes on this board."""
    return NO_HAND if word in _DRAWS and len(board) == BOARD_SIZE else _WORDS[word](board)


def why_empty(word: str, board: Cards) -> str | None:
    """Explain why no hand can match a word on this board, or return None if some hand can."""
    low_ranks = low_mask(board).bit_count()
    if word in _DRAWS and len(board) == BOARD_SIZE:
        why = "there is no card to come"
    elif word == "nutlowdraw" and low_ranks > 2:
        why = "the board already has three low ranks. For the best low now, write #nutlow"
    elif word in ("lowdraw", "nutlowdraw") and low_ranks < 2:
        why = "the board has fewer than two low ranks"
    elif set(predicates_in(word_term(word, board))) == {NO_HAND}:
        why = _EMPTY_REASONS[word.removeprefix("nut")]
    else:
        return None
    return f"No hand is #{word} here: {why}."
