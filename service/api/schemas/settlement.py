"""The settlement, which is the response to a showdown and part of a batch's or a replay's."""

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
    """A player's best high and best low on one board."""


class OutcomeSchema(Schema):
    """One player's result."""

    id = documented.text("The player's id.")
    payout = documented.count("The amount to pay the player, which is `won` plus `refund`.")
    won = documented.count("The amount that the player won from the pots.")
    refund = documented.count("The player's uncalled bet, which is returned.")
    net = documented.count(
        "`payout` minus what the player put in. It is null if no contributions were sent.",
        None,
        null=True,
    )
    rake = documented.count(
        "The player's part of the rake, in proportion to their chips in the pots. It is null if "
        "no contributions were sent.",
        null=True,
    )
    scooped = documented.flag(
        "Whether the player won all of every pot that they contested. A pot that was won "
        "uncontested is not a scoop."
    )
    quartered = documented.flag(
        "Whether the player's shares add up to exactly 1/4 of what one board pays from one pot."
    )
    hands = documented.many(
        HoldingSchema, "The player's hand on each board. The list is empty if it is not shown."
    )


class AwardSchema(Schema):
    """A part of a pot that goes to one player."""

    player = documented.text("The winner's id.")
    board = documented.count(
        "The index of the board, from 0. It is null if no single board decided the award.",
        null=True,
    )
    side = documented.choice(Side, "How the award was won.")
    share = documented.text(
        "The exact fraction of the pot, such as `1/4` or `1`.", documented.SHARE
    )
    amount = documented.count("The amount paid, after rake and including any odd chip.")


class SettledPotSchema(Schema):
    """A pot and its winners. The awards and the rake add up to the pot's amount."""

    amount = documented.count("The size of the pot before rake.")
    rake = documented.count("The rake taken from this pot.")
    eligible = documented.texts("The ids of the players who were in this pot.")
    awards = documented.many(
        AwardSchema,
        "The awards, ordered by board, then high before low, then by `rules.odd_chips`.",
    )


class TotalsSchema(Schema):
    """The hand's totals, which always satisfy `in = won + refunded + rake`."""

    class Meta:
        include = {"in": documented.count("The total put in.")}  # noqa: RUF012 - `in` is a keyword

    won = documented.count("The total won from the pots.")
    refunded = documented.count("The uncalled bet that was returned.")
    rake = documented.count("The total rake.")


class SettlementSchema(Schema):
    """The result of a hand: what each player is paid, and from which pots."""

    id = documented.text("The request's `id`, or null if it had none.", null=True)
    players = documented.many(OutcomeSchema, "Each player's result, in request order.")
    pots = documented.many(SettledPotSchema, "The pots, with the main pot first.")
    totals = documented.one(TotalsSchema, "The hand's totals.")
    explanation = documented.texts("The settlement in plain sentences.", only_with="explain")


class BatchResultSchema(Schema):
    """The result of one showdown in a batch, which is either a `settlement` or a `problem`."""

    settlement = documented.one(SettlementSchema, "A valid showdown's result.", required=False)
    problem = documented.one(
        ProblemSchema,
        "An invalid showdown's errors, with pointers relative to that showdown.",
        required=False,
    )


class BatchAnswerSchema(Schema):
    """The results of a batch of showdowns."""

    results = documented.many(BatchResultSchema, "One result for each showdown, in request order.")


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
                "high": dump_hand(holding.high),
                "low": dump_hand(holding.low),
                "no_low_reason": holding.no_low_reason,
            }
            for holding in outcome.hands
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
