"""Parse hands from 888poker, formerly Pacific Poker, which localizes amounts and card ranks."""

import re

from service.histories.formats.shared.hand_builder import HandBuilder, acts, posts, shows
from service.histories.formats.shared.patterns import CHAT_AFTER_COLON
from service.histories.formats.shared.text_parser import TextParser, text_format
from service.histories.formats.shared.values import read_cards
from service.histories.hand_text import NoVerdictError
from service.histories.record import ForcedBet, PlayerAction, RecordedSeat, SiteQuirks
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


def _dead_blind(builder: HandBuilder, seat: RecordedSeat, dead: str, live: str) -> None:
    builder.add(ForcedBet(builder.line, builder.amount(dead), seat, "dead"))
    builder.add(ForcedBet(builder.line, builder.amount(live), seat, "entry"))


def _deal_holes(builder: HandBuilder) -> None:
    """Drop the folds of players who left before the deal, and so were never in the hand."""
    events = builder.record.events
    posted = {event.seat for event in events if isinstance(event, ForcedBet)}
    events[:] = [
        event
        for event in events
        if not (
            isinstance(event, PlayerAction) and event.move == "fold" and event.seat not in posted
        )
    ]


def _finish(builder: HandBuilder) -> None:
    if not builder.in_summary:
        raise builder.hand_text.cut_off()
    builder.record.ends_with_payouts = True
    lines = [text for _, text in builder.hand_text.lines if ' said, "' not in text]
    with_cards = filter(_HAS_CARDS.search, lines)
    ranks = set(_COURT_CARD.findall("".join(with_cards)))
    if not any(ranks <= set(language) for language in ("JQKA", _SWEDISH, _DUTCH)):
        raise NoVerdictError("unreadable", "The cards are named in a language that is not read.")


_PARSER = TextParser(
    header=rf"{_OPENING}(?P<number>\d++).*+\n(?>(?P<title>.*?)(?: - \*\*\* (?P<time>.*))?\n)"
    r"(?:(?P<tournament>Tournament #.*) - )?Table (?P<table>.*?)(?: \d+ Max)?(?: \([^()]*\))?$",
    header_lines=3,
    player_lines={
        r" folds": HandBuilder.fold,
        r" checks": acts("check"),
        rf" calls{_CHIPS}": acts("call"),
        rf" bets{_CHIPS}": acts("bet"),
        rf" raises{_CHIPS}": acts("raise"),
        rf" posts small blind{_CHIPS}": posts("small_blind"),
        rf" posts big blind{_CHIPS}": posts("big_blind"),
        rf" posts ante{_CHIPS}": posts("ante"),
        r" posts dead blind \[ ?{X} \+ {X} ?\]": _dead_blind,
    },
    dealer_lines={
        r"Seat (\d{1,3}): (.+) \( ?{X} ?\)": HandBuilder.seat,
        r"Seat (\d{1,3}) is the button": HandBuilder.button,
        r"\*\* Dealing down cards \*\*": _deal_holes,
        r"\*\* Dealing (flop|turn|river) \*\*(.*)": HandBuilder.street,
        r"\*\* Summary \*\*": HandBuilder.start_summary,
        r"Dealt to (.+) {C}": HandBuilder.dealt,
    },
    summary_player_lines={
        r" shows {C}": shows("shown"),
        r" mucks {C}": shows("mucked"),
        rf" collected{_CHIPS}": HandBuilder.collect,
    },
    ignored_lines=rf"{CHAT_AFTER_COLON}|^Total number of players|^#Game No"
    r"|^\((?:Hi|Lo):|did not show",
    quirks=SiteQuirks(refund_is_in_winnings=False, marks_who_is_out=False),
    is_localized=True,
    clean_line=lambda line: line.strip().removeprefix(
        "First runout "
    ),  # the site writes this prefix even when there is only one board
    cards=_cards,
    states_rake=False,
    finish=_finish,
)

FORMAT = text_format("888", "888poker", _PARSER.read, rf"{_OPENING}\d")
