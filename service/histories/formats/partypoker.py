"""Parse hands from partypoker. Since 2021 it uses different brackets, and pays in a summary."""

import re

from service.histories.formats.shared.hand_builder import HandBuilder, acts, posts, shows
from service.histories.formats.shared.patterns import expand_pattern
from service.histories.formats.shared.text_parser import TextParser, text_format
from service.histories.money import CENTS
from service.histories.record import CashOut, Collect, RecordedSeat, Show, SiteQuirks

_OPENING = r"\*\*\*\*\* +Hand +History +[Ff]or +Game +"
_ROUNDED_FROM = 10**7 * CENTS
_CHIPS = r" *[\[(] ?{X} ?[\])]\.?"
_WINS = r" wins +(?:(?:Lo|Hi) \()?{X}(?: chips)?\)?(?: from (?:the )?(main pot|side pot ?\d*))?"
_MORE_WINS = re.compile(expand_pattern(_WINS))
_POT = re.compile(expand_pattern(r"Pot(?: \d+)?: {X}"), re.IGNORECASE)
_COLLECTED = re.compile(expand_pattern(r"collected {X}"), re.IGNORECASE)


def _pots(builder: HandBuilder, pots: str, rake: str | None) -> None:
    stated = builder.record.stated
    builder.set_totals(None, rake)
    stated.pots = list(map(builder.amount, _POT.findall(pots)))
    stated.total = sum(stated.pots) + (stated.rake or 0)


def _result(
    builder: HandBuilder, seat: RecordedSeat, cashed: str | None, text: str, cards: str | None
) -> None:
    is_whole = builder.line < builder.hand_text.lines[-1][0] or builder.hand_text.lines[-1][
        1
    ].endswith("\n")
    if is_whole or re.search(r"(?:net|lost) \D{0,3}\d", text):
        builder.summary_seats.add(seat)
    if cards:
        builder.add(Show(builder.line, seat, builder.cards(cards), "shown"))
    if (collected := _COLLECTED.search(text)) and cashed:
        builder.add(CashOut(builder.line, builder.amount(collected[1]), seat, forgone=None))
    elif collected:
        builder.collect(seat, collected[1])


def _wins(
    builder: HandBuilder, seat: RecordedSeat, amount: str, pot: str | None, rest: str | None
) -> None:
    """Pay a winner, and any others that the Mac client has put on the same line."""
    builder.collect(seat, amount, pot)
    for more in _MORE_WINS.finditer(rest or ""):
        names = (name for name in builder.names if more.string.endswith(name, 0, more.start()))
        builder.collect(builder.player(next(names, "")), more[1], more[2])


def _in_a_tournament(builder: HandBuilder) -> None:
    builder.is_tournament = True


def _finish(builder: HandBuilder) -> None:
    collects = (event for event in builder.record.events if isinstance(event, Collect))
    if builder.in_summary and any(collect.amount >= _ROUNDED_FROM for collect in collects):
        builder.record.known_flaw = "The record rounds its amounts to seven digits."
    builder.record.ends_with_payouts = not builder.in_summary
    builder.record.may_be_cut_off |= builder.in_summary and not builder.is_summary_complete()


_PARSER = TextParser(
    header=rf"{_OPENING}(?P<number>\w++).*+\n(?P<title>.*?)"
    r"(?: ?- ?(?P<time>(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun).*))?$",
    header_lines=2,
    player_lines={
        r" folds": HandBuilder.fold,
        r" checks": acts("check"),
        rf" calls{_CHIPS}": acts("call"),
        rf" bets{_CHIPS}": acts("bet"),
        rf" raises{_CHIPS}": acts("raise"),
        r" raises {x} to {X}": acts("raise", "total"),
        rf" is all-In{_CHIPS}": acts("all_in"),
        r" is all-In\.?": HandBuilder.ignore,
        rf" posts small blind{_CHIPS}": posts("small_blind"),
        rf" posts big blind{_CHIPS}": posts("big_blind"),
        rf" posts big blind \+ dead{_CHIPS}": posts("both_blinds"),
        rf" posts button blind{_CHIPS}": posts("entry"),
        rf" posts ante(?: of)?{_CHIPS}": posts("ante"),
        r" shows ?{C}.*": shows("shown"),
        r" (?:doesn't|does not) show ?{C}.*": shows("mucked"),
        rf"{_WINS}( with .*|\..* wins .*|\.)?": _wins,
    },
    dealer_lines={
        r"Seat ?(\d{1,3}): (.+?) \( ?{X} ?\)": HandBuilder.seat,
        r"\*\* Dealing (Flop|Turn|River) \*\*(.*)": HandBuilder.street,
        r"\*\* Summary \*\*": HandBuilder.start_summary,
        r"Trny: ?\d.*": _in_a_tournament,
        r"Dealt to (.+) {C}": HandBuilder.dealt,
        r"Seat (\d{1,3}) is the button": HandBuilder.button,
        r"Table +(.*?)(?: \( ?(?:Real|Play) Money ?\))?(?: -- Seat (\d{1,3}) is the button)?": (
            HandBuilder.table
        ),
    },
    summary_player_lines={r"( Cashed out)? +balance ([^\[]*)(?:{C}.*)?": _result},
    summary_dealer_lines={
        r"(Main Pot: .*?)(?: Rake: {X})?": _pots,
        r"Board:? (?:(\d) )?{C}": HandBuilder.note_board,
    },
    ignored_lines=r"^[^\[(]*: |^Total number of players|^#?Game (?:No|#)|^Blinds"
    r"|^Creating (?:Main|Side) Pot|^ shows.* for low|^ (?:Cash-?out (?:Premium|Amount)|probabil)"
    r"|time ?bank|bounty|^ (?:does not|doesn't) show cards",
    quirks=SiteQuirks(refund_is_in_winnings=True, marks_who_is_out=False),
    states_rake=False,
    finish=_finish,
)

FORMAT = text_format(
    "partypoker",
    "partypoker",
    _PARSER.read,
    rf"{_OPENING}\w",
    preceded_by=r"Game #\d+ starts\.\s*+(?:#Game No.*+\s*+)?",
)
