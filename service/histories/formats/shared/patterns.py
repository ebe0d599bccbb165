"""Lines that move no chips and may come anywhere in a hand, on any site."""

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from service.histories.money import AMOUNT_PATTERN, LOCALIZED_AMOUNT_PATTERN

# A line may have lost the name at its start.
CHAT_OR_STATUS = (
    r'^:? said, "|^(?:[^:]+ )?said, "|\A(?>.*? said, ").*"$|\bsays: '
    r"|(?:joins|joined|leaves|left) (?:the )?(?:table|game)|(?:sits|sitting|timed) out"
    r"|sits down|stands up|has returned|\b(?:is|has|was|been) (?:dis|re)?connected"
    r"|finished (?:in|the tournament)|congratulations"
)
# At sites that put no colon after a player's name, one that has it is talking.
CHAT_AFTER_COLON = r"^: |^[^\s:]+: [a-z]"

# What follows the name of a player who is out of the hand, in every site's wording.
SITS_OUT = re.compile(r" ?:? (?:Seat )?(?:sits?|is sitting) out\.?", re.IGNORECASE)

_ANY = re.compile(f"{CHAT_OR_STATUS}|{CHAT_AFTER_COLON}", re.IGNORECASE)

# It is given the hand, the player if the line starts with one, and then the form's groups.
Handler: TypeAlias = Callable[..., None]


def is_chat_or_status(line: str) -> bool:
    return bool(_ANY.search(line))


def expand_pattern(template: str, *, is_localized: bool = False) -> str:
    """Make a pattern of a form.

    `{X}` is an amount, and `{x}` one that is not wanted. `{C}` is some cards in brackets, and `{B}`
    the rest of a street's line, which has the board and does not start with a word.
    """
    amount = LOCALIZED_AMOUNT_PATTERN if is_localized else AMOUNT_PATTERN
    template = template.replace("{X}", f"({amount})").replace("{x}", f"(?:{amount})")
    template = template.replace("{B}", "(?! [a-z:])(.*)")
    return template.replace("{C}", r"\[([^\[\]]*)\]")


class PatternTable:
    """A table of forms as one pattern. Case does not matter, and the first form that fits wins."""

    def __init__(self, table: Mapping[str, Handler], *, is_localized: bool) -> None:
        patterns = [
            f"({expand_pattern(template, is_localized=is_localized)})" for template in table
        ]
        self._pattern = re.compile("|".join(patterns) or "(?!)", re.ASCII | re.IGNORECASE)
        self._handlers: dict[int | None, tuple[Handler, slice]] = {}
        group = 1
        for pattern, handler in zip(patterns, table.values(), strict=True):
            size = re.compile(pattern).groups
            self._handlers[group] = handler, slice(group, group + size - 1)
            group += size

    def apply(self, text: str, *subjects: object) -> bool:
        """Apply the effect of the form that the text has, and say whether it has one."""
        match = self._pattern.fullmatch(text)
        if match:
            handler, groups = self._handlers[match.lastindex]
            handler(*subjects, *match.groups()[groups])
        return match is not None
