"""Where a replayed hand stands."""

from collections.abc import Collection
from typing import Any

from marshmallow import Schema

from service.api.answers import documented
from service.api.answers.settlement import SettlementSchema, show_settlement
from service.api.requests.pots import PotSchema
from service.json_object import Json
from service.poker.betting.dealer import Position, Stage
from service.poker.betting.round import Move, Option
from service.poker.betting.seat import Seat
from service.poker.betting.streets import Street
from service.poker.cards import names
from service.poker.settlement.ledger import eliminators
from service.poker.settlement.results import Settlement, Shown
from service.poker.table import Status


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
    big_blind_seat = documented.count(
        "Send it as the next hand's `last_big_blind_seat`. Null in a bomb pot.", null=True
    )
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


def show_position(now: Position, hands: Shown, *, has_boards: bool, **options: Any) -> Json:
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
        "settlement": show_settlement(now.settlement, **options) if now.settlement else None,
    }


def _option(option: Option) -> Json:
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
