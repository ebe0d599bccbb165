"""iPoker's XML. Its files are often not well-formed, so each `<game>` is parsed alone."""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from service.histories.formats.ipoker.game import read
from service.histories.formats.shared.unread import UNREAD
from service.histories.passage import Format, NumberedLine, Passage, signatures

_BEFORE_A_BOUNDARY = re.compile(r"(?=<game\s|</?session\b|<\?xml\b)|(?<=</game>)")
_MAX_HEADING, _MAX_HEADING_PIECES = 16 * 1024, 500


def _split(lines: Iterable[NumberedLine]) -> Iterator[Passage]:
    passage, session = None, ""
    between: deque[str] = deque(maxlen=_MAX_HEADING_PIECES)  # what has come since the last game
    for number, text in lines:
        has_boundary = "game" in text or "session" in text or "<?" in text
        for piece in filter(None, _BEFORE_A_BOUNDARY.split(text)) if has_boundary else (text,):
            if passage and has_boundary and _BEFORE_A_BOUNDARY.match(piece):
                yield passage
                passage = None
            if piece.startswith("<game") and piece[5:6].isspace():
                if "<gametype" in (heading := "".join(between)[-_MAX_HEADING:]):
                    session = heading
                between.clear()
                passage = Passage("ipoker", number, session)
            if not passage and "<players>" in piece:  # they are of a game that has lost its start
                passage = Passage(UNREAD.name, number)
            if not passage:
                between.append(piece[-_MAX_HEADING:])
                continue
            passage.add((number, piece))
            if piece.endswith("</game>"):
                yield passage
                passage = None
    if passage:
        yield passage


_SIGNATURES = signatures(r"<(?:session\s+sessioncode|game\s[^<>]{0,200}?gamecode)\s*=")

FORMAT = Format(
    "ipoker",
    "iPoker's XML",
    _SIGNATURES,
    _split,
    read,
    sequel="<general>",
    lead_in=r"<\?xml[^<>]*>\s*",
)
