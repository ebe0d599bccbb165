"""Hands in formats that are not read. They are named in a refusal, and listed in a joined file."""

import re
from collections.abc import Iterable, Iterator

from service.histories.formats.shared.splitting import split_prose
from service.histories.passage import Format, NoVerdictError, NumberedLine, Passage, signatures
from service.histories.record import Record

_TRANSLATED = "PokerStars in a language other than English"
_SITES = {
    "Full Tilt before 2016": r"Full ?Tilt ?Poker Game #",
    "Absolute or UltimateBet": r"Stage #\w+: ",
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
_HEADER = re.compile("|".join(_SITES.values()))

SEAT_LINE = re.compile(r"Seat(?<![^\n]Seat) \d+ ?[:-] ")


def site_of(text: str) -> str | None:
    return next((site for site, mark in _SITES.items() if re.search(mark, text)), None)


def _find_header(line: str, current: Passage | None) -> int | None:
    return 0 if _HEADER.search(line) or (not current and SEAT_LINE.match(line)) else None


def _split(lines: Iterable[NumberedLine]) -> Iterator[Passage]:
    return split_prose("", lines, _find_header)


def _read(passage: Passage, record: Record) -> None:
    site = site_of(passage.lines[0][1]) if passage.lines else None
    what = f"the format of {site}, which" if site else "a format that"
    raise NoVerdictError("unreadable", f"It looks like a hand in {what} is not read.")


UNREAD = Format(
    "",
    "",
    signatures(*_SITES.values()),
    _split,
    _read,
    is_prose=True,
    lead_in=r"(?<=\n\n)(?:[^\n={}<]+\n){1,4}",
)
