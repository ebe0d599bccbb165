"""Open Hand History: a series of JSON objects, each `{"ohh": {…}}`."""

import re
from collections.abc import Iterable, Iterator

from service.histories.formats.ohh.reading import read
from service.histories.formats.shared.unread import UNREAD
from service.histories.passage import Format, NumberedLine, Passage, signatures

# Splitting at the key, which no string can hold, keeps a broken hand from hiding the next.
_KEY = re.compile(r'"ohh"\s*:')
_ROUNDS = re.compile(r'"rounds"\s*:')


def _split(lines: Iterable[NumberedLine]) -> Iterator[Passage]:
    passage, has_rounds = None, False
    opening = None  # the line of the last brace, which may open the next hand
    for line in lines:
        number, text = line
        if passage and '"ohh"' not in text and '"rounds"' not in text:  # as nearly every line is
            passage.add(line)
            if "{" in text:
                opening = number
            continue
        pieces = _KEY.split(text)
        for n, piece in enumerate(pieces):
            if n:
                yield from filter(None, [passage])
                opens_here = "{" in pieces[n - 1] or n > 1
                passage, has_rounds = (
                    Passage("ohh", number if opens_here else opening or number),
                    False,
                )
            if passage:
                passage.add((number, piece))
            for _ in _ROUNDS.findall(piece):
                if has_rounds or not passage:  # they are of a hand that has lost its key
                    yield from filter(None, [passage])
                    passage = Passage(UNREAD.name, number)
                has_rounds = True
        opening = number if "{" in text else opening
    yield from filter(None, [passage])


_HAND = r'"ohh"\s*:\s*\{\s*"'

FORMAT = Format(
    "ohh",
    "Open Hand History",
    signatures(rf"\{{\s*{_HAND}", _HAND),  # as an object's first member, or as a later one
    _split,
    read,
    sequel=r'"\s*:.*\s*"\w+"\s*:',
    lead_in=r'(?m:^)[ \t\[]*+\{\s*+"(?s:.*)',  # the members that come before the hand
)
