"""The request for a hand history, and the Open Hand History that it responds with.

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
from service.poker.settlement.showdown import (
    BoardsRule,
    LowRemainder,
    OddChips,
    RakeFrom,
    TiedBothWays,
)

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
            predicate = f"is {describe(value)}, which is no time. Send {self.expected}."
            raise field_error("out_of_range", predicate) from None


def in_utc(time: datetime) -> str:
    """Write a time in RFC 3339 form, in UTC and to the second."""
    return time.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


class RecordSchema(RequestSchema):
    """What a history says beyond the play."""

    site = Id(f"The site's name, which the text layout leaves out. Default: `{DEFAULT_SITE}`.")
    table = Id(f"The table's name. Default: `{DEFAULT_TABLE}`.")
    seats = StrictInt(
        "The table's size. Default: the highest seat, or the button's.",
        Bounds(PLAYERS.least, SEATS.most),
    )
    started = _Time("When the hand started, as an RFC 3339 time. Default: now.")
    currency = _PatternText(
        "An ISO 4217 code. Without one, amounts are chips.", "a code such as USD", "[A-Z]{3}"
    )
    unit = Unit(
        "How many of the request's amounts make one of the history's: 100 if they are cents. "
        "Required with a `currency`, and otherwise 1 by default."
    )
    tournament = Id("The number of the tournament that the hand is in.")
    tournament_name = Id("The tournament's name, which the text layout leaves out.")
    buy_in = StrictInt("In hundredths of `currency`, whatever `unit` is. Default: 0.", AMOUNT)
    fee = StrictInt("What the house charges on top of `buy_in`, in hundredths too.", AMOUNT)
    starting_stack = StrictInt("The chips that each entrant starts with. Default: 0.", AMOUNT)
    level = StrictInt("The tournament's level of blinds. Default: 1.", Bounds(1, 999))
    viewer = Id("A player's id. The history then has their own cards too.")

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
    """This is a hand, with the loaded fields of its `record`."""

    play: PlayedHand
    about: dict[str, Any]


class HistoryRequestSchema(ReplayRequestSchema):
    """A finished hand, as `/v1/replay` takes it. Its `id` is the game number, and ids are names."""

    record = Nested(
        RecordSchema, metadata={"description": "What the history says beyond the play."}
    )

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> HistoryRequest:
        return HistoryRequest(super().make_object(data), data.get("record", {}))


class HistoryQuerySchema(QuerySchema):
    """This parameter chooses whose cards a history shows."""

    hands = Choice(
        Literal["tabled", "all"],
        "The hands that the history has. `all` is every card given, and is not for players.",
        load_default="tabled",
    )


class OhhLimitSchema(Schema):
    """The betting structure."""

    bet_type = documented.text("`FL`, `PL` or `NL`.")
    bet_cap = documented.number("Always 0.")


class OhhPlayerSchema(Schema):
    """A player who was dealt in."""

    id = documented.count("What actions and wins call the player.")
    seat = documented.count("The seat.")
    name = documented.text("The player's id in the request.")
    starting_stack = documented.number("Before antes and blinds.")


class OhhActionSchema(Schema):
    """A post, a move, or cards that are dealt or shown."""

    action_number = documented.count("From 1, through the hand.", 1)
    player_id = documented.count("The player. House money has none.", required=False)
    action = documented.text("The specification's word, such as `Post BB` or `Raise`.")
    amount = documented.number("The chips that it adds, for a raise too.")
    is_allin = documented.flag("It leaves the player no chips.")
    cards = documented.texts("Those dealt or shown.", required=False)


class OhhRoundSchema(Schema):
    """A street. One comes again for each further board."""

    id = documented.count("From 0.")
    street = documented.text("`Preflop`, `Flop`, `Turn`, `River` or `Showdown`.")
    cards = documented.texts("The street's new cards.")
    actions = documented.many(OhhActionSchema, "In order.")


class OhhWinSchema(Schema):
    """What one player wins from a pot."""

    player_id = documented.count("The player.")
    win_amount = documented.number("After rake.")


class OhhPotSchema(Schema):
    """A pot, without any uncalled bet."""

    number = documented.count("From 0 for the main pot.")
    amount = documented.number("Before rake.")
    rake = documented.number("The rake from this pot.")
    jackpot = documented.number("Always 0.")
    player_wins = documented.many(OhhWinSchema, "Its winners.")


class OhhSpeedSchema(Schema):
    """How fast the blinds rise. The format requires it, and the service does not know it."""

    type = documented.text("Always `Normal`.")
    round_time = documented.count("Always 0.")


class OhhTournamentSchema(Schema):
    """The tournament that a hand is in. What the request does not give has a neutral value."""

    tournament_number = documented.text("`record.tournament`.")
    name = documented.text("`record.tournament_name`, or empty.")
    start_date_utc = documented.text("The time of this hand, in place of the tournament's.")
    currency = documented.text("`record.currency`, or `XPM` for play money.")
    buyin_amount = documented.number("`record.buy_in`, in the currency's main unit.")
    fee_amount = documented.number("`record.fee`, in the currency's main unit.")
    bounty_fee_amount = documented.number("Always 0.")
    initial_stack = documented.count("`record.starting_stack`, in whole chips.")
    type = documented.text("Always `MTT`.")
    flags = documented.texts("Always empty.")
    speed = documented.one(OhhSpeedSchema, "A placeholder.")


class OhhAllInPostSchema(Schema):
    """A straddle or a kill by a player whom the forced bets left all-in."""

    player_id = documented.count("The player.")
    amount = documented.number("Their total for the round, had they the chips.")


class OhhExtensionSchema(Schema):
    """What the format cannot state, for this service's own audit."""

    kill = documented.number("It takes the big blind's place in every bet size.", required=False)
    all_in_posts = documented.many(OhhAllInPostSchema, "By seat.", required=False)
    chip = documented.number("The smallest chip, in the history's amounts.", required=False)
    odd_chips = documented.choice(OddChips, "As in `rules`.", required=False)
    low_remainder = documented.choice(LowRemainder, "As in `rules`.", required=False)
    tied_both_ways = documented.choice(TiedBothWays, "As in `rules`.", required=False)
    rake_from = documented.choice(RakeFrom, "As in `rules`.", required=False)
    boards = documented.choice(BoardsRule, "As in `rules`.", required=False)


