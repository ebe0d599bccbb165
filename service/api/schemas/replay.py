"""A replay's request, which is a hand so far, and its response, which is the position."""

from collections.abc import Collection, Iterator
from typing import Any, Literal, get_args

from marshmallow import Schema, post_load
from marshmallow.fields import Nested

from service.api.fields.lists import BoundedList
from service.api.fields.values import Amount, Choice, Flag, Id, StrictInt
from service.api.schemas import documented
from service.api.schemas.base import RequestSchema
from service.api.schemas.settlement import SettlementSchema, dump_settlement
from service.api.schemas.showdown import HANDS_HELP, NO_HANDS_HELP, ShowdownQuerySchema
from service.api.schemas.table import PotSchema, SeatedSchema, TableSchema, build_table
from service.api.validation import FieldError
from service.json_object import Json
from service.poker.betting.actions import Action, ActionType
from service.poker.betting.dealer import AllInRules, HandState, PlayedHand, Stage
from service.poker.betting.round import WAGERS, Betting, LegalMove, Move, Seat
from service.poker.betting.stakes import (
    CountedAntes,
    CountedBlinds,
    Post,
    PostKind,
    PreflopPot,
    Stakes,
)
from service.poker.betting.streets import Street
from service.poker.cards import names
from service.poker.limits import PLAYERS, POSITIVE, Bounds
from service.poker.settlement.results import HandsToShow, Settlement, eliminators
from service.poker.settlement.showdown import Contributions
from service.poker.table import Status

_VERBS = get_args(ActionType)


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
    def make_object(self, data: dict[str, Any], **_: Any) -> Post:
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
    def make_object(self, data: dict[str, Any], **_: Any) -> PreflopPot:
        return PreflopPot(**data)


class ActionSchema(RequestSchema):
    """One move by one player. A bet or raise needs `to`."""

    player = Id("The player's id.", required=True)
    action = Choice(
        ActionType,
        "`all_in` is the call, bet or raise that the stack comes to. "
        "`show` and `muck` are for when the betting is over, and neither is ever needed.",
        required=True,
    )
    to = Amount("For a bet or raise, and no other action: the player's total for the round.")
    amount = Amount("For a call, and no other action: the `amount` that `legal` gave, as a check.")

    def cross_field_errors(self, sent: dict[str, Any]) -> Iterator[FieldError]:
        action = sent.get("action")
        if action in WAGERS and sent.get("to") is None:
            predicate = f"is missing. Send the player's total for the round with a {action}."
            yield FieldError("missing", predicate, ("to",))
        for name, actions in (("to", WAGERS), ("amount", ("call",))):
            if sent.get(name) is not None and action in _VERBS and action not in actions:
                yield FieldError("conflict", f"cannot go with {action!r}. Leave it out.", (name,))

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> Action:
        return Action(**data)


