"""POST /v1/replay"""

from collections.abc import Iterator
from typing import Any, get_args

from marshmallow import Schema, post_load

from service.api.body import JsonBody
from service.api.endpoint import SETTLEMENT, Endpoint
from service.api.fields import shown
from service.api.fields.complaints import Complaint
from service.api.fields.containers import Items, Object
from service.api.fields.pots import PotSchema
from service.api.fields.query import ExplainQuerySchema
from service.api.fields.request_schema import RequestSchema
from service.api.fields.settlement import SettlementSchema, show_settlement
from service.api.fields.table import SeatedSchema, TableSchema, build_table
from service.api.fields.values import Amount, Choice, Id, Whole
from service.api.reply import Json
from service.poker.betting.actions import Action, Verb
from service.poker.betting.checks import STAKE_BOUNDS
from service.poker.betting.dealer import Stage
from service.poker.betting.replay import Play, replay
from service.poker.betting.round import WAGERS, Move, Option
from service.poker.betting.seat import Seat
from service.poker.betting.stakes import (
    CountedAntes,
    CountedBlinds,
    Post,
    PostKind,
    PreflopPot,
    Stakes,
)
from service.poker.betting.streets import Street
from service.poker.betting.structures import Betting
from service.poker.limits import PLAYERS, POSITIVE, Bounds
from service.poker.settlement.showdown import Contributions
from service.poker.table import Status

_VERBS = get_args(Verb)


class ReplayPlayerSchema(SeatedSchema):
    """A player who is dealt in."""

    stack = Amount("The player's chips before antes and blinds.", POSITIVE, required=True)


class PostSchema(RequestSchema):
    """A forced bet. Unless a post names a blind, the usual players post both."""

    player = Id("The player's id.", required=True)
    kind = Choice(
        PostKind,
        "A `big_blind` without a `small_blind` leaves the small blind dead. An `entry` is a live "
        "blind from a new or returning player. `dead` goes to the main pot. Play starts left of "
        "the last `straddle`. A `kill` takes the big blind's place in every bet size.",
        required=True,
    )
    amount = Amount(
        "For a live post, the player's total for the round. Default: the stake for a blind or an "
        "entry, the small blind for `dead`, twice the largest live post before it for a straddle, "
        "and twice the big blind for a kill."
    )

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Post:
        return Post(**data)


class PreflopPotSchema(RequestSchema):
    """What the pot limit counts before the flop. It changes `max`, and never `pot`."""

    blinds = Choice(
        CountedBlinds,
        "`full` counts a short live post, and a dead small blind, as paid whole.",
        load_default="as_posted",
    )
    antes = Choice(
        CountedAntes,
        "`ignored` leaves out the antes and the big-blind ante.",
        load_default="counted",
    )

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> PreflopPot:
        return PreflopPot(**data)


class ActionSchema(RequestSchema):
    """One move by one player. A bet or raise needs `to`."""

    player = Id("The player's id.", required=True)
    action = Choice(
        Verb,
        "`all_in` is the call, bet or raise that the stack comes to. "
        "`muck` is for when the betting is over.",
        required=True,
    )
    to = Amount("For a bet or raise, and no other action: the player's total for the round.")
    amount = Amount("For a call, and no other action: the `amount` that `legal` gave, as a check.")

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        action = sent.get("action")
        if action in WAGERS and sent.get("to") is None:
            predicate = f"is missing. Send the player's total for the round with a {action}."
            yield Complaint("missing", predicate, ("to",))
        for name, actions in (("to", WAGERS), ("amount", ("call",))):
            if sent.get(name) is not None and action in _VERBS and action not in actions:
                yield Complaint("conflict", f"cannot go with {action!r}. Leave it out.", (name,))

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Action:
        return Action(**data)


def _stake(name: str, description: str, **options: Any) -> Amount:
    return Amount(description, STAKE_BOUNDS[name], **options)


