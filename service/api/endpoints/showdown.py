"""POST /v1/showdown"""

from collections.abc import Iterator
from typing import Any

from marshmallow import post_load

from service.api.body import JsonBody
from service.api.endpoint import SETTLEMENT, Endpoint
from service.api.fields.complaints import Complaint
from service.api.fields.containers import Items, PlainObjects
from service.api.fields.money import first_contribution, money_mismatches
from service.api.fields.pots import POTS, PotSchema
from service.api.fields.query import SettlementQuerySchema
from service.api.fields.settlement import SettlementSchema, show_settlement
from service.api.fields.table import SeatedSchema, TableSchema, build_table
from service.api.fields.values import Amount, Choice
from service.json_object import Json
from service.poker.limits import PLAYERS
from service.poker.settlement.results import Shown
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Contributions, Showdown
from service.poker.table import Status


class ShowdownPlayerSchema(SeatedSchema):
    """A player who was dealt in."""

    status = Choice(
        Status, "`live` by default. `mucked` is one who reached the showdown and gave up."
    )
    contribution = Amount(
        "All that the player bet, with blinds, ordinary antes and any uncalled bet. "
        "If the money is given this way, everyone who has not folded needs one."
    )
    dead = Amount("A big-blind ante or dead blind, on top of the contribution, for the main pot.")


class ShowdownRequestSchema(TableSchema):
    """A hand at its end.

    Give the money in at most one form: `pot`, `pots`, or the players' `contribution` with any
    `dead` and `added`. Two or more live players need their holes, and whole boards.
    """

    players = PlainObjects(
        ShowdownPlayerSchema(), "players", PLAYERS, "The players.", required=True
    )
    pot = Amount("One pot, for all who have not folded.")
    pots = Items(PotSchema(), "pots", POTS, "The caller's own pots, main pot first.")
    added = Amount("House money for the main pot, on top of the players' contributions.")

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        yield from super().mismatches(sent)
        yield from money_mismatches(sent, ("pot", "pots"))

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Showdown:
        if "pots" in data:
            return build_table(data, data["pots"])
        if first_contribution(data, dict(enumerate(data["players"]))):
            return build_table(data, Contributions(data.get("added", 0)))
        return build_table(data, data.get("pot", 0))


def _view(showdown: Showdown, *, hands: Shown, **options: Any) -> Json:
    return show_settlement(settle(showdown, hands), **options)


ROUTE = Endpoint(
    path="/v1/showdown",
    operation_id="settleShowdown",
    tag=SETTLEMENT,
    summary="Settle a showdown",
    description="Refunds the uncalled bet, builds the pots, takes the rake, and divides each pot "
    "among the boards, between high and low, and among ties.",
    body=JsonBody(ShowdownRequestSchema()),
    query=SettlementQuerySchema(),
    view=_view,
    answer=SettlementSchema,
    examples={
        "quartered": {
            "board": "2c 3d 8s Kh Td",
            "pot": 120,
            "players": [{"id": "A", "hole": "As 4s Kc 9h"}, {"id": "B", "hole": "Ah 4h Qc 7c"}],
        },
        "side_pot": {
            "board": "2c 5d 7h Ks Qd",
            "rake": 7,
            "players": [
                {"id": "A", "hole": "Ac 3d 9h 9s", "contribution": 100},
                {"id": "B", "hole": "Kh Kd Jc Tc", "contribution": 300},
                {"id": "C", "hole": "Qh Qc Jd Td", "contribution": 450},
                {"id": "D", "status": "folded", "contribution": 10},
            ],
        },
        "own_side_pots": {
            "board": "2c 5d 7h Ks Qd",
            "pots": [
                {"amount": 300, "eligible": ["A", "B", "C"]},
                {"amount": 400, "eligible": ["B", "C"]},
            ],
            "rake_rule": {"basis_points": 500, "cap": 30},
            "players": [
                {"id": "A", "hole": "Ac 3d 9h 9s"},
                {"id": "B", "hole": "Kh Kd Jc Tc"},
                {"id": "C", "hole": "Qh Qc Jd Td"},
            ],
        },
        "run_it_twice": {
            "boards": ["2c 5d Ks 7h Qd", "2c 5d Ks 9d Td"],
            "pot": 200,
            "players": [{"id": "A", "hole": "Ac 3d 9h 9s"}, {"id": "B", "hole": "Kh Kd Jc Tc"}],
        },
    },
)
