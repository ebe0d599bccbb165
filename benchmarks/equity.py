"""Exact equity over HTTP."""

from itertools import combinations
from random import Random

import orjson
from phevaluator import evaluate_omaha_cards

from benchmarks.servers import SERVICE, post, running
from benchmarks.timing import Trial, compare, report, timed
from service.poker.cards import BOARD_SIZE, DECK, HOLE_SIZES, Cards, names, rest_of_deck
from service.poker.limits import PLAYERS
from service.poker.notation import parse_cards

# Double-suited in all four suits: the most work that two four-card hands can be.
_HEADS_UP = [parse_cards("As 2s Kh 3h"), parse_cards("Qd Jd Tc 9c")]


def run() -> None:
    with running(SERVICE) as service:

        def asking(holes: list[Cards], board: Cards = (), times: int = 20) -> Trial:
            players = [{"hole": names(hole)} for hole in holes]
            body = orjson.dumps({"players": players, "board": names(board)})
            return timed(
                lambda: [post(service.port, "/v1/equity", body) for _ in range(times)], times
            )

        heads_up = asking(_HEADS_UP)
        found = compare(heads_up, timed(_every_board_with_phevaluator), 5)
        report("heads-up equity before the flop, beside phevaluator", found)

        once = asking(_HEADS_UP, times=1)
        holes, board = max(
            _every_shape(), key=lambda race: compare(once, asking(*race, 1), 5).ratio
        )
        shape = f"{len(holes)} hands of {len(holes[0])} on a board of {len(board)}"
        found = compare(heads_up, asking(holes, board), 11)
        report(f"heads-up equity, beside the slowest request found ({shape})", found)


def _every_board_with_phevaluator() -> None:
    first, second = _HEADS_UP
    for board in combinations(rest_of_deck(first + second), BOARD_SIZE):
        evaluate_omaha_cards(*board, *first)
        evaluate_omaha_cards(*board, *second)


def _every_shape() -> list[tuple[list[Cards], Cards]]:
    """Several deals for each number of players, hole cards and board cards."""
    random = Random(1)
    races = []
    for size in HOLE_SIZES:
        for players in range(2, min(PLAYERS.most, (len(DECK) - BOARD_SIZE) // size) + 1):
            for street in (0, 0, 0, 0, 3, 4, 5):
                deck = random.sample(DECK, len(DECK))
                holes = [tuple(deck.pop() for _ in range(size)) for _ in range(players)]
                races.append((holes, tuple(deck[:street])))
    return races
