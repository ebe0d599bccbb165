"""partypoker. Its layout since 2021 has other brackets, and its payouts in a summary."""

import re

from service.histories.formats.shared.forms import expand
from service.histories.formats.shared.prose import Layout, prose_format
from service.histories.formats.shared.reader import HandReader, acts, posts, shows
from service.histories.money import CENTS
from service.histories.record import CashOut, Collect, Customs, RecordedSeat, Show

_OPENING = r"\*\*\*\*\* +Hand +History +[Ff]or +Game +"
_ROUNDED_FROM = 10**7 * CENTS
_CHIPS = r" *[\[(] ?{X} ?[\])]\.?"
_WINS = r" wins +(?:(?:Lo|Hi) \()?{X}(?: chips)?\)?(?: from (?:the )?(main pot|side pot ?\d*))?"
_MORE_WINS = re.compile(expand(_WINS))
_POT = re.compile(expand(r"Pot(?: \d+)?: {X}"), re.IGNORECASE)
_COLLECTED = re.compile(expand(r"collected {X}"), re.IGNORECASE)


def _pots(reader: HandReader, pots: str, rake: str | None) -> None:
    stated = reader.record.stated
    reader.state(None, rake)
    stated.pots = list(map(reader.amount, _POT.findall(pots)))
    stated.total = sum(stated.pots) + (stated.rake or 0)


def _result(
    reader: HandReader, seat: RecordedSeat, cashed: str | None, text: str, cards: str | None
) -> None:
    is_whole = reader.line < reader.passage.lines[-1][0] or reader.passage.lines[-1][1].endswith(
        "\n"
    )
    if is_whole or re.search(r"(?:net|lost) \D{0,3}\d", text):
        reader.summed_up_seats.add(seat)
    if cards:
        reader.add(Show(reader.line, seat, reader.cards(cards), "shown"))
    if (collected := _COLLECTED.search(text)) and cashed:
        reader.add(CashOut(reader.line, reader.amount(collected[1]), seat, forgone=None))
    elif collected:
        reader.collect(seat, collected[1])


def _wins(
    reader: HandReader, seat: RecordedSeat, amount: str, pot: str | None, rest: str | None
) -> None:
    """Pay a winner, and any others that the Mac client has put on the same line."""
    reader.collect(seat, amount, pot)
    for more in _MORE_WINS.finditer(rest or ""):
        names = (name for name in reader.names if more.string.endswith(name, 0, more.start()))
        reader.collect(reader.player(next(names, "")), more[1], more[2])


def _in_a_tournament(reader: HandReader) -> None:
    reader.is_tournament = True


def _finish(reader: HandReader) -> None:
    collects = (event for event in reader.record.events if isinstance(event, Collect))
    if reader.in_summary and any(collect.amount >= _ROUNDED_FROM for collect in collects):
        reader.record.may_not_add_up = "The record rounds its amounts to seven digits."
    reader.record.ends_with_payouts = not reader.in_summary
    reader.record.may_be_cut_off |= reader.in_summary and not reader.has_summed_up_all()


_LAYOUT = Layout(
    header=rf"{_OPENING}(?P<number>\w++).*+\n(?P<title>.*?)"
    r"(?: ?- ?(?P<time>(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun).*))?$",
    header_lines=2,
    by_player={
        r" folds": HandReader.fold,
        r" checks": acts("check"),
        rf" calls{_CHIPS}": acts("call"),
        rf" bets{_CHIPS}": acts("bet"),
        rf" raises{_CHIPS}": acts("raise"),
        r" raises {x} to {X}": acts("raise", "total"),
        rf" is all-In{_CHIPS}": acts("all_in"),
        r" is all-In\.?": HandReader.ignore,
        rf" posts small blind{_CHIPS}": posts("small_blind"),
        rf" posts big blind{_CHIPS}": posts("big_blind"),
        rf" posts big blind \+ dead{_CHIPS}": posts("both_blinds"),
        rf" posts button blind{_CHIPS}": posts("entry"),
        rf" posts ante(?: of)?{_CHIPS}": posts("ante"),
        r" shows ?{C}.*": shows("shown"),
        r" (?:doesn't|does not) show ?{C}.*": shows("mucked"),
        rf"{_WINS}( with .*|\..* wins .*|\.)?": _wins,
    },
    by_dealer={
        r"Seat ?(\d{1,3}): (.+?) \( ?{X} ?\)": HandReader.seat,
        r"\*\* Dealing (Flop|Turn|River) \*\*(.*)": HandReader.street,
        r"\*\* Summary \*\*": HandReader.start_summary,
        r"Trny: ?\d.*": _in_a_tournament,
        r"Dealt to (.+) {C}": HandReader.dealt,
        r"Seat (\d{1,3}) is the button": HandReader.button,
        r"Table +(.*?)(?: \( ?(?:Real|Play) Money ?\))?(?: -- Seat (\d{1,3}) is the button)?": (
            HandReader.table
        ),
    },
    summary_by_player={r"( Cashed out)? +balance ([^\[]*)(?:{C}.*)?": _result},
    summary_by_dealer={
        r"(Main Pot: .*?)(?: Rake: {X})?": _pots,
        r"Board:? (?:(\d) )?{C}": HandReader.tell_board,
    },
    noise=r"^[^\[(]*: |^Total number of players|^#?Game (?:No|#)|^Blinds"
    r"|^Creating (?:Main|Side) Pot|^ shows.* for low|^ (?:Cash-?out (?:Premium|Amount)|probabil)"
    r"|time ?bank|bounty|^ (?:does not|doesn't) show cards",
    customs=Customs(refund_is_in_winnings=True, marks_who_is_out=False),
    states_rake=False,
    finish=_finish,
)

FORMAT = prose_format(
    "partypoker",
    "partypoker",
    _LAYOUT.read,
    rf"{_OPENING}\w",
    lead_in=r"Game #\d+ starts\.\s*+(?:#Game No.*+\s*+)?",
)
