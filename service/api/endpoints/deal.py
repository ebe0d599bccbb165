"""GET /v1/deal"""

from marshmallow import Schema

from service.api.answers import documented
from service.api.endpoint import CARDS, Endpoint
from service.api.requests.query import QuerySchema
from service.api.requests.values import Whole
from service.json_object import Json
from service.poker.cards import names
from service.poker.deal import deal
from service.poker.limits import PLAYERS


class DealQuerySchema(QuerySchema):
    players = Whole("The seats to deal.", PLAYERS, load_default=3)
    pot = Whole("The pot.", load_default=120)
    seed = Whole("The same seed always gives the same deal. Without one, each is new.")


class DealtPlayerSchema(Schema):
    """A seat in a practice deal."""

    id = documented.text("A, B, C…")
    hole = documented.cards("The hole cards.", 4)


class DealSchema(Schema):
    """A request that `/v1/showdown` accepts."""

    board = documented.cards("The board.", 5)
    pot = documented.count("The pot.")
    players = documented.many(DealtPlayerSchema, "The players.")


def _view(players: int, pot: int, seed: int | None = None) -> Json:
    board, holes = deal(players, seed)
    seats = [{"id": chr(ord("A") + n), "hole": names(hole)} for n, hole in enumerate(holes)]
    return {"board": names(board), "pot": pot, "players": seats}


ROUTE = Endpoint(
    path="/v1/deal",
    operation_id="dealPractice",
    tag=CARDS,
    summary="Deal a practice showdown",
    description="Answers a request for `/v1/showdown`. It is for practice, not a shuffle for real "
    "stakes.",
    query=DealQuerySchema(),
    view=_view,
    answer=DealSchema,
    examples={"seeded": {"players": 3, "pot": 120, "seed": 7}},
    headers={"Cache-Control": "no-store"},
)
