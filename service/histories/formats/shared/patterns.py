"""Match the lines of plain-text histories against tables of patterns, and recognize chat."""

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from service.histories.money import AMOUNT_PATTERN, LOCALIZED_AMOUNT_PATTERN

# Chat and status lines move no chips, and may appear anywhere in a hand on any site. The player's
# name may already have been removed from the start of the line.
CHAT_OR_STATUS = (
    r'^:? said, "|^(?:[^:]+ )?said, "|\A(?>.*? said, ").*"$|\bsays: '
    r"|(?:joins|joined|leaves|left) (?:the )?(?:table|game)|(?:sits|sitting|timed) out"
    r"|sits down|stands up|has returned|\b(?:is|has|was|been) (?:dis|re)?connected"
    r"|finished (?:in|the tournament)|congratulations"
)
# On sites that write actions with no colon after the name, a line with that colon is chat.
CHAT_AFTER_COLON = r"^: |^[^\s:]+: [a-z]"

# This matches every site's words after the name of a player who is sitting out.
SITS_OUT = re.compile(r" ?:? (?:Seat )?(?:sits?|is sitting) out\.?", re.IGNORECASE)

_ANY = re.compile(f"{CHAT_OR_STATUS}|{CHAT_AFTER_COLON}", re.IGNORECASE)

# A handler's arguments are the `HandBuilder`, the seat if the line starts with a player's name, and
# then the groups of the pattern.
Handler: TypeAlias = Callable[..., None]


def is_chat_or_status(line: str) -> bool:
    """Return whether a line is chat, or says that a player joined, left or lost the connection."""
    return bool(_ANY.search(line))


def expand_pattern(template: str, *, is_localized: bool = False) -> str:
    """Replace the placeholders in a template, and return a regular expression.

    `{X}` captures an amount, and `{x}` matches one without capturing it. `{C}` captures cards in
    square brackets. `{B}` captures the rest of a street's line, which holds the board.

    >>> re.fullmatch(expand_pattern("bets {X} with {C}"), "bets $1.50 with [As 2d]").groups()
    ('$1.50', 'As 2d')
    """
    amount = LOCALIZED_AMOUNT_PATTERN if is_localized else AMOUNT_PATTERN
    template = template.replace("{X}", f"({amount})").replace("{x}", f"(?:{amount})")
    template = template.replace("{B}", "(?! [a-z:])(.*)")
    return template.replace("{C}", r"\[([^\[\]]*)\]")


class PatternTable:
    """This table maps line patterns to handlers. It ignores case, and the first match wins.

    The patterns are joined into one regular expression, so that each line is matched only once.
    """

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
        """Call the handler of the pattern that matches all the text. Return whether any did."""
        match = self._pattern.fullmatch(text)
        if match:
            handler, groups = self._handlers[match.lastindex]
            handler(*subjects, *match.groups()[groups])
        return match is not None
