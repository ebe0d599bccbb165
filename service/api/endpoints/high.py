"""POST and GET /v1/high"""

from service.api.answers.hands import HighAnswerSchema, show_hand
from service.api.endpoint import CARDS, Endpoint
from service.api.requests.body import JsonBody
from service.api.requests.hands import HandRequestSchema
from service.api.requests.query import HandQuerySchema
from service.json_object import Json
from service.poker.hands.holding import read_hand
from service.poker.settlement.hand_story import explain_high


def _view(cards: Json, *, explain: bool) -> Json:
    holding = read_hand(**cards)
    answer: Json = {"high": show_hand(holding.high)}
    return answer | {"explanation": explain_high(holding, **cards)} if explain else answer


ROUTE = Endpoint(
    path="/v1/high",
    operation_id="bestHigh",
    tag=CARDS,
    summary="Find the best high",
    description="The best hand from exactly two hole cards and exactly three board cards.",
    body=JsonBody(HandRequestSchema()),
    query=HandQuerySchema(),
    view=_view,
    answer=HighAnswerSchema,
    examples={"pair": {"hole": "As 4s Kc 9h", "board": "2c 3d 8s Kh Td"}},
)
GET_ROUTE = ROUTE.as_get("getBestHigh")
