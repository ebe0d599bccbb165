"""The Winning Poker Network, in the layout that it has had since 2019 and in the one before."""

from service.histories.formats.shared.chatter import AFTER_A_COLON
from service.histories.formats.shared.prose import Layout, prose_format
from service.histories.formats.shared.reader import HandReader, acts, posts, shows
from service.histories.passage import Passage
from service.histories.record import Collect, Customs, Record, RecordedSeat, Show

_CUSTOMS = Customs(marks_who_is_out=False)
_ALL_IN = "(?: and is all-in)?"
_BEAST_FEE = 25  # cents
_OLD_HEADER = "Game started at: "


def _street(reader: HandReader, street: str, board: str | None, cards: str) -> None:
    reader.street(street, cards, board)


def _finish(reader: HandReader) -> None:
    record = reader.record
    if record.stated.total is None:
        raise reader.passage.cut_off()
    if any(mark in (record.table or "") for mark in ("Beast", "(JP)")) and not reader.is_tournament:
        record.stated.hidden_fee = _BEAST_FEE
    if len(record.boards) > 1 and reader.has(Collect):
        reader.summed_up.clear()  # the site's summary is wrong when a hand is run twice
    # Where the payouts are in the summary alone, they are whole once it has reached every seat.
    is_paid_in_play = "\n*** SHOW DOWN" in reader.passage.text
    record.may_be_cut_off |= not (is_paid_in_play or reader.has_summed_up_all())


_CURRENT = Layout(
    header=r"Hand #(?P<number>\d+) - (?:(?P<tournament>.*Tournament #\d+) - )?(?P<title>.*?)"
    r"(?: ?- (?P<time>\d{4}/.*))?$",
    by_player={
        r" folds": HandReader.fold,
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
        r" collected {X} from ((?:main|side) pot.*)": HandReader.collect,
    },
    by_dealer={
        r"Seat (\d{1,3}): (.+) \({X}\)( is sitting out)?": HandReader.seat,
        r"\*\*\* (FLOP|TURN|RIVER)(?: (\d))? \*\*\*{B}": _street,
        r"\*\*\* SUMMARY \*\*\*": HandReader.start_summary,
        r"\*\*\* (?:HOLE CARDS|SHOW DOWN.*) \*\*\*|(?:Main|Side) pot.*": HandReader.ignore,
        r"Dealt to (.+) {C}": HandReader.dealt,
        r"Uncalled bet \({X}\) returned to (.+)": HandReader.refund,
        r"(?:Table ')?(.*?)'?(?: \d+-max)? Seat #(\d{1,3}) is the button": HandReader.table,
    },
    summary_by_dealer={
        r"Total pot {X}(?: \| Rake {X})?(?: \| JP Fee {X})?": HandReader.state_after_rake,
        r"Seat (\d{1,3}): (.*)": HandReader.sum_up,
        r"Board (?:(\d) )?{C}": HandReader.tell_board,
    },
    noise=rf"{AFTER_A_COLON}|will be allowed to play"
    r"|^ (?:does not show|waits for big blind)",
    customs=_CUSTOMS,
    finish=_finish,
)


def _result(
    reader: HandReader, seat: RecordedSeat, shown: str | None, kept: str | None, collects: str
) -> None:
    if cards := shown or kept:
        reader.add(Show(reader.line, seat, reader.cards(cards), "shown" if shown else "known"))
    reader.collect(seat, collects)
    reader.summed_up_seats.add(seat)


_OLD = Layout(
    header=rf"{_OLD_HEADER}(?P<time>.*)\nGame ID: (?P<number>\d+) (?P<stakes>\S+) "
    r"(?P<table>.*?(?P<tournament>Table \d+)?) ?[(\[](?P<title>[^()\[\]]*)[)\]][^()]*$",
    header_lines=2,
    by_player={
        r" received (?:a card\.|(?:a )?card: {C})": shows("known"),
        r" folds": HandReader.fold,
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
    by_dealer={
        r"Seat (\d{1,3}): (.+) \({X}\)\.": HandReader.seat,
        r"Seat (\d{1,3}) is the button": HandReader.button,
        r"\*\*\* (FLOP|TURN|RIVER) \*\*\*{B}": HandReader.street,
        r"Uncalled bet \({X}\) returned to (.+)": HandReader.refund,
        r"-+ Summary -+": HandReader.start_summary,
    },
    summary_by_player={
        r" (?:shows: [^\[]*{C}.*|mucks \(does not show: {C}.*|[^\[]*)"
        r"Bets: {x}\. Collects: {X}\..*": _result
    },
    summary_by_dealer={
        r"Pot: {X}\. Rake:? {X}(?:\. JP fee:? {X})?\.?": HandReader.state_after_rake,
        r"Board:? (?:(\d) )?{C}": HandReader.tell_board,
    },
    customs=_CUSTOMS,
    noise=rf"{AFTER_A_COLON}|^Game ended at|^ (?:mucks cards|wait BB)",
    tidy=lambda line: line.strip().removeprefix("*Player ").removeprefix("Player "),
    finish=_finish,
)


def _read(passage: Passage, record: Record) -> None:
    (_OLD if _OLD_HEADER in passage.lines[0][1] else _CURRENT).read(passage, record)


FORMAT = prose_format(
    "winning",
    "the Winning Poker Network",
    _read,
    r"Hand +#\d+ +- (?= *[(\[]?[A-Z5]|.{0,300}\d{4}/\d\d/\d\d)",
    rf"{_OLD_HEADER} *\d",
)
