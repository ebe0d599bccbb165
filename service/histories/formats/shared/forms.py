"""Tables of the forms that a line may have, each with its effect on the hand."""

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from service.histories.money import WRITTEN, WRITTEN_LOCALLY

# It is given the hand, the player if the line starts with one, and then the form's groups.
Effect: TypeAlias = Callable[..., None]


def expand(form: str, *, is_local: bool = False) -> str:
    """Make a pattern of a form.

    `{X}` is an amount, and `{x}` one that is not wanted. `{C}` is some cards in brackets, and `{B}`
    the rest of a street's line, which has the board and does not start with a word.
    """
    amount = WRITTEN_LOCALLY if is_local else WRITTEN
    form = form.replace("{X}", f"({amount})").replace("{x}", f"(?:{amount})")
    form = form.replace("{B}", "(?! [a-z:])(.*)")
    return form.replace("{C}", r"\[([^\[\]]*)\]")


class Forms:
    """A table of forms as one pattern. Case does not matter, and the first form that fits wins."""

    def __init__(self, table: Mapping[str, Effect], *, is_local: bool) -> None:
        patterns = [f"({expand(form, is_local=is_local)})" for form in table]
        self._pattern = re.compile("|".join(patterns) or "(?!)", re.ASCII | re.IGNORECASE)
        self._effects: dict[int | None, tuple[Effect, slice]] = {}
        group = 1
        for pattern, effect in zip(patterns, table.values(), strict=True):
            size = re.compile(pattern).groups
            self._effects[group] = effect, slice(group, group + size - 1)
            group += size

    def apply(self, text: str, *subjects: object) -> bool:
        """Apply the effect of the form that the text has, and say whether it has one."""
        match = self._pattern.fullmatch(text)
        if match:
            effect, groups = self._effects[match.lastindex]
            effect(*subjects, *match.groups()[groups])
        return match is not None
