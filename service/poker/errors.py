"""Report what is wrong with a hand, and which of its values is the cause."""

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

# A path is the keys and indexes that lead to one value of a hand, such as ("players", 1, "hole").
FieldPath: TypeAlias = tuple[str | int, ...]


def field_name(path: FieldPath) -> str:
    """Return the last key in a path, skipping any list index.

    >>> field_name(("pots", 0, "eligible", 2))
    'eligible'
    """
    return next(step for step in reversed(path) if isinstance(step, str))


class HandError(NamedTuple):
    """This describes one thing that is wrong with a hand. `InvalidHandError` carries these."""

    path: FieldPath
    code: HandErrorCode
    detail: str  # This is in poker terms only. The API adds advice about what to send.


class InvalidHandError(Exception):
    """The hand cannot have been played as described. `errors` lists the reasons."""

    def __init__(self, *errors: HandError) -> None:
        super().__init__(*errors)
        self.errors = errors


def raise_if_any(errors: Iterable[HandError]) -> None:
    """Raise one `InvalidHandError` with all of the errors, unless there are none."""
    if found := tuple(errors):
        raise InvalidHandError(*found)