class ReplayRequestSchema(TableSchema):
    """A hand so far: the stakes, the stacks and every action since the blinds."""

    betting = Choice(Betting, "The betting structure.", required=True)
    small_blind = _stake("small_blind", "The small blind, at most the big blind.", required=True)
    big_blind = _stake("big_blind", "In fixed limit it is the small bet too.", required=True)
    ante = _stake("ante", "Paid by everyone, before the blinds.", load_default=0)
    big_blind_ante = _stake(
        "big_blind_ante", "Dead money that the big blind pays after the posts.", load_default=0
    )
    max_bets = Whole(
        "In fixed limit, the bets and raises in a round, the big blind counting as one. "
        "The other structures have no cap.",
        STAKE_BOUNDS["max_bets"],
        load_default=4,
    )
    posts = Items(PostSchema(), "posts", Bounds(0, 30), "Forced bets, in the order they are paid.")
    bomb_pot = _stake(
        "bomb_pot",
        "Paid by everyone with the ante. There are no blinds, posts or big-blind ante, and play "
        "starts on the flop.",
    )
    preflop_pot = Object(PreflopPotSchema(), "What the pot limit counts before the flop.")
    players = Items(ReplayPlayerSchema(), "players", PLAYERS, "The players.", required=True)
    actions = Items(ActionSchema(), "actions", Bounds(0, 1000), "The actions so far, in order.")

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Play:
        stacks = tuple(player.pop("stack") for player in data["players"])
        stakes = Stakes(**{name: data[name] for name in Stakes._fields if name in data})
        return Play(build_table(data, Contributions()), stacks, stakes, data.get("actions", ()))


class LegalActionSchema(Schema):
    """Something that the player to act may do."""

    action = shown.choice(Move, "The action.")
    amount = shown.count("For a call: the chips that it adds.", required=False)
    min = shown.count("For a bet or raise: the least `to`.", required=False)
    max = shown.count("For a bet or raise: the most `to`.", required=False)


class SeatSchema(Schema):
    """A player's chips at this point of the hand."""

    id = shown.text("The player.")
    stack = shown.count("What the player has left, before any payout.")
    bet = shown.count("What is in front of the player in this round. 0 once the betting is over.")
    contribution = shown.count("Antes, live posts and bets so far.")
    dead = shown.count("Dead posts and the big-blind ante, on top of the contribution.")
    status = shown.choice(Status, "Whether the player is still in the hand.")
    all_in = shown.flag("The stack is empty.")


class PositionSchema(Schema):
    """Where a hand stands."""

    stage = shown.choice(Stage, "`showdown` means that the betting is over but cards are missing.")
    pot = shown.count("All the chips put in so far, this round's bets included.")
    pots = shown.many(
        PotSchema,
        "While someone is to act, all of `pot` but the bets. Afterwards, the settlement's pots.",
    )
    to_act = shown.text("Whose turn it is.", null=True)
    legal = shown.many(LegalActionSchema, "Fold, then check or call, then any bet or raise.")
    players = shown.many(SeatSchema, "In the request's order.")
    last_street = shown.choice(
        Street,
        "Once the betting is over: the last street on which anyone acted, or else the first.",
        null=True,
    )
    show_order = shown.texts("Who reached the showdown, in the order in which they show.")
    settlement = shown.one(SettlementSchema, "Once the stage is `finished`.", null=True)


def _view(play: Play, *, explain: bool = False) -> Json:
    now = replay(play)
    return {
        "stage": now.stage,
        "pot": now.pot,
        "pots": [{"amount": pot.amount, "eligible": pot.eligible} for pot in now.pots],
        "to_act": now.to_act,
        "legal": list(map(_option, now.legal)),
        "players": list(map(_seat, now.seats)),
        "last_street": now.last_street,
        "show_order": now.show_order,
        "settlement": show_settlement(now.settlement, explain=explain) if now.settlement else None,
    }


def _option(option: Option) -> Json:
    return {key: value for key, value in option._asdict().items() if value is not None}


def _seat(seat: Seat) -> Json:
    return {
        "id": seat.player.id,
        "stack": seat.stack,
        "bet": seat.bet,
        "contribution": seat.contribution,
        "dead": seat.dead,
        "status": seat.status,
        "all_in": seat.stack == 0,
    }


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
    "legal, and at the end who shows first and who is paid. Post the whole hand each time.",
    body=JsonBody(ReplayRequestSchema()),
    query=ExplainQuerySchema(),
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
