"""Parse Poker Now's log, which is a CSV file of a whole game with the newest row first.

The log writes a player as `"name @ id"`, and most amounts as totals for the street.
"""

import csv
import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from service.histories.formats.shared.hand_builder import HandBuilder, acts, posts, shows
from service.histories.formats.shared.patterns import Handler, expand_pattern
from service.histories.formats.shared.text_parser import TextParser
from service.histories.formats.shared.values import seat_player, to_text
from service.histories.hand_text import (
    TRUNCATION_NOTE,
    Format,
    HandText,
    NoVerdictError,
    NumberedLine,
    start_patterns,
)
from service.histories.money import CENTS, BadValueError
from service.histories.record import Record, RecordedSeat, SidePayment, SiteQuirks
from service.poker.limits import PLAYERS

# A whole log must be held in memory, because its rows are in reverse order.
MAX_LOG_SIZE = 32 * 2**20  # bytes
MAX_LOG_ROWS = 400_000
_TOO_LARGE = "too large"

_START, _STACKS, _END = "-- starting hand #", "Player stacks: ", "-- ending hand #"
_MARKERS = (_START, _STACKS, _END)
_COMPLETE_MARKER = re.compile(rf"({_START}|{_END})(\d++).*(?:dealer:|dead button|--)")
_SEATED = re.compile(r'#\d{1,3} "(.{1,80}?)" \(')
_NEW_ID = re.compile(r'" changed the ID from (\S+) to (\S+) because')
_COLUMNS = re.compile(r'"?(?:entry|at|order)"?([,;\t])', re.IGNORECASE)
_MIN_ROW, _MAX_ROW = 10, 8192  # characters. No row of play is shorter than `"a @ b" folds`.

_ALL_IN = "(?: and go all in)?"
_STACK = re.compile(expand_pattern(r'#(\d{1,3}) "(.{1,80}?)" \({X}\)(?: \| |$)'))
_LOGGED_IN = r'The player "(.{1,80}) @ \S+" changed the ID from (\S+) to (\S+) because.*'
_DEALER = re.compile(r'dealer: +(".+")')
_BETWEEN_NAMES = re.compile(r'(?<="), (?=")')
_NO_SEAT = 0  # the site numbers its seats from 1


class _Row(NamedTuple):
    line: int
    entry: str
    at: str  # the row's time, which is kept only for rows that may start a hand


class _Rows:
    """This list stores rows as bytes, which takes a third of the memory of `_Row` objects."""

    def __init__(self) -> None:
        self._lines = array("q")
        self._texts: list[bytes] = []

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[_Row]:
        for line, text in zip(self._lines, self._texts, strict=True):
            yield _unpacked(line, text)

    def add(self, line: int, entry: str, at: str) -> None:
        self._lines.append(line)
        self._texts.append(f"{entry}\n{at}".encode())

    def reverse(self) -> None:
        self._lines.reverse()
        self._texts.reverse()

    def last_first(self, *starts: str) -> Iterator[_Row]:
        """Yield the rows that start with one of these prefixes, from last to first."""
        wanted = tuple(start.encode() for start in starts)
        for line, text in zip(reversed(self._lines), reversed(self._texts), strict=True):
            if text.startswith(wanted):
                yield _unpacked(line, text)


def _unpacked(line: int, text: bytes) -> _Row:
    entry, _, at = text.decode().partition("\n")
    return _Row(line, entry + "\n", at)


def split(lines: Iterable[NumberedLine]) -> Iterator[HandText]:
    """Split logs into hands, oldest first. Each row of column names starts another log."""
    log = _Log()
    for number, text in lines:
        if heading := _COLUMNS.match(text):
            yield from log.hands()
            log = _Log(text, delimiter=heading[1])
        else:
            log.add(number, text)
    yield from log.hands()


class _Log:
    def __init__(self, heading: str = "entry,at", delimiter: str = ",") -> None:
        self._delimiter = delimiter
        self._columns = self._cells(heading.lower())
        self._rows = _Rows()
        self._size = 0

    def add(self, number: int, text: str) -> None:
        self._size += len(text.encode())
        if len(text) < _MIN_ROW or self._is_too_large():
            return
        cells = dict(zip(self._columns, self._cells(text), strict=False))
        # A spreadsheet adds an apostrophe before a leading dash, so that the cell is not a formula.
        if entry := cells.get("entry", "").removeprefix("'"):
            at = cells.get("at", "") if entry.startswith(_MARKERS) else ""
            self._rows.add(number, entry, at)

    def hands(self) -> Iterator[HandText]:
        rows = self._rows
        if self._is_too_large():
            yield HandText("pokernow", next(iter(rows)).line if rows else 1, _TOO_LARGE)
            return
        if not _is_oldest_first(rows):
            rows.reverse()
        yield from _hands(rows)

    def _is_too_large(self) -> bool:
        return self._size > MAX_LOG_SIZE or len(self._rows) > MAX_LOG_ROWS

    def _cells(self, text: str) -> list[str]:
        """Parse one line by itself, so that an unclosed quote spoils only its own row."""
        line = text[:_MAX_ROW].strip("\n")
        [cells] = csv.reader([line], delimiter=self._delimiter, skipinitialspace=True)
        return [cell.strip() for cell in cells]


