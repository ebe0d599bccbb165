"""From a file's bytes to its hands, a hand at a time, in any mix of formats."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO, TextIOWrapper
from itertools import chain, compress, groupby
from typing import NamedTuple

import chardet

from service.histories.formats import FORMATS
from service.histories.formats.shared import garbled
from service.histories.formats.shared.unread import UNREAD, site_of
from service.histories.passage import Format, NumberedLine, Passage, headed
from service.histories.spaces import with_plain_spaces
from service.histories.starts import REACH, Sign, StartFinder, first_seat, signs_in
from service.poker.text import series

_BLOCK = 256 * 1024  # characters at a time. The first hand must start within so many.
_MAX_LEAD_IN = 400  # characters
_MAX_KEPT_LINE = 32 * 1024  # characters. Each hand on a line searches all of it.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")

_MISHAPS = {
    r"(?i)--.*\nContent-Disposition: form-data": (
        "It is a form upload, as `curl -F` makes: use `curl --data-binary @FILE`."
    ),
    r"""[^\n]*(?:\)\.? ?Seat \d+: |['"\]\d]starting_stacks ?=|entry,at,order"?[-"])""": (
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
    has_a_header: bool  # as its first line


def read_passages(file: bytes) -> Iterator[Passage]:
    """Cut a file into its hands. One with no hand raises `UnknownFormatError` at once."""
    written: dict[int, str] = {}
    blocks = _without_no_break_spaces(_decode(file), written)
    head = next(blocks, "")
    stretches = _stretches(_first_format(head), chain([head], blocks))
    passages = _with_their_spelling(_split(stretches), written)
    if (first := next(passages, None)) is None:
        raise UnknownFormatError("It has a heading, and no hand.")
    return _with_the_last_marked(first, passages)


def _decode(file: bytes) -> Iterator[str]:
    found = chardet.detect(file, max_bytes=len(file) + 1, include_encodings=_ENCODINGS)
    reader = TextIOWrapper(BytesIO(file), found["encoding"] or "utf-8", errors="replace")
    while text := reader.read(_BLOCK):
        text = text.removesuffix("\ufffd")  # many files in UTF-16 end in a stray byte
        yield text.replace("\ufeff", "")  # joined files keep their byte-order marks


def _without_no_break_spaces(blocks: Iterable[str], written: dict[int, str]) -> Iterator[str]:
    """Yield each block with plain spaces, and keep the lines that had others, by their numbers."""
    first_line = 1
    for block in blocks:
        plain = with_plain_spaces(block)
        # In text from a web page every space is a no-break one, and none belongs to a name.
        if plain != block and " " in block:
            written |= {
                number: line
                for number, line in enumerate(block.split("\n"), first_line)
                if len(line) <= _MAX_KEPT_LINE and with_plain_spaces(line) != line
            }
        first_line += block.count("\n")
        yield plain


def _with_their_spelling(passages: Iterable[Passage], written: dict[int, str]) -> Iterator[Passage]:
    for passage in passages:
        if written and passage.lines:
            *others, last = dict(passage.lines)  # the last line may hold the next hand too
            lines = [*(written.pop(number, "") for number in others), written.get(last, "")]
            passage.written = "\n".join(filter(None, lines))
        yield passage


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
    signs = list(StartFinder().real(head, signs_in(head), len(head)))
    for sign in signs:
        if sign.format in FORMATS:
            return sign.format
    if site := site_of(head):
        raise UnknownFormatError(f"It looks like the format of {site}, which is not read.")
    if any(sign.format is garbled.GARBLED for sign in signs):
        raise UnknownFormatError(garbled.ADVICE)
    raise UnknownFormatError("It is other text." if head.strip() else "It is empty.")


def _stretches(current: Format, blocks: Iterable[str]) -> Iterator[_Stretch]:
    finder, line, text = StartFinder(), 1, ""
    for block in chain(filter(None, blocks), [""]):
        text += block
        signs = signs_in(text)
        # The end waits for the next block, in which a signature may go on.
        end = _safe_end(text, signs) if block else len(text)
        start, has_a_header = 0, False
        for cut, following, is_a_header in _cuts(text, current, finder.real(text, signs, end), end):
            yield _Stretch(current, line, text[start:cut], has_a_header)
            line += text.count("\n", start, cut)
            start, current, has_a_header = max(start, cut), following, is_a_header
        text = text[end:]


def _cuts(
    text: str, current: Format, signs: Iterable[Sign], end: int
) -> Iterator[tuple[int, Format, bool]]:
    """Say where each stretch ends, with the next one's format and whether it has a header."""
    start = 0
    for sign in chain(signs, [None]):
        at = max(start, sign.at if sign else end)
        # Prose sees a stray hand by itself. In another format, only its seats give it away.
        if not current.is_prose and (seat := first_seat(text, start, at)):
            current, start = UNREAD, _with_lead_in(text, start, seat)
            yield start, current, False
        if sign and sign.format is not current:
            current = sign.format
            yield at if current is UNREAD else _with_lead_in(text, start, sign), current, False
        if sign and current.is_prose:
            yield at, current, True
        start = at
    yield end, current, False


def _with_lead_in(text: str, least: int, sign: Sign) -> int:
    pattern = re.compile(rf"(?:{sign.format.lead_in})\Z")
    lead_in = pattern.search(text, max(least, sign.at - _MAX_LEAD_IN), sign.at)
    return lead_in.start() if lead_in else max(least, sign.at)


def _safe_end(text: str, signs: list[Sign]) -> int:
    """Find where text may be cut: at a line's end, or in one long line, at a hand's start."""
    most = max(0, len(text) - REACH)
    end = text.rfind("\n", 0, most) + 1
    if len(text) - end < _BLOCK:
        return end
    return max((sign.at for sign in signs if end < sign.at < most), default=most)


def _split(stretches: Iterable[_Stretch]) -> Iterator[Passage]:
    for found, run in groupby(stretches, lambda stretch: stretch.format):
        yield from found.split(chain.from_iterable(map(_lines, run)))


def _lines(stretch: _Stretch) -> Iterator[NumberedLine]:
    """The lines that are not blank. A blank one shows only as a gap in their numbers."""
    texts = StringIO(stretch.text).readlines()
    lines = compress(enumerate(texts, stretch.line), map(str.strip, texts))
    return headed(lines) if stretch.has_a_header else lines
