"""What the entries of one hand say. A player is `"name @ id"`, and amounts are street totals."""

import re
from contextlib import suppress
from dataclasses import replace

from service.histories.formats.pokernow.log import (
    END,
    MARKS,
    MAX_LOG_ROWS,
    MAX_LOG_SIZE,
    START,
    TOO_LARGE,
    WHOLE_MARK,
)
from service.histories.formats.shared.forms import Effect, expand
from service.histories.formats.shared.prose import Layout
from service.histories.formats.shared.reader import HandReader, acts, posts, shows
from service.histories.formats.shared.values import label, seat_player
from service.histories.money import CENTS, BadValueError
from service.histories.passage import MAY_END_HERE, NoVerdictError, Passage
from service.histories.record import Customs, Record, RecordedSeat, SidePayment

_ALL_IN = "(?: and go all in)?"
_STACK = re.compile(expand(r'#(\d{1,3}) "(.{1,80}?)" \({X}\)(?: \| |$)'))
_LOGGED_IN = r'The player "(.{1,80}) @ \S+" changed the ID from (\S+) to (\S+) because.*'
_DEALER = re.compile(r'dealer: +(".+")')
_BETWEEN_NAMES = re.compile(r'(?<="), (?=")')
_NO_SEAT = 0  # the site numbers its seats from 1


def _stacks(reader: HandReader, text: str) -> None:
    if _STACK.sub("", text):
        raise BadValueError('A seat is not of the form #1 "NAME" (X).')
    for number, name, stack in _STACK.findall(text):
        reader.seat(number, name, stack, spoken=f'"{name}"')
        reader.record.seats[-1].latest_name = reader.passage.latest_names.get(name)
    for number, text in reader.passage.lines:  # a login may come before the stacks
        if number == reader.line:
            break
        if login := re.match(_LOGGED_IN, text):
            _log_in(reader, *login.groups())


def _log_in(reader: HandReader, name: str, old: str, new: str) -> None:
    """Know a player by a second name, since they go on under their new id."""
    seat = next((seat for seat in reader.record.seats if seat.name.endswith(f" @ {old}")), None)
    if seat:
        reader.also_call(seat, f'"{name} @ {new}"')


def _bounty(reader: HandReader, payer: str, amount: str, payees: str) -> None:
    """Share a bounty among its winners. Any odd chips go to those who are named first."""
    names, total = _BETWEEN_NAMES.split(payees), reader.amount(amount)
    chip = 1 if reader.purse.is_money else CENTS
    share, odd_chips = divmod(total // chip, len(names))
    for n, payee in enumerate(names):
        _transfer(reader, payer, payee, chip * (share + (n < odd_chips)))


def _nit_penalty(reader: HandReader, payer: str, amount: str, payees: str) -> None:
    for payee in _BETWEEN_NAMES.split(payees):
        _transfer(reader, payer, payee, reader.amount(amount))


def _transfer(reader: HandReader, payer: str, payee: str, chips: int) -> None:
    reader.add(SidePayment(reader.line, -chips, _party(reader, payer)))
    reader.add(SidePayment(reader.line, chips, _party(reader, payee)))


def _party(reader: HandReader, quoted: str) -> RecordedSeat:
    """Find a party to a side payment, who may have sat this hand out."""
    if quoted not in reader.seats:
        seat = seat_player(reader.record, quoted[1:-1], _NO_SEAT, None)
        seat.is_out = True
        reader.also_call(seat, quoted)
    return reader.seats[quoted]


def _street(reader: HandReader, street: str, board: str | None, cards: str) -> None:
    reader.street(street, f"[{cards.replace('[', '').replace(']', '')}]", board)


def _finish(reader: HandReader) -> None:
    if not reader.in_summary:
        raise reader.passage.cut_off()
    reader.record.is_closed = True
    if (dealer := _DEALER.search(reader.passage.lines[0][1])) and dealer[1] in reader.seats:
        reader.record.button = reader.seats[dealer[1]].number


_SHOWS: dict[str, Effect] = {r" shows a (.+?)\.?": shows("part")}
_AT_ANY_TIME: dict[str, Effect] = {
    _LOGGED_IN: _log_in,
    r'(".{1,80}") paid {X} for the \S+ bounty to (".+")\.?': _bounty,
    r'(".{1,80}") paid {X}(?: each)? to (".+") as the Nit penalty\.?': _nit_penalty,
}

_LAYOUT = Layout(
    header=r"-- starting hand #(?P<number>\d+)(?: ?[(\[]id: [\w-]+[)\]])?"
    r"(?P<title>.*?)(?:[(\[]?(?:dealer:|dead button).*|--)",
    by_player={
        r" folds": HandReader.fold,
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
        r" collected {X} from pot(?: with .*)?": HandReader.collect,
        **_SHOWS,
    },
    by_dealer={
        r"Player stacks: (.*)": _stacks,
        r"(Flop|Turn|River)(?: \((second) (?:run|board)\))?: +(.*)": _street,
        r"Uncalled bet of {X} returned to (.+)": HandReader.refund,
        r"-- ending hand #\d+ --": HandReader.start_summary,
        **_AT_ANY_TIME,
    },
    summary_by_player=_SHOWS,
    summary_by_dealer=_AT_ANY_TIME,
    noise=r"^(?:The (?:player|admin|game's) |WARNING:|IMPORTANT:|Your hand is|Undealt cards)"
    r"| from the \S+ bounty|^Game Config Changes|^\* |^Dead Small Blind|run it twice"
    r"|^Nit Game |^Asking | confirmed the Nit Game|^ cleared the Nit",
    customs=Customs(names_have_ids=True),
    is_always_money=False,
    finish=_finish,
)


def read(passage: Passage, record: Record) -> None:
    if passage.context == TOO_LARGE:
        detail = (
            f"The log is over {MAX_LOG_SIZE // 2**20} MiB or {MAX_LOG_ROWS:,} rows. "
            "Split it between two hands."
        )
        raise NoVerdictError("unreadable", detail)
    try:
        _check_for_lost_rows(passage, record)
        _LAYOUT.read(passage, record)
    finally:
        record.time = label(passage.context)


def _check_for_lost_rows(passage: Passage, record: Record) -> None:
    """Raise `NoVerdictError` if the first and last rows are not those of one hand."""
    marks = [line for line in passage.lines if line[1].startswith(MARKS)]
    numbers = {found[1]: found[2] for _, text in marks if (found := WHOLE_MARK.match(text))}
    start, end = numbers.get(START), numbers.get(END)
    if passage.is_last and not start:
        record.number = end
        if len(marks) > 1:  # only the starting row is lost, so it may just be damaged
            raise NoVerdictError("unreadable", f"{MAY_END_HERE} Its starting row is missing.")
        raise NoVerdictError("incomplete", "The log lacks the hand's first rows.")
    if start and end and start != end:
        # The play is a mix of two hands, so only the title and the seats are read.
        with suppress(NoVerdictError):
            _LAYOUT.read(replace(passage, lines=marks), record)
        record.is_closed = True
        detail = (
            f"The hand starts as #{start} and ends as #{end}, so rows are missing from the log."
        )
        raise NoVerdictError("incomplete", detail)
