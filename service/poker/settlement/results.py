"""A settled hand."""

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

# A whole pot, in units so small that every possible share is a whole number of them.
WHOLE_POT = lcm(*range(1, BOARDS.most + 1)) * 2 * lcm(*range(1, PLAYERS.most + 1))


@dataclass(slots=True)
class Award:
    player: str
    board: int | None
    side: Side
    parts: int  # the player's share of the pot is 1/parts
    amount: int


@dataclass(slots=True)
class SettledPot:
    amount: int
    rake: int
    eligible: tuple[str, ...]
    claimants: list[str]
    awards: list[Award]

    def quarterings(self) -> list[tuple[str, int | None]]:
        """Each player and board where the hands give a quarter of what that board pays."""
        shares: dict[tuple[str, int | None], int] = {}
        for award in self.awards:
            winner = award.player, award.board
            shares[winner] = shares.get(winner, 0) + WHOLE_POT // award.parts
        boards = len({board for _, board in shares})
        return [winner for winner, share in shares.items() if 4 * boards * share == WHOLE_POT]


@dataclass(slots=True)
class Outcome:
    player: Player
    won: int
    refund: int
    net: int | None
    scooped: bool
    quartered: bool
    hands: Sequence[BestHands]  # one for each board, or none


@dataclass(slots=True)
class Settlement:
    showdown: Showdown
    outcomes: list[Outcome]
    pots: list[SettledPot]
    won: int
    refunded: int
    rake: int
    strengths: list[HandStrengths]  # one for each board, if hands were compared

    @property
    def total(self) -> int:
        return sum([pot.amount for pot in self.pots]) + self.refunded

    def show_only(self, players: Collection[str]) -> None:
        for outcome in self.outcomes:
            if outcome.player.id not in players:
                outcome.hands = ()


def rake_by_player(settled: Settlement) -> Sequence[int | None]:
    """None where the contributions are not known."""
    if not isinstance(settled.showdown.money, Contributions):
        return [None] * len(settled.outcomes)
    if not settled.rake:
        return [0] * len(settled.outcomes)
    put_in = [o.player.contribution + o.player.dead - o.refund for o in settled.outcomes]
    return rake_shares(settled.rake, put_in)


def eliminators(settled: Settlement, player: str) -> list[str]:
    """The others who won the high of the last pot that a player was in, or took it uncontested."""
    awards = next((pot.awards for pot in reversed(settled.pots) if player in pot.eligible), [])
    winners = {award.player for award in awards if award.side != "low"} - {player}
    return [outcome.player.id for outcome in settled.outcomes if outcome.player.id in winners]
