"""Tell the game and its limit from what a header calls them, or refuse to guess."""

import re
from functools import lru_cache
from typing import Literal

from service.histories.passage import NoVerdictError
from service.histories.record import Record
from service.poker.betting.structures import Betting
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
# The words that may follow Omaha's name, up to the stakes or the like.
_WORDS = re.compile(
    rf"(?:[\s/-]|[)\]](?= *+[(\[]?(?:{_LOW}))"
    rf"|[(\[]?(?:(?P<low>{_LOW}|(?:8|Eight)\b(?![.,/]\d|-Game|-max))"
    r"|[456](?:[ -]?Cards?|\b(?![.,/]\d))|(?:Pot|No|Fix|Fixed)?[ -]?Limit\b|[PNF]L\b"
    r"|Hi(?:gh)?(?: Only)?\b|Poker\b|Zone ?Poker|Reshuffle|Cap\b|Double Board|Bomb Pot))*",
    re.IGNORECASE,
)
# Any other word, or a stray byte, may change the game.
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


def name_game(record: Record, title: str) -> None:
    """Put a title's game into a record, or raise `NoVerdictError` if its money cannot be read."""
    game = read_game(title)
    record.title = title
    if game == "holdem":
        record.is_holdem = True
    else:
        record.game = game


@lru_cache(maxsize=256)
def read_game(title: str) -> Game | Literal["holdem"]:
    """Tell the game from a title. The last one named counts: a club or a mix may name others first.

    >>> [read_game(title) for title in ("Omaha/8 Pot Limit", "HORSE (Omaha H/L)", "PLO-5 ($1/$2)")]
    ['omaha-hi-lo', 'omaha-hi-lo', 'omaha']
    """
    named = _last_match(_GAMES, title)
    if not named or len(title) > _MAX_TITLE:
        raise _unsure(title)
    if not named.lastgroup:
        raise not_omaha()
    if named["holdem"]:
        return "holdem"
    words = _WORDS.match(title, named.end())
    if not words or not _AFTER_THE_GAME.match(title, words.end()):
        raise _unsure(title[named.start() :])
    if named["hi_lo"] or words["low"] or _LOW_BEFORE.search(title, 0, named.start()):
        return "omaha-hi-lo"
    if _LOW_ANYWHERE.search(title):
        raise _unsure(title)
    return "omaha"


@lru_cache(maxsize=256)
def read_betting(title: str) -> Betting | None:
    named = _last_match(_LIMITS, title)
    return next((betting for betting in _BETTING if named and named[betting]), None)


def _last_match(pattern: re.Pattern[str], title: str) -> re.Match[str] | None:
    matches = list(pattern.finditer(title[:_MAX_TITLE]))
    return matches[-1] if matches else None


def not_omaha() -> NoVerdictError:
    return NoVerdictError("not_omaha", "The game is not Omaha.")


def _unsure(title: str) -> NoVerdictError:
    return NoVerdictError("unreadable", f"The game cannot be told from {quote(title.strip())}.")
