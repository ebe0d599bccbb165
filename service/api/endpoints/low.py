"""POST and GET /v1/low"""

from service.api.answers.hands import LowAnswerSchema, show_hand
from service.api.endpoint import CARDS, Endpoint
from service.api.requests.body import JsonBody
from service.api.requests.hands import HandRequestSchema
from service.api.requests.query import HandQuerySchema
from service.json_object import Json
from service.poker.hands.holding import read_hand
from service.poker.settlement.hand_story import explain_low


def _view(cards: Json, *, explain: bool) -> Json:
    holding = read_hand(**cards)
    answer: Json = {"low": show_hand(holding.low), "no_low_reason": holding.no_low_reason}
    return answer | {"explanation": explain_low(holding, **cards)} if explain else answer


ROUTE = Endpoint(
    path="/v1/low",
    operation_id="bestLow",
    tag=CARDS,
    summary="Find the best low",
    description="The best eight-or-better low from exactly two hole cards and exactly three board "
    "cards, or the reason why there is none.",
    body=JsonBody(HandRequestSchema()),
    query=HandQuerySchema(),
    view=_view,
    answer=LowAnswerSchema,
    examples={
        "eight_low": {"hole": "As 4s Kc 9h", "board": "2c 3d 8s Kh Td"},
        "counterfeited": {"hole": "As 2d Qh 9c", "board": "2c 3d 8s Kh Td"},
    },
)
GET_ROUTE = ROUTE.as_get("getBestLow")
