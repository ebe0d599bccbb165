"""POST /v1/replay"""

from typing import Any

from service.api.answers.position import PositionSchema, show_position
from service.api.endpoint import SETTLEMENT, Endpoint
from service.api.requests.body import JsonBody
from service.api.requests.play import ReplayRequestSchema
from service.api.requests.query import ReplayQuerySchema
from service.json_object import Json
from service.poker.betting.replay import Play, replay
from service.poker.settlement.results import Shown


def _view(play: Play, *, hands: Shown, **options: Any) -> Json:
    has_boards = play.table.boards != ((),)
    return show_position(replay(play).position(hands), hands, has_boards=has_boards, **options)


_THREE_HANDED = {
    "betting": "pot_limit",
    "small_blind": 1,
    "big_blind": 2,
    "button": 3,
    "players": [{"id": name, "seat": seat, "stack": 200} for seat, name in enumerate("ABC", 1)],
}

ROUTE = Endpoint(
    path="/v1/replay",
    operation_id="replayHand",
    tag=SETTLEMENT,
    summary="Replay a hand's betting",
    description="Checks every action from the blinds on. Answers whose turn it is and what is "
    "legal, and at the end who shows and who is paid. Post the whole hand each time.",
    body=JsonBody(ReplayRequestSchema()),
    query=ReplayQuerySchema(),
    view=_view,
    answer=PositionSchema,
    examples={
        "facing_a_raise": _THREE_HANDED
        | {"actions": [{"player": "C", "action": "raise", "to": 7}]},
        "straddle": _THREE_HANDED | {"posts": [{"player": "C", "kind": "straddle"}]},
        "all_in": {
            "betting": "no_limit",
            "small_blind": 1,
            "big_blind": 2,
            "board": "2c 3d 8s Kh Td",
            "players": [
                {"id": "A", "stack": 60, "hole": "As 4s Kc 9h"},
                {"id": "B", "stack": 80, "hole": "Ah 4h Qc 7c"},
            ],
            "actions": [{"player": "B", "action": "all_in"}, {"player": "A", "action": "call"}],
        },
    },
)
