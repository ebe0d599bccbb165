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

    board = CardList(STREET_SIZES, "The board, of 3, 4 or 5 cards.", required=True)


class HandRequestSchema(BoardRequestSchema):
    """One player's hole cards, and the board."""

    hole = Hole("The 4, 5 or 6 hole cards, which must all be known.", required=True)


class ExplainQuerySchema(QuerySchema):
    """This parameter requests an explanation of a hand."""

    explain = Flag("Whether to add an `explanation` in plain sentences.", load_default=False)


class HandQuerySchema(ExplainQuerySchema, HandRequestSchema):
    """A GET request has the fields of the body in its query."""


class BoardQuerySchema(QuerySchema, BoardRequestSchema):
    """A GET request has the fields of the body in its query."""


class DealQuerySchema(QuerySchema):
    """These parameters describe the table to deal."""

    players = StrictInt("The number of players to deal to.", PLAYERS, load_default=3)
    pot = StrictInt("The size of the pot.", load_default=120)
    seed = StrictInt("The same seed always gives the same deal. Default: a random deal.")


class LowHandSchema(Schema):
    """A low: five different ranks from ace to eight, using two hole cards and three board cards."""

    description = documented.text("The hand's name, such as `Pair of kings` or `8-4-3-2-A`.")
    strength = documented.count("A higher number wins: 1 is 8-7-6-5-4, and 56 is 5-4-3-2-A.", 1, 56)
    cards = documented.cards("The five cards, with the most significant first.", 5)
    hole = documented.cards("The two hole cards that play.", 2)
    board = documented.cards("The three board cards that play.", 3)


class HighHandSchema(LowHandSchema):
    """A high hand, using two hole cards and three board cards."""

    strength = documented.count(
        "A higher number wins: 1 is 7-5-4-3-2, and 7,462 is a royal flush.", 1, 7462
    )
    category = documented.choice(Category, "The kind of hand.")


class HighSchema(Schema):
    """Every response that names a high has this field."""

    high = documented.one(HighHandSchema, "The best high hand.")


class LowSchema(Schema):
    """Every response that names a low has these fields."""

    low = documented.one(LowHandSchema, "The best low, or null if there is none.", null=True)
    no_low_reason = documented.choice(
        NoLowReason,
        "Why there is no low. `board` means that the board has fewer than three low ranks, `hole` "
        "that the hole has fewer than two, and `counterfeited` that every possible low has a "
        "pair. It is null if there is a low, and in high-only Omaha.",
        null=True,
    )


class _ExplainedSchema(Schema):
    explanation = documented.texts("The reasoning in plain sentences.", only_with="explain")


class HighAnswerSchema(_ExplainedSchema, HighSchema):
    """The best high hand that the hole cards make on the board."""


class LowAnswerSchema(_ExplainedSchema, LowSchema):
    """The best low that the hole cards make on the board, or the reason why there is none."""


class BoardAnswerSchema(Schema):
    """The best hands that are possible on a board."""

    board = documented.cards("The board's cards in standard notation, such as `Td`.", 3, 5)
    low_possible = documented.flag("Whether the board has at least three different low ranks.")
    low_ranks = documented.texts("The board's different ranks from ace to eight, lowest first.")
    nut_low = documented.one(LowHandSchema, "The best possible low, or null if none.", null=True)
    nut_high = documented.one(HighHandSchema, "The best possible high hand.")


class DealtPlayerSchema(Schema):
    """A player in a practice deal."""

    id = documented.text("The player's id: `A`, `B`, `C` and so on.")
    hole = documented.cards("The hole cards.", 4)


class DealSchema(Schema):
    """A random hand, which you can send to `/v1/showdown` unchanged."""

    board = documented.cards("The board.", 5)
    pot = documented.count("The size of the pot.")
    players = documented.many(DealtPlayerSchema, "The players.")


def dump_hand(hand: Hand | None) -> Json | None:
    """Build the JSON that `HighHandSchema` or `LowHandSchema` describes."""
    if hand is None:
        return None
    # Unpacking is faster than a loop, and this runs twice for each player of each showdown.
    (a, b, c, d, e), (f, g), (h, i, j) = hand.cards, hand.hole, hand.board
    dumped = {
        "category": hand.category,
        "description": hand.description,
        "strength": hand.strength,
        "cards": (NAME[a], NAME[b], NAME[c], NAME[d], NAME[e]),
        "hole": (NAME[f], NAME[g]),
        "board": (NAME[h], NAME[i], NAME[j]),
    }
    if hand.category is None:
        del dumped["category"]
    return dumped
