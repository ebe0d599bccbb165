"""Cards as small integers, `rank * 4 + suit`, so that they sort by rank and index tables."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
ACE = RANKS.index("A")

DECK: Cards = tuple(range(52))
RANK = tuple(card // 4 for card in DECK)
SUIT = tuple(card % 4 for card in DECK)
NAME = tuple(rank + suit for rank in RANKS for suit in SUITS)
UNSEEN: Card = len(DECK)  # in a hole, a card that no one saw
_WRITTEN = (*NAME, "??")

FLOP_SIZE = 3
TURN_SIZE = 4
BOARD_SIZE = 5
HOLE_SIZES = (4, 5, 6)
STREET_SIZES = (FLOP_SIZE, TURN_SIZE, BOARD_SIZE)


def names(cards: Iterable[Card]) -> list[str]:
    return [_WRITTEN[card] for card in cards]


def format_cards(cards: Cards) -> str:
    return " ".join(names(cards))


def is_known(hole: Cards) -> bool:
    """Whether a hole was seen whole."""
    return bool(hole) and UNSEEN not in hole


def seen_cards(hole: Cards) -> Cards:
    return tuple([card for card in hole if card != UNSEEN]) if UNSEEN in hole else hole


def rest_of_deck(dealt: Iterable[Card]) -> Cards:
    """The cards that are left, highest first."""
    return tuple(sorted(set(DECK).difference(dealt), reverse=True))


_SUIT_SPELLINGS = {"c": "cC♣♧", "d": "dD♦♢", "h": "hH♥♡❤", "s": "sS♠♤"}
SUIT_OF = {mark: suit for suit, marks in _SUIT_SPELLINGS.items() for mark in marks}

# Both cases are spelt out: IGNORECASE would take the Kelvin sign for a king.
_RANK = "(?:10|[2-9TJQKAtjqka])"
_SUIT = rf"[{''.join(SUIT_OF)}][\ufe0e\ufe0f]?"  # emoji carry a variation selector
_SPACES = r"\t-\r \u0085\u00a0\u1680\u2000-\u200f\u2028\u2029\u202f\u205f\u2060\u3000\ufeff"
_DASHES = r"\u2010-\u2015\u2212\-"
_PUNCTUATION = r""",;/|\u3001\uff0c\[\](){}"'\u2018\u2019\u201c\u201d"""
_CARD = rf"(?:{_RANK}{_SUIT}|{_SUIT}{_RANK}|\?\?)"
_GAP = f"[{_SPACES}{_PUNCTUATION}{_DASHES}]"

_TOKEN = re.compile(f"({_CARD})|((?:(?!{_GAP}).)+)", re.DOTALL)
_ONE_CARD = re.compile(f"{_GAP}*({_CARD}){_GAP}*")
# The bad card at the start of a run with no gaps, as `1s` is in `1s4sKc9h`.
_BAD_CARD = re.compile(
    rf".{{1,3}}?(?={_CARD}{{2,}}$)"  # the little that comes before two or more good cards,
    rf"|..(?=(?:..)*?{_CARD})"  # or two characters, if a good card follows in step with them
)
_IN_TWOS = re.compile("..?", re.DOTALL).findall
_BY_NAME = dict(zip(NAME, DECK, strict=True)) | {"??": UNSEEN}


class InvalidCardError(ValueError):
    """Some text is not a card."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


def parse_cards(written: str | Sequence[str]) -> Cards:
    """Read one string of cards, or a sequence of strings with one card each. `??` is unseen.

    >>> parse_cards("[A♠, 10D]") == parse_cards("SA D10") == parse_cards(["As", "Td"])
    True
    """
    return _scan(written) if isinstance(written, str) else tuple(map(_one_card, written))


def parse_plain_cards(written: str | Sequence[Any]) -> Cards | None:
    """Read cards written as most callers write them: "As Td", "AsTd" or ["As", "Td"]."""
    words = written
    if isinstance(written, str):
        is_spaced = " " in written or not written
        words = written.split(" ") if is_spaced else _IN_TWOS(written)
    try:
        return tuple([_BY_NAME[word] for word in words])
    except (KeyError, TypeError):
        return None


def _scan(text: str) -> Cards:
    cards = []
    for spelling, stray in _TOKEN.findall(text):
        if stray:
            bad_card = _BAD_CARD.match(stray)
            raise InvalidCardError(bad_card[0] if bad_card else stray)
        cards.append(_card(spelling))
    return tuple(cards)


def _one_card(text: str) -> Card:
    if match := _ONE_CARD.fullmatch(text):
        return _card(match[1])
    raise InvalidCardError(text)


def _card(spelling: str) -> Card:
    if spelling in _BY_NAME:
        return _BY_NAME[spelling]
    rank = next(mark for mark in spelling.upper().replace("10", "T") if mark in RANKS)
    suit = next(SUIT_OF[mark] for mark in spelling if mark in SUIT_OF)
    return _BY_NAME[rank + suit]


_HOLE_SIZE = 4


def deal(players: int, seed: int | None) -> tuple[Cards, list[Cards]]:
    """A board and each player's hole cards."""
    # Python promises a seed's sequence across versions for random() alone, not for shuffle().
    random = Random(seed).random
    deck = sorted(DECK, key=lambda _: random())
    starts = range(BOARD_SIZE, BOARD_SIZE + players * _HOLE_SIZE, _HOLE_SIZE)
    holes = [tuple(sorted(deck[start : start + _HOLE_SIZE], reverse=True)) for start in starts]
    return tuple(deck[:BOARD_SIZE]), holes
