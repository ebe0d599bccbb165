"""KingsClub, where every bet and call is the player's total for the street."""

from service.histories.formats.shared.chatter import AFTER_A_COLON
from service.histories.formats.shared.prose import Layout, prose_format
from service.histories.formats.shared.reader import HandReader, acts, posts, shows
from service.histories.record import Act, Customs, ForcedBet

_ALL_IN = "(?:,? and is all in)?"


def _street(reader: HandReader, board: str | None, street: str, cards: str) -> None:
    """Deal a street. At all-in-or-fold tables the flop comes first, and the blinds stay live."""
    has_blinds = any(isinstance(e, ForcedBet) and e.kind != "ante" for e in reader.record.events)
    if street == "FLOP" and has_blinds and not reader.has(Act):
        reader.lay(street, cards, board)
        reader.record.exposed = len(reader.record.boards[0])
        reader.record.stakes.betting = "no_limit"  # whatever the header says
    else:
        reader.street(street, cards, board)


def _finish(reader: HandReader) -> None:
    reader.record.ends_with_payouts = True


_LAYOUT = Layout(
    header=r"#(?P<number>\d+): (?P<title>.*+)\n(?P<time>\d.*)",
    header_lines=2,
    by_player={
        r" folds": HandReader.fold,
        r" checks": acts("check"),
        rf" calls {{X}}{_ALL_IN}": acts("call", "total"),
        rf" bets {{X}}{_ALL_IN}": acts("bet", "total"),
        rf" raises to {{X}}{_ALL_IN}": acts("raise", "total"),
        rf": posts the small blind {{X}}{_ALL_IN}": posts("small_blind"),
        rf": posts the big blind {{X}}{_ALL_IN}": posts("big_blind"),
        rf": posts ante {{X}}{_ALL_IN}": posts("ante"),
        r" shows {C}.*": shows("shown"),
    },
    by_dealer={
        r"Seat (\d{1,3}): (.+) \({X}\)": HandReader.seat,
        r"Table '(.*)' Seat (\d{1,3}) is the button": HandReader.table,
        r"\*\*\* (?:BOARD (\d) - )?(FLOP|TURN|RIVER) \*\*\*{B}": _street,
        r"\*\*\* SUMMARY [* ]+": HandReader.start_summary,
        r"Dealt to (.+): (?:\[[X ]*\]|{C})": HandReader.dealt,
    },
    summary_by_player={
        r" wins (?:pot )?\({X}\)(?: from ((?:main |side )?pot(?: \d+)?))?": HandReader.collect
    },
    summary_by_dealer={r"Rake {X}": lambda reader, rake: reader.state(None, rake)},
    noise=rf"^(?![^:]*: posts )(?:{AFTER_A_COLON})|^Seat \d+: ",
    customs=Customs(
        refund_is_in_winnings=False, marks_who_is_out=False, omits_a_lone_side_pot=True
    ),
    finish=_finish,
)

FORMAT = prose_format(
    "kingsclub", "KingsClub", _LAYOUT.read, r"#(?<![a-z] #)\d+: +[(\[]?(?:\w+ +)?Limit\b"
)
