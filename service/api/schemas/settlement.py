"""The settlement that a showdown, a batch and a finished replay respond with."""

from functools import partial

from marshmallow import Schema

from service.api.schemas import documented
from service.api.schemas.cards import HighSchema, LowSchema, dump_hand
from service.api.schemas.problem import ProblemSchema
from service.json_object import Json
from service.poker.settlement import explanation
from service.poker.settlement.results import Outcome, SettledPot, Settlement, Side, rake_by_player
from service.poker.text import format_amount


class HoldingSchema(HighSchema, LowSchema):
    """A player's high and low on one board."""


class OutcomeSchema(Schema):
    """What one player gets."""

    id = documented.text("The player.")
    payout = documented.count("`won` plus `refund`: the chips to push to the player.")
    won = documented.count("Chips won from the pots.")
    refund = documented.count("The player's uncalled bet.")
    net = documented.count(
        "`payout` less what was put in. Null without contributions.", None, null=True
    )
    rake = documented.count(
        "The player's part of the rake, in proportion to their chips in the pots. Null without "
        "contributions.",
        null=True,
    )
    scooped = documented.flag(
        "Contested at least one pot, and alone won all of every pot contested."
    )
    quartered = documented.flag(
        "The player's shares add up to exactly 1/4 of what one board pays from one pot."
    )
    hands = documented.many(
        HoldingSchema, "One for each board. Empty for a player who shows no hand."
    )


class AwardSchema(Schema):
    """A part of a pot that goes to one player."""

    player = documented.text("The player.")
    board = documented.count("The board, from 0. Null where no single board decided.", null=True)
    side = documented.choice(Side, "What it was won with.")
    share = documented.text(
        "The exact fraction of the pot, such as `1/4`, or `1`.", documented.SHARE
    )
    amount = documented.count("The chips.")


class SettledPotSchema(Schema):
    """A pot. Its awards and rake add up to its amount."""

    amount = documented.count("The pot before rake.")
    rake = documented.count("The rake from this pot.")
    eligible = documented.texts("Who played for it.")
    awards = documented.many(
        AwardSchema, "By board, high before low, then in the line for odd chips."
    )


class TotalsSchema(Schema):
    """Always: in = won + refunded + rake."""

    class Meta:
        include = {"in": documented.count("All the chips in the hand.")}  # noqa: RUF012 - a keyword

    won = documented.count("Chips awarded from pots.")
    refunded = documented.count("The uncalled bet.")
    rake = documented.count("The rake.")


class SettlementSchema(Schema):
    """Who gets which chips."""

    id = documented.text("The request's `id`.", null=True)
    players = documented.many(OutcomeSchema, "In the request's order.")
    pots = documented.many(SettledPotSchema, "Main pot first.")
    totals = documented.one(TotalsSchema, "The sums.")
    explanation = documented.texts(
        "With `?explain=true`: the settlement in sentences.", required=False
    )


class BatchResultSchema(Schema):
    """Either a settlement or a problem."""

    settlement = documented.one(SettlementSchema, "The answer to a good showdown.", required=False)
    problem = documented.one(ProblemSchema, "Its pointers start from the showdown.", required=False)


class BatchAnswerSchema(Schema):
    """One result for each showdown."""

    results = documented.many(BatchResultSchema, "In the request's order.")


def dump_settlement(settled: Settlement, *, explain: bool, unit: int, money_sign: str = "") -> Json:
    """Build the JSON that `SettlementSchema` describes."""
    response: Json = {
        "id": settled.showdown.id,
        "players": list(map(_outcome, settled.outcomes, rake_by_player(settled))),
        "pots": [_pot(pot) for pot in settled.pots],
        "totals": {
            "in": settled.total,
            "won": settled.won,
            "refunded": settled.refunded,
            "rake": settled.rake,
        },
    }
    if explain:
        chips = partial(format_amount, unit=unit, sign=money_sign)
        response["explanation"] = explanation.explain(settled, chips)
    return response


def _outcome(outcome: Outcome, rake: int | None) -> Json:
    return {
        "id": outcome.player.id,
        "payout": outcome.won + outcome.refund,
        "won": outcome.won,
        "refund": outcome.refund,
        "net": outcome.net,
        "rake": rake,
        "scooped": outcome.scooped,
        "quartered": outcome.quartered,
        "hands": [
            {
                "high": dump_hand(held.high),
                "low": dump_hand(held.low),
                "no_low_reason": held.no_low_reason,
            }
            for held in outcome.hands
        ],
    }


def _pot(pot: SettledPot) -> Json:
    awards = [
        {
            "player": award.player,
            "board": award.board,
            "side": award.side,
            "share": f"1/{award.parts}" if award.parts > 1 else "1",
            "amount": award.amount,
        }
        for award in pot.awards
    ]
    return {"amount": pot.amount, "rake": pot.rake, "eligible": pot.eligible, "awards": awards}
