"""A board, and one player's cards on it."""

from service.api.requests.cards import CardList, Hole
from service.api.requests.request_schema import RequestSchema
from service.poker.cards import STREET_SIZES


class BoardRequestSchema(RequestSchema):
    """A board on the flop, turn or river."""

    board = CardList(STREET_SIZES, "3, 4 or 5 cards.", required=True)


class HandRequestSchema(BoardRequestSchema):
    """One player's cards, and the board."""

    hole = Hole("4, 5 or 6 cards.", required=True)