def _is_oldest_first(rows: _Rows) -> bool:
    """Return whether the rows were sorted oldest first, as a spreadsheet may have done."""
    markers = (
        marker
        for row in rows.last_first(*_MARKERS)
        for marker in _MARKERS
        if row.entry.startswith(marker)
    )
    pairs = Counter(pairwise(markers))
    return pairs[_STACKS, _START] > pairs[_START, _STACKS]


def _hands(rows: _Rows) -> Iterator[HandText]:
    renamed = _latest_names(rows)
    hand_text, last_marker = None, _END
    for row in rows:
        if row.entry.startswith(_MARKERS):
            [marker] = [marker for marker in _MARKERS if row.entry.startswith(marker)]
            # A marker that is out of order starts another hand, even if that hand's first row is
            # lost.
            if _MARKERS.index(marker) <= _MARKERS.index(last_marker):
                if hand_text:
                    yield hand_text
                # The file ends with its oldest hand, which lacks its start if the file is cut off.
                is_cut_off = not hand_text and (
                    marker != _START or not _COMPLETE_MARKER.match(row.entry)
                )
                hand_text = HandText("pokernow", row.line, row.at, is_last=is_cut_off)
            last_marker = marker
        if hand_text:
            hand_text.add((row.line, row.entry))
            if row.line in renamed:
                hand_text.latest_names |= renamed[row.line]
    if hand_text:
        yield hand_text


def _latest_names(rows: _Rows) -> dict[int, dict[str, str]]:
    """Map the line of each "Player stacks" row to the latest names of its renamed players."""
    last_ids: dict[str, str] = {}  # the latest id of each player who got a new one by logging in
    last_names: dict[str, str] = {}  # each player's latest name, keyed by the latest id
    renamed: dict[int, dict[str, str]] = {}
    for row in rows.last_first(_STACKS, "The player "):
        if row.entry.startswith(_STACKS):
            for name in _SEATED.findall(row.entry)[: PLAYERS.most]:
                own = name.rpartition(" @ ")[2]
                if (latest := last_names.setdefault(last_ids.get(own, own), name)) != name:
                    renamed.setdefault(row.line, {})[name] = latest
        elif change := _NEW_ID.search(row.entry):
            last_ids[change[1]] = last_ids.get(change[2], change[2])
    return renamed


def _stacks(builder: HandBuilder, text: str) -> None:
    if _STACK.sub("", text):
        raise BadValueError('A seat is not of the form #1 "NAME" (X).')
    for number, name, stack in _STACK.findall(text):
        builder.seat(number, name, stack, alias=f'"{name}"')
        builder.record.seats[-1].latest_name = builder.hand_text.latest_names.get(name)
    for number, text in builder.hand_text.lines:  # a login may come before the stacks
        if number == builder.line:
            break
        if login := re.match(_LOGGED_IN, text):
            _log_in(builder, *login.groups())


def _log_in(builder: HandBuilder, name: str, old: str, new: str) -> None:
    """Add an alias for a player who has logged in, since later rows use the new id."""
    seat = next((seat for seat in builder.record.seats if seat.name.endswith(f" @ {old}")), None)
    if seat:
        builder.add_alias(seat, f'"{name} @ {new}"')


