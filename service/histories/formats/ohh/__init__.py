"""Open Hand History: a series of JSON objects, each `{"ohh": {…}}`."""

import re
from collections.abc import Iterable, Iterator

from service.histories.formats.ohh.reading import read
from service.histories.passage import Format, NumberedLine, Passage, signatures

# Splitting at the key, which no string can hold, keeps a broken hand from hiding the next.
_KEY = re.compile(r'"ohh"\s*:')


def _split(lines: Iterable[NumberedLine]) -> Iterator[Passage]:
    passage, opening = None, None  # the line of the last brace, which may open the next hand
    for line in lines:
        number, text = line
        if '"ohh"' in text:
            before, *starts = _KEY.split(text)
            if passage:
                passage.add((number, before))
            for start in starts:
                if passage:
                    yield passage
                passage = Passage("ohh", number if "{" in before else opening or number)
                passage.add((number, start))
                before, opening = start, number
        elif passage:
            passage.add(line)
        if "{" in text:
            opening = number
    if passage:
        yield passage


FORMAT = Format("ohh", "Open Hand History", signatures(r'\{\s*"ohh"\s*:\s*\{\s*"'), _split, read)