class ReplayRequestSchema(TableSchema):
    """A hand so far: the stakes, the stacks and every action since the blinds."""

    betting = Choice(Betting, "The betting structure.", required=True)
    small_blind = Amount("The small blind, at most the big blind.", required=True)
    big_blind = Amount("In fixed limit it is the small bet too.", POSITIVE, required=True)
    ante = Amount("Paid by everyone, before the blinds.", load_default=0)
    big_blind_ante = Amount("Dead money that the big blind pays after the posts.", load_default=0)
    max_bets = StrictInt(
        "In fixed limit, the bets and raises in a round, the big blind counting as one. "
        "The other structures have no cap.",
        POSITIVE,
        load_default=4,
    )
    posts = BoundedList(
        PostSchema(), "posts", Bounds(0, 30), "Forced bets, in the order they are paid."
    )
    bomb_pot = Amount(
        "Paid by everyone with the ante. There are no blinds, posts or big-blind ante, and play "
        "starts on the flop.",
        POSITIVE,
    )
    added = Amount("House money for the main pot. It counts toward the pot limit.", load_default=0)
    preflop_pot = Nested(
        PreflopPotSchema, metadata={"description": "What the pot limit counts before the flop."}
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
    players = BoundedList(ReplayPlayerSchema(), "players", PLAYERS, "The players.", required=True)
    actions = BoundedList(
        ActionSchema(), "actions", Bounds(0, 1000), "The actions so far, in order."
    )

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> Any:
        stacks = tuple(player.pop("stack") for player in data["players"])
        stakes = Stakes(**{name: data[name] for name in Stakes._fields if name in data})
        procedure = AllInRules(**{name: data[name] for name in AllInRules._fields if name in data})
        table = build_table(data, Contributions(data["added"]))
        return PlayedHand(table, stacks, stakes, data.get("actions", ()), procedure)


class ReplayQuerySchema(ShowdownQuerySchema):
    """These parameters choose what a finished hand's settlement includes."""

    hands = Choice(
        Literal["all", "tabled", "none"], f"{HANDS_HELP} {NO_HANDS_HELP}", load_default="tabled"
    )


class LegalActionSchema(Schema):
    """Something that the player to act may do."""

    action = documented.choice(Move, "The action.")
    amount = documented.count("For a call: the chips that it adds.", required=False)
    min = documented.count("For a bet or raise: the least `to`.", required=False)
    max = documented.count("For a bet or raise: the most `to`.", required=False)


class SeatSchema(Schema):
    """A player's chips at this point of the hand."""

    id = documented.text("The player.")
    stack = documented.count("What the player has left, before any payout.")
    bet = documented.count(
        "What is in front of the player in this round. 0 once the betting is over."
    )
    contribution = documented.count("Antes, live posts and bets so far.")
    dead = documented.count("Dead posts and the big-blind ante, on top of the contribution.")
    status = documented.choice(Status, "Whether the player is still in the hand.")
    all_in = documented.flag("The stack is empty.")
    tabled = documented.cards(
        "The whole hole, if the player had to show it or chose to. Null with `?hands=none`.",
        4,
        6,
        null=True,
    )
    final_stack = documented.count(
        "`stack` plus `payout`. Null until the hand is finished.", null=True
    )
    eliminated_by = documented.texts(
        "For a `final_stack` of 0: the others who won the high of the last pot that this player "
        "was in, on any board, or took it uncontested.",
        null=True,
    )


class PositionSchema(Schema):
    """Where a hand stands."""

    stage = documented.choice(
        Stage,
        "`showdown` means that the betting is over but cards are missing, or that it is "
        "paused at an all-in.",
    )
    pot = documented.count("All the chips put in so far, this round's bets included.")
    pots = documented.many(
        PotSchema,
        "While someone is to act, all of `pot` but the bets. Afterwards, the settlement's pots.",
    )
    boards = documented.boards(
        "For each board that was sent, the cards that are out so far. Empty if none was sent."
    )
    button = documented.count("The button's seat.")
    big_blind_seat = documented.count("The big blind's seat. Null in a bomb pot.", null=True)
    to_act = documented.text("Whose turn it is.", null=True)
    legal = documented.many(LegalActionSchema, "Fold, then check or call, then any bet or raise.")
    players = documented.many(SeatSchema, "In the request's order.")
    last_street = documented.choice(
        Street,
        "Once the betting is over: the last street on which anyone acted, or else the first.",
        null=True,
    )
    show_order = documented.texts("Who reached the showdown, in the order in which they show.")
    settlement = documented.one(SettlementSchema, "Once the stage is `finished`.", null=True)


def dump_position(now: HandState, hands: HandsToShow, *, has_boards: bool, **options: Any) -> Json:
    """Build the JSON that `PositionSchema` describes."""
    tabled = () if hands == "none" else now.tabled
    return {
        "stage": now.stage,
        "pot": now.pot,
        "pots": [{"amount": pot.amount, "eligible": pot.eligible} for pot in now.pots],
        "boards": list(map(names, now.boards)) if has_boards else [],
        "button": now.button,
        "big_blind_seat": now.big_blind_seat,
        "to_act": now.to_act,
        "legal": list(map(_option, now.legal)),
        "players": [_seat(seat, n, now.settlement, tabled) for n, seat in enumerate(now.seats)],
        "last_street": now.last_street,
        "show_order": now.show_order,
        "settlement": dump_settlement(now.settlement, **options) if now.settlement else None,
    }


def _option(option: LegalMove) -> Json:
    return {key: value for key, value in option._asdict().items() if value is not None}


def _seat(seat: Seat, place: int, settled: Settlement | None, tabled: Collection[str]) -> Json:
    final_stack = eliminated_by = None
    if settled:
        outcome = settled.outcomes[place]
        final_stack = seat.stack + outcome.won + outcome.refund
        eliminated_by = None if final_stack else eliminators(settled, seat.player.id)
    return {
        "id": seat.player.id,
        "stack": seat.stack,
        "bet": seat.bet,
        "contribution": seat.contribution,
        "dead": seat.dead,
        "status": seat.status,
        "all_in": seat.stack == 0,
        "tabled": names(seat.player.hole) if seat.player.id in tabled else None,
        "final_stack": final_stack,
        "eliminated_by": eliminated_by,
    }
