"""The request to replay a hand's betting."""

from collections.abc import Iterator
from typing import Any

from marshmallow import post_load

from service.api.limits import MAX_ACTIONS
from service.api.schemas.complaints import Complaint
from service.api.schemas.containers import Objects, RequestSchema
from service.api.schemas.fields import Amount, Choice, Id, Whole
from service.api.schemas.table import SeatedSchema, TableSchema, build_table
from service.poker.betting.replay import Action, History, Stakes
from service.poker.betting.round import WAGERS, Move, Structure
from service.poker.table import MAX_PLAYERS, MIN_PLAYERS, Contributions


class ReplayPlayerSchema(SeatedSchema):
    """A player who is dealt in."""

    stack = Amount("The player's chips before antes and blinds.", least=1, required=True)


class ActionSchema(RequestSchema):
    """One move by one player."""

    player = Id("The player's id.", required=True)
    action = Choice(Move, "`muck` is for when the betting is over.", required=True)
    to = Amount("For a bet or raise, and no other action: the player's total for the round.")

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        action = sent.get("action")
        if action in WAGERS:
            if sent.get("to") is None:
                predicate = f"is missing. Send the player's total for the round with a {action}."
                yield Complaint("missing", predicate, ("to",))
        elif sent.get("to") is not None and action in ("fold", "check", "call", "muck"):
            yield Complaint("conflict", f"cannot go with a {action}. Leave it out.", ("to",))


class ReplayRequestSchema(TableSchema):
    """A hand so far: the stakes, the stacks and every action since the blinds."""

    betting = Choice(Structure, "The betting structure.", required=True)
    small_blind = Amount("The small blind, at most the big blind.", required=True)
    big_blind = Amount("The big blind. In fixed limit it is the small bet.", least=1, required=True)
    ante = Amount("Paid by everyone, before the blinds.", default=0)
    big_blind_ante = Amount("Dead money that the big blind pays after the blind.", default=0)
    max_bets = Whole(
        "In fixed limit, the bets and raises in a round, the big blind counting as one. "
        "The other structures have no cap.",
        least=1,
        default=4,
    )
    players = Objects(
        ReplayPlayerSchema(), "players", MIN_PLAYERS, MAX_PLAYERS, "The players.", required=True
    )
    actions = Objects(ActionSchema(), "actions", 0, MAX_ACTIONS, "The actions so far, in order.")

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> History:
        stacks = tuple(player.pop("stack") for player in data["players"])
        stakes = Stakes(*(data[name] for name in Stakes._fields))
        actions = tuple(Action(**action) for action in data.get("actions", ()))
        return History(build_table(data, Contributions()), stacks, stakes, actions)
