"""The request and the response of `/v1/history`.

The history itself is written by `service.histories.formats.ohh`.
"""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from marshmallow import Schema, post_load
from marshmallow.fields import Nested

from service.api.fields.values import Choice, Id, StrictField, StrictInt, Unit
from service.api.schemas import documented
from service.api.schemas.base import QuerySchema, RequestSchema
from service.api.schemas.replay import ReplayRequestSchema
from service.api.validation import FieldError, describe, field_error
from service.histories.formats.shared.values import SEATS
from service.json_object import Json
from service.poker.betting.dealer import PlayedHand
from service.poker.limits import AMOUNT, PLAYERS, Bounds
from service.poker.settlement.showdown import RULE_CHOICES

DEFAULT_SITE, DEFAULT_TABLE = "omaha-hilo", "Table 1"
_TOURNAMENT_FIELDS = ("tournament_name", "buy_in", "fee", "starting_stack", "level")


class _PatternText(StrictField[str]):
    """This field takes text that matches a pattern."""

    def __init__(self, description: str, expected: str, pattern: str) -> None:
        super().__init__(description, expected)
        self._pattern = pattern

    def read(self, value: Any) -> str:
        if not (isinstance(value, str) and re.fullmatch(self._pattern, value)):
            raise self.wrong_type(value)
        return value

    def json_schema(self) -> Json:
        return {"type": "string", "pattern": f"^{self._pattern}$"}


class _Time(_PatternText):
    def __init__(self, description: str) -> None:
        date, time = "[0-9]{4}-[0-9]{2}-[0-9]{2}", r"[0-9]{2}:[0-9]{2}:[0-9]{2}(\.[0-9]{1,9})?"
        pattern = f"{date}[Tt ]{time}([Zz]|[+-][0-9]{{2}}:[0-9]{{2}})"
        super().__init__(description, "an RFC 3339 time, such as 2026-03-14T20:05:11Z", pattern)

    def read(self, value: Any) -> str:
        try:
            return in_utc(datetime.fromisoformat(super().read(value).upper()))
        except (ValueError, OverflowError):
            predicate = f"is {describe(value)}, which is not a valid time. Send {self.expected}."
            raise field_error("out_of_range", predicate) from None


def in_utc(time: datetime) -> str:
    """Write a time in RFC 3339 form, in UTC and to the second."""
    return time.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


class RecordSchema(RequestSchema):
    """Details for the history's header, such as the table, the time and the currency."""

    site = Id(f"The site's name. A text history leaves it out. Default: `{DEFAULT_SITE}`.")
    table = Id(f"The table's name. Default: `{DEFAULT_TABLE}`.")
    seats = StrictInt(
        "The number of seats at the table. Default: the highest seat of a player or the button.",
        Bounds(PLAYERS.least, SEATS.most),
    )
    started = _Time("When the hand started, as an RFC 3339 time. Default: now.")
    currency = _PatternText(
        "The ISO 4217 currency code. Without it, amounts are chips.",
        "a code such as USD",
        "[A-Z]{3}",
    )
    unit = Unit(
        "Send 100 if the request's amounts are cents, so that 1350 is written as 13.50. It is "
        "required with `currency`, and otherwise defaults to 1."
    )
    tournament = Id(
        "The tournament's number. `tournament_name`, `buy_in`, `fee`, `starting_stack` and "
        "`level` all require it."
    )
    tournament_name = Id("The tournament's name. A text history leaves it out.")
    buy_in = StrictInt(
        "The buy-in, in hundredths of `currency` whatever `unit` is. Default: 0.", AMOUNT
    )
    fee = StrictInt("The house's fee on top of `buy_in`, also in hundredths. Default: 0.", AMOUNT)
    starting_stack = StrictInt(
        "Each entrant's first stack. A text history leaves it out. Default: 0.", AMOUNT
    )
    level = StrictInt("The blind level, which only a text history has. Default: 1.", Bounds(1, 999))
    viewer = Id("The id of a player whose own hole cards the history should include.")

    def cross_field_errors(self, sent: dict[str, Any]) -> Iterator[FieldError]:
        if sent.get("currency") is not None and sent.get("unit") is None:
            predicate = (
                "is missing. With a currency, send 100 if your amounts are cents, or 1 if they are "
                "whole units."
            )
            yield FieldError("missing", predicate, ("unit",))
        given = [name for name in _TOURNAMENT_FIELDS if sent.get(name) is not None]
        if given and sent.get("tournament") is None:
            predicate = f"is missing. With `{given[0]}`, send the tournament's number."
            yield FieldError("missing", predicate, ("tournament",))


class HistoryRequest(NamedTuple):
    """A hand to write as a history, with the loaded fields of its `record`."""

    play: PlayedHand
    details: dict[str, Any]


class HistoryRequestSchema(ReplayRequestSchema):
    """A finished hand, in the form that `/v1/replay` takes.

    The hand's `id` becomes the game number, and the players' ids become their names.
    """

    record = Nested(RecordSchema, metadata={"description": "Details for the header."})

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> HistoryRequest:
        return HistoryRequest(super().make_object(data), data.get("record", {}))


class HistoryQuerySchema(QuerySchema):
    """This parameter chooses whose cards a history shows."""

    hands = Choice(
        Literal["tabled", "all"],
        "Which hole cards the history shows. `tabled` shows the hands that were turned face up. "
        "`all` shows every hole in the request, so do not pass that history to players.",
        load_default="tabled",
    )


class OhhLimitSchema(Schema):
    """The betting structure."""

    bet_type = documented.text("`FL` is fixed limit, `PL` is pot limit, and `NL` is no limit.")
    bet_cap = documented.number("Always 0.")


