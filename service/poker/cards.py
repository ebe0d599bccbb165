"""Represent, parse, format and deal cards.

A card is the integer `rank * 4 + suit`, so cards sort by rank and can index lookup tables.
Throughout the package, a `hole` is one player's hole cards.
"""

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
UNSEEN: Card = len(DECK)  # This stands for a hole card that no one saw, and is written "??".
_NAME_OR_UNSEEN = (*NAME, "??")

FLOP_SIZE = 3
TURN_SIZE = 4
BOARD_SIZE = 5
HOLE_SIZES = (4, 5, 6)
STREET_SIZES = (FLOP_SIZE, TURN_SIZE, BOARD_SIZE)


def names(cards: Iterable[Card]) -> list[str]:
    """Return the two-character name of each card.

    >>> names([51, 0, UNSEEN])
    ['As', '2c', '??']
    """
    return [_NAME_OR_UNSEEN[card] for card in cards]


def format_cards(cards: Cards) -> str:
    """Write cards as one string, such as "As Td"."""
    return " ".join(names(cards))


def is_known(hole: Cards) -> bool:
    """Return whether a player's hole cards were given, with none of them unseen."""
    return bool(hole) and UNSEEN not in hole


def seen_cards(hole: Cards) -> Cards:
    """Return a player's hole cards without the unseen ones."""
    return tuple([card for card in hole if card != UNSEEN]) if UNSEEN in hole else hole


def rest_of_deck(dealt: Iterable[Card]) -> Cards:
    """Return the cards that have not been dealt, highest first."""
    return tuple(sorted(set(DECK).difference(dealt), reverse=True))


_SUIT_SPELLINGS = {"c": "cC♣♧", "d": "dD♦♢", "h": "hH♥♡❤", "s": "sS♠♤"}
SUIT_OF = {mark: suit for suit, marks in _SUIT_SPELLINGS.items() for mark in marks}

# The pattern lists both cases, because IGNORECASE would read the Kelvin sign as a king.
_RANK = "(?:10|[2-9TJQKAtjqka])"
_SUIT = rf"[{''.join(SUIT_OF)}][\ufe0e\ufe0f]?"  # An emoji suit has a variation selector.
_SPACES = r"\t-\r \u0085\u00a0\u1680\u2000-\u200f\u2028\u2029\u202f\u205f\u2060\u3000\ufeff"
_DASHES = r"\u2010-\u2015\u2212\-"
_PUNCTUATION = r""",;/|\u3001\uff0c\[\](){}"'\u2018\u2019\u201c\u201d"""
_CARD = rf"(?:{_RANK}{_SUIT}|{_SUIT}{_RANK}|\?\?)"
_SEPARATOR = f"[{_SPACES}{_PUNCTUATION}{_DASHES}]"

_TOKEN = re.compile(f"({_CARD})|((?:(?!{_SEPARATOR}).)+)", re.DOTALL)
_ONE_CARD = re.compile(f"{_SEPARATOR}*({_CARD}){_SEPARATOR}*")
# This picks out the invalid card at the start of text with no separators, so that an error can
# quote `1s` and not all of `1s4sKc9h`. The invalid card is either:
_BAD_CARD = re.compile(
    rf".{{1,3}}?(?={_CARD}{{2,}}$)"  # up to three characters before two or more valid cards,
    rf"|..(?=(?:..)*?{_CARD})"  # or two characters, with a valid card at an even offset later.
)
_split_in_twos = re.compile("..?", re.DOTALL).findall
_BY_NAME = dict(zip(NAME, DECK, strict=True)) | {"??": UNSEEN}


class InvalidCardError(ValueError):
    """The text in the `text` attribute could not be parsed as a card."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


def parse_cards(notation: str | Sequence[str]) -> Cards:
    """Parse one string of cards, or a sequence of strings that hold one card each.

    `??` is an unseen card. Text that is not a card raises `InvalidCardError`.

    >>> parse_cards("[A♠, 10D]") == parse_cards("SA D10") == parse_cards(["As", "Td"])
    True
    """
    if isinstance(notation, str):
        return _parse_string(notation)
    return tuple(map(_parse_list_item, notation))


def parse_plain_cards(notation: str | Sequence[Any]) -> Cards | None:
    """Parse the most common notations quickly, or return None if `parse_cards` is needed.

    >>> parse_plain_cards("As Td"), parse_plain_cards("AsTd"), parse_plain_cards(["As", "Td"])
    ((51, 33), (51, 33), (51, 33))
    >>> parse_plain_cards("A♠ 10♦") is None
    True
    """
    words = notation
    if isinstance(notation, str):
        is_spaced = " " in notation or not notation
        words = notation.split(" ") if is_spaced else _split_in_twos(notation)
    try:
        return tuple([_BY_NAME[word] for word in words])
    except (KeyError, TypeError):
        return None


def _parse_string(text: str) -> Cards:
    cards = []
    for spelling, invalid in _TOKEN.findall(text):
        if invalid:
            bad_card = _BAD_CARD.match(invalid)
            raise InvalidCardError(bad_card[0] if bad_card else invalid)
        cards.append(_card_from_spelling(spelling))
    return tuple(cards)


def _parse_list_item(text: str) -> Card:
    if match := _ONE_CARD.fullmatch(text):
        return _card_from_spelling(match[1])
    raise InvalidCardError(text)


def _card_from_spelling(spelling: str) -> Card:
    if spelling in _BY_NAME:
        return _BY_NAME[spelling]
    rank = next(mark for mark in spelling.upper().replace("10", "T") if mark in RANKS)
    suit = next(SUIT_OF[mark] for mark in spelling if mark in SUIT_OF)
    return _BY_NAME[rank + suit]


_PRACTICE_HOLE_SIZE = 4


def deal(players: int, seed: int | None) -> tuple[Cards, list[Cards]]:
    """Deal a board and four hole cards for each player.

    These deals are for practice. The shuffle is not secure enough for real stakes.
    """
    # A seed gives the same results in every Python version for random(), but not for shuffle().
    random = Random(seed).random
    deck = sorted(DECK, key=lambda _: random())
    starts = range(BOARD_SIZE, BOARD_SIZE + players * _PRACTICE_HOLE_SIZE, _PRACTICE_HOLE_SIZE)
    holes = [
        tuple(sorted(deck[start : start + _PRACTICE_HOLE_SIZE], reverse=True)) for start in starts
    ]
    return tuple(deck[:BOARD_SIZE]), holes
