"""From a file's bytes to its format and its hands, a hand at a time."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any, BinaryIO

from service.histories.readers import FORMATS
from service.histories.record import Format, Passage
from service.poker.text import series

_HEAD = 256 * 1024  # characters, within which the first hand must start
_FALLBACK = "omaha-hilo-windows-1252"  # the name of an error handler, below

_NOT_TEXT = {
    b"PK\x03\x04": "It is a ZIP file: unpack it, and use the files inside.",
    b"\x1f\x8b": "It is compressed with gzip: unpack it first.",
}
_MISHAPS = {
    re.compile(r"\A--.*\nContent-Disposition: form-data", re.IGNORECASE): (
        "It is a form upload, as `curl -F` makes: use `curl --data-binary @FILE`."
    ),
    re.compile(
        r"\A(?:[^\n]*in chips\) ?Seat \d|[^\n]*['\"\]]starting_stacks ?=|[^\n]*\dstarting_stacks)"
    ): ("Its line ends are lost, as `curl -d` loses them: use `curl --data-binary @FILE`."),
}
_OTHER_SITES = {
    "Full Tilt before 2016": "Full ?Tilt ?Poker Game #",
    "888poker": r"888poker Hand History|Pacific Hand History|#Game No :",
    "partypoker": r"\*\*\*\*\* Hand History [Ff]or Game",
    "Winamax": "Winamax Poker - ",
    "iPoker": r"<session sessioncode=|GAME #\d+",
    "Ignition or Bovada": r"(?:Ignition|Bovada|Bodog)(?:\.\w+)? Hand #",
    "the Winning Poker Network": r"Game started at: |Hand #\d+ - ",
    "Poker Now": "entry,at,order",
}


class UnknownFormatError(ValueError):
    """A file has no hand that can be read. The message says why, as far as can be told."""

    def __init__(self, cause: str) -> None:
        formats = series(each.title for each in FORMATS)
        super().__init__(f"No hand history was found. {cause} The formats read are {formats}.")


def open_history(file: BinaryIO) -> tuple[Format, Iterator[Passage]]:
    buffered = io.BufferedReader(_Borrowed(file))
    start = buffered.peek(4)[:4]
    for magic, cause in _NOT_TEXT.items():
        if start.startswith(magic):
            raise UnknownFormatError(cause)
    encoding = json.detect_encoding(start)  # it tells UTF-16 even without a byte-order mark
    errors = _FALLBACK if encoding.startswith("utf-8") else "ignore"  # a stray last byte
    text = io.TextIOWrapper(buffered, encoding, errors)
    head = _plain(text.read(_HEAD))
    found = _format_of(head)
    lines = chain(io.StringIO(head + text.readline()), text)
    return found, found.split(map(_plain, lines))


def _plain(text: str) -> str:
    """Joined files keep their byte-order marks, and text from a web page has no-break spaces."""
    return text.replace("\ufeff", "").replace("\u00a0", " ")


def _format_of(head: str) -> Format:
    for pattern, cause in _MISHAPS.items():
        if pattern.match(head):
            raise UnknownFormatError(cause)
    starts = {found.start(): each for each in FORMATS if (found := each.signature.search(head))}
    if starts:
        return starts[min(starts)]
    for site, mark in _OTHER_SITES.items():
        if re.search(mark, head):
            raise UnknownFormatError(f"It looks like the format of {site}, which is not read.")
    raise UnknownFormatError("It is other text." if head.strip() else "It is empty.")


class _Borrowed(io.RawIOBase):
    """A file that stays open when its wrappers are dropped."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        view = memoryview(buffer)
        data = self._file.read(len(view))
        view[: len(data)] = data
        return len(data)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are taken for Windows-1252, so that a file is read only once."""
    assert isinstance(error, UnicodeDecodeError)
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


codecs.register_error(_FALLBACK, _as_windows_1252)
