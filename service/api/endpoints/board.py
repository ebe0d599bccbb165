"""POST and GET /v1/board"""

from marshmallow import Schema

from service.api.answers import documented
from service.api.answers.hands import HighHandSchema, LowHandSchema, show_hand
from service.api.endpoint import CARDS, Endpoint
from service.api.requests.body import JsonBody
from service.api.requests.hands import BoardRequestSchema
from service.json_object import Json
from service.poker.cards import names
from service.poker.hands.nuts import read_board


class BoardAnswerSchema(Schema):
    """What a board allows."""

    board = documented.cards("The board as it was read.", 3, 5)
    low_possible = documented.flag("The board has three different low ranks.")
    low_ranks = documented.texts("Its ranks of eight or below, lowest first.")
    nut_low = documented.one(LowHandSchema, "The best possible low.", null=True)
    nut_high = documented.one(HighHandSchema, "The best possible high.")


def _view(cards: Json) -> Json:
    nuts = read_board(cards["board"])
    return {
        "board": names(cards["board"]),
        "low_possible": nuts.low is not None,
        "low_ranks": nuts.low_ranks,
        "nut_low": show_hand(nuts.low),
        "nut_high": show_hand(nuts.high),
    }


ROUTE = Endpoint(
    path="/v1/board",
    operation_id="readBoard",
    tag=CARDS,
    summary="Read a board",
    description="Whether a low is possible, and the best high and low, with hole cards that make "
    "them.",
    body=JsonBody(BoardRequestSchema()),
    view=_view,
    answer=BoardAnswerSchema,
    examples={"low_board": {"board": "As 4c 7d Kh Jc"}},
)
GET_ROUTE = ROUTE.as_get("getBoard")
