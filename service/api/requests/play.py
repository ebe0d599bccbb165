"""A hand's stakes, stacks and actions, as a replay and a history take them."""

from collections.abc import Iterator
from typing import Any, get_args

from marshmallow import post_load

from service.api.requests.complaints import Complaint
from service.api.requests.containers import Items, Object
from service.api.requests.request_schema import RequestSchema
from service.api.requests.table import SeatedSchema, TableSchema, build_table
from service.api.requests.values import Amount, Choice, Flag, Id, Whole
from service.poker.betting.actions import Action, Verb
from service.poker.betting.checks import STAKE_BOUNDS
from service.poker.betting.procedure import Procedure
from service.poker.betting.replay import Play
from service.poker.betting.round import WAGERS
from service.poker.betting.stakes import (
    CountedAntes,
    CountedBlinds,
    Post,
    PostKind,
    PreflopPot,
    Stakes,
)
from service.poker.betting.structures import Betting
from service.poker.limits import PLAYERS, POSITIVE, Bounds
from service.poker.settlement.showdown import Contributions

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
        "`show` and `muck` are for when the betting is over, and neither is ever needed.",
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
    added = Amount("House money for the main pot. It counts toward the pot limit.", load_default=0)
    preflop_pot = Object(PreflopPotSchema(), "What the pot limit counts before the flop.")
    last_big_blind_seat = Whole(
        "In place of `button`: the last hand's `big_blind_seat`, which may now be empty. The big "
        "blind is the first player left of it. The small blind is the player in it, and is dead if "
        "there is none. The button is the first player right of it. Of two players, the one "
        "without the big blind has the button and the small blind."
    )
    pause_at_all_in = Flag(
        "If the betting ends with two or more live hands and cards to come, table the hands and "
        "stop at the stage `showdown`. To go on, send the hand without this.",
        load_default=False,
    )
    show_all_ins = Flag(
        "Table every live hand when one is all-in, even after betting on the river, as "
        "tournaments do.",
        load_default=False,
    )
    players = Items(ReplayPlayerSchema(), "players", PLAYERS, "The players.", required=True)
    actions = Items(ActionSchema(), "actions", Bounds(0, 1000), "The actions so far, in order.")

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Any:
        return self.build(data)

    def build(self, data: dict[str, Any]) -> Any:
        stacks = tuple(player.pop("stack") for player in data["players"])
        stakes = Stakes(**{name: data[name] for name in Stakes._fields if name in data})
        procedure = Procedure(**{name: data[name] for name in Procedure._fields if name in data})
        table = build_table(data, Contributions(data["added"]))
        return Play(table, stacks, stakes, data.get("actions", ()), procedure)
