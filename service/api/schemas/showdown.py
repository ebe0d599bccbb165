"""Requests to settle one showdown, or many."""

from collections.abc import Iterator
from typing import Any

from marshmallow import post_load

from service.api.limits import MAX_BATCH_SHOWDOWNS, MAX_POTS
from service.api.schemas.complaints import Complaint
from service.api.schemas.containers import BoundedList, Objects, RequestSchema, Values
from service.api.schemas.fields import Amount, Choice, Id
from service.api.schemas.table import SeatedSchema, TableSchema, build_table, players_sent
from service.poker.faults import Path
from service.poker.table import MAX_PLAYERS, MIN_PLAYERS, Contributions, Pot, Showdown, Status
from service.poker.text import pointer


class ShowdownPlayerSchema(SeatedSchema):
    """A player who was dealt in."""

    status = Choice(Status, "`mucked` is one who reached the showdown and gave up.", default="live")
    contribution = Amount(
        "All that the player bet, with blinds, ordinary antes and any uncalled bet. "
        "If the money is given this way, everyone who has not folded needs one."
    )
    dead = Amount("A big-blind ante or dead blind, on top of the contribution, for the main pot.")


class PotSchema(RequestSchema):
    """A pot that the caller has built."""

    amount = Amount("The pot before rake.", required=True)
    eligible = Values(
        Id(), "ids", 1, MAX_PLAYERS, "Who may win it. A folded player never does.", required=True
    )

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Pot:
        return Pot(data["amount"], tuple(data["eligible"]))


class ShowdownRequestSchema(TableSchema):
    """A hand at its end. Give the money as `pot`, as contributions or as `pots`, or not at all."""

    players = Objects(
        ShowdownPlayerSchema(), "players", MIN_PLAYERS, MAX_PLAYERS, "The players.", required=True
    )
    pot = Amount("One pot, for all who have not folded.")
    pots = Objects(PotSchema(), "pots", 1, MAX_POTS, "The caller's own pots, main pot first.")
    added = Amount("House money for the main pot, on top of the players' contributions.")

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        yield from super().mismatches(sent)
        players = players_sent(sent)
        forms: list[Path] = [(key,) for key in ("pot", "pots") if sent.get(key) is not None]
        if contributed := _first_contribution(sent, players):
            forms.append(contributed)
        for later in forms[1:]:
            predicate = (
                f"cannot go with {pointer(forms[0])}. "
                "Send the money in one form: pot, pots, or each player's contribution."
            )
            yield Complaint("conflict", predicate, later)
        if forms == [contributed]:
            for n, player in players.items():
                if player.get("contribution") is None and player.get("status") != "folded":
                    predicate = "is missing. Send one for every player who has not folded."
                    yield Complaint("missing", predicate, ("players", n, "contribution"))

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Showdown:
        if "pots" in data:
            return build_table(data, tuple(data["pots"]))
        if _first_contribution(data, dict(enumerate(data["players"]))):
            return build_table(data, Contributions(data.get("added", 0)))
        return build_table(data, data.get("pot", 0))


class BatchRequestSchema(RequestSchema):
    """Many showdowns, each settled or refused alone."""

    showdowns = BoundedList[object](
        "showdowns",
        1,
        MAX_BATCH_SHOWDOWNS,
        "Showdown requests. Any other item gets a problem in its place in the answer.",
        required=True,
    )


def _first_contribution(data: dict[str, Any], players: dict[int, dict[str, Any]]) -> Path | None:
    """The first field that gives the money as what was put in."""
    for n, player in players.items():
        for key in ("contribution", "dead"):
            if player.get(key) is not None:
                return "players", n, key
    return ("added",) if data.get("added") is not None else None
