"""Read a format that tells a hand line by line. A site need only give its `Layout`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from service.histories.formats.shared.chatter import CHATTER, is_chatter
from service.histories.formats.shared.contradictions import two_boards, two_payouts
from service.histories.formats.shared.forms import Effect, Forms
from service.histories.formats.shared.reader import HandReader, english_cards
from service.histories.formats.shared.splitting import MAX_LINE, header_start, split_prose
from service.histories.formats.shared.titles import read_title
from service.histories.money import BadValueError, Purse
from service.histories.passage import (
    Format,
    NoVerdictError,
    NumberedLine,
    Passage,
    signatures,
    unreadable,
)
from service.histories.record import Act, Collect, Customs, ForcedBet, Record
from service.poker.cards import Cards

_MAX_HEADER = 500  # characters, in all of its lines
_MAX_KNOWN_LINES = 1000  # since some forms look back over the whole hand

# A line of no known form is passed over, unless it has an amount or cards, or sounds like play.
_MAY_MATTER = re.compile(
    r"[$€£₹¥] ?\d|(?:^|[ (\[])\d[\d,.]*(?:$|[ )\]$€£])|\[ ?(?:10|[2-9TJQKA])[cdhs]"
    r"|^:? (?i:folds?|checks?|calls?|bets?|raises?|posts?|collected|wins|(?:is |goes )?all.in)\b"
)
_MAY_PAY = re.compile(r"(?i)\A(?>.*?(?:collect|wins|cash)).*\d")
_WITHIN_AN_AMOUNT = re.compile(r"(?:[\d$€£+|,]|\d\.)$")


@dataclass(frozen=True)
class Layout:
    """How one site writes a hand.

    Its forms are patterns, as `forms.expand` reads them. Those `by_player` follow a name.
    """

    # The first `header_lines`, with a group for the game's `title`. It may have groups for the
    # `number`, `table`, `time`, `tournament` and, if the title lacks them, `stakes`.
    header: str
    by_player: Mapping[str, Effect]
    by_dealer: Mapping[str, Effect]
    # After `Hand.start_summary`. A line of no known form matters there only if it may pay a player.
    summary_by_player: Mapping[str, Effect] = field(default_factory=dict)
    summary_by_dealer: Mapping[str, Effect] = field(default_factory=dict)
    noise: str = "(?!)"  # found in lines that have numbers, and move no chips
    customs: Customs = field(default_factory=Customs)
    header_lines: int = 1
    is_local: bool = False  # amounts follow the player's language
    tidy: Callable[[str], str] = str.strip
    cards: Callable[[str], Cards] = english_cards
    states_rake: bool = True
    is_always_money: bool = True  # outside tournaments; otherwise the amounts tell
    finish: Callable[[HandReader], None] = HandReader.ignore  # it may raise `NoVerdictError`

    def __post_init__(self) -> None:
        _LAYOUTS.append(self)

    def compile(self) -> object:
        """Compile the patterns now. Otherwise that waits for the first hand in this layout."""
        return self._header, self._noise, self._play, self._summary

    def read(self, passage: Passage, record: Record) -> None:
        reader = HandReader(passage, record, Purse(is_local=self.is_local), self.cards)
        record.customs = self.customs
        lines = [(n, tidy) for n, text in passage.lines if (tidy := self.tidy(text[:MAX_LINE]))]
        lines = self._read_header(reader, lines)
        try:
            self._read_lines(reader, lines)
            self.finish(reader)
            _finish(reader)
        finally:
            self._count(reader)

    def _read_header(self, reader: HandReader, lines: list[NumberedLine]) -> list[NumberedLine]:
        """Read the lines of the header, and return those after it."""
        header, rest = lines[:1], iter(lines[1:])
        header += islice((line for line in rest if not is_chatter(line[1])), self.header_lines - 1)
        text, play = "\n".join([text for _, text in header]), list(rest)
        if len(text) <= _MAX_HEADER and (found := self._header.search(text)):
            read_title(reader, found.groupdict())
            return play
        if not play:
            raise reader.passage.cut_off()
        raise unreadable(lines[0], "It looks like a hand, but this is no known header.")

    def _count(self, reader: HandReader) -> None:
        """Settle what the amounts are: tournament chips, other chips, or money."""
        record = reader.record
        if not (self.states_rake or reader.has_stated_rake or reader.is_tournament):
            record.stated.rake = None
        if not reader.is_tournament and (self.is_always_money or reader.purse.is_money):
            record.currency = record.currency or reader.purse.currency
            record.count_in("money")
        else:
            record.currency = None
            record.count_in("tournament" if reader.is_tournament else "chips")

    def _read_lines(self, reader: HandReader, lines: list[NumberedLine]) -> None:
        last = lines[-1] if lines and not reader.passage.lines[-1][1].endswith("\n") else None
        known = 0
        for line in lines:
            reader.line, text = line
            if known > _MAX_KNOWN_LINES:
                raise unreadable(line, f"The hand has over {_MAX_KNOWN_LINES:,} lines of play.")
            try:
                if line is last:
                    self._read_unended_line(reader, text)
                else:
                    known += self._read_line(reader, text)
            except BadValueError as error:
                if line is last:
                    raise reader.passage.cut_off() from None
                raise unreadable(line, str(error)) from None

    def _read_unended_line(self, reader: HandReader, text: str) -> None:
        """Read a last line that has no end. It may be whole, or stop inside an amount or a name."""
        record = reader.record
        before = len(record.events), len(reader.summed_up), replace(record.stated)
        if self._read_line(reader, text):
            has_chips = before != (len(record.events), len(reader.summed_up), record.stated)
            record.may_be_cut_off = has_chips and bool(_WITHIN_AN_AMOUNT.search(text))
            if not reader.in_summary and not reader.has(Collect):
                del record.events[before[0] :]  # the hand is cut off, and so may this move be
        else:
            record.may_be_cut_off = any(
                text.startswith(name) or name.startswith(text) for name in reader.names
            )

    def _read_line(self, reader: HandReader, text: str) -> bool:
        """Read one line, and say whether it is of a known form."""
        by_player, by_dealer = self._summary if reader.in_summary else self._play
        rest = None
        for name in reader.names:
            if text.startswith(name):
                if by_player.apply(text[len(name) :], reader, reader.seats[name]):
                    return True
                rest = rest or text[len(name) :]
        if by_dealer.apply(text, reader):
            return True
        matters = (
            _MAY_PAY.search(rest or "") if reader.in_summary else _MAY_MATTER.search(rest or text)
        )
        if matters and not self._noise.search(rest or text):
            raise BadValueError("It may move chips, and is of no known form.")
        return False

    @cached_property
    def _header(self) -> re.Pattern[str]:
        return re.compile(self.header)

    @cached_property
    def _noise(self) -> re.Pattern[str]:
        return re.compile(f"{CHATTER}|connected|{self.noise}", re.IGNORECASE)

    @cached_property
    def _play(self) -> tuple[Forms, Forms]:
        return self._compile(self.by_player), self._compile(self.by_dealer)

    @cached_property
    def _summary(self) -> tuple[Forms, Forms]:
        return self._compile(self.summary_by_player), self._compile(self.summary_by_dealer)

    def _compile(self, table: Mapping[str, Effect]) -> Forms:
        return Forms(table, is_local=self.is_local)


_LAYOUTS: list[Layout] = []


def compile_layouts() -> None:
    for layout in _LAYOUTS:
        layout.compile()


def _finish(reader: HandReader) -> None:
    record = reader.record
    record.two_boards = two_boards(reader)
    if reader.has(Collect):
        record.two_payouts = two_payouts(reader)
    else:
        record.events += reader.summed_up
    if record.stakes.big and reader.has(Act) and not reader.has(ForcedBet):
        raise NoVerdictError("incomplete", "The record does not say who posted the blinds.")


def prose_format(
    name: str,
    title: str,
    read: Callable[[Passage, Record], None],
    *patterns: str,
    is_header: Callable[[str, str, Passage | None], bool] = lambda line, signature, current: True,
    lead_in: str = "(?!)",
) -> Format:
    """Declare a format that is written line by line.

    `patterns` are its signatures. `is_header` has the last word on a line that has one.
    """
    marks = signatures(*patterns)

    def find_header(line: str, current: Passage | None) -> int | None:
        for mark in marks:
            if found := mark.search(line):
                is_quoted = line.count('"', 0, found.start()) % 2
                if not is_quoted and is_header(line, found[0], current):
                    return header_start(line, found.start())
        return None

    def split(lines: Iterable[NumberedLine]) -> Iterator[Passage]:
        return split_prose(name, lines, find_header)

    return Format(name, title, marks, split, read, is_prose=True, lead_in=lead_in)
