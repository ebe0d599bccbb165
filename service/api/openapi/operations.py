"""Every route, as the document describes it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from marshmallow import Schema

from service.api import answers
from service.api.limits import MAX_BATCH_SHOWDOWNS
from service.api.openapi import examples, response_schemas
from service.api.schemas.analysis import BoardRequestSchema, EquityRequestSchema, HandRequestSchema
from service.api.schemas.query import DealQuerySchema, ExplainQuerySchema
from service.api.schemas.replay import ReplayRequestSchema
from service.api.schemas.showdown import BatchRequestSchema, ShowdownRequestSchema


class Operation(NamedTuple):
    """A JSON route: a POST if it has a body. Without one, its examples are query parameters."""

    path: str
    id: str
    tag: str
    summary: str
    description: str
    answer: Callable[..., object]
    response: type[Schema]
    examples: Mapping[str, Mapping[str, Any]]
    body: type[Schema] | None = None
    query: type[Schema] | None = None


class Resource(NamedTuple):
    """A GET that answers with a document."""

    path: str
    id: str
    summary: str
    description: str
    media_type: str
    example: object


TAGS = {
    "Settlement": "Who gets which chips.",
    "Cards": "Hands, boards and chances.",
    "Service": "Health, metrics and pages.",
}

OPERATIONS = [
    Operation(
        "/v1/showdown",
        "settleShowdown",
        "Settlement",
        "Settle a showdown",
        "Refunds the uncalled bet, builds the pots, takes the rake, and divides each pot among the "
        "boards, between high and low, and among ties. The answer shows every live hand.",
        answers.showdown,
        response_schemas.SettlementSchema,
        {
            "quartered": examples.QUARTERED,
            "side_pot": examples.SIDE_POT,
            "run_it_twice": examples.RUN_TWICE,
        },
        ShowdownRequestSchema,
        ExplainQuerySchema,
    ),
    Operation(
        "/v1/showdown/batch",
        "settleBatch",
        "Settlement",
        f"Settle up to {MAX_BATCH_SHOWDOWNS:,} showdowns",
        "A bad showdown gets a problem in its place, and does not affect the others.",
        answers.batch,
        response_schemas.BatchAnswerSchema,
        {"one_good_one_bad": examples.BATCH},
        BatchRequestSchema,
        ExplainQuerySchema,
    ),
    Operation(
        "/v1/replay",
        "replayHand",
        "Settlement",
        "Replay a hand's betting",
        "Checks every action from the blinds on. Answers whose turn it is and what is legal, and "
        "at the end who shows first and who is paid. Post the whole hand each time.",
        answers.replay,
        response_schemas.PositionSchema,
        {"facing_a_raise": examples.FACING_A_RAISE, "all_in": examples.ALL_IN},
        ReplayRequestSchema,
        ExplainQuerySchema,
    ),
    Operation(
        "/v1/high",
        "bestHigh",
        "Cards",
        "Find the best high",
        "The best hand from exactly two hole cards and exactly three board cards.",
        answers.high,
        response_schemas.HighAnswerSchema,
        {"pair": examples.HAND},
        HandRequestSchema,
    ),
    Operation(
        "/v1/low",
        "bestLow",
        "Cards",
        "Find the best low",
        "The best eight-or-better low from exactly two hole cards and exactly three board cards, "
        "or the reason why there is none.",
        answers.low,
        response_schemas.LowAnswerSchema,
        {"eight_low": examples.HAND, "counterfeited": examples.COUNTERFEITED},
        HandRequestSchema,
    ),
    Operation(
        "/v1/board",
        "readBoard",
        "Cards",
        "Read a board",
        "Whether a low is possible, and the best high and low, with hole cards that make them.",
        answers.board,
        response_schemas.BoardAnswerSchema,
        {"low_board": examples.BOARD},
        BoardRequestSchema,
    ),
    Operation(
        "/v1/equity",
        "calculateEquity",
        "Cards",
        "Count exact equity",
        "Counts every way to finish the board. Nothing is sampled.",
        answers.equity,
        response_schemas.EquityAnswerSchema,
        {"preflop": examples.PREFLOP, "turn": examples.TURN},
        EquityRequestSchema,
    ),
    Operation(
        "/v1/deal",
        "dealPractice",
        "Cards",
        "Deal a practice showdown",
        "Answers a request for `/v1/showdown`. It is for practice, not a shuffle for real stakes.",
        answers.deal,
        response_schemas.DealSchema,
        {"seeded": {"players": 3, "pot": 120, "seed": 7}},
        query=DealQuerySchema,
    ),
    Operation(
        "/healthz",
        "checkHealth",
        "Service",
        "Check the service",
        "Answers as soon as the service can settle hands.",
        answers.health,
        response_schemas.HealthSchema,
        {"up": {}},
    ),
]

RESOURCES = [
    Resource(
        "/metrics",
        "getMetrics",
        "Get Prometheus metrics",
        "Request counts and latency, summed over the workers. Keep it private at the gateway.",
        "text/plain",
        'http_requests_total{method="POST",route="/v1/showdown",status="200"} 1.0\n',
    ),
    Resource(
        "/openapi.yaml",
        "getOpenApiYaml",
        "Get this document as YAML",
        "Its `servers` entry follows the gateway's path prefix.",
        "application/yaml",
        {"openapi": "3.1.0"},
    ),
    Resource(
        "/openapi.json",
        "getOpenApiJson",
        "Get this document as JSON",
        "Its `servers` entry follows the gateway's path prefix.",
        "application/json",
        {"openapi": "3.1.0"},
    ),
    Resource(
        "/docs",
        "getDocs",
        "Browse the API",
        "Swagger UI, with nothing loaded from other hosts.",
        "text/html",
        "<!doctype html>",
    ),
    Resource(
        "/",
        "getPage",
        "Open the page",
        "Settle a hand, see why, and practise.",
        "text/html",
        "<!doctype html>",
    ),
]
