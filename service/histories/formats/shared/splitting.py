"""Cut prose into hands at their headers, and keep a hand that has lost its header."""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from service.histories.passage import Header, NumberedLine, Passage

MAX_LINE = 1000  # what is longer is chat, and no pattern needs to see all of it

SEATS_FOLLOW = r"\n\s*+Seat ?\d+ ?[:-] .*\(\D{0,3}\d"
_SEAT = re.compile(r"\s*Seat ?\d+ ?[:-] .*\(\D{0,3}\d[^()]*\)\.?\s*")
_PLAY = re.compile(
    r"(?i)\b(?:posts?|has|paid) (?:the |a )?(?:small|big) blind\D{0,8}\d"
    r"|\*\* ?(?:HOLE|Dealing down) CARDS"
)
# partypoker's old layout has no summary, and ends with who wins.
_ENDING = re.compile(r"\s*+(?:(?i:[*-]{2,} Summary)|(?>[^:]*? wins ).* from the main pot)")
_LOOK_BACK = 14  # lines, enough for a header and a full table


def split_prose(name: str, lines: Iterable[NumberedLine]) -> Iterator[Passage]:
    passage = None
    has_ended = True
    recent: deque[NumberedLine] = deque(maxlen=_LOOK_BACK)  # since the end, and not yet in any hand
    for line in lines:
        number, text = line
        if isinstance(line, Header):
            yield from _closed(passage, recent)
            passage, has_ended = Passage(name, number), False
            passage.add(line)
        elif passage and not has_ended:
            passage.add(line)
            has_ended = _ends(text)
        elif _is_play(text):
            stray = _take_opening(recent, number)
            yield from _closed(passage, recent)
            passage, has_ended = Passage(name, stray[0][0] if stray else number), False
            for each in (*stray, line):
                passage.add(each)
        else:
            if passage and len(recent) == _LOOK_BACK:
                passage.add(recent[0])
            recent.append(line)
    yield from _closed(passage, recent)


def _ends(text: str) -> bool:
    has_a_hint = "mmary" in text or "MMARY" in text or " wins " in text  # far quicker to look for
    is_chat = '"' in text
    return has_a_hint and not is_chat and bool(_ENDING.match(text[:MAX_LINE]))


def _is_play(text: str) -> bool:
    has_a_hint = "lind" in text or "HOLE" in text or "down" in text
    if not has_a_hint or text.startswith("Seat") or ' said, "' in text:
        return False
    return bool(_PLAY.search(text[:MAX_LINE]))


def _take_opening(recent: deque[NumberedLine], play: int) -> list[NumberedLine]:
    """Take the seats that lead up to a line of play, and the table and header before them."""
    seats = [n for n, (_, text) in enumerate(recent) if _SEAT.fullmatch(text[:MAX_LINE])]
    first = seats[-1] if seats else len(recent)
    while first - 1 in seats:
        first -= 1
    numbers = [*(number for number, _ in recent), play]
    for _ in range(2):
        is_adjacent = first > 0 and numbers[first - 1] == numbers[first] - 1
        if is_adjacent and not recent[first - 1][1].startswith(("Board", "Total", "Seat")):
            first -= 1
    opening = list(recent)[first:]
    for _ in opening:
        recent.pop()
    return opening


def _closed(passage: Passage | None, recent: deque[NumberedLine]) -> Iterator[Passage]:
    if passage:
        for line in recent:
            passage.add(line)
        yield passage
    recent.clear()
