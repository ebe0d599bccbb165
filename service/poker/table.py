"""Describe the players at a table: their seats, their cards and their names in sentences."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from service.poker.cards import Cards
from service.poker.text import capitalize_first, quote_name

Game: TypeAlias = Literal["omaha-hi-lo", "omaha"]
Status: TypeAlias = Literal["live", "folded", "mucked"]


@dataclass(slots=True)
class Player:
    """A player has a seat, hole cards and a status, and may have put chips in the pot.

    `contribution` is the total of the player's bets, which decides the side pots that they can win.
    `dead` is dead money, such as a missed small blind, which goes to the main pot.
    """

    id: str
    seat: int
    hole: Cards = ()
    status: Status = "live"
    contribution: int = 0
    dead: int = 0

    @property
    def label(self) -> str | None:
        """Return a label for a numeric id, which a reader could mistake for an amount.

        >>> Player("3", seat=3).label, Player("42", seat=3).label, Player("Ann", seat=3).label
        ('seat 3', 'player 42', None)
        """
        if self.id == str(self.seat):
            return f"seat {self.seat}"
        return f"player {self.id}" if self.id.isdecimal() else None

    @property
    def quoted(self) -> str:
        """Return the player's name for an error message, truncated and safe to print."""
        return self.label or quote_name(self.id)


class DisplayName(NamedTuple):
    """An explanation calls a player by this name, such as "Seat 3" or "seat 3"."""

    capitalized: str
    plain: str

    def __str__(self) -> str:
        return self.plain


DisplayNames: TypeAlias = Mapping[str, DisplayName]


def display_names(players: Iterable[Player]) -> DisplayNames:
    """Map each player's id to a display name. Only a label is capitalized, never an id."""
    return {
        p.id: DisplayName(capitalize_first(label), label)
        if (label := p.label)
        else DisplayName(p.id, p.id)
        for p in players
    }


def left_of_button(players: Iterable[Player], button: int | None) -> list[Player]:
    """Sort the players clockwise, starting on the left of the button.

    If `button` is None, the highest seat has the button.

    >>> [player.seat for player in left_of_button([Player(str(n), n) for n in (1, 4, 6)], 4)]
    [6, 1, 4]
    """
    if button is None:
        return sorted(players, key=lambda player: player.seat)
    return sorted(players, key=lambda player: (player.seat <= button, player.seat))


def is_contested(players: Iterable[Player]) -> bool:
    """Return whether two or more players are live, so that their hands must be compared."""
    return [player.status for player in players].count("live") > 1
