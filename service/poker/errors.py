"""What can be wrong with a hand, and where."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

HandErrorCode: TypeAlias = Literal[
    "missing",
    "out_of_range",
    "invalid_choice",
    "invalid_card",
    "card_count",
    "duplicate_card",
    "duplicate_id",
    "duplicate_seat",
    "unknown_player",
    "conflict",
    "no_claimant",
    "out_of_turn",
    "illegal_action",
    "invalid_range",
    "empty_range",
]

# The way to a value in the description of a hand: ("players", 1, "hole").
FieldPath: TypeAlias = tuple[str | int, ...]


def field_name(path: FieldPath) -> str:
    """The last name on a path, past any index."""
    return next(step for step in reversed(path) if isinstance(step, str))


class HandError(NamedTuple):
    path: FieldPath
    code: HandErrorCode
    detail: str  # in the words of the game


class InvalidHandError(Exception):
    """The hand cannot have been played as described."""

    def __init__(self, *faults: HandError) -> None:
        super().__init__(*faults)
        self.errors = faults


def raise_if_any(faults: Iterable[HandError]) -> None:
    """Raise all the faults at once, if there are any."""
    if found := tuple(faults):
        raise InvalidHandError(*found)
