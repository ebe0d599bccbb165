"""Parse and check the values that every format has: the game, stakes, seats, cards and boards."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from service.histories.formats.shared.patterns import expand_pattern
from service.histories.hand_text import NoVerdictError
from service.histories.money import AmountParser, BadValueError
from service.histories.record import Record, RecordedSeat
from service.poker.betting.round import Betting
from service.poker.cards import (
    BOARD_SIZE,
    STREET_SIZES,
    Cards,
    InvalidCardError,
    parse_cards,
    parse_plain_cards,
)
from service.poker.limits import Bounds
from service.poker.table import Game
from service.poker.text import quote

_MAX_TITLE = 300  # characters. The longest real ones have half as many.

_LOW = (
    r"Hi(?:gh)? ?[/-]? ?Low?(?:[ -]Split)?|H[/-]?L\b"
    r"|(?:8|Eight)[ -]?(?:or|/|-)[ -]?(?:Better|b\b)|8o?b\b|Split\b"
)
_GAMES = re.compile(
    r"(?P<omaha>Omaha|Courchevel|\b[PNF]LO(?![a-z]))|(?P<hi_lo>\bBig[ -]?O\b|\b(?:L?O[/-]?8)b?\b)"
    r"|(?P<holdem>Hold.?\s?em|Short ?Deck|\b[NPF]LHE?\b)"
    r"|Stud|\b7CARD|Razz|Draw|Bad[aeu][cgu]|Pineapple|Irish|Fusion|Soko|Dram?aha|Lowball|Chinese|\b2-7\b",
    re.IGNORECASE,
)
# These words may come between "Omaha" and the stakes.
_WORDS = re.compile(
    rf"(?:[\s/-]|[)\]](?= *+[(\[]?(?:{_LOW}))"
    rf"|[(\[]?(?:(?P<low>{_LOW}|(?:8|Eight)\b(?![.,/]\d|-Game|-max))"
    r"|[456](?:[ -]?Cards?|\b(?![.,/]\d))|(?:Pot|No|Fix|Fixed)?[ -]?Limit\b|[PNF]L\b"
    r"|Hi(?:gh)?(?: Only)?\b|Poker\b|Zone ?Poker|Reshuffle|Cap\b|Double Board|Bomb Pot))*",
    re.IGNORECASE,
)
# One of these must come next. Any other word, or a stray byte, might name a different game.
_AFTER_THE_GAME = re.compile(
    r"$|postflop|[!-@\[-`{-~€£₹¥₩₽₮\u2013]|R\$|Level|Tournament|Game Table|Trny|\w+day",
    re.IGNORECASE,
)
_LOW_BEFORE = re.compile(rf"(?:{_LOW})(?: [456][ -]Card| (?:\w+ )?Limit){{0,3}} $", re.IGNORECASE)
_LOW_ANYWHERE = re.compile(rf"\b(?:{_LOW})", re.IGNORECASE)
_LIMITS = re.compile(
    r"(?P<pot_limit>Pot[ -]?Limit|\bPL(?:O|\b))|(?P<no_limit>No[ -]?Limit|\bNL(?:O|\b)|Fold Limit)"
    r"|(?P<fixed_limit>Limit\b|\bFL(?:O|\b)|\bLO-?8)",
    re.IGNORECASE,
)
_BETTING: tuple[Betting, ...] = ("pot_limit", "no_limit", "fixed_limit")

_STAKES = re.compile(expand_pattern(r"(?<![\d,.]){X} ?/ ?{X}(?: ?/ ?{X})?", is_localized=True))
_CAP = re.compile(expand_pattern(r"(?<![\d,.]){X} Cap\b"), re.IGNORECASE)

SEATS = Bounds(0, 99_999)  # some tournaments use entry numbers as seat numbers

_MAX_SEATED = 30  # more than any table, with those who sit out
_MAX_BOARDS = 9
_MAX_CARD_TEXT = 100
_MAX_LABEL = 200


def set_game(record: Record, title: str) -> None:
    """Set the record's game from a title. Raises `NoVerdictError` unless it is Omaha or hold'em."""
    game = read_game(title)
    record.title = title
    if game == "holdem":
        record.is_holdem = True
    else:
        record.game = game


@lru_cache(maxsize=256)
def read_game(title: str) -> Game | Literal["holdem"]:
    """Return the game that a title names, or raise `NoVerdictError` if it is unclear or another.

    The last game in the title counts, because the name of a club or a mixed game may come first.

    >>> [read_game(title) for title in ("Omaha/8 Pot Limit", "HORSE (Omaha H/L)", "PLO-5 ($1/$2)")]
    ['omaha-hi-lo', 'omaha-hi-lo', 'omaha']
    """
    named = _last_match(_GAMES, title)
    if not named or len(title) > _MAX_TITLE:
        raise _unknown_game(title)
    if not named.lastgroup:
        raise not_omaha()
    if named["holdem"]:
        return "holdem"
    words = _WORDS.match(title, named.end())
    if not words or not _AFTER_THE_GAME.match(title, words.end()):
        raise _unknown_game(title[named.start() :])
    if named["hi_lo"] or words["low"] or _LOW_BEFORE.search(title, 0, named.start()):
        return "omaha-hi-lo"
    if _LOW_ANYWHERE.search(title):
        raise _unknown_game(title)
    return "omaha"


@lru_cache(maxsize=256)
def read_betting(title: str) -> Betting | None:
    """Return the betting structure that a title names, if it names one.

    >>> read_betting("Omaha Hi/Lo Pot Limit"), read_betting("Omaha")
    ('pot_limit', None)
    """
    named = _last_match(_LIMITS, title)
    return next((betting for betting in _BETTING if named and named[betting]), None)


def _last_match(pattern: re.Pattern[str], title: str) -> re.Match[str] | None:
    matches = list(pattern.finditer(title[:_MAX_TITLE]))
    return matches[-1] if matches else None


def not_omaha() -> NoVerdictError:
    """Return the error that makes the audit skip a hand of another game."""
    return NoVerdictError("not_omaha", "The game is not Omaha.")


def _unknown_game(title: str) -> NoVerdictError:
    return NoVerdictError(
        "unreadable", f"The game cannot be identified from {quote(title.strip())}."
    )


def read_stakes(record: Record, title: str) -> None:
    """Set the record's betting structure, blinds and cap from a title."""
    stakes, read = record.stakes, AmountParser(is_localized=True).read
    if "NL postflop" in title:
        stakes.betting, stakes.after_flop = "pot_limit", "no_limit"
    else:
        stakes.betting = read_betting(title)
    # The posts determine the blinds, so stakes that cannot be parsed are ignored.
    with suppress(BadValueError):
        if found := _STAKES.findall(title):
            amounts = sorted(read(text) for text in found[-1] if text)  # an ante may be among them
            stakes.small, stakes.big = amounts[-2:]
            stakes.may_be_bets = stakes.big == 2 * stakes.small
        if cap := _CAP.search(title):
            stakes.cap = read(cap[1])


