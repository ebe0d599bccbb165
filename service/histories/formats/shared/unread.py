"""Hands in formats that are not read. They are named in a refusal, and listed in a joined file."""

import re
from collections.abc import Iterable, Iterator

from service.histories.formats.shared.splitting import SEATS_FOLLOW, split_prose
from service.histories.passage import (
    Format,
    NoVerdictError,
    NumberedLine,
    Passage,
    headed,
    signatures,
)
from service.histories.record import Record

_TRANSLATED = "PokerStars in a language other than English"
# Each signature starts with plain text, which is searched for several times as fast.
_SITES = {
    r"Full ?Tilt ?Poker Game #": "Full Tilt before 2016",
    r"Stage #\w+: ": "Absolute or UltimateBet",
    r"\*\*\* HEADER \*\*\*\s{1,9}Site: Betclic": "Betclic",
    r"BetOnline Poker Game #": "BetOnline",
    r"<HISTORY ID=": "Boss Media",
    r"Hand#\w+ - ": "Cake",
    r"CoinPoker Hand #": "CoinPoker",
    r"Everleaf Gaming Game #": "Everleaf",
    r"GAME #\d+(?::| Version)": "iPoker's text export",
    r"<description type=": "Merge",
    r"<Game hhversion=": "Microgaming",
    r"\*\*\*\*\* History for hand ": "Ongame",
    r"Hand #\d+-\d+ - \d{4}-": "Poker Mavens",
    r"Unibet Hand #": "Unibet",
    r"Ma(?:no (?:n.{1,30} de )?|in )PokerStars": _TRANSLATED,
    r"PokerStars(?![^\n]{0,30}(?:[Hh]and|Game|Tournament) #)[^\n\"]{1,25}?\d{8} ?:": _TRANSLATED,
}

SEAT_LINE = re.compile(r"Seat(?<![^\n]Seat) \d+ ?[:-] ")


def site_of(text: str) -> str | None:
    return next((site for mark, site in _SITES.items() if re.search(mark, text)), None)


def _split(lines: Iterable[NumberedLine]) -> Iterator[Passage]:
    """What comes before any header is a hand that was known by its seats."""
    return split_prose("", headed(iter(lines)))


def _read(passage: Passage, record: Record) -> None:
    site = site_of("".join([text for _, text in passage.lines[:2]]))
    what = (
        f"in the format of {site}, which is not read" if site else "whose start is of no known form"
    )
    raise NoVerdictError("unreadable", f"It looks like a hand {what}.")


UNREAD = Format(
    "",
    "",
    signatures(*_SITES),
    _split,
    _read,
    SEATS_FOLLOW,
    is_prose=True,
    lead_in=r"(?<=\n\n)(?:[^\n={}<]+\n){1,4}",
)
