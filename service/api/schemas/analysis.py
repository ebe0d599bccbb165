"""Requests about cards alone: one hand, one board, or equity."""

from typing import Any

from marshmallow import post_load

from service.api.schemas.containers import Objects, RequestSchema
from service.api.schemas.fields import CardList, Id
from service.api.schemas.table import game_field, seat_players
from service.poker.cards import DECK, HOLE_SIZES
from service.poker.equity.chances import Race
from service.poker.table import MAX_PLAYERS, MIN_PLAYERS

_STREETS = (3, 4, 5)
_MAX_DEAD_CARDS = len(DECK) - MIN_PLAYERS * min(HOLE_SIZES)


class BoardRequestSchema(RequestSchema):
    """A board on the flop, turn or river."""

    board = CardList(_STREETS, "3, 4 or 5 cards.", required=True)


class HandRequestSchema(BoardRequestSchema):
    """One player's cards, and the board."""

    hole = CardList(HOLE_SIZES, "4, 5 or 6 cards.", required=True)


class EquityPlayerSchema(RequestSchema):
    """A hand that is face up."""

    id = Id("The player's name in the answer. Default: 1, 2, 3… in list order.")
    hole = CardList(HOLE_SIZES, "4, 5 or 6 cards, the same number for everyone.", required=True)


class EquityRequestSchema(RequestSchema):
    """Known hands, and the board so far."""

    game = game_field()
    board = CardList((0, *_STREETS), "0, 3, 4 or 5 cards.")
    players = Objects(
        EquityPlayerSchema(), "players", MIN_PLAYERS, MAX_PLAYERS, "The players.", required=True
    )
    dead_cards = CardList(range(_MAX_DEAD_CARDS + 1), "Cards that cannot come on the board.")

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Race:
        return Race(seat_players(data.pop("players")), **data)
