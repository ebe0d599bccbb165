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
from service.api.validation import FieldError, field_error
from service.json_object import Json
from service.poker.cards import format_cards
from service.poker.limits import PLAYERS, Bounds
from service.poker.settlement.results import HandsToShow
from service.poker.settlement.showdown import Contributions, Showdown, added_money
from service.poker.table import Status

_MAX_SIGN_LENGTH = 8
BATCH_SIZE = Bounds(1, 1000)

HANDS_HELP = (
    "The hands that the answer shows. `tabled` is those that had to be shown. `all` is every live "
    "hand, and is not for players."
)
_WITH_WINNERS = f"{HANDS_HELP} `winners` is only those that won part of a contested pot."
NO_HANDS_HELP = "`none` is faster, and cannot go with `explain`."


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

    players = BoundedList(ShowdownPlayerSchema(), "players", PLAYERS, "The players.", required=True)
    pot = Amount("One pot, for all who have not folded.")
    pots = BoundedList(PotSchema(), "pots", POTS, "The caller's own pots, main pot first.")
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
    """The view loads each item itself, so that a bad one does not fail the others."""

    def load_items(self, items: list[Any]) -> list[Any]:
        return items


class BatchRequestSchema(RequestSchema):
    """Many showdowns, each settled or refused alone."""

    showdowns = _UnloadedList(
        ShowdownRequestSchema(),
        "showdowns",
        BATCH_SIZE,
        "Showdown requests. Any other item gets a problem in its place in the answer.",
        required=True,
    )


class _MoneySign(Text):
    """The sign must be short, since an explanation repeats it many times."""

    def read(self, value: Any) -> str:
        if len(sign := super().read(value)) > _MAX_SIGN_LENGTH:
            predicate = f"has {len(sign)} characters. Send at most {_MAX_SIGN_LENGTH}."
            raise field_error("out_of_range", predicate)
        return sign

    def json_schema(self) -> Json:
        return super().json_schema() | {"maxLength": _MAX_SIGN_LENGTH}


class _MoneyFormatQuerySchema(QuerySchema):
    unit = Unit("With 100, an explanation writes amounts as money: 1350 as 13.50.", load_default=1)
    money_sign = _MoneySign("What an explanation puts before each amount, such as `$`.")


class ShowdownTextQuerySchema(_MoneyFormatQuerySchema):
    """These parameters choose how a settlement is written as text."""

    hands = Choice(Literal["all", "tabled", "winners"], _WITH_WINNERS, load_default="tabled")


class ShowdownQuerySchema(_MoneyFormatQuerySchema):
    """These parameters choose what a settlement includes."""

    explain = Flag("Add `explanation`: the settlement in plain sentences.", load_default=False)
    hands = Choice(HandsToShow, f"{_WITH_WINNERS} {NO_HANDS_HELP}", load_default="tabled")

    def cross_field_errors(self, sent: Any) -> Iterator[FieldError]:
        yield from super().cross_field_errors(sent)
        if sent.getlist("hands") == ["none"] and self._from_text(sent).get("explain") is True:
            predicate = "cannot be 'none' with /explain, which names cards. Send 'tabled'."
            yield FieldError("conflict", predicate, ("hands",))


def dump_showdown_request(showdown: Showdown) -> Json:
    """Write the request for a showdown with contributions or pots and a plain rake."""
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
