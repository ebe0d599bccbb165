"""Each player's exact chances, counted over every runout."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, FLOP_SIZE, Card, Cards, unseen
from service.poker.checks import table_faults
from service.poker.errors import Fault, InvalidHandError, refuse
from service.poker.high import HighBoard
from service.poker.low import LowBoard
from service.poker.runouts import group_runouts
from service.poker.settlement import WHOLE
from service.poker.showdown import Game, Player
from service.poker.text import counted


class Race(NamedTuple):
    """Hands turned face up before the board is complete."""

    players: tuple[Player, ...]
    board: Cards = ()
    dead_cards: Cards = ()
    game: Game = "omaha-hi-lo"


class Out(NamedTuple):
    card: Card
    share: Fraction


class Chances(NamedTuple):
    id: str
    equity: float
    high_equity: float
    low_equity: float
    scoops: int
    quarters: int
    high_wins: int
    high_ties: int
    low_wins: int
    low_ties: int
    outs: list[Out] | None


class Equity(NamedTuple):
    runouts: int
    players: list[Chances]


class _Side(NamedTuple):
    """The high or the low, on many boards at once."""

    best: NDArray[np.bool_]  # by player and board
    winners: NDArray[np.uint8]  # by board
    shares: NDArray[np.int32]  # by player and board, in units of WHOLE


def calculate_equity(race: Race) -> Equity:
    players, board, dead_cards, game = race
    refuse(table_faults(players, {("board",): board}, dead_cards))
    holes = [player.hole or () for player in players]
    deck = unseen(sum(holes, board + dead_cards))
    if len(board) + len(deck) < BOARD_SIZE:
        raise InvalidHandError(_deck_too_short(race, deck))

    boards, highs, lows = group_runouts(holes, board, deck)
    high, low = _divide(highs, lows, game)
    shares = high.shares + low.shares
    runouts = int(boards.sum())
    has_outs = FLOP_SIZE <= len(board) < BOARD_SIZE
    outs = _outs(holes, board, deck, game) if has_outs else None

    def total(by_group: NDArray[Any]) -> int:
        return int(np.einsum("i,i", by_group, boards))

    def chances(n: int) -> Chances:
        from_high, from_low = total(high.shares[n]), total(low.shares[n])
        return Chances(
            id=players[n].id,
            equity=(from_high + from_low) / (runouts * WHOLE),
            high_equity=from_high / (runouts * WHOLE),
            low_equity=from_low / (runouts * WHOLE),
            scoops=total(shares[n] == WHOLE),
            quarters=total(shares[n] == WHOLE // 4),
            high_wins=total(high.best[n] & (high.winners == 1)),
            high_ties=total(high.best[n] & (high.winners > 1)),
            low_wins=total(low.best[n] & (low.winners == 1)),
            low_ties=total(low.best[n] & (low.winners > 1)),
            outs=outs[n] if outs else None,
        )

    return Equity(runouts, [chances(n) for n in range(len(players))])


def _divide(highs: NDArray[Any], lows: NDArray[Any], game: Game) -> tuple[_Side, _Side]:
    if game == "omaha":
        lows = np.zeros_like(lows)
    low_stake = np.asarray(lows.any(axis=0), np.int32) * (WHOLE // 2)
    return _side(highs, WHOLE - low_stake), _side(lows, low_stake)


def _side(strengths: NDArray[Any], stake: NDArray[np.int32]) -> _Side:
    best = (strengths == strengths.max(axis=0)) & (strengths > 0)
    winners = best.sum(axis=0, dtype=np.uint8)
    return _Side(best, winners, best * (stake // np.maximum(winners, 1)))


def _outs(holes: Sequence[Cards], board: Cards, deck: Cards, game: Game) -> list[list[Out]]:
    """For each player, the next cards that would raise their share if the hand ended there."""
    boards = [board, *((*board, card) for card in deck)]
    highs = [[high.rank(hole)[0] for hole in holes] for high in map(HighBoard, boards)]
    lows = [[low.rank(hole) for hole in holes] for low in map(LowBoard, boards)]
    high, low = _divide(np.transpose(highs), np.transpose(lows), game)
    return [
        [Out(card, Fraction(s, WHOLE)) for card, s in zip(deck, later, strict=True) if s > now]
        for now, *later in (high.shares + low.shares).tolist()
    ]


def _deck_too_short(race: Race, deck: Cards) -> Fault:
    field = "dead_cards" if race.dead_cards else "players"
    detail = (
        f"The deck has {counted(len(deck), 'card')} left, and the board needs "
        f"{BOARD_SIZE - len(race.board)} more. Send fewer in /{field}."
    )
    return Fault((field,), "card_count", detail)
