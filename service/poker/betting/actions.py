"""What a player does, and how a dealer says it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.round import Move, Option
from service.poker.text import series

Verb: TypeAlias = Literal[Move, "all_in", "show", "muck"]


class Action(NamedTuple):
    player: str
    action: Verb
    to: int = 0  # of a bet or raise: the player's total for the round
    amount: int | None = None  # of a call: what the player takes it to cost

    def __str__(self) -> str:
        chips = self.to or self.amount
        return _verb(self.action) if chips is None else f"{_verb(self.action)} {chips}"

    def fits(self, option: Option) -> bool:
        """Say whether the action's amounts are within the terms of its move."""
        return (
            self.amount in (None, option.amount)
            and type(self.to) is int
            and (option.min or 0) <= self.to <= (option.max or 0)
        )


def announce(options: Iterable[Option]) -> str:
    """Put the legal moves into words.

    >>> announce([Option("fold"), Option("call", 10), Option("raise", min=20, max=35)])
    'fold, call 10 or raise to between 20 and 35'
    """
    return series(map(_option, options), "or")


def _option(option: Option) -> str:
    if option.amount is not None:
        return f"call {option.amount}"
    if option.min is None:
        return option.action
    totals = option.min if option.min == option.max else f"between {option.min} and {option.max}"
    return f"{_verb(option.action)} {totals}"


def _verb(verb: Verb) -> str:
    return {"raise": "raise to", "all_in": "go all-in"}.get(verb, verb)
