"""Text that was not in its file's encoding. It is never guessed at: the cause is named."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from service.histories.passage import Format, NoVerdictError, NumberedLine, Passage
from service.histories.record import Record

ADVICE = (
    "The file's encoding is the cause: it has a stray byte, or parts in two encodings. "
    "Audit the files that it was made from, or save it again as UTF-8."
)

_WIDE_READ_AS_NARROW = re.compile(r"\x00(?:[^\x00]\x00){12,}+")
_NARROW_READ_AS_WIDE = re.compile(r"[^\x00-\u08ff]{60,}+")
_SIX_WIDE = re.compile(r"[^\x00-\u08ff]{6}")
_LEAST_ASCII = 0.85  # of such a run's bytes. Chinese has about half.
# A byte that had no meaning, or UTF-8 that was read as Windows-1252.
_MISREAD = re.compile(r"[\x00\ufffd]|[ÂÃâð][\x80-\xbf\u0152-\u02dc\u2013-\u2122]")


def garbled_runs(text: str) -> Iterator[tuple[int, int]]:
    """Find UTF-16 within a file of single bytes, and the reverse."""
    yield from (run.span() for run in _WIDE_READ_AS_NARROW.finditer(text))
    if not _SIX_WIDE.search(text[::10]):  # a tenth of the text is enough to rule such a run out
        return
    for run in _NARROW_READ_AS_WIDE.finditer(text):
        written = run[0][:200].encode("utf-16-le")
        if sum(byte < 0x80 for byte in written) > _LEAST_ASCII * len(written):
            yield run.span()


def is_misread(text: str) -> bool:
    return bool(_MISREAD.search(text))


def _split(lines: Iterable[NumberedLine]) -> Iterator[Passage]:
    """Nothing tells where its hands start, so all of it is one passage."""
    for number, _ in islice(lines, 1):
        yield Passage(GARBLED.name, number)


def _read(passage: Passage, record: Record) -> None:
    record.format = ""
    raise NoVerdictError("unreadable", f"Text that may be hands cannot be read. {ADVICE}")


# Its lead-in is a byte-order mark, and the letter before the first zero.
GARBLED = Format("garbled", "", (), _split, _read, "", lead_in=r"(?:ÿþ|þÿ|\ufffd\ufffd)?[ -~]?")
