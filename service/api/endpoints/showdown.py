"""POST /v1/showdown"""

from typing import Any

from service.api.answers.settlement import SettlementSchema, show_settlement
from service.api.endpoint import SETTLEMENT, Endpoint
from service.api.requests.body import JsonBody
from service.api.requests.query import ShowdownQuerySchema
from service.api.requests.showdown import ShowdownRequestSchema
from service.json_object import Json
from service.poker.settlement.results import Shown
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Showdown


def _view(showdown: Showdown, *, hands: Shown, **options: Any) -> Json:
    return show_settlement(settle(showdown, hands), **options)


ROUTE = Endpoint(
    path="/v1/showdown",
    operation_id="settleShowdown",
    tag=SETTLEMENT,
    summary="Settle a showdown",
    description="Refunds the uncalled bet, builds the pots, takes the rake, and divides each pot "
    "among the boards, between high and low, and among ties.",
    body=JsonBody(ShowdownRequestSchema()),
    query=ShowdownQuerySchema(),
    view=_view,
    answer=SettlementSchema,
    advice={
        ("board", "card_count"): "Send the whole board, or ask /v1/equity for the chances.",
        ("boards", "card_count"): "Send whole boards, or ask /v1/equity for the chances.",
    },
    examples={
        "quartered": {
            "board": "2c 3d 8s Kh Td",
            "pot": 120,
            "players": [{"id": "A", "hole": "As 4s Kc 9h"}, {"id": "B", "hole": "Ah 4h Qc 7c"}],
        },
        "side_pot": {
            "board": "2c 5d 7h Ks Qd",
            "rake": 7,
            "players": [
                {"id": "A", "hole": "Ac 3d 9h 9s", "contribution": 100},
                {"id": "B", "hole": "Kh Kd Jc Tc", "contribution": 300},
                {"id": "C", "hole": "Qh Qc Jd Td", "contribution": 450},
                {"id": "D", "status": "folded", "contribution": 10},
            ],
        },
        "own_side_pots": {
            "board": "2c 5d 7h Ks Qd",
            "pots": [
                {"amount": 300, "eligible": ["A", "B", "C"]},
                {"amount": 400, "eligible": ["B", "C"]},
            ],
            "rake_rule": {"basis_points": 500, "cap": 30},
            "players": [
                {"id": "A", "hole": "Ac 3d 9h 9s"},
                {"id": "B", "hole": "Kh Kd Jc Tc"},
                {"id": "C", "hole": "Qh Qc Jd Td"},
            ],
        },
        "run_it_twice": {
            "boards": ["2c 5d Ks 7h Qd", "2c 5d Ks 9d Td"],
            "pot": 200,
            "players": [{"id": "A", "hole": "Ac 3d 9h 9s"}, {"id": "B", "hole": "Kh Kd Jc Tc"}],
        },
    },
)
