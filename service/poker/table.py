"""Who sits where, and holds what."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from service.poker.cards import Cards
from service.poker.text import capitalize_first, quote_name

Game: TypeAlias = Literal["omaha-hi-lo", "omaha"]
Status: TypeAlias = Literal["live", "folded", "mucked"]


@dataclass(slots=True)
class Player:
    id: str
    seat: int
    hole: Cards = ()
    status: Status = "live"
    contribution: int = 0
    dead: int = 0

    @property
    def number(self) -> str | None:
        """What to say in place of an id that is a bare number, and would read as an amount."""
        if self.id == str(self.seat):
            return f"seat {self.seat}"
        return f"player {self.id}" if self.id.isdecimal() else None

    @property
    def quoted(self) -> str:
        """The player in a fault, where an id is cut short and made safe to print."""
        return self.number or quote_name(self.id)


class DisplayName(NamedTuple):
    first: str  # to start a sentence
    later: str

    def __str__(self) -> str:
        return self.later


DisplayNames: TypeAlias = Mapping[str, DisplayName]


def display_names(players: Iterable[Player]) -> DisplayNames:
    """By id. An id keeps its own case, even at the start of a sentence."""
    return {
        p.id: DisplayName(capitalize_first(number), number)
        if (number := p.number)
        else DisplayName(p.id, p.id)
        for p in players
    }


def left_of_button(players: Iterable[Player], button: int | None) -> list[Player]:
    """The players clockwise, ending with the button or the last seat before it.

    With no button given, the highest seat has it.
    """
    if button is None:
        return sorted(players, key=lambda player: player.seat)
    return sorted(players, key=lambda player: (player.seat <= button, player.seat))


def is_contested(players: Iterable[Player]) -> bool:
    """Whether hands must be tabled, since two or more are live."""
    return [player.status for player in players].count("live") > 1
