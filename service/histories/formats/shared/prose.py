"""Read a format that tells a hand line by line. A site need only give its `Layout`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice

from service.histories.formats.shared.chatter import CHATTER, SITS_OUT, is_chatter
from service.histories.formats.shared.contradictions import two_boards, two_payouts
from service.histories.formats.shared.forms import Effect, Forms
from service.histories.formats.shared.reader import HandReader, english_cards
from service.histories.formats.shared.splitting import MAX_LINE, SEATS_FOLLOW, split_prose
from service.histories.formats.shared.strange import has_an_amount, note_strange_line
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
from service.histories.record import Act, Collect, Customs, Deal, ForcedBet, Record, StrangeLine
from service.poker.cards import Cards

_MAX_HEADER = 500  # characters, in all of its lines
MAX_LINES_OF_PLAY = 1000  # since some forms look back over the whole hand

_NO_BLINDS = "The record does not say who posted the blinds."
_LABELLED = re.compile(r"[^\s:]+: [a-z ]+\D?[\d,.]+ ?\D?")
_PLAY_MONEY = re.compile(r"(?i)\((?:Practice Play|Play Money)\)")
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
    # After `HandReader.start_summary`.
    summary_by_player: Mapping[str, Effect] = field(default_factory=dict)
    summary_by_dealer: Mapping[str, Effect] = field(default_factory=dict)
    noise: str = "(?!)"  # found in lines that are known, and tell nothing that is needed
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
        text, play = "\n".join([" ".join(text.split()) for _, text in header]), list(rest)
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
            if _PLAY_MONEY.search("".join([text for _, text in reader.passage.lines[:4]])):
                record.currency, record.played_for = None, "chips"  # which are split as money is
        else:
            record.currency = None
            record.count_in("tournament" if reader.is_tournament else "chips")

    def _read_lines(self, reader: HandReader, lines: list[NumberedLine]) -> None:
        last = lines[-1] if lines and not reader.passage.lines[-1][1].endswith("\n") else None
        known = 0
        for line in lines:
            reader.line, text = line
            if reader.respellings:
                text = reader.respell(text)
            if known > MAX_LINES_OF_PLAY:
                raise unreadable(line, f"The hand has over {MAX_LINES_OF_PLAY:,} lines of play.")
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
        strange = len(record.strange_lines)
        if self._read_line(reader, text):
            has_chips = before != (len(record.events), len(reader.summed_up), record.stated)
            record.may_be_cut_off = has_chips and bool(_WITHIN_AN_AMOUNT.search(text))
            if not reader.in_summary and not reader.has(Collect):
                del record.events[before[0] :]  # the hand is cut off, and so may this move be
        else:
            del record.strange_lines[strange:]  # it may only be the start of a known form
            record.may_be_cut_off = any(
                text.startswith(name) or name.startswith(text) for name in reader.names
            )

    def _read_line(self, reader: HandReader, text: str) -> bool:
        """Read one line, and say whether it is of a known form."""
        by_player, by_dealer = self._summary if reader.in_summary else self._play
        seat, rest = None, text
        for name in reader.names:
            if text.startswith(name):
                if by_player.apply(text[len(name) :], reader, reader.seats[name]):
                    return True
                if not seat:
                    seat, rest = reader.seats[name], text[len(name) :]
        if by_dealer.apply(text, reader):
            return True
        if not self._noise.search(rest):
            note_strange_line(reader, text, seat, rest)
        elif seat and SITS_OUT.fullmatch(rest):
            reader.sit_out(seat)
        elif not seat and not reader.record.events and _may_be_house_money(reader, text):
            reader.record.strange_lines.append(StrangeLine(reader.line, text, None))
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


def _may_be_house_money(reader: HandReader, text: str) -> bool:
    """Before the blinds, `Bonus: adds $5` looks like chat, and may not be."""
    return bool(_LABELLED.fullmatch(text)) and has_an_amount(reader, text)


def _finish(reader: HandReader) -> None:
    record = reader.record
    record.two_boards = two_boards(reader)
    if reader.has(Collect):
        record.two_payouts = two_payouts(reader)
    else:
        record.events += reader.summed_up
    if record.stakes.big and _is_played_without_blinds(record):
        if not reader.has(ForcedBet):
            record.is_closed = reader.has(Collect)
            raise NoVerdictError("incomplete", _NO_BLINDS)
        record.may_not_add_up, record.may_lack_moves = _NO_BLINDS, True  # or it has only antes


def _is_played_without_blinds(record: Record) -> bool:
    """A bomb pot has none either, but it has antes, and no betting before the flop."""
    has_antes = has_moves = False
    for event in record.events:
        if isinstance(event, ForcedBet):
            if event.kind != "ante":
                return False
            has_antes = True
        elif isinstance(event, Deal) and has_antes:
            break
        has_moves |= isinstance(event, Act)
    return has_moves


def prose_format(
    name: str,
    title: str,
    read: Callable[[Passage, Record], None],
    *patterns: str,
    lead_in: str = "(?!)",
) -> Format:
    """Declare a format that is written line by line. `patterns` are its signatures."""
    split, marks = partial(split_prose, name), signatures(*patterns)
    return Format(name, title, marks, split, read, SEATS_FOLLOW, is_prose=True, lead_in=lead_in)
