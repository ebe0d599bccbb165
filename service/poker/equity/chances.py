"""Each player's exact chances, counted over every runout."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, FLOP_SIZE, Card, Cards, unseen
from service.poker.checks import table_faults
from service.poker.equity.runouts import group_runouts
from service.poker.faults import Fault, InvalidHandError, refuse
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard
from service.poker.settlement.settle import WHOLE
from service.poker.table import MAX_PLAYERS, Game, Player
from service.poker.text import counted

# A player's result on a board is a cell of these tables. The row is how many ways they split the
# high and the column how many ways the low, with 0 for a loss. In the last column no one has a low.
_NO_LOW = MAX_PLAYERS + 1
_HALVES = np.array([0, *(WHOLE // 2 // ways for ways in range(1, MAX_PLAYERS + 1))])
_HIGH_SHARES = np.column_stack([_HALVES] * _NO_LOW + [2 * _HALVES])
_LOW_SHARES = np.array([[*_HALVES, 0]] * len(_HALVES))
_SHARES = _HIGH_SHARES + _LOW_SHARES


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


def calculate_equity(race: Race) -> Equity:
    players, board, dead_cards, game = race
    refuse(table_faults(players, {("board",): board}, dead_cards))
    holes = [player.hole or () for player in players]
    deck = unseen(sum(holes, board + dead_cards))
    if len(board) + len(deck) < BOARD_SIZE:
        raise InvalidHandError(_deck_too_short(race, deck))

    boards, highs, lows = group_runouts(holes, board, deck)
    has_outs = FLOP_SIZE <= len(board) < BOARD_SIZE
    outs = _outs(holes, board, deck, game) if has_outs else None
    results = _results(highs, lows, game)
    chances = [
        _chances(player, _tally(results[n], boards), outs[n] if outs else None)
        for n, player in enumerate(players)
    ]
    return Equity(int(boards.sum()), chances)


def _results(highs: NDArray[Any], lows: NDArray[Any], game: Game) -> NDArray[np.uint8]:
    """By player and board, the result as a flat index into the tables of shares."""
    if game == "omaha":
        lows = np.zeros_like(lows)
    columns = _ways_split(lows) + ~lows.any(axis=0) * np.uint8(_NO_LOW)
    return np.asarray(_ways_split(highs) * np.uint8(_NO_LOW + 1) + columns)


def _ways_split(strengths: NDArray[Any]) -> NDArray[np.uint8]:
    best = (strengths == strengths.max(axis=0)) & (strengths > 0)
    return np.asarray(best * best.sum(axis=0, dtype=np.uint8))


def _tally(results: NDArray[np.uint8], boards: NDArray[np.int64]) -> NDArray[np.int64]:
    """How many boards give each result."""
    tally = np.zeros(_SHARES.size, np.int64)
    np.add.at(tally, results, boards)
    return tally.reshape(_SHARES.shape)


def _chances(player: Player, tally: NDArray[np.int64], outs: list[Out] | None) -> Chances:
    from_high, from_low = int((tally * _HIGH_SHARES).sum()), int((tally * _LOW_SHARES).sum())
    every_pot = int(tally.sum()) * WHOLE
    return Chances(
        id=player.id,
        equity=(from_high + from_low) / every_pot,
        high_equity=from_high / every_pot,
        low_equity=from_low / every_pot,
        scoops=int(tally[_SHARES == WHOLE].sum()),
        quarters=int(tally[_SHARES == WHOLE // 4].sum()),
        high_wins=int(tally[1].sum()),
        high_ties=int(tally[2:].sum()),
        low_wins=int(tally[:, 1].sum()),
        low_ties=int(tally[:, 2:_NO_LOW].sum()),
        outs=outs,
    )


def _outs(holes: Sequence[Cards], board: Cards, deck: Cards, game: Game) -> list[list[Out]]:
    """For each player, the next cards that would raise their share if the hand ended there."""
    boards = [board, *((*board, card) for card in deck)]
    highs = [[high.rank(hole)[0] for hole in holes] for high in map(HighBoard, boards)]
    lows = [[low.rank(hole) for hole in holes] for low in map(LowBoard, boards)]
    shares = _SHARES.take(_results(np.transpose(highs), np.transpose(lows), game))
    return [
        [Out(card, Fraction(s, WHOLE)) for card, s in zip(deck, later, strict=True) if s > now]
        for now, *later in shares.tolist()
    ]


def _deck_too_short(race: Race, deck: Cards) -> Fault:
    field = "dead_cards" if race.dead_cards else "players"
    detail = (
        f"The deck has {counted(len(deck), 'card')} left, and the board needs "
        f"{BOARD_SIZE - len(race.board)} more. Send fewer in /{field}."
    )
    return Fault((field,), "card_count", detail)
