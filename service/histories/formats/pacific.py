"""888poker, once Pacific Poker. Its amounts and ranks follow the player's language."""

import re

from service.histories.formats.shared.chatter import AFTER_A_COLON
from service.histories.formats.shared.prose import Layout, prose_format
from service.histories.formats.shared.reader import HandReader, acts, posts, shows
from service.histories.formats.shared.values import read_cards
from service.histories.passage import NoVerdictError
from service.histories.record import Act, Customs, ForcedBet, RecordedSeat
from service.poker.cards import Cards

_OPENING = r"\*\*\*\*\* ++[^*\n]{1,40} Hand +History +for +Game +"
_CHIPS = r" \[ ?{X} ?\]"
_SWEDISH = {"Kn": "J", "D": "Q", "K": "K", "E": "A"}
_DUTCH = {"B": "J", "V": "Q", "H": "K", "A": "A"}
_RANKS = _SWEDISH | _DUTCH
_GERMAN_SUITS = {"Kreuz": "c", "Karo": "d", "Herz": "h", "Pik": "s"}
_GERMAN_SUIT = re.compile("|".join(_GERMAN_SUITS))
_HAS_CARDS = re.compile(r"^\*\* Dealing |^Dealt to | (?:shows|mucks) \[")
_COURT_CARD = re.compile(r"(?<=[\[ ])(Kn|[A-SU-Z])(?=[cdhs](?:,| ?\]))")


def _cards(text: str) -> Cards:
    text = _GERMAN_SUIT.sub(lambda suit: _GERMAN_SUITS[suit[0]], text)
    return read_cards(_COURT_CARD.sub(lambda rank: _RANKS.get(rank[0], rank[0]), f"[{text}]"))


def _dead_blind(reader: HandReader, seat: RecordedSeat, dead: str, live: str) -> None:
    reader.add(ForcedBet(reader.line, reader.amount(dead), seat, "dead"))
    reader.add(ForcedBet(reader.line, reader.amount(live), seat, "entry"))


def _deal_holes(reader: HandReader) -> None:
    """Drop the folds of players who left before the deal, and so were never in the hand."""
    events = reader.record.events
    posted = {event.seat for event in events if isinstance(event, ForcedBet)}
    events[:] = [
        event
        for event in events
        if not (isinstance(event, Act) and event.move == "fold" and event.seat not in posted)
    ]


def _finish(reader: HandReader) -> None:
    if not reader.in_summary:
        raise reader.passage.cut_off()
    reader.record.ends_with_payouts = True
    lines = [text for _, text in reader.passage.lines if ' said, "' not in text]
    with_cards = filter(_HAS_CARDS.search, lines)
    ranks = set(_COURT_CARD.findall("".join(with_cards)))
    if not any(ranks <= set(language) for language in ("JQKA", _SWEDISH, _DUTCH)):
        raise NoVerdictError("unreadable", "The cards are named in a language that is not read.")


_LAYOUT = Layout(
    header=rf"{_OPENING}(?P<number>\d++).*+\n(?>(?P<title>.*?)(?: - \*\*\* (?P<time>.*))?\n)"
    r"(?:(?P<tournament>Tournament #.*) - )?Table (?P<table>.*?)(?: \d+ Max)?(?: \([^()]*\))?$",
    header_lines=3,
    by_player={
        r" folds": HandReader.fold,
        r" checks": acts("check"),
        rf" calls{_CHIPS}": acts("call"),
        rf" bets{_CHIPS}": acts("bet"),
        rf" raises{_CHIPS}": acts("raise"),
        rf" posts small blind{_CHIPS}": posts("small_blind"),
        rf" posts big blind{_CHIPS}": posts("big_blind"),
        rf" posts ante{_CHIPS}": posts("ante"),
        r" posts dead blind \[ ?{X} \+ {X} ?\]": _dead_blind,
    },
    by_dealer={
        r"Seat (\d{1,3}): (.+) \( ?{X} ?\)": HandReader.seat,
        r"Seat (\d{1,3}) is the button": HandReader.button,
        r"\*\* Dealing down cards \*\*": _deal_holes,
        r"\*\* Dealing (flop|turn|river) \*\*(.*)": HandReader.street,
        r"\*\* Summary \*\*": HandReader.start_summary,
        r"Dealt to (.+) {C}": HandReader.dealt,
    },
    summary_by_player={
        r" shows {C}": shows("shown"),
        r" mucks {C}": shows("mucked"),
        rf" collected{_CHIPS}": HandReader.collect,
    },
    noise=rf"{AFTER_A_COLON}|^Total number of players|^#Game No|^\((?:Hi|Lo):|did not show",
    customs=Customs(refund_is_in_winnings=False, marks_who_is_out=False),
    is_local=True,
    tidy=lambda line: line.strip().removeprefix("First runout "),  # even when there is only one
    cards=_cards,
    states_rake=False,
    finish=_finish,
)

FORMAT = prose_format("888", "888poker", _LAYOUT.read, rf"{_OPENING}\d")
