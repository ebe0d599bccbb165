"""The shape of every answer. These schemas only document: `responses` builds the dicts."""

from typing import Any, get_args

from marshmallow import Schema, fields, validate

from service.api.limits import MAX_ERRORS
from service.poker.betting.replay import Stage
from service.poker.betting.round import Move
from service.poker.faults import Code
from service.poker.hands.hand import Category
from service.poker.hands.holding import NoLowReason
from service.poker.settlement.settle import Side
from service.poker.table import Status


def _about(description: str, *, null: bool = False, required: bool = True) -> dict[str, Any]:
    return {"required": required, "allow_none": null, "metadata": {"description": description}}


def _count(description: str, least: int | None = 0, most: int | None = None, **about: bool) -> Any:
    field = fields.Integer(validate=validate.Range(least, most), **_about(description, **about))
    field.metadata = {**field.metadata, "format": "int64"}
    return field


def _choice(literal: object, description: str, **about: bool) -> Any:
    return fields.String(validate=validate.OneOf(get_args(literal)), **_about(description, **about))


def _text(description: str, pattern: str | None = None, **about: bool) -> Any:
    check = validate.Regexp(pattern) if pattern else None
    return fields.String(validate=check, **_about(description, **about))


def _texts(description: str, **about: bool) -> Any:
    return fields.List(fields.String(), **_about(description, **about))


def _flag(description: str) -> Any:
    return fields.Boolean(**_about(description))


def _fraction(description: str) -> Any:
    return fields.Float(validate=validate.Range(0, 1), **_about(description))


def _one(schema: type[Schema], description: str, **about: bool) -> Any:
    return fields.Nested(schema, **_about(description, **about))


def _many(schema: type[Schema], description: str, **about: bool) -> Any:
    return fields.List(fields.Nested(schema), **_about(description, **about))


_CARD = "^[2-9TJQKA][cdhs]$"
_SHARE = "^[1-9][0-9]*(/[1-9][0-9]*)?$"


def _cards(description: str, least: int, most: int | None = None) -> Any:
    card = fields.String(validate=validate.Regexp(_CARD))
    return fields.List(card, validate=validate.Length(least, most or least), **_about(description))


class FaultSchema(Schema):
    """One thing that is wrong with a request."""

    pointer = _text("A JSON pointer to the value. A query parameter is `/name`.")
    code = _choice(Code, "What is wrong, for programs.")
    detail = _text("What is wrong, where, and what to send instead.")


class ProblemSchema(Schema):
    """An RFC 9457 problem."""

    type = _text("Always `about:blank`.")
    title = _text("The name of the status.")
    status = _count("The HTTP status.", 400, 599)
    detail = _text("The first error, for people.")
    errors = _many(
        FaultSchema, f"Up to {MAX_ERRORS} errors. Empty if no body or parameter is at fault."
    )


class LowHandSchema(Schema):
    """Five different ranks, eight or below: two from the hole and three from the board."""

    description = _text("The hand in words, or a low's ranks: `8-4-3-2-A`.")
    strength = _count("Higher is better: 1 is 8-7-6-5-4, and 56 is the wheel.", 1, 56)
    cards = _cards("The five cards, most significant first.", 5)
    hole = _cards("The two hole cards that play.", 2)
    board = _cards("The three board cards that play.", 3)


class HighHandSchema(LowHandSchema):
    """The best five cards for high: two from the hole and three from the board."""

    strength = _count("Higher is better: 1 is 7-5-4-3-2, and 7,462 is a royal flush.", 1, 7462)
    category = _choice(Category, "The kind of hand.")


class HighAnswerSchema(Schema):
    """The best high."""

    high = _one(HighHandSchema, "The best high.")


class LowAnswerSchema(Schema):
    """The best low, or why there is none."""

    low = _one(LowHandSchema, "The best qualifying low.", null=True)
    no_low_reason = _choice(
        NoLowReason,
        "`board`: it has fewer than three low ranks. `hole`: it has fewer than two. "
        "`counterfeited`: every combination pairs a rank. Null with a low, and in high-only Omaha.",
        null=True,
    )


class HoldingSchema(HighAnswerSchema, LowAnswerSchema):
    """A player's high and low on one board."""


class OutcomeSchema(Schema):
    """What one player gets."""

    id = _text("The player.")
    payout = _count("`won` plus `refund`: the chips to push to the player.")
    won = _count("Chips won from the pots.")
    refund = _count("The player's uncalled bet.")
    net = _count("`payout` less what was put in. Null without contributions.", None, null=True)
    scooped = _flag("Contested at least one pot, and alone won all of every pot contested.")
    quartered = _flag("The player's shares of some pot add up to exactly 1/4.")
    hands = _many(HoldingSchema, "One for each board. Empty for a player who shows no hand.")


