"""The request and the response of `/v1/replay`."""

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
    """A player who is dealt into the hand."""

    stack = Amount("The player's chips before antes and blinds.", POSITIVE, required=True)


class PostSchema(RequestSchema):
    """A forced bet. If no post is a small or big blind, the usual players post both blinds."""

    player = Id("The player's id.", required=True)
    kind = Choice(
        PostKind,
        "A `big_blind` without a `small_blind` means that the small blind is dead. An `entry` is "
        "a live big blind from a new or returning player. A `dead` post goes to the main pot and "
        "is not a bet. The betting starts left of the last `straddle`. A `kill` replaces the big "
        "blind in every bet size, so limits of 4 and 8 become 8 and 16.",
        required=True,
    )
    amount = Amount(
        "The size of the post, which for a live post is the player's total for the round. A blind "
        "or an entry is always the table's stake. By default, `dead` is the small blind, a "
        "straddle is twice the largest earlier live post, and a kill is twice the big blind."
    )

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> Post:
        return Post(**data)


class PreflopPotSchema(RequestSchema):
    """Rules for the pot limit before the flop. They change a raise's `max`, but never `pot`."""

    blinds = Choice(
        CountedBlinds,
        "`full` counts a short live post or a dead small blind as fully paid.",
        load_default="as_posted",
    )
    antes = Choice(
        CountedAntes,
        "`ignored` leaves the antes and the big-blind ante out of the pot limit.",
        load_default="counted",
    )

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> PreflopPot:
        return PreflopPot(**data)


class ActionSchema(RequestSchema):
    """One action by one player."""

    player = Id("The player's id.", required=True)
    action = Choice(
        ActionType,
        "`all_in` is a call, bet or raise, depending on the player's stack. `show` and `muck` are "
        "optional, and are allowed only after the betting is over.",
        required=True,
    )
    to = Amount(
        'The player\'s total for the round, so a raise from 2 to 7 has `"to": 7`. A bet or raise '
        "requires it, and no other action may have it."
    )
    amount = Amount("The chips that a call adds. If sent, it must match the `amount` in `legal`.")

    def cross_field_errors(self, sent: dict[str, Any]) -> Iterator[FieldError]:
        action = sent.get("action")
        if action in WAGERS and sent.get("to") is None:
            predicate = f"is missing. Send the player's total for the round with a {action}."
            yield FieldError("missing", predicate, ("to",))
        for name, actions in (("to", WAGERS), ("amount", ("call",))):
            if sent.get(name) is not None and action in _VERBS and action not in actions:
                yield FieldError("conflict", f"is not allowed with {action!r}. Omit it.", (name,))

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> Action:
        return Action(**data)


