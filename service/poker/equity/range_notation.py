"""Read a range, in the part of ProPokerTools' generic syntax that needs no table of hands.

range   = both ("," both)*
both    = one ((":" | "!") one)*
one     = "!" one | "(" range ")" | pattern
pattern = (ranks suit? | suit | "$ds")+
"""

import re
from itertools import permutations
from typing import NamedTuple, NoReturn

from service.poker.cards import ACE, DECK, RANK, RANKS, SUITS
from service.poker.equity.masks import SUIT_MASKS, mask_of
from service.poker.equity.ranges import All, AnyOf, Need, Not, Range, Term, needs_of
from service.poker.text import quote

MAX_RANGE_LENGTH = 500
_MAX_NESTING = 30
_MAX_NEEDS = 600  # different ones. Each is a pass over every hand.

_RANK = "(?:10|[2-9tjqka])"
_SPAN = f"{_RANK}(?:-{_RANK})?"
_CARD = re.compile(rf"({_RANK}|\*|\$[wlnb]|\[{_SPAN}(?:,{_SPAN})*\])?([cdhswxyz])?")
_MACROS = {"*": "[2-a]", "$w": "[a-5]", "$l": "[a-8]", "$n": "[9-k]", "$b": "[t-a]"}
_UNSUPPORTED = {
    re.compile("[0-9.]*%"): "percentages are not supported",
    re.compile("@"): "weights are not supported",
    re.compile(r"[-+]"): "spans of hands are not supported",
    re.compile("[befgilmnopruv]"): "rank variables are not supported",
}
_EVERY_CARD = mask_of(DECK)


class InvalidRangeError(ValueError):
    """Some text is not a range. The message says where, and why."""


class _Card(NamedTuple):
    ranks: int  # a mask of all their cards
    suit: str  # a suit, a variable, or empty for any


def parse_range(text: str, hole_size: int) -> Range:
    if len(text) > MAX_RANGE_LENGTH:
        raise InvalidRangeError(f"A range has at most {MAX_RANGE_LENGTH} characters.")
    return Range(_Parser(text, hole_size).parse())


class _Parser:
    def __init__(self, written: str, hole_size: int) -> None:
        self._written, self._hole_size = written, hole_size
        self._places = [n for n, mark in enumerate(written) if not mark.isspace()]
        # Only ASCII is folded: the Kelvin sign is no king, and some letters would grow.
        self._text = "".join(m.lower() if m.isascii() else m for m in written if not m.isspace())
        self._at = 0
        self._needs: set[Need] = set()

    def parse(self) -> Term:
        if percentage := re.search("[0-9.]*%", self._text):  # its digits would pass for ranks
            self._at = percentage.start()
            self._unexpected("a pattern")
        term = self._range(0)
        if self._at < len(self._text):
            self._unexpected("a card, a comma, ':' or '!'")
        return term

    def _range(self, depth: int) -> Term:
        parts = [self._both(depth)]
        while self._take(","):
            parts.append(self._both(depth))
        return AnyOf(parts)

    def _both(self, depth: int) -> Term:
        parts = [self._one(depth)]
        while self._take(":") or self._text.startswith("!", self._at):
            parts.append(self._one(depth))
        return All(parts)

    def _one(self, depth: int) -> Term:
        if depth > _MAX_NESTING:
            self._fail(f"it is nested over {_MAX_NESTING} levels deep")
        if self._take("!"):
            return Not(self._one(depth + 1))
        if not self._take("("):
            return self._pattern()
        term = self._range(depth + 1)
        if not self._take(")"):
            self._unexpected("a closing bracket")
        return term

    def _pattern(self) -> Term:
        start, cards = self._at, list[_Card]()
        while more := self._cards():
            cards += more
        if not cards:
            self._unexpected("a pattern such as A2 or AsKs")
        if len(cards) > self._hole_size:
            self._at = start
            self._fail(f"this pattern has {len(cards)} cards, and a hand has {self._hole_size}")
        ways = [needs_of(sets) for sets in _with_suits_chosen(cards)]
        self._needs.update(*ways)
        if len(self._needs) > _MAX_NEEDS:
            self._at = start
            self._fail("it has become too intricate, with so many lists of ranks in so many suits")
        return AnyOf([All(needs) for needs in ways])

    def _cards(self) -> list[_Card]:
        if self._take("$ds"):
            return [_Card(_EVERY_CARD, suit) for suit in "xxyy"]
        match = _CARD.match(self._text, self._at)
        if not (match and match[0]):
            return []
        self._at = match.end()
        return [_Card(_cards_of_ranks(match[1] or "*"), match[2] or "")]

    def _take(self, mark: str) -> bool:
        if found := self._text.startswith(mark, self._at):
            self._at += len(mark)
        return found

    def _unexpected(self, wanted: str) -> NoReturn:
        for pattern, reason in _UNSUPPORTED.items():
            if pattern.match(self._text, self._at):
                self._fail(reason)
        if self._text.startswith("[", self._at):
            self._fail("a list holds only ranks, as in [A,2,3] or [A-5]")
        if self._text.startswith("$", self._at):
            self._fail("the names are $W, $L, $N, $B and $ds")
        self._fail(f"it needs {wanted}")

    def _fail(self, reason: str) -> NoReturn:
        where = "at its end"
        if self._at < len(self._text):
            place = self._places[self._at]
            where = f"at character {place + 1}, {quote(self._written[place:])}"
        raise InvalidRangeError(f"The range cannot be read {where}: {reason}.")


def _cards_of_ranks(written: str) -> int:
    ranks: set[int] = set()
    for span in _MACROS.get(written, written).strip("[]").replace("10", "t").upper().split(","):
        first, last = RANKS.index(span[0]), RANKS.index(span[-1])
        if first == ACE and last <= RANKS.index("8"):
            ranks.update([ACE], range(last + 1))
        else:
            ranks.update(range(min(first, last), max(first, last) + 1))
    return mask_of(card for card in DECK if RANK[card] in ranks)


def _with_suits_chosen(cards: list[_Card]) -> list[tuple[int, ...]]:
    """A pattern's sets of cards, for each way of giving its variables different suits."""
    named = {"": _EVERY_CARD, **dict(zip(SUITS, SUIT_MASKS, strict=True))}
    variables = {card.suit for card in cards}.difference(named)
    ways = set()
    for chosen in permutations(SUIT_MASKS, len(variables)):
        suits = named | dict(zip(variables, chosen, strict=True))
        ways.add(tuple(sorted(card.ranks & suits[card.suit] for card in cards)))
    return sorted(ways)