class OhhPlayerSchema(Schema):
    """A player who was dealt in."""

    id = documented.count("The number that identifies the player in actions and wins.")
    seat = documented.count("The player's seat number.")
    name = documented.text("The player's id in the request.")
    starting_stack = documented.number("The player's stack before antes and blinds.")


class OhhActionSchema(Schema):
    """A post, a betting action, or the dealing or showing of cards."""

    action_number = documented.count("The action's position in the whole hand, from 1.", 1)
    player_id = documented.count("The player's `id`. House money has none.", required=False)
    action = documented.text("The format's name for the action, such as `Post BB` or `Raise`.")
    amount = documented.number("The chips that the action adds to the pot, even for a raise.")
    is_allin = documented.flag("Whether the action leaves the player with no chips.")
    cards = documented.texts("The cards that are dealt or shown.", required=False)


class OhhRoundSchema(Schema):
    """One street. With several boards, a street appears again for each further board."""

    id = documented.count("The round's position in the hand, from 0.")
    street = documented.text("`Preflop`, `Flop`, `Turn`, `River` or `Showdown`.")
    cards = documented.texts("The street's new cards.")
    actions = documented.many(OhhActionSchema, "The street's actions, in order.")


class OhhWinSchema(Schema):
    """What one player wins from a pot."""

    player_id = documented.count("The winner's `id`.")
    win_amount = documented.number("The amount won, after rake.")


class OhhPotSchema(Schema):
    """A pot, without any uncalled bet."""

    number = documented.count("The pot's position, from 0 for the main pot.")
    amount = documented.number("The size of the pot before rake.")
    rake = documented.number("The rake taken from this pot.")
    jackpot = documented.number("Always 0.")
    player_wins = documented.many(OhhWinSchema, "The pot's winners.")


class OhhSpeedSchema(Schema):
    """A placeholder for how fast the blinds rise, which the format requires."""

    type = documented.text("Always `Normal`.")
    round_time = documented.count("Always 0.")


class OhhTournamentSchema(Schema):
    """The hand's tournament. Fields that the request does not supply have placeholder values."""

    tournament_number = documented.text("The request's `record.tournament`.")
    name = documented.text("The request's `record.tournament_name`, or an empty string.")
    start_date_utc = documented.text(
        "The start of this hand, as a placeholder for the tournament's."
    )
    currency = documented.text("The request's `record.currency`, or `XPM` for play money.")
    buyin_amount = documented.number("The request's `record.buy_in`, so 1050 becomes 10.50.")
    fee_amount = documented.number("The request's `record.fee`, so 150 becomes 1.50.")
    bounty_fee_amount = documented.number("Always 0.")
    initial_stack = documented.count("The request's `record.starting_stack`, in whole chips.")
    type = documented.text("Always `MTT`.")
    flags = documented.texts("Always empty.")
    speed = documented.one(OhhSpeedSchema, "A placeholder.")


class OhhAllInPostSchema(Schema):
    """A straddle or kill by a player who was put all-in by the forced bets."""

    player_id = documented.count("The player's `id`.")
    amount = documented.number("The full size of the post, even if the player could not pay it.")


class OhhExtensionSchema(Schema):
    """Facts that the format cannot state. Only this service's audit reads them."""

    kill = documented.number("The kill, which replaces the big blind in bet sizes.", required=False)
    all_in_posts = documented.many(OhhAllInPostSchema, "The all-in posts, by seat.", required=False)
    chip = documented.number("The smallest chip, in the history's unit.", required=False)

    class Meta:
        include = {  # noqa: RUF012 - as marshmallow declares it
            name: documented.choice(choices, f"The request's `rules.{name}`.", required=False)
            for name, choices in RULE_CHOICES.items()
        }


class OhhHandSchema(Schema):
    """One hand in the Open Hand History format. Amounts are exact decimals."""

    spec_version = documented.text("The version of the Open Hand History specification.")
    site_name = documented.text("The request's `record.site`.")
    network_name = documented.text("The same as `site_name`.")
    internal_version = documented.text("The version of this service.")
    tournament = documented.flag("Whether the request has `record.tournament`.")
    tournament_info = documented.one(OhhTournamentSchema, "The tournament, if any.", required=False)
    game_number = documented.text("The request's `id`, or else a number derived from the hand.")
    start_date_utc = documented.text("The request's `record.started`, in UTC.")
    table_name = documented.text("The request's `record.table`.")
    table_size = documented.count("The number of seats at the table.")
    game_type = documented.text("`OmahaHiLo`, or `Omaha` for high only.")
    bet_limit = documented.one(OhhLimitSchema, "The betting structure.")
    currency = documented.text("The request's `record.currency`, or `XPM` for chips.")
    dealer_seat = documented.count("The button's seat.")
    small_blind_amount = documented.number("The small blind.")
    big_blind_amount = documented.number("The big blind.")
    ante_amount = documented.number("The ante that each player pays, including any bomb pot.")
    hero_player_id = documented.count("The `id` of the player in `record.viewer`.", required=False)
    flags = documented.texts("The list has `Run_It_Twice` if there are several boards.")
    players = documented.many(OhhPlayerSchema, "The players, in seat order.")
    rounds = documented.many(OhhRoundSchema, "The streets, in order.")
    pots = documented.many(OhhPotSchema, "The pots, with the main pot first.")
    omaha_hilo = documented.one(
        OhhExtensionSchema, "Extra facts, if any are needed.", required=False
    )


class HistoryAnswerSchema(Schema):
    """A hand history in the Open Hand History format."""

    ohh = documented.one(OhhHandSchema, "The hand.")
