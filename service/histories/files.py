"""From a file's bytes to its hands, a hand at a time, in any mix of formats."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO, TextIOWrapper
from itertools import chain, groupby
from typing import NamedTuple

import chardet

from service.histories.formats import FORMATS
from service.histories.formats.shared.splitting import header_start
from service.histories.formats.shared.unread import SEAT_LINE, UNREAD, site_of
from service.histories.passage import Format, NumberedLine, Passage
from service.poker.text import series

_BLOCK = 256 * 1024  # characters at a time. The first hand must start within so many.
_REACH = 400  # characters, more than any signature has
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_MARKS = [
    *((mark, each) for each in (*FORMATS, UNREAD) for mark in each.signatures),
    (SEAT_LINE, None),
]

_MISHAPS = {
    r"(?i)--.*\nContent-Disposition: form-data": (
        "It is a form upload, as `curl -F` makes: use `curl --data-binary @FILE`."
    ),
    r"""[^\n]*(?:\)\.? ?Seat \d+: |['"\]\d]starting_stacks ?=|entry,at,order.{40})""": (
        "Its line ends are lost, as `curl -d` loses them: use `curl --data-binary @FILE`."
    ),
}


class UnknownFormatError(ValueError):
    """A file has no hand that can be read. The message says why, as far as can be told."""

    def __init__(self, cause: str) -> None:
        formats = series(each.title for each in FORMATS)
        super().__init__(f"No hand history was found. {cause} The formats read are {formats}.")
        self.cause = cause


class _Stretch(NamedTuple):
    """Some text that is all in one format."""

    format: Format
    line: int
    text: str


def read_passages(file: bytes) -> Iterator[Passage]:
    """Cut a file into its hands. One with no hand raises `UnknownFormatError` at once."""
    blocks = _decode(file)
    head = next(blocks, "")
    passages = _split(_stretches(_first_format(head), chain([head], blocks)))
    if (first := next(passages, None)) is None:
        raise UnknownFormatError("It has a heading, and no hand.")
    return _with_the_last_marked(first, passages)


def _decode(file: bytes) -> Iterator[str]:
    found = chardet.detect(file, max_bytes=len(file) + 1, include_encodings=_ENCODINGS)
    reader = TextIOWrapper(BytesIO(file), found["encoding"] or "utf-8", errors="replace")
    while text := reader.read(_BLOCK):
        text = text.removesuffix("\ufffd")  # many files in UTF-16 end in a stray byte
        # Joined files keep their byte-order marks, and text from a web page has no-break spaces.
        yield text.replace("\ufeff", "").replace("\u00a0", " ").replace("\u202f", " ")


def _with_the_last_marked(passage: Passage, others: Iterator[Passage]) -> Iterator[Passage]:
    for following in others:
        yield passage
        passage = following
    passage.is_last = True
    yield passage


def _first_format(head: str) -> Format:
    for pattern, cause in _MISHAPS.items():
        if re.match(pattern, head):
            raise UnknownFormatError(cause)
    for _, found in _signs(head):
        if found and found is not UNREAD:
            return found
    if site := site_of(head):
        raise UnknownFormatError(f"It looks like the format of {site}, which is not read.")
    raise UnknownFormatError("It is other text." if head.strip() else "It is empty.")


def _stretches(current: Format, blocks: Iterable[str]) -> Iterator[_Stretch]:
    line, text = 1, ""
    for block in chain(filter(None, blocks), [""]):
        text += block
        signs = _signs(text)
        # The end waits for the next block, in which a signature may go on.
        start, end = 0, _safe_end(text, signs) if block else len(text)
        for at, found in signs:
            if found is not current and at < end and _takes_over(text, at, found, current):
                cut = max(start, _start_of(found or UNREAD, text, at))
                yield _Stretch(current, line, text[start:cut])
                line += text.count("\n", start, cut)
                start, current = cut, found or UNREAD
        yield _Stretch(current, line, text[start:end])
        line += text.count("\n", start, end)
        text = text[end:]


def _signs(text: str) -> list[tuple[int, Format | None]]:
    """Find where each format shows itself. None stands for a seat's line in any prose."""
    matches = [(match, each) for mark, each in _MARKS for match in mark.finditer(text)]
    signs, end = [], 0
    for match, each in sorted(matches, key=lambda pair: pair[0].start()):
        # "CoinPoker Hand #" has another format's signature within it.
        if match.start() >= end:
            signs.append((match.start(), each))
            end = match.end()
    return signs


def _safe_end(text: str, signs: list[tuple[int, Format | None]]) -> int:
    """Find where text may be cut: at a line's end, or in one long line, at a hand's start."""
    most = max(0, len(text) - _REACH)
    end = text.rfind("\n", 0, most) + 1
    if len(text) - end < _BLOCK:
        return end
    return max((at for at, _ in signs if end < at < most), default=most)


def _takes_over(text: str, at: int, found: Format | None, current: Format) -> bool:
    if found is None:
        return not current.is_prose
    before = text[max(0, at - _REACH) : at].rpartition("\n")[2]
    is_quoted = before.count('"') % 2 == 1 and not before.endswith("}")  # chat, or a name
    return not is_quoted


def _start_of(found: Format, text: str, at: int) -> int:
    at = header_start(text, at)
    lead_in = re.compile(rf"(?:{found.lead_in})\Z").search(text, max(0, at - _REACH), at)
    return lead_in.start() if lead_in else at


def _split(stretches: Iterable[_Stretch]) -> Iterator[Passage]:
    for found, run in groupby(stretches, lambda stretch: stretch.format):
        yield from found.split(_lines(run))


def _lines(stretches: Iterable[_Stretch]) -> Iterator[NumberedLine]:
    """The lines that are not blank. A blank one shows only as a gap in their numbers."""
    for stretch in stretches:
        for line in enumerate(StringIO(stretch.text), stretch.line):
            if not line[1].isspace():
                yield line
