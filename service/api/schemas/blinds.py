"""The request and the response of `/v1/blinds`."""

from typing import Any, Literal

from marshmallow import Schema, post_load

from service.api.fields.lists import BoundedList
from service.api.fields.values import Flag, Id, StrictField, StrictInt
from service.api.schemas import documented
from service.api.schemas.base import RequestSchema
from service.api.validation import field_error
from service.json_object import Json
from service.poker.blinds.rules import Blinds, Lineup
from service.poker.blinds.state import BlindsState, InvalidStateError, decode_state, encode_state
from service.poker.limits import PLAYERS, SEATS
from service.poker.table import Player


class _State(StrictField[BlindsState]):
    def __init__(self, description: str) -> None:
        super().__init__(description, "the `state` of the previous response, unchanged")

    def read(self, value: Any) -> BlindsState:
        if not isinstance(value, str):
            raise self.wrong_type(value)
        try:
            return decode_state(value)
        except InvalidStateError:
            predicate = (
                f"cannot be read, and may have been cut short or altered. Send {self.expected}, "
                "or leave it out for a table's first hand."
            )
            raise field_error("wrong_type", predicate) from None

    def json_schema(self) -> Json:
        return {"type": "string"}


class BlindsPlayerSchema(RequestSchema):
    """A player who wants to be dealt in."""

    id = Id("The player's id, which must stay the same from hand to hand.", required=True)
    seat = StrictInt("The player's seat number, rising clockwise.", SEATS, required=True)
    post_to_enter = Flag(
        "Whether a player who owes blinds posts them now, instead of waiting for the big blind.",
        load_default=False,
    )


class BlindsRequestSchema(RequestSchema):
    """The players who want to be dealt into a table's next hand."""

    players = BoundedList(
        BlindsPlayerSchema(),
        "players",
        PLAYERS,
        "The players. Leave out anyone who has left, has no chips or is sitting out.",
        required=True,
    )
    state = _State("The `state` of the previous response. Leave it out for a table's first hand.")
    button = StrictInt(
        "The seat of the player who has the first button. It cannot be sent with `state`. "
        "Default: the highest seat.",
        SEATS,
    )
    tournament = Flag("Whether this is a tournament, where no one owes blinds.", load_default=False)

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> Lineup:
        listed = data.pop("players")
        return Lineup(
            players=[Player(player["id"], player["seat"]) for player in listed],
            willing_to_post={player["id"] for player in listed if player["post_to_enter"]},
            **data,
        )


class BlindPostSchema(Schema):
    """A blind that a player must post."""

    player = documented.text("The player's id.")
    kind = documented.choice(
        Literal["small_blind", "big_blind", "entry", "dead"],
        "An `entry` is a live big blind from a new or returning player, and `dead` is a missed "
        "small blind.",
    )


class BlindsSchema(Schema):
    """The button, the blinds and the players of a table's next hand."""

    button = documented.count("The button's seat, which may be empty. Send it to `/v1/replay`.")
    posts = documented.many(BlindPostSchema, "The blinds to post. Send them to `/v1/replay`.")
    dealt_in = documented.texts("The ids of the players who are in this hand, in request order.")
    waiting = documented.texts("The ids of the players who must wait, in request order.")
    state = documented.text(
        "An opaque string to send with the next request. Every replica and every later release "
        "accepts it. It is not signed, so do not let players supply it."
    )


def dump_blinds(blinds: Blinds) -> Json:
    """Build the JSON that `BlindsSchema` describes."""
    return {
        "button": blinds.button,
        "posts": [{"player": post.player, "kind": post.kind} for post in blinds.posts],
        "dealt_in": blinds.dealt_in,
        "waiting": blinds.waiting,
        "state": encode_state(blinds.state),
    }
