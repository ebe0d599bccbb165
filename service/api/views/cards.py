"""The routes about cards: best hands, boards, equity and practice deals."""

from typing import Any

from flask import Blueprint

from service.api.heavy import RequestCost
from service.api.operation import operation
from service.api.schemas.cards import (
    BoardAnswerSchema,
    BoardQuerySchema,
    BoardRequestSchema,
    DealQuerySchema,
    DealSchema,
    ExplainQuerySchema,
    HandQuerySchema,
    HandRequestSchema,
    HighAnswerSchema,
    LowAnswerSchema,
    dump_hand,
)
from service.api.schemas.equity import EquityAnswerSchema, EquityRequestSchema, dump_equity
from service.json_object import Json
from service.poker.cards import deal, names
from service.poker.equity.calculator import MAX_EXACT_DEALS, calculate_equity
from service.poker.equity.query import HOLE_CARDS, EquityQuery
from service.poker.hands.evaluation import evaluate_hand, find_nuts
from service.poker.settlement.hand_explanation import explain_high, explain_low

blueprint = Blueprint("cards", __name__)


@blueprint.post("/v1/high")
@operation("bestHigh", body=HandRequestSchema, query=ExplainQuerySchema, response=HighAnswerSchema)
def best_high(cards: Json, *, explain: bool) -> Json:
    """Find the best high.

    Returns the best high hand that uses exactly two hole cards and three board cards.
    """
    return _high(cards, explain=explain)


@blueprint.get("/v1/high")
@operation("getBestHigh", query=HandQuerySchema, response=HighAnswerSchema)
def get_best_high(*, explain: bool, **cards: Any) -> Json:
    """Find the best high, by GET.

    Works like `POST /v1/high`, with the cards in the query.
    """
    return _high(cards, explain=explain)


def _high(cards: Json, *, explain: bool) -> Json:
    hole, board = cards["hole"], cards["board"]
    holding = evaluate_hand(hole, board)
    response: Json = {"high": dump_hand(holding.high)}
    return response | {"explanation": explain_high(holding, hole, board)} if explain else response


@blueprint.post("/v1/low")
@operation("bestLow", body=HandRequestSchema, query=ExplainQuerySchema, response=LowAnswerSchema)
def best_low(cards: Json, *, explain: bool) -> Json:
    """Find the best low.

    Returns the best eight-or-better low that uses exactly two hole cards and three board cards, or
    the reason why there is none.
    """
    return _low(cards, explain=explain)


@blueprint.get("/v1/low")
@operation("getBestLow", query=HandQuerySchema, response=LowAnswerSchema)
def get_best_low(*, explain: bool, **cards: Any) -> Json:
    """Find the best low, by GET.

    Works like `POST /v1/low`, with the cards in the query.
    """
    return _low(cards, explain=explain)


def _low(cards: Json, *, explain: bool) -> Json:
    hole, board = cards["hole"], cards["board"]
    holding = evaluate_hand(hole, board)
    response: Json = {"low": dump_hand(holding.low), "no_low_reason": holding.no_low_reason}
    return response | {"explanation": explain_low(holding, hole, board)} if explain else response


@blueprint.post("/v1/board")
@operation("readBoard", body=BoardRequestSchema, response=BoardAnswerSchema)
def describe_board(cards: Json) -> Json:
    """Find the nuts on a board.

    Returns the best possible high and low, with hole cards that make them.
    """
    return _board(cards)


@blueprint.get("/v1/board")
@operation("getBoard", query=BoardQuerySchema, response=BoardAnswerSchema)
def get_board(**cards: Any) -> Json:
    """Find the nuts on a board, by GET.

    Works like `POST /v1/board`, with the cards in the query.
    """
    return _board(cards)


def _board(cards: Json) -> Json:
    nuts = find_nuts(cards["board"])
    return {
        "board": names(cards["board"]),
        "low_possible": nuts.low is not None,
        "low_ranks": nuts.low_ranks,
        "nut_low": dump_hand(nuts.low),
        "nut_high": dump_hand(nuts.high),
    }


def _equity_cost(query: EquityQuery, **_: Any) -> RequestCost:
    if not query.unknown and len(query.boards) == 1 and query.hole_size == HOLE_CARDS.least:
        return "light"
    return "short" if query.samples <= EquityQuery.samples else "long"


@blueprint.post("/v1/equity")
@operation(
    "calculateEquity",
    body=EquityRequestSchema,
    response=EquityAnswerSchema,
    cost=_equity_cost,
    doc_values={"most": f"{MAX_EXACT_DEALS:,}"},
)
def compute_equity(query: EquityQuery) -> Json:
    """Calculate equity.

    Returns the fraction of the pot that each player wins on average. The result is exact if every
    hole is known, unless several boards make over $most deals. It is also exact on a complete board
    with one unknown four-card hand, unless its range has weights. Otherwise it is sampled.
    """
    return dump_equity(calculate_equity(query))


@blueprint.get("/v1/deal")
@operation(
    "dealPractice",
    query=DealQuerySchema,
    response=DealSchema,
    headers={"Cache-Control": "no-store"},
)
def deal_practice_showdown(players: int, pot: int, seed: int | None = None) -> Json:
    """Deal a practice showdown.

    Returns a random request for `/v1/showdown`. Do not use this shuffle for real stakes.
    """
    board, holes = deal(players, seed)
    seats = [{"id": chr(ord("A") + n), "hole": names(hole)} for n, hole in enumerate(holes)]
    return {"board": names(board), "pot": pot, "players": seats}
