"""The routes that run a table's betting."""

from typing import Any

from flask import Blueprint

from service.api.operation import operation
from service.api.schemas.replay import (
    PositionSchema,
    ReplayQuerySchema,
    ReplayRequestSchema,
    dump_position,
)
from service.json_object import Json
from service.poker.betting.replay import Play, replay
from service.poker.settlement.results import Shown

blueprint = Blueprint("replay", __name__)


@blueprint.post("/v1/replay")
@operation("replayHand", body=ReplayRequestSchema, query=ReplayQuerySchema, response=PositionSchema)
def replay_hand(play: Play, *, hands: Shown, **options: Any) -> Json:
    """Replay a hand's betting.

    Checks every action from the blinds on. Answers whose turn it is and what is legal, and at the
    end who shows and who is paid. Post the whole hand each time.
    """
    has_boards = play.table.boards != ((),)
    return dump_position(replay(play).position(hands), hands, has_boards=has_boards, **options)
