"""A line of no known form. Sites add such lines all the time, and most cannot matter."""

import re

from service.histories.formats.shared.reader import HandReader
from service.histories.money import WRITTEN_WITH_A_SIGN, BadValueError
from service.histories.record import RecordedSeat, StrangeLine

_RANK = "(?:10|[2-9TJQKA])"
_CARDS = re.compile(rf"\[ ?{_RANK}[cdhs]|{_RANK}[♣♦♥♠]")
_BARE_CARDS = re.compile(rf"\b(?:{_RANK}[cdhs],? ?){{2}}\b")
_MONEY = re.compile(WRITTEN_WITH_A_SIGN)
_NUMBER = re.compile(r"(?:^|[ (\[+])\d[\d,.]*+(?:$|[ )\]])")
_DIGIT = re.compile(r"\d")
_PLAY = re.compile(r"(?i)\b(?:folds?|checks?|calls?|bets?|raises?|posts?|all.in)\b")


def note_strange_line(reader: HandReader, text: str, seat: RecordedSeat | None, rest: str) -> None:
    """Note a line, or raise `BadValueError` if the hand cannot be judged without it.

    If it starts with a player's name, that is `seat`, and `rest` is what follows.
    """
    if not seat and (name := _name_in(text, reader.names)):
        seat, rest = reader.seats[name], text.replace(name, " ")
    # What follows a hand may be anyone's remarks on it.
    if _CARDS.search(rest) or (_BARE_CARDS.search(rest) and (seat or not reader.in_summary)):
        raise BadValueError("It has cards, and is of no known form.")
    has_chips = has_an_amount(reader, rest)
    is_a_move = not reader.in_summary and bool(_PLAY.search(rest))
    if has_chips and (seat or is_a_move):
        raise BadValueError("It may move chips, and is of no known form.")
    may_be_a_move = is_a_move or (not reader.in_summary and bool(seat or has_chips))
    reader.record.may_lack_moves |= may_be_a_move
    if may_be_a_move or _DIGIT.search(rest) or not rest.isascii():
        reader.record.strange_lines.append(StrangeLine(reader.line, text, seat))


def has_an_amount(reader: HandReader, text: str) -> bool:
    """Whether text has an amount in the hand's own money: not a prize, and not some seconds."""
    if reader.purse.has_a_sign:
        return bool(_MONEY.search(text))
    return bool(_NUMBER.search(_MONEY.sub("", text)))


def _name_in(text: str, names: list[str]) -> str | None:
    padded = f" {text.rstrip('.')} "
    return next((name for name in names if f" {name} " in padded and not name.isdigit()), None)
