"""Parse hands from the Winning Poker Network, in its formats from before and since 2019."""

from service.histories.formats.shared.hand_builder import HandBuilder, acts, posts, shows
from service.histories.formats.shared.patterns import CHAT_AFTER_COLON
from service.histories.formats.shared.text_parser import TextParser, text_format
from service.histories.hand_text import HandText
from service.histories.record import Collect, Record, RecordedSeat, Show, SiteQuirks

_QUIRKS = SiteQuirks(marks_who_is_out=False)
_ALL_IN = "(?: and is all-in)?"
_BEAST_FEE = 25  # cents
_OLD_HEADER = "Game started at: "


def _street(builder: HandBuilder, street: str, board: str | None, cards: str) -> None:
    builder.street(street, cards, board)


def _finish(builder: HandBuilder) -> None:
    record = builder.record
    if record.stated.total is None:
        raise builder.hand_text.cut_off()
    if (
        any(mark in (record.table or "") for mark in ("Beast", "(JP)"))
        and not builder.is_tournament
    ):
        record.stated.hidden_fee = _BEAST_FEE
    if len(record.boards) > 1 and builder.has(Collect):
        builder.summary_payouts.clear()  # the site's summary is wrong when a hand is run twice
    # If only the summary gives the payouts, it must list every player for them to be complete.
    is_paid_in_play = "\n*** SHOW DOWN" in builder.hand_text.text
    record.may_be_cut_off |= not (is_paid_in_play or builder.is_summary_complete())


_CURRENT = TextParser(
    header=r"Hand #(?P<number>\d+) - (?:(?P<tournament>.*Tournament #\d+) - )?(?P<title>.*?)"
    r"(?: ?- (?P<time>\d{4}/.*))?$",
    player_lines={
        r" folds": HandBuilder.fold,
        r" checks": acts("check"),
        rf" calls {{X}}{_ALL_IN}": acts("call"),
        rf" bets {{X}}{_ALL_IN}": acts("bet"),
        rf" raises {{x}} to {{X}}{_ALL_IN}": acts("raise", "total"),
        rf" caps {{X}}{_ALL_IN}": acts("cap"),
        rf" posts the small blind {{X}}{_ALL_IN}": posts("small_blind"),
        rf" posts the big blind {{X}}{_ALL_IN}": posts("big_blind"),
        rf" posts ante {{X}}{_ALL_IN}": posts("ante"),
        rf" posts dead {{X}}{_ALL_IN}": posts("both_blinds"),
        rf" (?:posts )?straddles? {{X}}{_ALL_IN}": posts("straddle"),
        rf" posts {{X}}{_ALL_IN}": posts("entry"),
        r" shows {C}.*": shows("shown"),
        r" collected {X} from ((?:main|side) pot.*)": HandBuilder.collect,
    },
    dealer_lines={
        r"Seat (\d{1,3}): (.+) \({X}\)( is sitting out)?": HandBuilder.seat,
        r"\*\*\* (FLOP|TURN|RIVER)(?: (\d))? \*\*\*{B}": _street,
        r"\*\*\* SUMMARY \*\*\*": HandBuilder.start_summary,
        r"\*\*\* (?:HOLE CARDS|SHOW DOWN.*) \*\*\*|(?:Main|Side) pot.*": HandBuilder.ignore,
        r"Dealt to (.+) {C}": HandBuilder.dealt,
        r"Uncalled bet \({X}\) returned to (.+)": HandBuilder.refund,
        r"(?:Table ')?(.*?)'?(?: \d+-max)? Seat #(\d{1,3}) is the button": HandBuilder.table,
    },
    summary_dealer_lines={
        r"Total pot {X}(?: \| Rake {X})?(?: \| JP Fee {X})?": HandBuilder.set_totals_after_rake,
        r"Seat (\d{1,3}): (.*)": HandBuilder.read_seat_summary,
        r"Board (?:(\d) )?{C}": HandBuilder.note_board,
    },
    ignored_lines=rf"{CHAT_AFTER_COLON}|will be allowed to play"
    r"|^ (?:does not show|waits for big blind)",
    quirks=_QUIRKS,
    finish=_finish,
)


def _result(
    builder: HandBuilder, seat: RecordedSeat, shown: str | None, kept: str | None, collects: str
) -> None:
    if cards := shown or kept:
        builder.add(Show(builder.line, seat, builder.cards(cards), "shown" if shown else "known"))
    builder.collect(seat, collects)
    builder.summary_seats.add(seat)


_OLD = TextParser(
    header=rf"{_OLD_HEADER}(?P<time>.*)\nGame ID: (?P<number>\d+) (?P<stakes>\S+) "
    r"(?P<table>.*?(?P<tournament>Table \d+)?) ?[(\[](?P<title>[^()\[\]]*)[)\]][^()]*$",
    header_lines=2,
    player_lines={
        r" received (?:a card\.|(?:a )?card: {C})": shows("known"),
        r" folds": HandBuilder.fold,
        r" checks": acts("check"),
        r" calls \({X}\)": acts("call"),
        r" bets \({X}\)": acts("bet"),
        r" raises \({X}\)": acts("raise"),
        r" caps \({X}\)": acts("cap"),
        r" allin \({X}\)": acts("all_in"),
        r" allin": acts("disconnect"),
        r" has small blind \({X}\)": posts("small_blind"),
        r" has big blind \({X}\)": posts("big_blind"),
        r" posts \({X}\) as a dead bet": posts("dead"),
        r" posts \({X}\)": posts("entry"),
        r" straddles? \({X}\)": posts("straddle"),
        r" (?:posts )?ante \({X}\)": posts("ante"),
    },
    dealer_lines={
        r"Seat (\d{1,3}): (.+) \({X}\)\.": HandBuilder.seat,
        r"Seat (\d{1,3}) is the button": HandBuilder.button,
        r"\*\*\* (FLOP|TURN|RIVER) \*\*\*{B}": HandBuilder.street,
        r"Uncalled bet \({X}\) returned to (.+)": HandBuilder.refund,
        r"-+ Summary -+": HandBuilder.start_summary,
    },
    summary_player_lines={
        r" (?:shows: [^\[]*{C}.*|mucks \(does not show: {C}.*|[^\[]*)"
        r"Bets: {x}\. Collects: {X}\..*": _result
    },
    summary_dealer_lines={
        r"Pot: {X}\. Rake:? {X}(?:\. JP fee:? {X})?\.?": HandBuilder.set_totals_after_rake,
        r"Board:? (?:(\d) )?{C}": HandBuilder.note_board,
    },
    quirks=_QUIRKS,
    ignored_lines=rf"{CHAT_AFTER_COLON}|^Game ended at|^ (?:mucks cards|wait BB)",
    clean_line=lambda line: line.strip().removeprefix("*Player ").removeprefix("Player "),
    finish=_finish,
)


def _read(hand_text: HandText, record: Record) -> None:
    (_OLD if _OLD_HEADER in hand_text.lines[0][1] else _CURRENT).read(hand_text, record)


FORMAT = text_format(
    "winning",
    "the Winning Poker Network",
    _read,
    r"Hand +#\d+ +- (?= *[(\[]?[A-Z5]|.{0,300}\d{4}/\d\d/\d\d)",
    rf"{_OLD_HEADER} *\d",
)
