"""Parse hands from Winamax, which counts an uncalled bet in the pot and in the winnings."""

from service.histories.formats.shared.hand_builder import HandBuilder, acts, posts, shows
from service.histories.formats.shared.patterns import CHAT_AFTER_COLON
from service.histories.formats.shared.text_parser import TextParser, text_format
from service.histories.money import CENTS
from service.histories.record import ForcedBet, PlayerAction, SiteQuirks

_ALL_IN = "(?: and is all-in)?"
_POT = r"((?:main |side )?pot(?: \d+)?)(?: ?\((?:HI|LO)\))?"


def _house_money_or_chat(builder: HandBuilder, amount: str) -> None:
    if not builder.has(ForcedBet):
        builder.house_money(amount)


def _finish(builder: HandBuilder) -> None:
    if not builder.has_stated_rake:
        raise builder.hand_text.cut_off()
    moves = (event for event in builder.record.events if isinstance(event, PlayerAction))
    if builder.is_tournament and any(move.amount % CENTS for move in moves):
        builder.record.known_flaw = "The record has bets of part of a chip, but whole payouts."


_PARSER = TextParser(
    header=r"Poker - (?P<tournament>Tournament)?.* - HandId: #(?P<number>[\d-]+) - "
    r"(?P<title>.*?)(?: - (?P<time>\d{4}/.*))?$",
    player_lines={
        r" folds": HandBuilder.fold,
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
        rf" collected {{X}} from {_POT}": HandBuilder.collect,
    },
    dealer_lines={
        r"Seat (\d{1,3}): (.+) \({X}?(?:, [^()]* bounty)?\)": HandBuilder.seat,
        r"Table:? '(.*)'[^']* Seat #(\d{1,3}) is the button": HandBuilder.table,
        r"\*\*\* (FLOP|TURN|RIVER) \*\*\*{B}": HandBuilder.street,
        r"\*\*\* SUMMARY \*\*\*": HandBuilder.start_summary,
        r"Dealt to (.+) {C}": HandBuilder.dealt,
        r"[\w -]{1,20} to Pot ?: total {X}": HandBuilder.house_money,
        r"\w{1,20} ?: total {X}": _house_money_or_chat,
    },
    summary_dealer_lines={
        # A total such as 6.02k is rounded, so it is not captured.
        r"Total pot (?:{X}|\S+) \| (?:Rake {X}|No rake)": HandBuilder.set_totals_after_rake,
        r"Board:? (?:(\d) )?{C}": HandBuilder.note_board,
        r"Seat (\d{1,3}): (.*)": HandBuilder.read_seat_summary,
    },
    ignored_lines=CHAT_AFTER_COLON,
    quirks=SiteQuirks(
        refund_is_in_winnings=True, marks_who_is_out=False, summary_splits_high_and_low=True
    ),
    finish=_finish,
)

FORMAT = text_format("winamax", "Winamax", _PARSER.read, r"Poker +- (?=.{0,300}HandId)")
