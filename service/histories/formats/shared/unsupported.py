"""Recognize text that cannot be parsed, so that it is reported and never silently skipped.

`UNSUPPORTED` stands for the formats of other sites. `MISENCODED` stands for text whose encoding
differs from the rest of its file.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from service.histories.formats.shared.splitting import SEATS_FOLLOW, split_at_headers
from service.histories.hand_text import (
    Format,
    HandText,
    NoVerdictError,
    NumberedLine,
    mark_header,
    start_patterns,
)
from service.histories.record import Record

_TRANSLATED = "PokerStars in a language other than English"
# Each pattern starts with literal text, which makes the search several times faster.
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

ENCODING_ADVICE = (
    "The file's encoding is the cause: it has a stray byte, or parts in two encodings. "
    "Audit the files that it was made from, or save it again as UTF-8."
)

_WIDE_READ_AS_NARROW = re.compile(r"\x00(?:[^\x00]\x00){12,}+")
_NARROW_READ_AS_WIDE = re.compile(r"[^\x00-\u08ff]{60,}+")
_SIX_WIDE = re.compile(r"[^\x00-\u08ff]{6}")
# The share of a run's bytes that must be ASCII. In real Chinese text, about half are.
_MIN_ASCII_SHARE = 0.85
# This matches a byte that could not be decoded, or UTF-8 that was decoded as Windows-1252.
_MISREAD = re.compile(r"[\x00\ufffd]|[ÂÃâð][\x80-\xbf\u0152-\u02dc\u2013-\u2122]")


def find_unsupported_site(text: str) -> str | None:
    """Return the name of the unsupported site whose format the text is in, if there is one."""
    return next((site for pattern, site in _SITES.items() if re.search(pattern, text)), None)


def _split_unsupported(lines: Iterable[NumberedLine]) -> Iterator[HandText]:
    """Split at headers. The first line counts as one, since a hand may be found by its seats."""
    return split_at_headers("", mark_header(iter(lines)))


def _read_unsupported(hand_text: HandText, record: Record) -> None:
    site = find_unsupported_site("".join([text for _, text in hand_text.lines[:2]]))
    what = (
        f"in the format of {site}, which is not read" if site else "whose header is not recognized"
    )
    raise NoVerdictError("unreadable", f"It looks like a hand {what}.")


UNSUPPORTED = Format(
    "",
    "",
    start_patterns(*_SITES),
    _split_unsupported,
    _read_unsupported,
    SEATS_FOLLOW,
    is_plain_text=True,
    preceded_by=r"(?<=\n\n)(?:[^\n={}<]+\n){1,4}",
)


def find_misencoded_spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield the spans of UTF-16 inside single-byte text, and of single-byte text inside UTF-16."""
    yield from (run.span() for run in _WIDE_READ_AS_NARROW.finditer(text))
    if not _SIX_WIDE.search(text[::10]):  # a tenth of the text is enough to rule such a run out
        return
    for run in _NARROW_READ_AS_WIDE.finditer(text):
        written = run[0][:200].encode("utf-16-le")
        if sum(byte < 0x80 for byte in written) > _MIN_ASCII_SHARE * len(written):
            yield run.span()


def has_encoding_errors(text: str) -> bool:
    """Return whether the text shows signs of having been decoded with the wrong encoding."""
    return bool(_MISREAD.search(text))


def _split_misencoded(lines: Iterable[NumberedLine]) -> Iterator[HandText]:
    """Yield the whole span as one hand, since the starts of its hands cannot be found."""
    for number, _ in islice(lines, 1):
        yield HandText(MISENCODED.name, number)


def _read_misencoded(hand_text: HandText, record: Record) -> None:
    record.format = ""
    raise NoVerdictError("unreadable", f"Text that may be hands cannot be read. {ENCODING_ADVICE}")


# The span may be preceded by a byte-order mark, and by the letter before the first zero byte.
MISENCODED = Format(
    "misencoded",
    "",
    (),
    _split_misencoded,
    _read_misencoded,
    "",
    preceded_by=r"(?:ÿþ|þÿ|\ufffd\ufffd)?[ -~]?",
)