def _bounty(builder: HandBuilder, payer: str, amount: str, payees: str) -> None:
    """Share a bounty among its winners. Any odd chips go to those who are named first."""
    names, total = _BETWEEN_NAMES.split(payees), builder.amount(amount)
    chip = 1 if builder.amount_parser.is_money else CENTS
    share, odd_chips = divmod(total // chip, len(names))
    for n, payee in enumerate(names):
        _transfer(builder, payer, payee, chip * (share + (n < odd_chips)))


def _nit_penalty(builder: HandBuilder, payer: str, amount: str, payees: str) -> None:
    for payee in _BETWEEN_NAMES.split(payees):
        _transfer(builder, payer, payee, builder.amount(amount))


def _transfer(builder: HandBuilder, payer: str, payee: str, chips: int) -> None:
    builder.add(SidePayment(builder.line, -chips, _party(builder, payer)))
    builder.add(SidePayment(builder.line, chips, _party(builder, payee)))


def _party(builder: HandBuilder, quoted: str) -> RecordedSeat:
    """Return the seat of a player in a side payment, adding one if the player sat out this hand."""
    if quoted not in builder.seats:
        seat = seat_player(builder.record, quoted[1:-1], _NO_SEAT, None)
        seat.is_out = True
        builder.add_alias(seat, quoted)
    return builder.seats[quoted]


def _street(builder: HandBuilder, street: str, board: str | None, cards: str) -> None:
    builder.street(street, f"[{cards.replace('[', '').replace(']', '')}]", board)


def _finish(builder: HandBuilder) -> None:
    if not builder.in_summary:
        raise builder.hand_text.cut_off()
    builder.record.has_end_marker = True
    if (dealer := _DEALER.search(builder.hand_text.lines[0][1])) and dealer[1] in builder.seats:
        builder.record.button = builder.seats[dealer[1]].number


_SHOWS: dict[str, Handler] = {r" shows a (.+?)\.?": shows("part")}
_AT_ANY_TIME: dict[str, Handler] = {
    _LOGGED_IN: _log_in,
    r'(".{1,80}") paid {X} for the \S+ bounty to (".+")\.?': _bounty,
    r'(".{1,80}") paid {X}(?: each)? to (".+") as the Nit penalty\.?': _nit_penalty,
}

_PARSER = TextParser(
    header=r"-- starting hand #(?P<number>\d+)(?: ?[(\[]id: [\w-]+[)\]])?"
    r"(?P<title>.*?)(?:[(\[]?(?:dealer:|dead button).*|--)",
    player_lines={
        r" folds": HandBuilder.fold,
        r" checks": acts("check"),
        rf" (?:posts a bet of|calls) {{X}}{_ALL_IN} \(bomb pot bet\){_ALL_IN}": posts("ante"),
        rf" calls {{X}}{_ALL_IN}": acts("call", "total"),
        rf" bets {{X}}{_ALL_IN}": acts("bet", "total"),
        rf" raises to {{X}}{_ALL_IN}": acts("raise", "total"),
        rf" posts a small blind of {{X}}{_ALL_IN}": posts("small_blind", "total"),
        rf" posts a big blind of {{X}}{_ALL_IN}": posts("big_blind", "total"),
        rf" posts a straddle of {{X}}{_ALL_IN}": posts("straddle", "total"),
        rf" posts a missed big blind of {{X}}{_ALL_IN}": posts("entry", "total"),
        rf" posts a missing small blind of {{X}}{_ALL_IN}": posts("dead"),
        rf" posts an ante of {{X}}{_ALL_IN}": posts("ante"),
        r" collected {X} from pot(?: with .*)?": HandBuilder.collect,
        **_SHOWS,
    },
    dealer_lines={
        r"Player stacks: (.*)": _stacks,
        r"(Flop|Turn|River)(?: \((second) (?:run|board)\))?: +(.*)": _street,
        r"Uncalled bet of {X} returned to (.+)": HandBuilder.refund,
        r"-- ending hand #\d+ --": HandBuilder.start_summary,
        **_AT_ANY_TIME,
    },
    summary_player_lines=_SHOWS,
    summary_dealer_lines=_AT_ANY_TIME,
    ignored_lines=r"^(?:The (?:player|admin|game's) |WARNING:|IMPORTANT:|Your hand is"
    r"|Undealt cards)"
    r"| from the \S+ bounty|^Game Config Changes|^\* |^Dead Small Blind|run it twice"
    r"|^Nit Game |^Asking | confirmed the Nit Game|^ cleared the Nit",
    quirks=SiteQuirks(names_have_ids=True),
    is_always_money=False,
    finish=_finish,
)


def read(hand_text: HandText, record: Record) -> None:
    """Fill the record from one hand's rows, or raise `NoVerdictError`."""
    if hand_text.context == _TOO_LARGE:
        detail = (
            f"The log is over {MAX_LOG_SIZE // 2**20} MiB or {MAX_LOG_ROWS:,} rows. "
            "Split it between two hands."
        )
        raise NoVerdictError("unreadable", detail)
    try:
        _check_for_lost_rows(hand_text, record)
        _PARSER.read(hand_text, record)
    finally:
        record.time = to_text(hand_text.context)


def _check_for_lost_rows(hand_text: HandText, record: Record) -> None:
    """Raise `NoVerdictError` if the first row is missing, or the last row is another hand's."""
    markers = [line for line in hand_text.lines if line[1].startswith(_MARKERS)]
    numbers = {found[1]: found[2] for _, text in markers if (found := _COMPLETE_MARKER.match(text))}
    start, end = numbers.get(_START), numbers.get(_END)
    if hand_text.is_last and not start:
        record.number = end
        if len(markers) > 1:  # only the starting row is lost, so it may just be damaged
            raise NoVerdictError("unreadable", f"{TRUNCATION_NOTE} Its starting row is missing.")
        raise NoVerdictError("incomplete", "The log lacks the hand's first rows.")
    if start and end and start != end:
        # The play is a mix of two hands, so only the title and the seats are read.
        with suppress(NoVerdictError):
            _PARSER.read(replace(hand_text, lines=markers), record)
        record.has_end_marker = True
        detail = (
            f"The hand starts as #{start} and ends as #{end}, so rows are missing from the log."
        )
        raise NoVerdictError("incomplete", detail)


_START_PATTERNS = start_patterns(
    r'entry"?[,;\t] ?"?at"?[,;\t] ?"?order', r"-- (?:starting|ending) hand #\d"
)

# This matches a player's id or a row's time. The columns may be in any order, and quoted.
_FOLLOWED_BY = r' @ [\w-]+"|[,;\t\n] ?"?\d{4}-\d\d-\d\dT[\d:.]+Z'

FORMAT = Format(
    "pokernow", "Poker Now's log", _START_PATTERNS, split, read, followed_by=_FOLLOWED_BY
)
