"""Describe the result of a settlement: who won what from each pot, and each player's totals."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import lcm
from typing import Literal, TypeAlias

from service.poker.hands.evaluation import BestHands
from service.poker.limits import BOARDS, PLAYERS
from service.poker.settlement.pots import rake_shares
from service.poker.settlement.showdown import Contributions, Showdown
from service.poker.settlement.strengths import HandStrengths
from service.poker.table import Player

Side: TypeAlias = Literal["high", "low", "uncontested"]
HandsToShow: TypeAlias = Literal["all", "tabled", "winners", "none"]

# Shares are counted in units of 1/WHOLE_POT of a pot, so that every possible share is an integer.
WHOLE_POT = lcm(*range(1, BOARDS.most + 1)) * 2 * lcm(*range(1, PLAYERS.most + 1))


@dataclass(slots=True)
class Award:
    """An award is what one player wins from one pot: for a high, for a low, or uncontested."""

    player: str
    board: int | None
    side: Side
    parts: int  # The player's share of the pot is 1/parts.
    amount: int


@dataclass(slots=True)
class SettledPot:
    """`SettledPot` is a pot and its awards. `amount` is its size before the rake.

    `claimants` are the eligible players who could still win it at the showdown.
    """

    amount: int
    rake: int
    eligible: tuple[str, ...]
    claimants: list[str]
    awards: list[Award]

    def quarterings(self) -> list[tuple[str, int | None]]:
        """Return (player, board) wherever a player's share is a quarter of that board's chips."""
        shares: dict[tuple[str, int | None], int] = {}
        for award in self.awards:
            winner = award.player, award.board
            shares[winner] = shares.get(winner, 0) + WHOLE_POT // award.parts
        boards = len({board for _, board in shares})
        return [winner for winner, share in shares.items() if 4 * boards * share == WHOLE_POT]


@dataclass(slots=True)
class Outcome:
    """An outcome is one player's result over all the pots.

    `refund` is their uncalled bet. `net` is their profit, or None if the contributions are not
    known.
    """

    player: Player
    won: int
    refund: int
    net: int | None
    scooped: bool
    quartered: bool
    hands: Sequence[BestHands]  # There is one item per board, or none if the hand is not shown.


@dataclass(slots=True)
class Settlement:
    """A settlement is the complete result of a showdown, by player and by pot."""

    showdown: Showdown
    outcomes: list[Outcome]
    pots: list[SettledPot]
    won: int
    refunded: int
    rake: int
    strengths: list[HandStrengths]  # There is one item per board, if hands were compared.

    @property
    def total(self) -> int:
        """Return all the chips in the hand, which is the winnings, refunds and rake together."""
        return sum([pot.amount for pot in self.pots]) + self.refunded

    def show_only(self, players: Collection[str]) -> None:
        """Remove the hands of everyone but the given players from the outcomes."""
        for outcome in self.outcomes:
            if outcome.player.id not in players:
                outcome.hands = ()


def rake_by_player(settled: Settlement) -> Sequence[int | None]:
    """Return each player's share of the rake, or None for each if contributions are not known."""
    if not isinstance(settled.showdown.money, Contributions):
        return [None] * len(settled.outcomes)
    if not settled.rake:
        return [0] * len(settled.outcomes)
    put_in = [o.player.contribution + o.player.dead - o.refund for o in settled.outcomes]
    return rake_shares(settled.rake, put_in)


def eliminators(settled: Settlement, player: str) -> list[str]:
    """Return the ids of the opponents who get the credit for knocking a player out.

    They won the high of the last pot that the player was eligible for, or took that pot
    uncontested.
    """
    awards = next((pot.awards for pot in reversed(settled.pots) if player in pot.eligible), [])
    winners = {award.player for award in awards if award.side != "low"} - {player}
    return [outcome.player.id for outcome in settled.outcomes if outcome.player.id in winners]
