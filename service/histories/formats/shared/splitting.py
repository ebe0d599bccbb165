"""Split plain-text histories into hands at their headers, keeping any hand that has no header."""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from service.histories.hand_text import HandText, HeaderLine, NumberedLine

MAX_LINE = 1000  # characters. A longer line is chat, so only its start is matched.

SEATS_FOLLOW = r"\n\s*+Seat ?\d+ ?[:-] .*\(\D{0,3}\d"
_SEAT = re.compile(r"\s*Seat ?\d+ ?[:-] .*\(\D{0,3}\d[^()]*\)\.?\s*")
_PLAY = re.compile(
    r"(?i)\b(?:posts?|has|paid) (?:the |a )?(?:small|big) blind\D{0,8}\d"
    r"|\*\* ?(?:HOLE|Dealing down) CARDS"
)
# partypoker's old format has no summary, so a hand ends at the line that pays the main pot.
_ENDING = re.compile(r"\s*+(?:(?i:[*-]{2,} Summary)|(?>[^:]*? wins ).* from the main pot)")
_LOOK_BACK = 14  # lines, enough for a header and a full table


def split_at_headers(name: str, lines: Iterable[NumberedLine]) -> Iterator[HandText]:
    """Yield the text of each hand, labelled with the format's `name`.

    A hand starts at each `HeaderLine`. A blind or a deal after the end of a hand also starts one,
    so that a hand with a damaged header is not hidden inside the previous hand.
    """
    hand_text = None
    has_ended = True
    # Lines after the end of a hand that are not yet assigned to any hand.
    recent: deque[NumberedLine] = deque(maxlen=_LOOK_BACK)
    for line in lines:
        number, text = line
        if isinstance(line, HeaderLine):
            yield from _closed(hand_text, recent)
            hand_text, has_ended = HandText(name, number), False
            hand_text.add(line)
        elif hand_text and not has_ended:
            hand_text.add(line)
            has_ended = _ends(text)
        elif _is_play(text):
            stray = _take_opening(recent, number)
            yield from _closed(hand_text, recent)
            hand_text, has_ended = HandText(name, stray[0][0] if stray else number), False
            for each in (*stray, line):
                hand_text.add(each)
        else:
            if hand_text and len(recent) == _LOOK_BACK:
                hand_text.add(recent[0])
            recent.append(line)
    yield from _closed(hand_text, recent)


def _ends(text: str) -> bool:
    # These tests are far quicker than the pattern.
    has_a_hint = "mmary" in text or "MMARY" in text or " wins " in text
    is_chat = '"' in text
    return has_a_hint and not is_chat and bool(_ENDING.match(text[:MAX_LINE]))


def _is_play(text: str) -> bool:
    has_a_hint = "lind" in text or "HOLE" in text or "down" in text
    if not has_a_hint or text.startswith("Seat") or ' said, "' in text:
        return False
    return bool(_PLAY.search(text[:MAX_LINE]))


def _take_opening(recent: deque[NumberedLine], play: int) -> list[NumberedLine]:
    """Remove from `recent`, and return, the header, table and seat lines before line `play`."""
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


def _closed(hand_text: HandText | None, recent: deque[NumberedLine]) -> Iterator[HandText]:
    if hand_text:
        for line in recent:
            hand_text.add(line)
        yield hand_text
    recent.clear()
