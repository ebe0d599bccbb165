"""A showdown request: how it is read, and how one is written for an audit's finding."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from marshmallow import post_load

from service.api.requests.complaints import Complaint
from service.api.requests.containers import Items, PlainObjects
from service.api.requests.money import first_contribution, money_mismatches
from service.api.requests.pots import POTS, PotSchema
from service.api.requests.table import SeatedSchema, TableSchema, build_table
from service.api.requests.values import Amount, Choice
from service.json_object import Json
from service.poker.cards import spell
from service.poker.limits import PLAYERS
from service.poker.settlement.showdown import Contributions, Showdown, added_to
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


def as_request(showdown: Showdown) -> Json:
    """Write the request for a showdown with contributions or pots and a plain rake."""
    money, boards = showdown.money, [spell(board) for board in showdown.boards]
    has_bets = isinstance(money, Contributions)
    players = [
        {"id": p.id, "seat": p.seat, "status": p.status}
        | ({"hole": spell(p.hole)} if p.hole else {})
        | ({"contribution": p.contribution} if has_bets else {})
        | ({"dead": p.dead} if has_bets and p.dead else {})
        for p in showdown.players
    ]
    request = {
        "game": showdown.game,
        **({"boards": boards} if len(boards) > 1 else {"board": boards[0]}),
        "button": showdown.button,
        "players": players,
        "pots": list(map(asdict, money)) if isinstance(money, tuple) else None,
        "added": added_to(showdown) or None,
        "rake": showdown.rake,
        "rules": showdown.rules.unusual() or None,
    }
    return {name: value for name, value in request.items() if value is not None}
