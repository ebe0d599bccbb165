"""The forms in which a request may give its money."""

from collections.abc import Iterator
from typing import Any

from service.api.errors import pointer
from service.api.requests.complaints import Complaint
from service.api.requests.table import players_sent
from service.poker.faults import Path


def money_mismatches(sent: dict[str, Any], pot_fields: tuple[str, ...]) -> Iterator[Complaint]:
    """Find money that is given in two forms. `pot_fields` are the route's, beside contributions."""
    players = players_sent(sent)
    forms: list[Path] = [(key,) for key in pot_fields if sent.get(key) is not None]
    if contributed := first_contribution(sent, players):
        forms.append(contributed)
    for later in forms[1:]:
        predicate = (
            f"cannot go with {pointer(forms[0])}. "
            f"Send the money in one form: {', '.join(pot_fields)}, or each player's contribution."
        )
        yield Complaint("conflict", predicate, later)
    if forms == [contributed]:
        for n, player in players.items():
            if player.get("contribution") is None and player.get("status") != "folded":
                predicate = "is missing. Send one for every player who has not folded."
                yield Complaint("missing", predicate, ("players", n, "contribution"))


def first_contribution(data: dict[str, Any], players: dict[int, dict[str, Any]]) -> Path | None:
    """The first field that gives the money as what was put in."""
    for n, player in players.items():
        for key in ("contribution", "dead"):
            if player.get(key) is not None:
                return "players", n, key
    return ("added",) if data.get("added") is not None else None