def seat_player(record: Record, name: str, number: object, stack: int | None) -> RecordedSeat:
    """Add a seat to the record and return it. Raises `BadValueError` if it is out of bounds."""
    if not isinstance(number, int) or number not in SEATS or len(record.seats) >= _MAX_SEATED:
        raise BadValueError(f"A table has at most {_MAX_SEATED} seats, numbered from {SEATS}.")
    record.seats.append(seat := RecordedSeat(to_text(name) or "", number, stack))
    return seat


def to_text(value: object) -> str | None:
    """Convert a name, number or time to short, valid Unicode text, or None if there is none."""
    if value is None or isinstance(value, (list, dict)):
        return None
    text = str(value)[:_MAX_LABEL]
    return (text if text.isascii() else text.encode(errors="replace").decode()) or None


def read_cards(written: object) -> Cards:
    """Read the cards in a string, or in a list of strings."""
    if isinstance(written, list) and all(isinstance(card, str) for card in written):
        written = " ".join(written)
    if not isinstance(written, str) or len(written) > _MAX_CARD_TEXT:
        raise BadValueError("Cards are written as in As Td.")
    try:
        return parse_plain_cards(written) or parse_cards(written)
    except InvalidCardError:
        raise BadValueError("Cards are written as in As Td.") from None


def deal_street(boards: list[Cards], street: int, cards: Cards) -> None:
    """Add a street's new cards to a board. A street that comes again starts another board."""
    size = STREET_SIZES[street - 1]
    waiting = (n for n, board in enumerate(boards) if len(board) < size)
    extend_board(boards, next(waiting, len(boards)), cards, size)


def extend_board(boards: list[Cards], index: int, cards: Cards, size: int = BOARD_SIZE) -> None:
    """Extend the board at `index` to `size` cards, ending with `cards`.

    If `cards` are too few, the earlier cards come from that board, or else from the first board.
    """
    if index > min(len(boards), _MAX_BOARDS):
        raise BadValueError("The boards are out of order, or there are too many.")
    if index == len(boards):
        boards.append(())
    lacking = max(0, size - len(cards))
    start = boards[index] if len(boards[index]) >= lacking else boards[0]
    boards[index] = start[:lacking] + cards
