"""Hands in formats that are not read. They are named in a refusal, and listed in a joined file."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from service.histories.formats.shared.splitting import SEATS_FOLLOW, split_prose
from service.histories.passage import (
    Format,
    Header,
    NoVerdictError,
    NumberedLine,
    Passage,
    signatures,
)
from service.histories.record import Record

_TRANSLATED = "PokerStars in a language other than English"
_SITES = {
    "Full Tilt before 2016": r"Full ?Tilt ?Poker Game #",
    "Absolute or UltimateBet": r"Stage #\w+: ",
    "Betclic": r"\*\*\* HEADER \*\*\*\s{1,9}Site: Betclic",
    "BetOnline": r"BetOnline Poker Game #",
    "Boss Media": r"<HISTORY ID=",
    "Cake": r"Hand#\w+ - ",
    "CoinPoker": r"CoinPoker Hand #",
    "Everleaf": r"Everleaf Gaming Game #",
    "iPoker's text export": r"GAME #\d+(?::| Version)",
    "Merge": r"<description type=",
    "Microgaming": r"<Game hhversion=",
    "Ongame": r"\*\*\*\*\* History for hand ",
    "Poker Mavens": r"Hand #\d+-\d+ - \d{4}-",
    _TRANSLATED: r"Ma(?:no (?:n.{1,30} de )?|in )PokerStars"
    r"|PokerStars(?![^\n]{0,30}(?:[Hh]and|Game|Tournament) #)[^\n\"]{1,25}?\d{8} ?:",
    "Unibet": r"Unibet Hand #",
}

SEAT_LINE = re.compile(r"Seat(?<![^\n]Seat) \d+ ?[:-] ")


def site_of(text: str) -> str | None:
    return next((site for site, mark in _SITES.items() if re.search(mark, text)), None)


def _split(lines: Iterable[NumberedLine]) -> Iterator[Passage]:
    """What comes before any header is a hand that was known by its seats."""
    rest = iter(lines)
    return split_prose("", chain(map(Header._make, islice(rest, 1)), rest))


def _read(passage: Passage, record: Record) -> None:
    site = site_of("".join([text for _, text in passage.lines[:2]]))
    what = (
        f"in the format of {site}, which is not read" if site else "whose start is of no known form"
    )
    raise NoVerdictError("unreadable", f"It looks like a hand {what}.")


UNREAD = Format(
    "",
    "",
    signatures(*_SITES.values()),
    _split,
    _read,
    SEATS_FOLLOW,
    is_prose=True,
    lead_in=r"(?<=\n\n)(?:[^\n={}<]+\n){1,4}",
)
