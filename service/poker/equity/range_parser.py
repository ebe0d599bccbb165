"""Parse range notation by recursive descent. Weights are allowed only outside brackets.

range        = intersection ("@" weight)? ("," intersection ("@" weight)?)*
intersection = operand ((":" | "!") operand)*
operand      = "!" operand | hands condition* | condition+
hands        = "(" range ")" | percent ("-" percent)? | "#" word | span
span         = pattern condition* ("+" | "-" pattern?)?
pattern      = (ranks suit? | suit)+
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NoReturn

from service.poker.cards import ACE, RANKS, SUIT_OF, SUITS, Cards
from service.poker.equity.board_words import BOARD_WORDS, why_empty, word_term
from service.poker.equity.masks import SUIT_MASKS
from service.poker.equity.patterns import (
    Pattern,
    PatternCard,
    cards_of_ranks,
    pattern_term,
    shift_ranks,
    ways_to_try,
)
from service.poker.equity.range_advice import (
    advice_for_ambiguity,
    advice_for_english,
    advice_for_numbers,
    advice_for_span,
    find_unmarked_word,
    respell,
)
from service.poker.equity.ranges import (
    FULL_WEIGHT,
    All,
    AnyOf,
    Not,
    Predicate,
    Range,
    Term,
    TopPercent,
    predicates_in,
)
from service.poker.equity.starting_hands import ORDERED_SIZES, ordering
from service.poker.table import Game
from service.poker.text import join_words, quote

MAX_RANGE_LENGTH = 500
_MAX_NESTING = 30
_MAX_PREDICATES = 600  # distinct ones, each of which costs a pass over every hand
_MAX_WAYS = 4_000  # the total of `ways_to_try` over a range's patterns

_MACROS = {
    "$w": "[a-5]", "$l": "[a-8]", "$n": "[9-k]", "$b": "[j-a]",
    "$r": "[t-a]", "$f": "[j-k]", "$m": "[7-t]", "$z": "[2-6]",
}  # fmt: skip
# Each condition is a pattern, and whether a hand must fit it (True) or must not (False).
_CONDITIONS = {
    "ds": (True, "xxyy"), "ss": (True, "xxyz"), "np": (False, "rr"),
    "op": (True, "rron"), "tp": (True, "rroo"), "nt": (False, "rrr"),
}  # fmt: skip
_CONDITION = re.compile(rf"\$({'|'.join(_CONDITIONS)})|(ds)")
_MACRO = r"\$(?!n[pt])[wlnbrfmz]"
_RANK = "(?:10|[2-9tjqka])"
_RUN = rf"{_RANK}(?:\+|-{_RANK}?)?"
_OPEN_ENDS = {"+": "A", "-": "2"}
_LIST = rf"\[{_RUN}(?:,{_RUN})*"
_CARD = re.compile(rf"(?:({_RANK})|({_MACRO}|{_LIST}\])|([ron])|\*)?(?:([cdhs])|([wxyz]))?")
# In AAds, "ds" means double-suited, and not a diamond and a spade.
_BEFORE_DS = re.compile(rf"(?:{_RANK}|{_MACRO}|{_LIST}\]|[ron*])++(?=ds(?![\w*\[]|{_MACRO}))")
_NUMBER = r"([0-9]*\.?[0-9]+)"
_PERCENTS = re.compile(f"(?:{_NUMBER}%?-)?{_NUMBER}%")
_STARTS_A_CARD = rf"{_RANK}|[ron*cdhswxyz]"
_TERM = re.compile(r"(?:\[[^\[\]]*\]|[^,:!()@])*")

# Only ASCII is lower-cased. `str.lower` would turn the Kelvin sign into a king, and would change
# the length of some text, which would misplace errors.
_NORMALIZED = {mark: mark.lower() for mark in map(chr, range(128))} | SUIT_OF
_NORMALIZED |= dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
_VARIATION_SELECTORS = "\ufe0e\ufe0f"  # these may follow a suit's emoji


class InvalidRangeError(ValueError):
    """Raised for text that is not a valid range. The message says what to write, and where."""


def parse_range(
    text: str, hole_size: int, boards: Sequence[Cards] = ((),), game: Game = "omaha-hi-lo"
) -> Range:
    """Parse a range for hands of `hole_size` cards, or raise `InvalidRangeError`.

    Words such as `#low` depend on `boards`, and percentages depend on `game`.
    """
    if len(text) > MAX_RANGE_LENGTH:
        raise InvalidRangeError(f"A range has at most {MAX_RANGE_LENGTH} characters.")
    if not text.strip():
        raise InvalidRangeError("Write a range, such as 15% or AA,KK. For any hand, write *.")
    try:
        return _Parser(text, hole_size, boards, game).parse()
    except InvalidRangeError as error:
        suggestion = respell(text)
        if advice_for_english(text) and _Parser(suggestion, hole_size, boards, game).is_valid():
            raise InvalidRangeError(f"Write {suggestion} instead.") from error
        raise


class _Parser:
    def __init__(self, written: str, hole_size: int, boards: Sequence[Cards], game: Game) -> None:
        self._written, self._hole_size, self._boards, self._game = written, hole_size, boards, game
        self._offsets = [
            n for n, m in enumerate(written) if not (m.isspace() or m in _VARIATION_SELECTORS)
        ]
        self._text = "".join(_NORMALIZED.get(written[n], written[n]) for n in self._offsets)
        self._at = self._ways = 0
        self._predicates: set[Predicate] = set()
        self._empty_reason: str | None = None
        self._word_term, self._why_empty = cache(word_term), cache(why_empty)

    def parse(self) -> Range:
        if english := advice_for_english(self._written):
            self._fail(english[1], self._offsets.index(english[0]))
        if word := find_unmarked_word(self._text):
            self._fail(f"Write this word with a #: #{word[0]}.", word.start())
        alternatives = [(self._intersection(0), self._weight())]
        while self._take(","):
            alternatives.append((self._intersection(0), self._weight()))
        if self._at < len(self._text):
            self._unexpected("a comma for 'or', a colon for 'and', or ! for 'but not'")
        return Range(alternatives, self._hole_size, self._empty_reason)

    def is_valid(self) -> bool:
        try:
            self.parse()
        except InvalidRangeError:
            return False
        return True

    def _weight(self) -> int | None:
        start = self._at
        if not (found := self._match("@([0-9.]*)%?")):
            return None
        if not (found[1].isdigit() and 1 <= int(found[1]) <= FULL_WEIGHT):
            self._fail(f"A weight is a whole number from 1 to {FULL_WEIGHT}: AA@50.", start)
        return int(found[1])

    def _intersection(self, depth: int) -> Term:
        parts = [self._operand(depth)]
        while self._take(":") or self._text.startswith("!", self._at):
            parts.append(self._operand(depth))
        return All(parts)

    def _operand(self, depth: int) -> Term:
        start = self._at
        if depth > _MAX_NESTING:
            self._fail(f"The range is nested over {_MAX_NESTING} levels deep. Use fewer brackets.")
        if self._take("!"):
            return Not(self._operand(depth + 1))
        if self._text.startswith("$", start) and (conditions := self._conditions()):
            return All(conditions)
        return All([self._hands(depth), *self._conditions()])

    def _hands(self, depth: int) -> Term:
        start = self._at
        if self._take("("):
            return self._bracketed(depth + 1)
        if found := self._match(_PERCENTS):
            return self._percents(*sorted(map(float, found.groups("0"))), start=start)
        if found := self._match("#([a-z]*)"):
            return self._board_word(found[1], start)
        first = self._first_pattern()
        conditions = self._conditions()
        patterns = self._span(first, start)
        return All(
            [AnyOf([self._pattern_term(pattern, start) for pattern in patterns]), *conditions]
        )

    def _conditions(self) -> list[Term]:
        terms = []
        while found := self._match(_CONDITION):
            must_fit, written = _CONDITIONS[found[1] or found[2]]
            pattern = [
                _pattern_card(*card.groups("")) for card in _CARD.finditer(written) if card[0]
            ]
            term = self._pattern_term(pattern, found.start())
            terms.append(term if must_fit else Not(term))
        return terms

    def _bracketed(self, depth: int) -> Term:
        parts = [self._intersection(depth)]
        while self._take(","):
            parts.append(self._intersection(depth))
        if self._text.startswith("@", self._at):
            self._fail("Put the weight outside the brackets: (AA,KK)@50.")
        if not self._take(")"):
            self._unexpected("a closing bracket")
        return AnyOf(parts)

    def _percents(self, *ends: float, start: int) -> Term:
        if self._hole_size not in ORDERED_SIZES:
            self._fail(
                f"Percentages are for hands of {join_words(ORDERED_SIZES, 'or')} cards.", start
            )
        if not ends[0] < ends[1] <= 100:
            self._fail("A percentage is above 0 and at most 100: 15%, or 10%-30%.", start)
        skipped, reached = (TopPercent(ordering(self._game, self._hole_size), end) for end in ends)
        return All([reached, Not(skipped)]) if ends[0] else reached

    def _board_word(self, word: str, start: int) -> Term:
        if word not in BOARD_WORDS:
            self._fail(
                f"Write one of {join_words(('#' + each for each in BOARD_WORDS), 'or')}.", start
            )
        board = self._boards[0]
        if any(sorted(other) != sorted(board) for other in self._boards):
            self._fail(
                f"#{word} depends on the board, and the boards differ. Name the cards.", start
            )
        if not board:
            self._fail(f"#{word} depends on the board, so give at least a flop.", start)
        self._empty_reason = self._empty_reason or self._why_empty(word, board)
        return self._word_term(word, board)

    def _first_pattern(self) -> Pattern:
        start, first = self._at, self._pattern()
        if not first:
            self._unexpected("a pattern such as A2 or AsKs")
        self._reject_ambiguous(start)
        if len(first) > self._hole_size:
            sizes = f"This pattern has {len(first)} cards, and a hand has {self._hole_size}."
            self._fail(sizes, start)
        return first

    def _reject_ambiguous(self, start: int) -> None:
        if advice := advice_for_ambiguity(self._since(start), self._hole_size):
            self._fail(advice, start)

    def _span(self, first: Pattern, start: int) -> list[Pattern]:
        sign = self._match("[-+]")
        self._reject_ambiguous(start)
        if not sign:
            return [first]
        ranks = [card.rank for card in first if card.rank is not None]
        if sign[0] == "-" and (last := self._pattern()):
            return self._between(first, last, start)
        if not ranks or any(card.ranks_are_open for card in first):
            self._fail(f"Only plain ranks move with {sign[0]}: QQ+, T987-.", start)
        steps = range(ACE - max(ranks) + 1) if sign[0] == "+" else range(-min(ranks), 1)
        return [shift_ranks(first, [step] * len(first)) for step in steps]

    def _between(self, first: Pattern, last: Pattern, start: int) -> list[Pattern]:
        shapes = [[card.shape for card in end] for end in (first, last)]
        has_two_ranks = sum(card.rank is not None for card in first) >= 2
        if has_two_ranks and shapes[0] == shapes[1]:
            gaps = [(b.rank or 0) - (a.rank or 0) for a, b in zip(first, last, strict=True)]
            if len(set(gaps) - {0}) <= 1:
                steps = range(min(0, *gaps), max(0, *gaps) + 1)
                return [shift_ranks(first, [step if gap else 0 for gap in gaps]) for step in steps]
        return self._fail(advice_for_span(self._term(start)), start)

    def _pattern(self) -> Pattern:
        before_ds = _BEFORE_DS.match(self._text, self._at)
        end = before_ds.end() if before_ds else len(self._text)
        cards: list[PatternCard] = []
        while (found := _CARD.match(self._text, self._at, end)) and found[0]:
            cards.append(_pattern_card(*found.groups("")))
            self._at = found.end()
        return cards

    def _pattern_term(self, pattern: Pattern, start: int) -> Term:
        self._ways += ways_to_try(pattern, self._hole_size)
        term = pattern_term(pattern, self._hole_size)
        self._predicates.update(predicates_in(term))
        if self._ways > _MAX_WAYS or len(self._predicates) > _MAX_PREDICATES:
            self._fail("The range is too intricate. Use fewer lists and variables.", start)
        return term

    def _take(self, mark: str) -> bool:
        return bool(self._match(re.escape(mark)))

    def _match(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        if found := re.compile(pattern).match(self._text, self._at):
            self._at = found.end()
        return found

    def _since(self, start: int) -> str:
        """Return the original text from `start` to the current position."""
        return self._written[self._offsets[start] : self._offsets[self._at - 1] + 1]

    def _term(self, start: int) -> str:
        """Return the original text from `start` to the next operator or bracket."""
        end = start + len(_TERM.findall(self._text, start)[0])
        return "".join(self._written[offset] for offset in self._offsets[start:end])

    def _unexpected(self, wanted: str) -> NoReturn:
        rest = self._text[self._at :]
        if rest.startswith("[") and "]" not in rest[1:].partition("[")[0]:
            self._fail("This list needs its closing bracket, as in [A-5].")
        if rest.startswith("["):
            self._fail("A list holds only ranks, as in [A,2,3], [A-5] or [T+].")
        if rest.startswith("$"):
            names = [*map(str.upper, _MACROS), *(f"${name}" for name in _CONDITIONS)]
            self._fail(f"Write one of {join_words(names, 'or')}.")
        start = len(re.sub(r"[^,:!()@]*\Z", "", self._text[: self._at]))
        if advice := advice_for_numbers(self._term(start)):
            self._fail(advice, start)
        if "%" in self._text[start : self._at] or re.match("[0-9.]*%", rest):
            self._fail("A percentage stands alone, or is joined with a colon: 15%, or AA:15%.")
        if rest[:1].isalpha() and rest[0].isascii() and re.search("[a-z]{3}", self._around()):
            self._fail("Ranges have no such word. Write ranks and suits, as in AA or As2s.")
        if rest and not (rest[0] in ",:!()#@" or re.match(_STARTS_A_CARD, rest)):
            mark = quote(self._written[self._offsets[self._at]])
            self._fail(f"{mark} has no meaning here. Write a range such as A2, QQ+ or 15%.")
        self._fail(f"Write {wanted}.")

    def _around(self) -> str:
        """Return the few characters on either side of the current position."""
        return self._text[max(0, self._at - 2) : self._at + 3]

    def _fail(self, advice: str, at: int | None = None) -> NoReturn:
        at, where = self._at if at is None else at, "at the end"
        if at < len(self._text):
            offset = self._offsets[at]
            where = f"at character {offset + 1}, {quote(self._written[offset:])}"
        raise InvalidRangeError(f"{advice} The mistake is {where}.")


def _pattern_card(
    rank: str, ranks: str, rank_variable: str, suit: str, suit_variable: str
) -> PatternCard:
    card = PatternCard(rank_variable=rank_variable, suit_variable=suit_variable)
    if suit:
        card = card._replace(suits=SUIT_MASKS[SUITS.index(suit)])
    if rank or ranks:
        listed = _ranks(rank or _MACROS.get(ranks, ranks))
        card = card._replace(ranks=cards_of_ranks(listed), rank=min(listed) if rank else None)
    return card


def _ranks(written: str) -> set[int]:
    ranks: set[int] = set()
    for run in written.strip("[]").replace("10", "t").upper().split(","):
        first, last = RANKS.index(run[0]), RANKS.index(_OPEN_ENDS.get(run[-1], run[-1]))
        if first == ACE and last <= RANKS.index("8") and run[-1] not in _OPEN_ENDS:
            ranks.update([ACE], range(last + 1))
        else:
            ranks.update(range(min(first, last), max(first, last) + 1))
    return ranks
