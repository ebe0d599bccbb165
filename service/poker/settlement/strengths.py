"""How the live hands compare."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from service.poker.cards import BOARD_SIZE, Cards, is_known
from service.poker.hands.evaluation import BestHands, find_best_hands
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard
from service.poker.settlement.showdown import Showdown

HandsByPlayer: TypeAlias = Mapping[str, Sequence[BestHands]]  # by player, one for each board


@dataclass(slots=True)
class HandStrengths:
    """The players' strengths for one part of every pot: a board, or the best of all boards."""

    board: int | None
    highs: dict[str, int]
    lows: dict[str, int]


def evaluate_hands(showdown: Showdown) -> tuple[HandsByPlayer, list[HandStrengths]]:
    """The cards that each live player plays, and a contest for each board."""
    if not (holes := _live_holes(showdown)):
        return {}, []
    by_board = [find_best_hands(holes.values(), board, showdown.game) for board in showdown.boards]
    contests = []
    for board, shown in enumerate(by_board):
        highs, lows = {}, {}
        for player, held in zip(holes, shown, strict=True):
            highs[player] = held.high.strength
            lows[player] = held.low.strength if held.low else 0
        contests.append(HandStrengths(board, highs, lows))
    return dict(zip(holes, zip(*by_board, strict=True), strict=True)), contests


def rank_hands(showdown: Showdown) -> list[HandStrengths]:
    """The same contests, without finding which cards play."""
    if len(holes := _live_holes(showdown)) < 2:
        return []
    contests = []
    for n, board in enumerate(showdown.boards):
        high, low = HighBoard(board), LowBoard(() if showdown.game == "omaha" else board)
        highs = {player: high.rank(hole)[0] for player, hole in holes.items()}
        lows = {player: low.rank(hole) for player, hole in holes.items()}
        contests.append(HandStrengths(n, highs, lows))
    return contests


def best_of(contests: Sequence[HandStrengths]) -> HandStrengths:
    """Each player's best high and best low on any board."""
    players = contests[0].highs
    highs = {player: max(contest.highs[player] for contest in contests) for player in players}
    lows = {player: max(contest.lows[player] for contest in contests) for player in players}
    return HandStrengths(None, highs, lows)


def strongest(players: Sequence[str], strengths: Mapping[str, int]) -> list[str]:
    """Those who share the greatest strength, if it is above 0."""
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
