"""Pots that the caller has built, or that a replay hands back for the purpose."""

from typing import Any

from marshmallow import post_load

from service.api.requests.containers import Items
from service.api.requests.request_schema import RequestSchema
from service.api.requests.values import Amount, Id
from service.poker.limits import PLAYERS, Bounds
from service.poker.settlement.showdown import Pot

POTS = Bounds(1, 20)  # eleven players make at most eleven


class PotSchema(RequestSchema):
    """A pot, and who plays for it."""

    amount = Amount("The pot before rake.", required=True)
    eligible = Items(
        Id(),
        "ids",
        Bounds(1, PLAYERS.most),
        "Who may win it. A folded player never does.",
        required=True,
    )

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Pot:
        return Pot(**data)
