"""KingsClub, where every bet and call is the player's total for the street."""

from service.histories.formats.shared.hand import Hand, acts, posts, shows
from service.histories.formats.shared.prose import Layout, prose_format
from service.histories.record import Act, Customs, Post

_ALL_IN = "(?:,? and is all in)?"


def _street(hand: Hand, board: str | None, street: str, cards: str) -> None:
    """At all-in-or-fold tables the flop comes before the betting, and the blinds stay live."""
    has_blinds = any(isinstance(e, Post) and e.kind != "ante" for e in hand.record.events)
    if street == "FLOP" and has_blinds and not hand.has(Act):
        hand.lay(street, cards, board)
        hand.record.exposed = len(hand.record.boards[0])
        hand.record.stakes.betting = "no_limit"  # whatever the header says
    else:
        hand.street(street, cards, board)


_LAYOUT = Layout(
    header=r"#(?P<number>\d+): (?P<title>.*+)\n(?P<time>\d.*)",
    header_lines=2,
    by_player={
        r" folds": Hand.fold,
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
        r"Seat (\d{1,3}): (.+) \({X}\)": Hand.seat,
        r"Table '(.*)' Seat (\d{1,3}) is the button": Hand.table,
        r"\*\*\* (?:BOARD (\d) - )?(FLOP|TURN|RIVER) \*\*\*(.*)": _street,
        r"\*\*\* SUMMARY [* ]+": Hand.start_summary,
        r"Dealt to (.+): (?:\[[X ]*\]|{C})": Hand.dealt,
    },
    summary_by_player={
        r" wins (?:pot )?\({X}\)(?: from ((?:main |side )?pot(?: \d+)?))?": Hand.collect
    },
    summary_by_dealer={r"Rake {X}": lambda hand, rake: hand.state(None, rake)},
    customs=Customs(refund_is_in_winnings=False, marks_who_is_out=False),
)

FORMAT = prose_format("kingsclub", "KingsClub", _LAYOUT.read, r"#(?<! #)\d+: (?:\w+ )?Limit ")