class OhhHandSchema(Schema):
    """One hand. Amounts are exact decimals."""

    spec_version = documented.text("Of the specification.")
    site_name = documented.text("`record.site`.")
    network_name = documented.text("The same.")
    internal_version = documented.text("This service's release.")
    tournament = documented.flag("Whether `record.tournament` is given.")
    tournament_info = documented.one(OhhTournamentSchema, "In a tournament.", required=False)
    game_number = documented.text("The request's `id`, or else a number worked out from the hand.")
    start_date_utc = documented.text("`record.started`, in UTC.")
    table_name = documented.text("`record.table`.")
    table_size = documented.count("`record.seats`.")
    game_type = documented.text("`Omaha` or `OmahaHiLo`.")
    bet_limit = documented.one(OhhLimitSchema, "The betting structure.")
    currency = documented.text("`record.currency`, or `XPM` for chips.")
    dealer_seat = documented.count("The button.")
    small_blind_amount = documented.number("The small blind.")
    big_blind_amount = documented.number("The big blind.")
    ante_amount = documented.number("What each player antes, with any bomb pot.")
    hero_player_id = documented.count("The viewer, if there is one.", required=False)
    flags = documented.texts("`Run_It_Twice` if there are several boards.")
    players = documented.many(OhhPlayerSchema, "By seat.")
    rounds = documented.many(OhhRoundSchema, "In order.")
    pots = documented.many(OhhPotSchema, "Main pot first.")
    omaha_hilo = documented.one(OhhExtensionSchema, "Only where it is needed.", required=False)


class HistoryAnswerSchema(Schema):
    """One Open Hand History object."""

    ohh = documented.one(OhhHandSchema, "The hand.")
