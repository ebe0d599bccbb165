"""Players, cards and hands, as an explanation says them."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from service.poker.hands.hand import Hand
from service.poker.table import Player
from service.poker.text import sentence


class Name(NamedTuple):
    first: str  # to start a sentence
    later: str

    def __str__(self) -> str:
        return self.later


Names: TypeAlias = Mapping[str, Name]
AmountWriter: TypeAlias = Callable[[int], str]


def name_players(players: Iterable[Player]) -> Names:
    """By id. An id keeps its own case, even at the start of a sentence."""
    return {
        p.id: Name(sentence(number), number) if (number := p.number) else Name(p.id, p.id)
        for p in players
    }


def describe(hand: Hand) -> str:
    return hand.description.lower() if hand.category else hand.description
