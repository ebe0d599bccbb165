"""Parse hands from KingsClub, which writes each bet and call as a total for the street."""

from service.histories.formats.shared.hand_builder import HandBuilder, acts, posts, shows
from service.histories.formats.shared.patterns import CHAT_AFTER_COLON
from service.histories.formats.shared.text_parser import TextParser, text_format
from service.histories.record import ForcedBet, PlayerAction, SiteQuirks

_ALL_IN = "(?:,? and is all in)?"


def _street(builder: HandBuilder, board: str | None, street: str, cards: str) -> None:
    """Deal a street. At all-in-or-fold tables the flop comes first, and the blinds stay live."""
    has_blinds = any(isinstance(e, ForcedBet) and e.kind != "ante" for e in builder.record.events)
    if street == "FLOP" and has_blinds and not builder.has(PlayerAction):
        builder.add_street_cards(street, cards, board)
        builder.record.exposed = len(builder.record.boards[0])
        builder.record.stakes.betting = "no_limit"  # whatever the header says
    else:
        builder.street(street, cards, board)


def _finish(builder: HandBuilder) -> None:
    builder.record.ends_with_payouts = True


_PARSER = TextParser(
    header=r"#(?P<number>\d+): (?P<title>.*+)\n(?P<time>\d.*)",
    header_lines=2,
    player_lines={
        r" folds": HandBuilder.fold,
        r" checks": acts("check"),
        rf" calls {{X}}{_ALL_IN}": acts("call", "total"),
        rf" bets {{X}}{_ALL_IN}": acts("bet", "total"),
        rf" raises to {{X}}{_ALL_IN}": acts("raise", "total"),
        rf": posts the small blind {{X}}{_ALL_IN}": posts("small_blind"),
        rf": posts the big blind {{X}}{_ALL_IN}": posts("big_blind"),
        rf": posts ante {{X}}{_ALL_IN}": posts("ante"),
        r" shows {C}.*": shows("shown"),
    },
    dealer_lines={
        r"Seat (\d{1,3}): (.+) \({X}\)": HandBuilder.seat,
        r"Table '(.*)' Seat (\d{1,3}) is the button": HandBuilder.table,
        r"\*\*\* (?:BOARD (\d) - )?(FLOP|TURN|RIVER) \*\*\*{B}": _street,
        r"\*\*\* SUMMARY [* ]+": HandBuilder.start_summary,
        r"Dealt to (.+): (?:\[[X ]*\]|{C})": HandBuilder.dealt,
    },
    summary_player_lines={
        r" wins (?:pot )?\({X}\)(?: from ((?:main |side )?pot(?: \d+)?))?": HandBuilder.collect
    },
    summary_dealer_lines={r"Rake {X}": lambda builder, rake: builder.set_totals(None, rake)},
    ignored_lines=rf"^(?![^:]*: posts )(?:{CHAT_AFTER_COLON})|^Seat \d+: ",
    quirks=SiteQuirks(
        refund_is_in_winnings=False, marks_who_is_out=False, omits_a_lone_side_pot=True
    ),
    finish=_finish,
)

FORMAT = text_format(
    "kingsclub", "KingsClub", _PARSER.read, r"#(?<![a-z] #)\d+: +[(\[]?(?:\w+ +)?Limit\b"
)
