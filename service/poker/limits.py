"""The numbers that the game allows. Its own checks and the API's schemas both read them here."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Bounds:
    """The whole numbers from `least` to `most`."""

    least: int
    most: int

    def __contains__(self, value: object) -> bool:
        return type(value) is int and self.least <= value <= self.most

    def __str__(self) -> str:
        return f"{self.least} to {self.most}"


AMOUNT = Bounds(0, 2**53 - 1)  # up to the largest integer that every JSON reader keeps exact
POSITIVE = Bounds(1, AMOUNT.most)
PLAYERS = Bounds(2, 11)
SEATS = Bounds(0, 99)  # at a table whose blinds the service tracks
BOARDS = Bounds(1, 4)
BASIS_POINTS = Bounds(0, 10_000)
MAX_ID_LENGTH = 64
