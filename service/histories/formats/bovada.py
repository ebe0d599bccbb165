"""Bovada, Ignition and Bodog, where players go by their positions."""

import re
from itertools import groupby

from service.histories.formats.shared.prose import Layout, prose_format
from service.histories.formats.shared.reader import HandReader, acts, posts, shows
from service.histories.record import (
    Act,
    Collect,
    Customs,
    ForcedBet,
    ForcedBetKind,
    RecordedSeat,
    Return,
)

_SITES = ("Bovada", "Ignition", "Bodog")
_SAMPLED_BRANDS = re.compile("|".join(_SITES))
_NOTE = r"(?: chip info)?(?: ?\([^()]*\))?"  # such as (timeout)


def _street(reader: HandReader, street: str, cards: str) -> None:
    reader.record.customs = reader.record.customs._replace(streets_are_marked=True)
    reader.street(street, cards)


def _set_dealer(reader: HandReader, seat: RecordedSeat) -> None:
    reader.record.button = seat.number  # the number in the line may be of no seat


def _deal_holes(reader: HandReader) -> None:
    """Make forced bets of the all-ins so far, which is how a short ante or blind is written."""
    events = reader.record.events
    antes = {e.seat: e.amount for e in events if isinstance(e, ForcedBet) and e.kind == "ante"}
    for act in [e for e in events if isinstance(e, Act) and e.move == "all_in"]:
        ante = 0 if act.seat in antes else min(act.amount, max(antes.values(), default=0))
        parts: list[tuple[ForcedBetKind, int]] = [
            ("ante", ante),
            (_blind_of(act.seat, len(reader.seats)), act.amount - ante),
        ]
        place = events.index(act)
        events[place : place + 1] = [
            ForcedBet(act.line, chips, act.seat, kind) for kind, chips in parts if chips
        ]


def _blind_of(seat: RecordedSeat, seated: int) -> ForcedBetKind:
    if seat.name.startswith("Big Blind"):
        return "big_blind"
    return "small_blind" if seat.name.startswith("Small Blind") or seated == 2 else "entry"


def _refund(reader: HandReader, seat: RecordedSeat, amount: str) -> None:
    reader.add(Return(reader.line, reader.amount(amount), seat))


def _total(reader: HandReader, total: str, rake: str | None) -> None:
    if rake:
        reader.state(total, rake)
    reader.record.stated.total = reader.amount(total)


def _board(reader: HandReader, cards: str) -> None:
    if board := reader.cards(cards):
        reader.record.boards[:1] = [board]


def _repeats_a_line(reader: HandReader) -> bool:
    """A few files have lines three or four times. A high and a low may be paid in the same two."""
    runs = groupby(text for _, text in reader.passage.lines if " : " in text)
    return any(len(list(run)) > 2 for _, run in runs)


def _finish(reader: HandReader) -> None:
    record = reader.record
    record.hero = next((seat for seat in record.seats if seat.name.endswith("[ME]")), None)
    if not _SAMPLED_BRANDS.search(reader.passage.lines[0][1]):
        record.customs = record.customs._replace(may_pay_before_the_rake=True)
    if _repeats_a_line(reader):
        record.may_not_add_up = "The record repeats some of its lines."
    # Zone Poker often leaves the summary of a whole hand empty.
    if record.stated.total is None and not (reader.in_summary and reader.has(Collect)):
        raise reader.passage.cut_off()


_LAYOUT = Layout(
    header=r"Hand #(?P<number>\w+):?(?P<title>(?:.*?(?:TBL|ID)#(?P<table>\w+))?.*?)"
    r"(?: - (?P<time>\d{4}-.*))?$",
    by_player={
        r" : Card dealt to a spot {C}": shows("known"),
        rf" : Folds?{_NOTE}(?: & shows?{_NOTE}(?: {{C}})?.*)?": HandReader.fold,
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
        r" : Showdown\b.*": shows("tabled"),  # its cards are the best five, and not the hole
        r" : Mucks?\b.*": shows("mucked"),
        r" : Hand result(?:-Side pot)? {X}": HandReader.collect,
    },
    by_dealer={
        r"Seat (\d{1,6}): (.+) \({X} in chips\)": HandReader.seat,
        r"\*\*\* (FLOP|TURN|RIVER) \*\*\*{B}": _street,
        r"\*\*\* HOLE CARDS \*\*\*": _deal_holes,
        r"\*\*\* SUMMARY \*\*\*": HandReader.start_summary,
    },
    summary_by_dealer={
        r"Total Pot ?\({X}\)(?: \| Rake ?\({X}\))?": _total,
        r"Board {C}": _board,
        r"Seat[+ ]\d.*": HandReader.ignore,  # these lose cards and amounts
    },
    noise=r"Set dealer|Table (?:deposit|Info:)|^Player Info:|Does not show|Ranking \d"
    r"|Draw for dealer|Prize (?:Cash|Tournament)|BOUNTY PRIZE|Rebuyin|Double rebuys|Addon"
    r"|^Seating Info:|(?:Enter|Leave) ?\(Auto|Table (?:enter|leave)|Seat (?:sit|stand|re-)"
    r"|^ : (?:Stand|Re-join|Sit out)",
    customs=Customs(
        refund_is_in_winnings=False,
        marks_who_is_out=False,
        seats_are_in_order=True,
        streets_are_marked=False,  # in 2012 they were not
        names_are_positions=True,
    ),
    tidy=lambda line: " ".join(line.split()),
    states_rake=False,
    finish=_finish,
)

FORMAT = prose_format(
    "bovada",
    "Bovada and Ignition",
    _LAYOUT.read,
    *(rf"{site}[\w. ]{{0,20}} Hand #\w" for site in _SITES),
    r"#(?<=Hand #)\w{1,40}:?(?= .{0,200}(?:TBL|ID)#\w)",  # the same under any other brand
)
