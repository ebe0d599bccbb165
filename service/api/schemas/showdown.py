"""The requests that settle one showdown or a batch of them."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, Literal

from marshmallow import post_load

from service.api.fields.lists import BoundedList
from service.api.fields.values import Amount, Choice, Flag, Text, Unit
from service.api.schemas.base import QuerySchema, RequestSchema
from service.api.schemas.table import (
    ADDED,
    POTS,
    PotSchema,
    SeatedSchema,
    TableSchema,
    build_table,
    first_contribution,
    money_errors,
)
from service.api.validation import FieldError
from service.json_object import Json
from service.poker.cards import format_cards
from service.poker.limits import PLAYERS, Bounds
from service.poker.settlement.results import HandsToShow
from service.poker.settlement.showdown import Contributions, Showdown, added_money
from service.poker.table import Status

BATCH_SIZE = Bounds(1, 1000)

HANDS_HELP = (
    "Which hands the response shows. `tabled` shows the hands that had to be turned face up. `all` "
    "shows every live hand, so do not pass that response to players."
)
_WITH_WINNERS = (
    f"{HANDS_HELP} If two or more players are live, `tabled` shows all their hands, and `winners` "
    "shows only the hands that won part of a contested pot."
)
NO_HANDS_HELP = "`none` is the fastest, and cannot be combined with `explain=true`."


class ShowdownPlayerSchema(SeatedSchema):
    """A player who was dealt into the hand."""

    status = Choice(
        Status, "`mucked` means that the player gave up at the showdown. Default: `live`."
    )
    contribution = Amount(
        "Everything that the player bet, including blinds, ordinary antes and any uncalled bet. "
        "If you send any contribution, send one for every player who has not folded."
    )
    dead = Amount(
        "A big-blind ante or dead blind, which goes to the main pot. Leave it out of "
        "`contribution`."
    )


class ShowdownRequestSchema(TableSchema):
    """The cards and money of a finished hand.

    Send the money in at most one form: `pot`, `pots`, or each player's `contribution` with any
    `dead` and `added`. If two or more players are live, send their holes and complete boards.
    """

    players = BoundedList(ShowdownPlayerSchema(), "players", PLAYERS, "The players.", required=True)
    pot = Amount("A single pot, contested by every player who has not folded.")
    pots = BoundedList(PotSchema(), "pots", POTS, "Your own pots, with the main pot first.")
    added = ADDED

    def cross_field_errors(self, sent: dict[str, Any]) -> Iterator[FieldError]:
        yield from super().cross_field_errors(sent)
        yield from money_errors(sent, ("pot", "pots"))

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> Showdown:
        if "pots" in data:
            return build_table(data, data["pots"])
        if first_contribution(data, dict(enumerate(data["players"]))):
            return build_table(data, Contributions(data.get("added", 0)))
        return build_table(data, data.get("pot", 0))


class _UnloadedList(BoundedList):
    """A list whose items the view loads, so that an invalid item does not fail the others."""

    def load_items(self, items: list[Any]) -> list[Any]:
        return items


class BatchRequestSchema(RequestSchema):
    """Several showdowns, which are settled independently."""

    showdowns = _UnloadedList(
        ShowdownRequestSchema(),
        "showdowns",
        BATCH_SIZE,
        "Requests for `/v1/showdown`. An invalid item gets a `problem` as its result.",
        required=True,
    )


class _MoneyFormatQuerySchema(QuerySchema):
    unit = Unit("With 100, an explanation writes the amount 1350 as 13.50.", load_default=1)
    money_sign = Text("The sign before each amount in an explanation, such as `$`.", max_length=8)


class ShowdownTextQuerySchema(_MoneyFormatQuerySchema):
    """These parameters choose how a settlement is written as text."""

    hands = Choice(Literal["all", "tabled", "winners"], _WITH_WINNERS, load_default="tabled")


class ShowdownQuerySchema(_MoneyFormatQuerySchema):
    """These parameters choose what a settlement includes."""

    explain = Flag("Whether to add an `explanation` in plain sentences.", load_default=False)
    hands = Choice(HandsToShow, f"{_WITH_WINNERS} {NO_HANDS_HELP}", load_default="tabled")

    def cross_field_errors(self, sent: Any) -> Iterator[FieldError]:
        yield from super().cross_field_errors(sent)
        if sent.getlist("hands") == ["none"] and self._from_text(sent).get("explain") is True:
            predicate = "cannot be 'none' with explain=true, which names cards. Send 'tabled'."
            yield FieldError("conflict", predicate, ("hands",))


def dump_showdown_request(showdown: Showdown) -> Json:
    """Build the `/v1/showdown` request for a showdown with a fixed rake and no single `pot`."""
    money, boards = showdown.money, [format_cards(board) for board in showdown.boards]
    has_bets = isinstance(money, Contributions)
    players = [
        {"id": p.id, "seat": p.seat, "status": p.status}
        | ({"hole": format_cards(p.hole)} if p.hole else {})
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
        "added": added_money(showdown) or None,
        "rake": showdown.rake,
        "rules": showdown.rules.non_default() or None,
    }
    return {name: value for name, value in request.items() if value is not None}
