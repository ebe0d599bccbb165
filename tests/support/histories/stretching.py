"""Search for text that takes a parser more work than its length justifies.

The steps of a regular expression cannot be counted. So the measure is processor time, as a multiple
of the time for the same length of ordinary text in the same run. Work that grows faster than the
text soon exceeds any multiple.
"""

import re
from contextlib import suppress
from itertools import product
from time import thread_time

from service.histories.audit.auditor import audit_file
from service.histories.files import UnknownFormatError, split_hands
from service.histories.formats.shared.values import read_betting, read_game

MAX_SLOWDOWN = 12  # TOML's densest lists take nine times as long as ordinary text

# These lengths are just within the limits on a title, a header and a line, and then far over them.
_LENGTHS = (100, 250, 900, 900, 20_000)
_PIECES = re.compile(r"[A-Za-z]+|\d+|.")


class Baseline:
    """A baseline is the time that ordinary text of one format takes to audit."""

    def __init__(self, samples):
        text = "".join(samples) * 5
        self._per_character = min(_audit(text)[0] for _ in range(3)) / len(text)
        self._per_hand = self._per_character * len(text) / (5 * len(samples))

    def is_too_costly(self, text):
        """Return whether the text is too slow in all of six runs, allowing time for each hand."""
        for _ in range(6):
            seconds, hands = _audit(text)
            allowed = MAX_SLOWDOWN * self._per_character * len(text)
            if seconds < allowed + self._per_hand * (1 + hands / 4):
                return False
        return True


def find_slow_texts(random, samples, tries):
    """Lengthen each line of each sample in `tries` ways, and yield the texts that are too slow."""
    baseline = Baseline(samples)
    for lines in (sample.splitlines(keepends=True) for sample in samples):
        for n, _ in product(range(len(lines)), range(tries)):
            after = random.choice([[], lines[n + 3 :]])
            text = "".join(lines[:n] + _stretched(random, lines[n : n + 3]) + after)
            if baseline.is_too_costly(text):
                yield text


def _stretched(random, lines):
    """Make the first line long and perhaps repeat it. Others may grow too, as in a header."""
    first, length = lines[0], random.choice(_LENGTHS)
    times = random.choice([1, 1, 20]) if length < 2000 else 1
    if random.random() < 0.1:
        return lines[: random.randint(1, 3)] * 300
    others = [
        _longer(random, line, length) if random.random() < 0.3 else line for line in lines[1:]
    ]
    return [_longer(random, first, length) * times, *others]


def _longer(random, line, length):
    pieces = _PIECES.findall(line.rstrip("\n")) or [" "]

    def some(start):
        return "".join(pieces[start : start + random.choice([1, 2, 2, 3, 4, 6])])

    places = random.choices(range(len(pieces)), k=random.choice([1, 1, 2, 3]))
    for place in places:
        # What is repeated is mostly its own neighbours, and otherwise from elsewhere in the line.
        own, other, another = some(place), *(some(random.randrange(len(pieces))) for _ in "ab")
        lead, part = random.choice([("", own), ("", own), ("", other), (another, other)])
        spoiler = random.choice(["", "", " x "])  # a pattern works hardest on what nearly fits it
        times = length // len(places) // len(part)
        pieces[place] = lead + part * times + spoiler + pieces[place]
    if random.random() < 0.5:
        pieces[-1] = random.choice(["", " x", "("])
    return "".join(pieces) + "\n"


def _audit(text):
    """Return the seconds that the audit takes, and the number of hands that it finds."""
    read_game.cache_clear()
    read_betting.cache_clear()
    file, findings = text.encode(), []
    started = thread_time()
    with suppress(UnknownFormatError):
        findings = list(audit_file(split_hands(file)))
    return thread_time() - started, len(findings)
