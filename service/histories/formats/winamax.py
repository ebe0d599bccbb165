"""Winamax, which counts an uncalled bet in the pot and in the winnings."""

from service.histories.formats.shared.chatter import AFTER_A_COLON
from service.histories.formats.shared.prose import Layout, prose_format
from service.histories.formats.shared.reader import HandReader, acts, posts, shows
from service.histories.money import CENTS
from service.histories.record import Act, Customs, ForcedBet

_ALL_IN = "(?: and is all-in)?"
_POT = r"((?:main |side )?pot(?: \d+)?)(?: ?\((?:HI|LO)\))?"


def _house_money_or_chat(reader: HandReader, amount: str) -> None:
    if not reader.has(ForcedBet):
        reader.house_money(amount)


def _finish(reader: HandReader) -> None:
    if not reader.has_stated_rake:
        raise reader.passage.cut_off()
    moves = (event for event in reader.record.events if isinstance(event, Act))
    if reader.is_tournament and any(move.amount % CENTS for move in moves):
        reader.record.may_not_add_up = "The record bets parts of a chip, and pays whole ones."


_LAYOUT = Layout(
    header=r"Poker - (?P<tournament>Tournament)?.* - HandId: #(?P<number>[\d-]+) - "
    r"(?P<title>.*?)(?: - (?P<time>\d{4}/.*))?$",
    by_player={
        r" folds": HandReader.fold,
        r" checks": acts("check"),
        rf" calls {{X}}{_ALL_IN}": acts("call"),
        rf" bets {{X}}{_ALL_IN}": acts("bet"),
        rf" raises {{x}} to {{X}}{_ALL_IN}": acts("raise", "total"),
        rf" posts small blind {{X}}{_ALL_IN}": posts("small_blind"),
        rf" posts big blind {{X}}{_ALL_IN}": posts("big_blind"),
        rf" posts small blind {{X}} out of position{_ALL_IN}": posts("both_blinds"),
        rf" posts big blind {{X}} out of position{_ALL_IN}": posts("entry"),
        rf" posts ante {{X}}{_ALL_IN}": posts("ante"),
        r" shows {C}.*": shows("shown"),
        rf" collected {{X}} from {_POT}": HandReader.collect,
    },
    by_dealer={
        r"Seat (\d{1,3}): (.+) \({X}?(?:, [^()]* bounty)?\)": HandReader.seat,
        r"Table:? '(.*)'[^']* Seat #(\d{1,3}) is the button": HandReader.table,
        r"\*\*\* (FLOP|TURN|RIVER) \*\*\*{B}": HandReader.street,
        r"\*\*\* SUMMARY \*\*\*": HandReader.start_summary,
        r"Dealt to (.+) {C}": HandReader.dealt,
        r"[\w -]{1,20} to Pot ?: total {X}": HandReader.house_money,
        r"\w{1,20} ?: total {X}": _house_money_or_chat,
    },
    summary_by_dealer={
        # A total such as 6.02k is rounded, and left out.
        r"Total pot (?:{X}|\S+) \| (?:Rake {X}|No rake)": HandReader.state_after_rake,
        r"Board:? (?:(\d) )?{C}": HandReader.tell_board,
        r"Seat (\d{1,3}): (.*)": HandReader.sum_up,
    },
    noise=AFTER_A_COLON,
    customs=Customs(refund_is_in_winnings=True, marks_who_is_out=False, sums_up_by_halves=True),
    finish=_finish,
)

FORMAT = prose_format("winamax", "Winamax", _LAYOUT.read, r"Poker +- (?=.{0,300}HandId)")
