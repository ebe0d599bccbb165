"""Ranking six hands in process. Each library gets cards already in its own form."""

from typing import Any

import pokerkit
from phevaluator import evaluate_omaha_cards

from benchmarks.deals import showdowns
from benchmarks.timing import Trial, compare, report, timed
from service.poker.cards import parse_cards
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard


def run() -> None:
    requests = showdowns(5000)
    # phevaluator numbers cards as we do.
    deals = [
        (parse_cards(request["board"]), [parse_cards(p["hole"]) for p in request["players"]])
        for request in requests
    ]

    def rank_ours() -> None:
        for board, holes in deals:
            highs, lows = HighBoard(board), LowBoard(board)
            for hole in holes:
                highs.rank(hole)
                lows.rank(hole)

    def rank_phevaluator() -> None:
        for board, holes in deals:
            for hole in holes:
                evaluate_omaha_cards(*board, *hole)

    ours = timed(rank_ours, len(deals))
    report("ranking, beside pokerkit", compare(ours, pokerkit_ranking(requests), 15))
    theirs = timed(rank_phevaluator, len(deals))
    report("ranking, beside phevaluator's high only", compare(ours, theirs, 31))


def pokerkit_ranking(requests: list[dict[str, Any]], each_time: int = 40) -> Trial:
    """Ranks the next few deals on each call, since all of them would take a minute."""

    def cards(names: list[str]) -> tuple[pokerkit.Card, ...]:
        return tuple(pokerkit.Card.parse("".join(names)))

    deals = [(cards(r["board"]), [cards(p["hole"]) for p in r["players"]]) for r in requests]

    def rank() -> None:
        for _ in range(each_time):
            board, holes = deals.pop()
            for hole in holes:
                pokerkit.OmahaHoldemHand.from_game(hole, board)
                pokerkit.OmahaEightOrBetterLowHand.from_game_or_none(hole, board)

    return timed(rank, each_time)
