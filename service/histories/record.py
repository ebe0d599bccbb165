"""What every reader gives: a hand as its history tells it, with nothing yet judged."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from service.poker.cards import Cards
from service.poker.table import Game, Status
from service.poker.text import quote

Doubt: TypeAlias = Literal["cancelled", "incomplete", "no_result", "unreadable", "not_omaha"]


@dataclass(slots=True)
class Entry:
    """One player's part in a hand."""

    name: str
    seat: int
    hole: Cards
    status: Status
    contribution: int
    dead: int
    collected: int
    returned: int  # as an uncalled bet, if the history says so


@dataclass(slots=True)
class Record:
    game: Game
    unit: int  # how many of these amounts make one of the file's
    button: int | None
    entries: list[Entry]
    boards: tuple[Cards, ...]
    added: int
    rake: int | None  # every fee; None if the format has no place for it
    total: int | None  # the pot before rake, if stated
    pots: list[int]  # each pot after rake, if stated
    collects_refund: bool  # whether `collected` is known to include any uncalled bet


class NoVerdictError(Exception):
    """A hand cannot be judged."""

    def __init__(self, reason: Doubt, detail: str) -> None:
        super().__init__(detail)
        self.reason, self.detail = reason, detail


class Passage(NamedTuple):
    """The text of one hand."""

    line: int  # the number of its first line in the file
    lines: list[str]  # each with its line end, if it had one

    def unreadable(self, index: int, why: str) -> NoVerdictError:
        text = quote(self.lines[index].strip())
        detail = f"Line {self.line + index} cannot be read: {text}. {why}"
        return NoVerdictError("unreadable", detail.rstrip())

    def cut_off(self) -> NoVerdictError:
        last = max((n for n, line in enumerate(self.lines) if line.strip()), default=0)
        return NoVerdictError("incomplete", f"The hand is cut off at line {self.line + last}.")

    def index_of(self, text: str) -> int:
        """The first line that has some text, or else the first of all."""
        return next((n for n, line in enumerate(self.lines) if text in line), 0)


class Format(NamedTuple):
    name: str
    title: str  # for people
    signature: re.Pattern[str]  # found where a hand starts, and in no other format
    split: Callable[[Iterable[str]], Iterator[Passage]]
    number: Callable[[Passage], str | None]  # the site's, even if the hand is broken
    read: Callable[[Passage], Record]  # or raise `NoVerdictError`


def not_omaha() -> NoVerdictError:
    return NoVerdictError("not_omaha", "The game is not Omaha.")
