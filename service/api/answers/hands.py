"""Made hands."""

from marshmallow import Schema

from service.api.answers import documented
from service.json_object import Json
from service.poker.cards import NAME
from service.poker.hands.hand import Category, Hand
from service.poker.hands.holding import NoLowReason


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
    high = documented.one(HighHandSchema, "The best high.")


class LowSchema(Schema):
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


def show_hand(made: Hand | None) -> Json | None:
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
