"""The routes that run a table: its blinds and its betting."""

from typing import Any

from flask import Blueprint

from service.api.operation import operation
from service.api.schemas.blinds import BlindsRequestSchema, BlindsSchema, dump_blinds
from service.api.schemas.replay import (
    PositionSchema,
    ReplayQuerySchema,
    ReplayRequestSchema,
    dump_position,
)
from service.json_object import Json
from service.poker.betting.dealer import PlayedHand, replay
from service.poker.blinds.rules import Lineup, assign_blinds
from service.poker.settlement.results import HandsToShow

blueprint = Blueprint("replay", __name__)


@blueprint.post("/v1/replay")
@operation("replayHand", body=ReplayRequestSchema, query=ReplayQuerySchema, response=PositionSchema)
def replay_hand(play: PlayedHand, *, hands: HandsToShow, **options: Any) -> Json:
    """Replay a hand's betting.

    Checks every action, and returns whose turn it is and what they may do. For a finished hand, it
    returns who shows and who is paid. The service keeps no state, so send the whole hand each time.
    """
    has_boards = play.table.boards != ((),)
    return dump_position(replay(play).state(hands), hands, has_boards=has_boards, **options)


@blueprint.post("/v1/blinds")
@operation(
    "assignBlinds",
    body=BlindsRequestSchema,
    response=BlindsSchema,
    advice={
        ("button", "conflict"): "Leave out `button`, or send a player's seat and no `state`.",
        ("id", "duplicate_id"): "List each player once.",
    },
)
def next_blinds(lineup: Lineup) -> Json:
    """Move the button and the blinds.

    Applies the dead-button rule, and collects blinds from new and returning players. Call it
    before each hand, with the `state` of the previous response.
    """
    return dump_blinds(assign_blinds(lineup))
