"""Decode a file and split it into the text of each hand. One file may mix several formats."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO, TextIOWrapper
from itertools import chain, compress, groupby
from typing import NamedTuple

import chardet

from service.histories.formats import FORMATS
from service.histories.formats.shared.unsupported import (
    ENCODING_ADVICE,
    MISENCODED,
    UNSUPPORTED,
    find_unsupported_site,
)
from service.histories.hand_starts import (
    CONTEXT_SIZE,
    StartFinder,
    StartMatch,
    find_seat_line,
    find_start_matches,
)
from service.histories.hand_text import (
    Format,
    HandText,
    NumberedLine,
    mark_header,
    with_plain_spaces,
)
from service.poker.text import join_words

_BLOCK = 256 * 1024  # characters decoded at a time. The first hand must start in the first block.
_MAX_PREAMBLE = 400  # characters
# Characters. The limit is needed because every hand on a line searches the whole line.
_MAX_KEPT_LINE = 32 * 1024
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")

_UPLOAD_MISTAKES = {
    r"(?i)--.*\nContent-Disposition: form-data": (
        "It is a form upload, as `curl -F` makes: use `curl --data-binary @FILE`."
    ),
    r"""[^\n]*(?:\)\.? ?Seat \d+: |['"\]\d]starting_stacks ?=|entry,at,order"?[-"])""": (
        "Its line breaks are missing. `curl -d` removes them: use `curl --data-binary @FILE`."
    ),
}


class UnknownFormatError(ValueError):
    """A file has no hand that can be read. `cause` gives the likely reason."""

    def __init__(self, cause: str) -> None:
        formats = join_words(each.title for each in FORMATS)
        super().__init__(f"No hand history was found. {cause} The formats read are {formats}.")
        self.cause = cause


class _Segment(NamedTuple):
    """A segment is a run of consecutive text in one format."""

    format: Format
    line: int
    text: str
    has_a_header: bool  # whether its first line is a hand's header


def split_hands(file: bytes) -> Iterator[HandText]:
    """Return an iterator over the text of each hand in a file.

    A file with no hand raises `UnknownFormatError` from this call, before any iteration.
    """
    original_lines: dict[int, str] = {}
    blocks = _without_no_break_spaces(_decode(file), original_lines)
    head = next(blocks, "")
    segments = _segments(_first_format(head), chain([head], blocks))
    hand_texts = _with_original_lines(_split(segments), original_lines)
    if (first := next(hand_texts, None)) is None:
        raise UnknownFormatError("It has a heading but no hands.")
    return _with_the_last_marked(first, hand_texts)


def _decode(file: bytes) -> Iterator[str]:
    found = chardet.detect(file, max_bytes=len(file) + 1, include_encodings=_ENCODINGS)
    reader = TextIOWrapper(BytesIO(file), found["encoding"] or "utf-8", errors="replace")
    while text := reader.read(_BLOCK):
        text = text.removesuffix("\ufffd")  # many files in UTF-16 end in a stray byte
        yield text.replace("\ufeff", "")  # joined files keep their byte-order marks


def _without_no_break_spaces(
    blocks: Iterable[str], original_lines: dict[int, str]
) -> Iterator[str]:
    """Yield each block with its no-break spaces replaced by plain ones.

    Each line that changes is saved in `original_lines` under its line number.
    """
    first_line = 1
    for block in blocks:
        plain = with_plain_spaces(block)
        # Text copied from a web page has only no-break spaces, so they are not part of any name.
        if plain != block and " " in block:
            original_lines |= {
                number: line
                for number, line in enumerate(block.split("\n"), first_line)
                if len(line) <= _MAX_KEPT_LINE and with_plain_spaces(line) != line
            }
        first_line += block.count("\n")
        yield plain


def _with_original_lines(
    hand_texts: Iterable[HandText], original_lines: dict[int, str]
) -> Iterator[HandText]:
    for hand_text in hand_texts:
        if original_lines and hand_text.lines:
            *others, last = dict(hand_text.lines)  # the last line may hold the next hand too
            lines = [
                *(original_lines.pop(number, "") for number in others),
                original_lines.get(last, ""),
            ]
            hand_text.original_lines = "\n".join(filter(None, lines))
        yield hand_text


