"""The requests and responses about one hand, one board or a practice deal."""

from marshmallow import Schema

from service.api.fields.cards import CardList, Hole
from service.api.fields.values import Flag, StrictInt
from service.api.schemas import documented
from service.api.schemas.base import QuerySchema, RequestSchema
from service.json_object import Json
from service.poker.cards import NAME, STREET_SIZES
from service.poker.hands.evaluation import NoLowReason
from service.poker.hands.hand import Category, Hand
from service.poker.limits import PLAYERS


class BoardRequestSchema(RequestSchema):
    """A board on the flop, turn or river."""

    board = CardList(STREET_SIZES, "3, 4 or 5 cards.", required=True)


class HandRequestSchema(BoardRequestSchema):
    """One player's cards, and the board."""

    hole = Hole("4, 5 or 6 cards.", required=True)


class ExplainQuerySchema(QuerySchema):
    """This parameter asks for a hand to be explained."""

    explain = Flag("Add `explanation`: the hand in plain sentences.", load_default=False)


class HandQuerySchema(ExplainQuerySchema, HandRequestSchema):
    """A GET request has the fields of the body in its query."""


class BoardQuerySchema(QuerySchema, BoardRequestSchema):
    """A GET request has the fields of the body in its query."""


class DealQuerySchema(QuerySchema):
    """These parameters describe the table to deal."""

    players = StrictInt("The seats to deal.", PLAYERS, load_default=3)
    pot = StrictInt("The pot.", load_default=120)
    seed = StrictInt("The same seed always gives the same deal. Without one, each is new.")


class LowHandSchema(Schema):
    """Five different ranks, eight or below: two from the hole and three from the board."""

    description = documented.text("The hand in words, or a low's ranks: `8-4-3-2-A`.")
    strength = documented.count("Higher is better: 1 is 8-7-6-5-4, and 56 is the wheel.", 1, 56)
    cards = documented.cards("The five cards, most significant first.", 5)
    hole = documented.cards("The two hole cards that play.", 2)
    board = documented.cards("The three board cards that play.", 3)


class HighHandSchema(LowHandSchema):
    """The best five cards for high: two from the hole and three from the board."""

    strength = documented.count(
        "Higher is better: 1 is 7-5-4-3-2, and 7,462 is a royal flush.", 1, 7462
    )
    category = documented.choice(Category, "The kind of hand.")


class HighSchema(Schema):
    """Every response that names a high has this field."""

    high = documented.one(HighHandSchema, "The best high.")


class LowSchema(Schema):
    """Every response that names a low has these fields."""

    low = documented.one(LowHandSchema, "The best qualifying low.", null=True)
    no_low_reason = documented.choice(
        NoLowReason,
        "`board`: it has fewer than three low ranks. `hole`: it has fewer than two. "
        "`counterfeited`: every combination pairs a rank. Null with a low, and in high-only Omaha.",
        null=True,
    )


class _ExplainedSchema(Schema):
    explanation = documented.texts("With `?explain=true`: the hand in sentences.", required=False)


class HighAnswerSchema(_ExplainedSchema, HighSchema):
    """The best high."""


class LowAnswerSchema(_ExplainedSchema, LowSchema):
    """The best low, or why there is none."""


class BoardAnswerSchema(Schema):
    """What a board allows."""

    board = documented.cards("The board as it was read.", 3, 5)
    low_possible = documented.flag("The board has three different low ranks.")
    low_ranks = documented.texts("Its ranks of eight or below, lowest first.")
    nut_low = documented.one(LowHandSchema, "The best possible low.", null=True)
    nut_high = documented.one(HighHandSchema, "The best possible high.")


class DealtPlayerSchema(Schema):
    """A seat in a practice deal."""

    id = documented.text("A, B, C…")
    hole = documented.cards("The hole cards.", 4)


class DealSchema(Schema):
    """A request that `/v1/showdown` accepts."""

    board = documented.cards("The board.", 5)
    pot = documented.count("The pot.")
    players = documented.many(DealtPlayerSchema, "The players.")


def dump_hand(made: Hand | None) -> Json | None:
    """Build the JSON that `HighHandSchema` or `LowHandSchema` describes."""
    if made is None:
        return None
    # Unpacked, because this runs twice for each player of each showdown.
    (a, b, c, d, e), (f, g), (h, i, j) = made.cards, made.hole, made.board
    hand = {
        "category": made.category,
        "description": made.description,
        "strength": made.strength,
        "cards": (NAME[a], NAME[b], NAME[c], NAME[d], NAME[e]),
        "hole": (NAME[f], NAME[g]),
        "board": (NAME[h], NAME[i], NAME[j]),
    }
    if made.category is None:
        del hand["category"]
    return hand