class ReplayRequestSchema(TableSchema):
    """A hand so far: the stakes, the stacks and every action since the blinds."""

    betting = Choice(Betting, "The betting structure.", required=True)
    small_blind = Amount("The small blind, which cannot exceed the big blind.", required=True)
    big_blind = Amount(
        "The big blind, which is also the small bet in fixed limit.", POSITIVE, required=True
    )
    ante = Amount("The ante that every player pays before the blinds.", load_default=0)
    big_blind_ante = Amount("Dead money that the big blind pays after all posts.", load_default=0)
    max_bets = StrictInt(
        "The cap on bets and raises in a fixed-limit round, counting the big blind as one. Pot "
        "limit and no limit have no cap.",
        POSITIVE,
        load_default=4,
    )
    posts = BoundedList(
        PostSchema(),
        "posts",
        Bounds(0, 30),
        "The forced bets, in the order in which they are paid.",
    )
    bomb_pot = Amount(
        "An amount that every player pays with the ante. A bomb pot has no blinds, posts or "
        "big-blind ante, and its betting starts on the flop.",
        POSITIVE,
    )
    added = Amount("House money for the main pot. It counts toward the pot limit.", load_default=0)
    preflop_pot = Nested(PreflopPotSchema, metadata={"description": "Rules for the pot limit."})
    pause_at_all_in = Flag(
        "Whether to stop at the stage `showdown`, with the hands tabled, if the betting ends with "
        "two or more live hands and cards to come. To continue, send the hand without this "
        "field.",
        load_default=False,
    )
    show_all_ins = Flag(
        "Whether to table every live hand when a player is all-in, even on the river, as "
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
    """An action that the player in `to_act` may take."""

    action = documented.choice(Move, "The action.")
    amount = documented.count("The chips that a call adds.", required=False)
    min = documented.count("The smallest legal `to` for a bet or raise.", required=False)
    max = documented.count("The largest legal `to` for a bet or raise.", required=False)


class SeatSchema(Schema):
    """A player's chips and status at this point in the hand."""

    id = documented.text("The player's id.")
    stack = documented.count("The chips that the player has left, before any payout.")
    bet = documented.count("The player's bet in this round. It is 0 once the betting is over.")
    contribution = documented.count("The total of the player's antes, live posts and bets.")
    dead = documented.count(
        "The player's dead posts and big-blind ante, apart from `contribution`."
    )
    status = documented.choice(Status, "Whether the player is still in the hand.")
    all_in = documented.flag("Whether the player has no chips left.")
    tabled = documented.cards(
        "The hole cards, if the player had to show them or chose to. Otherwise it is null, as it "
        "always is with `?hands=none`.",
        4,
        6,
        null=True,
    )
    final_stack = documented.count(
        "The player's stack for the next hand. It is null until the hand is finished.", null=True
    )
    eliminated_by = documented.texts(
        "The ids of the opponents who won the high of this player's last pot on any board, or won "
        "that pot uncontested. It is null unless `final_stack` is 0.",
        null=True,
    )


class PositionSchema(Schema):
    """The state of a hand after the actions in the request."""

    stage = documented.choice(
        Stage,
        "The current street, or what follows the betting. `showdown` means that the betting is "
        "over but cards are missing, or that `pause_at_all_in` has stopped the hand.",
    )
    pot = documented.count("All the chips put in so far, including this round's bets.")
    pots = documented.many(
        PotSchema,
        "The pots before rake. During the betting they leave out the players' current `bet`s.",
    )
    boards = documented.card_lists("The cards dealt so far on each board that the request has.")
    button = documented.count("The button's seat.")
    big_blind_seat = documented.count("The big blind's seat, or null in a bomb pot.", null=True)
    to_act = documented.text("The id of the player to act, or null after the betting.", null=True)
    legal = documented.many(
        LegalActionSchema, "The legal actions: fold, check or call, bet or raise."
    )
    players = documented.many(SeatSchema, "The players, in request order.")
    last_street = documented.choice(
        Street,
        "The last street on which anyone acted, or the hand's first street if no one did. It is "
        "null until the betting is over.",
        null=True,
    )
    show_order = documented.texts("The ids of the players at the showdown, in the order they show.")
    settlement = documented.one(
        SettlementSchema, "The result, or null until `finished`.", null=True
    )


def dump_position(
    state: HandState, hands: HandsToShow, *, has_boards: bool, **options: Any
) -> Json:
    """Build the JSON that `PositionSchema` describes."""
    tabled = () if hands == "none" else state.tabled
    return {
        "stage": state.stage,
        "pot": state.pot,
        "pots": [{"amount": pot.amount, "eligible": pot.eligible} for pot in state.pots],
        "boards": list(map(names, state.boards)) if has_boards else [],
        "button": state.button,
        "big_blind_seat": state.big_blind_seat,
        "to_act": state.to_act,
        "legal": list(map(_option, state.legal)),
        "players": [_seat(seat, n, state.settlement, tabled) for n, seat in enumerate(state.seats)],
        "last_street": state.last_street,
        "show_order": state.show_order,
        "settlement": dump_settlement(state.settlement, **options) if state.settlement else None,
    }


def _option(option: LegalMove) -> Json:
    return {key: value for key, value in option._asdict().items() if value is not None}


def _seat(seat: Seat, index: int, settled: Settlement | None, tabled: Collection[str]) -> Json:
    final_stack = eliminated_by = None
    if settled:
        outcome = settled.outcomes[index]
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
