"""Define the game's numeric limits, which its own checks and the API's schemas share."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Bounds:
    """`Bounds` is the range of integers from `least` to `most`, including both.

    >>> 11 in Bounds(2, 11), 2.0 in Bounds(2, 11)
    (True, False)
    """

    least: int
    most: int

    def __contains__(self, value: object) -> bool:
        return type(value) is int and self.least <= value <= self.most

    def __str__(self) -> str:
        return f"{self.least} to {self.most}"


AMOUNT = Bounds(0, 2**53 - 1)  # Some JSON parsers round larger integers.
POSITIVE = Bounds(1, AMOUNT.most)
PLAYERS = Bounds(2, 11)
SEATS = Bounds(0, 99)  # These are the seat numbers at a table whose blinds the service tracks.
BOARDS = Bounds(1, 4)
BASIS_POINTS = Bounds(0, 10_000)
MAX_ID_LENGTH = 64