class AwardSchema(Schema):
    """A part of a pot that goes to one player."""

    player = _text("The player.")
    board = _count("The board, from 0. Null where no single board decided.", null=True)
    side = _choice(Side, "What it was won with.")
    share = _text("The exact fraction of the pot, such as `1/4`, or `1` for all of it.", _SHARE)
    amount = _count("The chips.")


class SettledPotSchema(Schema):
    """A pot. Its awards and rake add up to its amount."""

    amount = _count("The pot before rake.")
    rake = _count("The rake from this pot.")
    eligible = _texts("Who played for it.")
    awards = _many(AwardSchema, "By board, high before low, then in the line for odd chips.")


class TotalsSchema(Schema):
    """Always: in = won + refunded + rake."""

    in_ = fields.Integer(data_key="in", **_about("All the chips in the hand."))
    won = _count("Chips awarded from pots.")
    refunded = _count("The uncalled bet.")
    rake = _count("The rake.")


class SettlementSchema(Schema):
    """Who gets which chips. It shows every live hand."""

    id = _text("The request's `id`.", null=True)
    players = _many(OutcomeSchema, "In the request's order.")
    pots = _many(SettledPotSchema, "Main pot first.")
    totals = _one(TotalsSchema, "The sums.")
    explanation = _texts("With `?explain=true`: the settlement in sentences.", required=False)


class BatchResultSchema(Schema):
    """Either a settlement or a problem."""

    settlement = _one(SettlementSchema, "The answer to a good showdown.", required=False)
    problem = _one(ProblemSchema, "Its pointers start from the showdown.", required=False)


class BatchAnswerSchema(Schema):
    """One result for each showdown."""

    results = _many(BatchResultSchema, "In the request's order.")


class LegalActionSchema(Schema):
    """Something that the player to act may do."""

    action = _choice(Move, "The action.")
    amount = _count("For a call: the chips that it adds.", required=False)
    min = _count("For a bet or raise: the least `to`.", required=False)
    max = _count("For a bet or raise: the most `to`.", required=False)


class SeatSchema(Schema):
    """A player's chips at this point of the hand."""

    id = _text("The player.")
    stack = _count("What the player has left, before any payout.")
    contribution = _count("Antes, blinds and bets so far.")
    dead = _count("The big-blind ante, on top of the contribution.")
    status = _choice(Status, "Whether the player is still in the hand.")
    all_in = _flag("The stack is empty.")


class PositionSchema(Schema):
    """Where a hand stands."""

    stage = _choice(Stage, "`showdown` means that the betting is over but cards are missing.")
    pot = _count("All the chips put in so far, this round's bets included.")
    to_act = _text("Whose turn it is.", null=True)
    legal = _many(LegalActionSchema, "Fold, then check or call, then any bet or raise.")
    players = _many(SeatSchema, "In the request's order.")
    show_order = _texts("Who reached the showdown, in the order in which they show.")
    settlement = _one(SettlementSchema, "Once the stage is `finished`.", null=True)


class BoardAnswerSchema(Schema):
    """What a board allows."""

    board = _cards("The board as it was read.", 3, 5)
    low_possible = _flag("The board has three different low ranks.")
    low_ranks = _texts("Its ranks of eight or below, lowest first.")
    nut_low = _one(LowHandSchema, "The best possible low.", null=True)
    nut_high = _one(HighHandSchema, "The best possible high.")


class OutSchema(Schema):
    """A next card that would raise a player's share if the hand ended on it."""

    card = _text("The card.", _CARD)
    share = _text("The player's fraction of the pot with it, such as `3/4`.", _SHARE)


class ChancesSchema(Schema):
    """One player's chances."""

    id = _text("The player.")
    equity = _fraction("The expected fraction of the pot: `high_equity` plus `low_equity`.")
    high_equity = _fraction("The part won with highs. A pot without a low counts as high.")
    low_equity = _fraction("The part won with lows.")
    scoops = _count("Runouts on which the player takes the whole pot.")
    quarters = _count("Runouts on which the player takes exactly a quarter.")
    high_wins = _count("Runouts on which the player alone has the best high.")
    high_ties = _count("Runouts on which the player shares the best high.")
    low_wins = _count("Runouts on which the player alone has the best low.")
    low_ties = _count("Runouts on which the player shares the best low.")
    outs = _many(OutSchema, "On a flop or turn, highest card first. Otherwise null.", null=True)


class EquityAnswerSchema(Schema):
    """Exact chances."""

    runouts = _count("The number of boards counted.", 1)
    players = _many(ChancesSchema, "In the request's order.")


class DealtPlayerSchema(Schema):
    """A seat in a practice deal."""

    id = _text("A, B, C…")
    hole = _cards("The hole cards.", 4)


class DealSchema(Schema):
    """A request that `/v1/showdown` accepts."""

    board = _cards("The board.", 5)
    pot = _count("The pot.")
    players = _many(DealtPlayerSchema, "The players.")


class HealthSchema(Schema):
    """The service is up."""

    status = _text("Always `ok`.")
    version = _text("The release.")
