"""Exact equity over HTTP."""

from itertools import combinations
from random import Random
from statistics import median
from time import process_time
from typing import Any

import orjson
from phevaluator import evaluate_omaha_cards

from benchmarks.deals import side_pots
from benchmarks.servers import SERVICE, post, running
from benchmarks.timing import Trial, compare, duration, report, timed
from service.poker.cards import (
    BOARD_SIZE,
    DECK,
    HOLE_SIZES,
    Cards,
    names,
    parse_cards,
    rest_of_deck,
)
from service.poker.equity.calculator import calculate_equity
from service.poker.equity.query import EquityQuery
from service.poker.limits import PLAYERS
from service.poker.table import Player

# Double-suited in all four suits: the most work that two four-card hands can be.
_HEADS_UP = [parse_cards("As 2s Kh 3h"), parse_cards("Qd Jd Tc 9c")]


def run() -> None:
    with running(SERVICE) as service:

        def asking(query: dict[str, Any], times: int = 20) -> Trial:
            body = orjson.dumps(query)
            return timed(
                lambda: [post(service.port, "/v1/equity", body) for _ in range(times)], times
            )

        heads_up = asking(_query(_HEADS_UP))
        found = compare(heads_up, timed(_every_board_with_phevaluator), 5)
        report("heads-up equity before the flop, beside phevaluator", found)

        print(f"a double board after both flops, heads-up: {duration(_double_board())} of CPU")

        once, shapes = asking(_query(_HEADS_UP), times=1), _every_shape()
        kinds = {
            "without pots": [_query(*shape) for shape in shapes],
            "with 20 pots": [
                _query(*shape) | {"pots": side_pots(len(shape[0]))} for shape in shapes
            ],
            "with a range on the river": [_with_a_range(*s) for s in shapes if _allows_a_range(*s)],
        }
        for kind, queries in kinds.items():
            query = max(queries, key=lambda query: compare(once, asking(query, 1), 3).ratio)
            found = compare(heads_up, asking(query, 5), 7)
            report(
                f"the same, beside the slowest found {kind} ({len(query['players'])} hands)", found
            )


def _double_board() -> float:
    players = tuple(Player(str(n), n, hole) for n, hole in enumerate(_HEADS_UP))
    query = EquityQuery(players, boards=(parse_cards("2h 7h Kc"), parse_cards("8d Jc 5s")))
    times = []
    for _ in range(21):
        started = process_time()
        calculate_equity(query)
        times.append(process_time() - started)
    return median(times)


def _query(holes: list[Cards], board: Cards = ()) -> dict[str, Any]:
    return {"players": [{"hole": names(hole)} for hole in holes], "board": names(board)}


def _allows_a_range(holes: list[Cards], board: Cards) -> bool:
    return (len(holes[0]), len(board)) == (HOLE_SIZES[0], BOARD_SIZE)


def _with_a_range(holes: list[Cards], board: Cards) -> dict[str, Any]:
    query = _query(holes, board) | {"pots": side_pots(len(holes))}
    query["players"][0] = {"range": "*"}
    return query


def _every_board_with_phevaluator() -> None:
    first, second = _HEADS_UP
    for board in combinations(rest_of_deck(first + second), BOARD_SIZE):
        evaluate_omaha_cards(*board, *first)
        evaluate_omaha_cards(*board, *second)


def _every_shape() -> list[tuple[list[Cards], Cards]]:
    """Several deals for each number of players, hole cards and board cards."""
    random = Random(1)
    queries = []
    for size in HOLE_SIZES:
        for players in range(2, min(PLAYERS.most, (len(DECK) - BOARD_SIZE) // size) + 1):
            for street in (0, 0, 0, 0, 3, 4, 5):
                deck = random.sample(DECK, len(DECK))
                holes = [tuple(deck.pop() for _ in range(size)) for _ in range(players)]
                queries.append((holes, tuple(deck[:street])))
    return queries