def _with_the_last_marked(hand_text: HandText, others: Iterator[HandText]) -> Iterator[HandText]:
    for following in others:
        yield hand_text
        hand_text = following
    hand_text.is_last = True
    yield hand_text


def _first_format(head: str) -> Format:
    for pattern, cause in _UPLOAD_MISTAKES.items():
        if re.match(pattern, head):
            raise UnknownFormatError(cause)
    candidates = list(StartFinder().real_starts(head, find_start_matches(head), len(head)))
    for candidate in candidates:
        if candidate.format in FORMATS:
            return candidate.format
    if site := find_unsupported_site(head):
        raise UnknownFormatError(f"It looks like the format of {site}, which is not read.")
    if any(candidate.format is MISENCODED for candidate in candidates):
        raise UnknownFormatError(ENCODING_ADVICE)
    raise UnknownFormatError("It is other text." if head.strip() else "It is empty.")


def _segments(current: Format, blocks: Iterable[str]) -> Iterator[_Segment]:
    finder, line, text = StartFinder(), 1, ""
    for block in chain(filter(None, blocks), [""]):
        text += block
        candidates = find_start_matches(text)
        # Hold back the end of the text, since a start pattern may continue in the next block.
        end = _safe_end(text, candidates) if block else len(text)
        start, has_a_header = 0, False
        for cut, following, is_a_header in _cuts(
            text, current, finder.real_starts(text, candidates, end), end
        ):
            yield _Segment(current, line, text[start:cut], has_a_header)
            line += text.count("\n", start, cut)
            start, current, has_a_header = max(start, cut), following, is_a_header
        text = text[end:]


def _cuts(
    text: str, current: Format, candidates: Iterable[StartMatch], end: int
) -> Iterator[tuple[int, Format, bool]]:
    """Yield where each segment ends, the next one's format, and whether that has a header."""
    start = 0
    for candidate in chain(candidates, [None]):
        at = max(start, candidate.at if candidate else end)
        # The plain-text splitter finds a hand without a header by itself. Inside JSON, XML or
        # another structured format, only its seat lines reveal such a hand.
        if not current.is_plain_text and (seat := find_seat_line(text, start, at)):
            current, start = UNSUPPORTED, _start_with_preamble(text, start, seat)
            yield start, current, False
        if candidate and candidate.format is not current:
            current = candidate.format
            yield (
                at if current is UNSUPPORTED else _start_with_preamble(text, start, candidate),
                current,
                False,
            )
        if candidate and current.is_plain_text:
            yield at, current, True
        start = at
    yield end, current, False


def _start_with_preamble(text: str, least: int, candidate: StartMatch) -> int:
    pattern = re.compile(rf"(?:{candidate.format.preceded_by})\Z")
    preceded_by = pattern.search(text, max(least, candidate.at - _MAX_PREAMBLE), candidate.at)
    return preceded_by.start() if preceded_by else max(least, candidate.at)


def _safe_end(text: str, candidates: list[StartMatch]) -> int:
    """Find where to cut a block: at a line break or, within a very long line, at a hand's start."""
    most = max(0, len(text) - CONTEXT_SIZE)
    end = text.rfind("\n", 0, most) + 1
    if len(text) - end < _BLOCK:
        return end
    return max(
        (candidate.at for candidate in candidates if end < candidate.at < most), default=most
    )


def _split(segments: Iterable[_Segment]) -> Iterator[HandText]:
    for found, run in groupby(segments, lambda segment: segment.format):
        yield from found.split(chain.from_iterable(map(_lines, run)))


def _lines(segment: _Segment) -> Iterator[NumberedLine]:
    """Yield a segment's lines with their numbers, leaving out the blank ones."""
    texts = StringIO(segment.text).readlines()
    lines = compress(enumerate(texts, segment.line), map(str.strip, texts))
    return mark_header(lines) if segment.has_a_header else lines
