"""Parse hands from Bovada, Ignition and Bodog, which name players by their positions."""

import re
from itertools import groupby

from service.histories.formats.shared.hand_builder import HandBuilder, acts, posts, shows
from service.histories.formats.shared.text_parser import TextParser, text_format
from service.histories.record import (
    Collect,
    ForcedBet,
    ForcedBetKind,
    PlayerAction,
    RecordedSeat,
    Refund,
    SiteQuirks,
)

_SITES = ("Bovada", "Ignition", "Bodog")
_KNOWN_BRANDS = re.compile("|".join(_SITES))
_NOTE = r"(?: chip info)?(?: ?\([^()]*\))?"  # such as (timeout)


def _street(builder: HandBuilder, street: str, cards: str) -> None:
    builder.record.quirks = builder.record.quirks._replace(streets_are_marked=True)
    builder.street(street, cards)


def _set_dealer(builder: HandBuilder, seat: RecordedSeat) -> None:
    builder.record.button = seat.number  # the seat number in this line may not match any seat


def _deal_holes(builder: HandBuilder) -> None:
    """Convert all-ins before the deal to forced bets, as the site writes a short post that way."""
    events = builder.record.events
    antes = {e.seat: e.amount for e in events if isinstance(e, ForcedBet) and e.kind == "ante"}
    for act in [e for e in events if isinstance(e, PlayerAction) and e.move == "all_in"]:
        ante = 0 if act.seat in antes else min(act.amount, max(antes.values(), default=0))
        parts: list[tuple[ForcedBetKind, int]] = [
            ("ante", ante),
            (_blind_of(act.seat, len(builder.seats)), act.amount - ante),
        ]
        place = events.index(act)
        events[place : place + 1] = [
            ForcedBet(act.line, chips, act.seat, kind) for kind, chips in parts if chips
        ]


def _blind_of(seat: RecordedSeat, seated: int) -> ForcedBetKind:
    if seat.name.startswith("Big Blind"):
        return "big_blind"
    return "small_blind" if seat.name.startswith("Small Blind") or seated == 2 else "entry"


def _refund(builder: HandBuilder, seat: RecordedSeat, amount: str) -> None:
    builder.add(Refund(builder.line, builder.amount(amount), seat))


def _total(builder: HandBuilder, total: str, rake: str | None) -> None:
    if rake:
        builder.set_totals(total, rake)
    builder.record.stated.total = builder.amount(total)


def _board(builder: HandBuilder, cards: str) -> None:
    if board := builder.cards(cards):
        builder.record.boards[:1] = [board]


def _repeats_a_line(builder: HandBuilder) -> bool:
    """Return whether a line appears three times in a row, as it does in a few corrupt files.

    Twice is normal, because a player's high and low may be paid in identical lines.
    """
    runs = groupby(text for _, text in builder.hand_text.lines if " : " in text)
    return any(len(list(run)) > 2 for _, run in runs)


def _finish(builder: HandBuilder) -> None:
    record = builder.record
    record.hero = next((seat for seat in record.seats if seat.name.endswith("[ME]")), None)
    if not _KNOWN_BRANDS.search(builder.hand_text.lines[0][1]):
        record.quirks = record.quirks._replace(may_pay_before_the_rake=True)
    if _repeats_a_line(builder):
        record.known_flaw = "The record repeats some of its lines."
    # Zone Poker often leaves the summary of a whole hand empty.
    if record.stated.total is None and not (builder.in_summary and builder.has(Collect)):
        raise builder.hand_text.cut_off()


_PARSER = TextParser(
    header=r"Hand #(?P<number>\w+):?(?P<title>(?:.*?(?:TBL|ID)#(?P<table>\w+))?.*?)"
    r"(?: - (?P<time>\d{4}-.*))?$",
    player_lines={
        r" : Card dealt to a spot {C}": shows("known"),
        rf" : Folds?{_NOTE}(?: & shows?{_NOTE}(?: {{C}})?.*)?": HandBuilder.fold,
        rf" : Checks?{_NOTE}": acts("check"),
        rf" : Calls?{_NOTE} {{X}}": acts("call"),
        rf" : Bets?{_NOTE} {{X}}": acts("bet"),
        rf" : (?:Raises?{_NOTE}|All-in ?\(raise[^()]*\))(?: {{x}} to)? {{X}}": acts(
            "raise", "total"
        ),
        rf" : All-in{_NOTE} {{X}}": acts("all_in"),
        r" : (?:Ante/)?Small blind {X}": posts("small_blind"),
        r" : Big blind(?:/Bring in)? {X}": posts("big_blind"),
        r" : Posts chip {X}": posts("entry"),
        r" : Posts dead chip {X}": posts("both_blinds"),
        r" : Set dealer.*": _set_dealer,
        r" : Ante chip {X}": posts("ante"),
        r" : Return uncalled portion of bet {X}": _refund,
        # This line lists the best five cards, not the hole cards.
        r" : Showdown\b.*": shows("tabled"),
        r" : Mucks?\b.*": shows("mucked"),
        r" : Hand result(?:-Side pot)? {X}": HandBuilder.collect,
    },
    dealer_lines={
        r"Seat (\d{1,6}): (.+) \({X} in chips\)": HandBuilder.seat,
        r"\*\*\* (FLOP|TURN|RIVER) \*\*\*{B}": _street,
        r"\*\*\* HOLE CARDS \*\*\*": _deal_holes,
        r"\*\*\* SUMMARY \*\*\*": HandBuilder.start_summary,
    },
    summary_dealer_lines={
        r"Total Pot ?\({X}\)(?: \| Rake ?\({X}\))?": _total,
        r"Board {C}": _board,
        r"Seat[+ ]\d.*": HandBuilder.ignore,  # these lines often omit cards and amounts
    },
    ignored_lines=r"Set dealer|Table (?:deposit|Info:)|^Player Info:|Does not show|Ranking \d"
    r"|Draw for dealer|Prize (?:Cash|Tournament)|BOUNTY PRIZE|Rebuyin|Double rebuys|Addon"
    r"|^Seating Info:|(?:Enter|Leave) ?\(Auto|Table (?:enter|leave)|Seat (?:sit|stand|re-)"
    r"|^ : (?:Stand|Re-join|Sit out)",
    quirks=SiteQuirks(
        refund_is_in_winnings=False,
        marks_who_is_out=False,
        seats_are_in_order=True,
        streets_are_marked=False,  # histories from 2012 have no street lines
        names_are_positions=True,
    ),
    clean_line=lambda line: " ".join(line.split()),
    states_rake=False,
    finish=_finish,
)

FORMAT = text_format(
    "bovada",
    "Bovada and Ignition",
    _PARSER.read,
    *(rf"{site}[\w. ]{{0,20}} Hand #\w" for site in _SITES),
    # The same format under another site's name.
    r"#(?<=Hand #)\w{1,40}:?(?= .{0,200}(?:TBL|ID)#\w)",
)
