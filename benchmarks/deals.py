"""The work: thousands of different six-way showdowns, each with two side pots."""

from random import Random
from typing import Any

from service.poker.cards import NAME

PLAYERS = 6


def showdowns(count: int) -> list[dict[str, Any]]:
    random = Random(1)
    return [_showdown(random) for _ in range(count)]


def _showdown(random: Random) -> dict[str, Any]:
    deck = random.sample(NAME, 5 + 4 * PLAYERS)
    short, middle, full = sorted(random.sample(range(100, 10_000), 3))
    contributions = [short, middle, *[full] * (PLAYERS - 2)]
    random.shuffle(contributions)
    players = [
        {"id": f"p{n}", "hole": deck[5 + 4 * n : 9 + 4 * n], "contribution": contribution}
        for n, contribution in enumerate(contributions)
    ]
    return {"board": deck[:5], "players": players}


def side_pots(players: int) -> list[dict[str, Any]]:
    """Twenty pots, among as many different groups of players as there can be."""
    everyone = range(1, players + 1)
    groups = [[p for p in everyone if p not in (n % players + 1, n - players)] for n in range(20)]
    return [{"amount": 100, "eligible": group or [1]} for group in groups]
