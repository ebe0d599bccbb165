"""What the entries of one hand say. A player is `"name @ id"`, and amounts are street totals."""

import re

from service.histories.formats.pokernow.log import MAX_LOG_ROWS, MAX_LOG_SIZE, TOO_LARGE
from service.histories.formats.shared.forms import Effect, expand
from service.histories.formats.shared.prose import Layout
from service.histories.formats.shared.reader import HandReader, acts, posts, shows
from service.histories.formats.shared.values import label
from service.histories.money import BadValueError
from service.histories.passage import NoVerdictError, Passage
from service.histories.record import Customs, Record, RecordedSeat

_ALL_IN = "(?: and go all in)?"
_STACK = re.compile(expand(r'#(\d{1,3}) "(.{1,80}?)" \({X}\)(?: \| |$)'))
_LOGGED_IN = r'The player "(.{1,80}) @ \S+" changed the ID from (\S+) to (\S+) because.*'
_DEALER = re.compile(r'dealer: +(".+")')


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


def _bounty(reader: HandReader, seat: RecordedSeat, amount: str, winner: str) -> None:
    reader.side_payment(seat, amount, is_paid_out=True)
    reader.side_payment(reader.player(winner), amount)


def _street(reader: HandReader, street: str, board: str | None, cards: str) -> None:
    reader.street(street, f"[{cards.replace('[', '').replace(']', '')}]", board)


def _finish(reader: HandReader) -> None:
    if not reader.in_summary:
        raise reader.passage.cut_off()
    if (dealer := _DEALER.search(reader.passage.lines[0][1])) and dealer[1] in reader.seats:
        reader.record.button = reader.seats[dealer[1]].number


_AT_ANY_TIME: dict[str, Effect] = {
    r" shows a (.+?)\.?": shows("part"),
    r' paid {X} for the 7-2 bounty to (".+")\.?': _bounty,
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
        **_AT_ANY_TIME,
    },
    by_dealer={
        r"Player stacks: (.*)": _stacks,
        _LOGGED_IN: _log_in,
        r"(Flop|Turn|River)(?: \((second) (?:run|board)\))?: +(.*)": _street,
        r"Uncalled bet of {X} returned to (.+)": HandReader.refund,
        r"-- ending hand #\d+ --": HandReader.start_summary,
    },
    summary_by_player=_AT_ANY_TIME,
    summary_by_dealer={_LOGGED_IN: _log_in},
    noise=r"^(?:The (?:player|admin|game's) |WARNING:|IMPORTANT:|Your hand is|Undealt cards)"
    r"|7-2 bounty|^Game Config Changes|^\* |^Dead Small Blind|run it twice",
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
        _LAYOUT.read(passage, record)
    finally:
        record.time = label(passage.context)
