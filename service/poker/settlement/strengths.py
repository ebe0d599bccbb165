"""Rank the live players' hands on each board, so that the pots can be awarded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from service.poker.cards import BOARD_SIZE, Cards, is_known
from service.poker.hands.evaluation import BestHands, find_best_hands
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard
from service.poker.settlement.showdown import Showdown

HandsByPlayer: TypeAlias = Mapping[str, Sequence[BestHands]]  # Each player has one item per board.


@dataclass(slots=True)
class HandStrengths:
    """`HandStrengths` holds each live player's high and low strength on one board, by player id.

    A higher strength is better, and 0 means no low. `board` is the board's index, or None if these
    are the players' best strengths on any board.
    """

    board: int | None
    highs: dict[str, int]
    lows: dict[str, int]


def evaluate_hands(showdown: Showdown) -> tuple[HandsByPlayer, list[HandStrengths]]:
    """Return each live player's best hands, and everyone's strengths on each board."""
    if not (holes := _live_holes(showdown)):
        return {}, []
    by_board = [find_best_hands(holes.values(), board, showdown.game) for board in showdown.boards]
    strengths = []
    for board, best_hands in enumerate(by_board):
        highs, lows = {}, {}
        for player, best in zip(holes, best_hands, strict=True):
            highs[player] = best.high.strength
            lows[player] = best.low.strength if best.low else 0
        strengths.append(HandStrengths(board, highs, lows))
    return dict(zip(holes, zip(*by_board, strict=True), strict=True)), strengths


def rank_hands(showdown: Showdown) -> list[HandStrengths]:
    """Return only the strengths on each board, which is faster than finding the cards too."""
    if len(holes := _live_holes(showdown)) < 2:
        return []
    strengths = []
    for n, board in enumerate(showdown.boards):
        high, low = HighBoard(board), LowBoard(() if showdown.game == "omaha" else board)
        highs = {player: high.rank(hole)[0] for player, hole in holes.items()}
        lows = {player: low.rank(hole) for player, hole in holes.items()}
        strengths.append(HandStrengths(n, highs, lows))
    return strengths


def best_of(strengths: Sequence[HandStrengths]) -> HandStrengths:
    """Combine several boards, keeping each player's best high and best low on any of them."""
    players = strengths[0].highs
    highs = {player: max(each.highs[player] for each in strengths) for player in players}
    lows = {player: max(each.lows[player] for each in strengths) for player in players}
    return HandStrengths(None, highs, lows)


def strongest(players: Sequence[str], strengths: Mapping[str, int]) -> list[str]:
    """Return the players who tie for the greatest strength. A strength of 0 never wins.

    >>> strongest(["A", "B", "C"], {"A": 7, "B": 3, "C": 7}), strongest(["A"], {"A": 0})
    (['A', 'C'], [])
    """
    best, top = [], 1
    for player in players:
        strength = strengths[player]
        if strength == top:
            best.append(player)
        elif strength > top:
            best, top = [player], strength
    return best


def _live_holes(showdown: Showdown) -> dict[str, Cards]:
    if min(map(len, showdown.boards)) < BOARD_SIZE:
        return {}
    return {p.id: p.hole for p in showdown.players if p.status == "live" and is_known(p.hole)}
