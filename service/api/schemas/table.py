"""What showdowns, replays and equity requests share: seats, cards, pots and house rules."""

from collections.abc import Iterator, Sequence
from typing import Any

from marshmallow import post_load
from marshmallow.fields import Nested

from service.api.fields.cards import CardList, Hole
from service.api.fields.lists import BoundedList
from service.api.fields.values import Amount, Choice, Flag, Id, StrictInt
from service.api.problems import pointer
from service.api.schemas.base import RequestSchema
from service.api.validation import FieldError
from service.poker.cards import BOARD_SIZE
from service.poker.errors import FieldPath
from service.poker.limits import BASIS_POINTS, BOARDS, PLAYERS, POSITIVE, Bounds
from service.poker.settlement.showdown import (
    DEFAULT_RULES,
    BoardsRule,
    LowRemainder,
    Money,
    OddChips,
    Pot,
    RakeFrom,
    RakeRule,
    Rounding,
    Rules,
    Showdown,
    TiedBothWays,
)
from service.poker.table import Game, Player

_UP_TO_A_BOARD = range(BOARD_SIZE + 1)
POTS = Bounds(1, 20)  # Eleven players make at most eleven pots.


class RulesSchema(RequestSchema):
    """House rules. They decide odd chips, the rake and several boards."""

    chip = Amount(
        "The smallest chip. Pots are divided in whole chips, and what is less than a chip goes "
        "to the first in line.",
        POSITIVE,
        load_default=DEFAULT_RULES.chip,
    )
    odd_chips = Choice(
        OddChips,
        "The line for odd chips in a tie. `reverse` is `left_of_button` backwards.",
        load_default=DEFAULT_RULES.odd_chips,
    )
    low_remainder = Choice(
        LowRemainder,
        "Who gets what tied lows cannot share equally.",
        load_default=DEFAULT_RULES.low_remainder,
    )
    tied_both_ways = Choice(
        TiedBothWays,
        "When the same players tie for high and for low, 66 chips pay 33/33, or 34/32 by halves. "
        "It works on each board.",
        load_default=DEFAULT_RULES.tied_both_ways,
    )
    rake_from = Choice(
        RakeFrom,
        "Take the rake from the pots in proportion, in whole chips, or from the main pot first.",
        load_default=DEFAULT_RULES.rake_from,
    )
    boards = Choice(
        BoardsRule,
        "Each board gets its share, or the best high and best low on any board split the pot.",
        load_default=DEFAULT_RULES.boards,
    )

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> Rules:
        return Rules(**data)


class RakeRuleSchema(RequestSchema):
    """A rake worked out from the pots, after any refund."""

    basis_points = StrictInt("Hundredths of a percent: 500 is 5%.", BASIS_POINTS, required=True)
    cap = Amount("The most that is taken. Default: no cap.")
    rounding = Choice(Rounding, "How it is rounded to whole `rules.chip`s.", load_default="down")
    no_flop_no_drop = Flag(
        "Take nothing if all but one player folded before the flop. A showdown in which all but "
        'one folded must then have the board that was dealt, or `"board": ""` for no flop.',
        load_default=False,
    )

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> RakeRule:
        return RakeRule(**data)


class PotSchema(RequestSchema):
    """A pot, and who plays for it."""

    amount = Amount("The pot before rake.", required=True)
    eligible = BoundedList(
        Id(),
        "ids",
        Bounds(1, PLAYERS.most),
        "Who may win it. A folded player never does.",
        required=True,
    )

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> Pot:
        return Pot(**data)


class _Rake(Amount):
    fraction_advice = f"{Amount.fraction_advice}. For a percentage, send `rake_rule`"


# Equity requests have these fields too. marshmallow gives each schema its own copy.
GAME = Choice(Game, "Eight-or-better, or `omaha` for high only.", load_default="omaha-hi-lo")
RAKE = _Rake("What the house takes from the pots.", load_default=0)
RAKE_RULE = Nested(
    RakeRuleSchema, metadata={"description": "In place of `rake`: how to work it out."}
)
ADDED = Amount("House money for the main pot, on top of the players' contributions.")


class SeatedSchema(RequestSchema):
    """Every player at a table has these fields."""

    id = Id("The player's name in the answer. Default: the seat number.")
    seat = StrictInt(
        "For all players or none. Seats rise clockwise. Default: 1, 2, 3… in list order."
    )
    hole = Hole(
        "4, 5 or 6 cards, the same number for every player. Needed to settle a live hand, unless "
        "no one else is live. A folded or mucked hand is only checked for duplicates. One that is "
        "empty or has `??` counts as not given."
    )


class TableSchema(RequestSchema):
    """Showdowns and replays both have these fields."""

    id = Id("The caller's name for the hand, echoed in the settlement.")
    game = GAME
    board = CardList(_UP_TO_A_BOARD, "Up to 5 cards. Settling needs all 5, unless one is live.")
    boards = BoundedList(
        CardList(_UP_TO_A_BOARD),
        "boards",
        BOARDS,
        "Several boards, in place of `board`. Two share no card, the flop, or the flop and turn.",
    )
    button = StrictInt("The button's seat, which may be empty. Default: the highest seat.")
    rake = RAKE
    rake_rule = RAKE_RULE
    rules = Nested(RulesSchema, metadata={"description": "House rules."})

    def cross_field_errors(self, sent: dict[str, Any]) -> Iterator[FieldError]:
        yield from conflict_errors(sent)
        players = players_sent(sent)
        unseated = [n for n, player in players.items() if player.get("seat") is None]
        if len(unseated) < len(players):
            for n in unseated:
                predicate = "is missing. Send a seat for every player, or for none."
                yield FieldError("missing", predicate, ("players", n, "seat"))


def conflict_errors(sent: dict[str, Any]) -> Iterator[FieldError]:
    """Find each field that was sent together with the one that it replaces."""
    for name, other in (("boards", "board"), ("rake_rule", "rake")):
        if sent.get(name) is not None and sent.get(other) is not None:
            yield FieldError("conflict", f"cannot go with /{other}. Send one of them.", (name,))


def players_sent(sent: dict[str, Any]) -> dict[int, dict[str, Any]]:
    """Return the players that are objects, by index. The `players` field rejects the rest."""
    players = sent.get("players")
    if not isinstance(players, list) or len(players) > PLAYERS.most:
        return {}
    return {n: player for n, player in enumerate(players) if isinstance(player, dict)}


def seat_players(loaded: Sequence[dict[str, Any]]) -> tuple[Player, ...]:
    """Build the players, and give each a seat and an id if the request did not."""
    for number, player in enumerate(loaded, 1):
        seat = player.setdefault("seat", number)
        if "id" not in player:
            player["id"] = str(seat)
    return tuple([Player(**player) for player in loaded])


def build_table(data: dict[str, Any], money: Money) -> Showdown:
    """Build a `Showdown` from the loaded fields of a `TableSchema`."""
    boards = data.get("boards") or (data.get("board", ()),)
    return Showdown(
        seat_players(data["players"]),
        boards,
        money,
        data.get("button"),
        data["game"],
        data.get("rake_rule") or data["rake"],
        data.get("rules", DEFAULT_RULES),
        data.get("id"),
        saw_flop=any(boards) if "board" in data or "boards" in data else None,
    )


def money_errors(sent: dict[str, Any], pot_fields: tuple[str, ...]) -> Iterator[FieldError]:
    """Find money that is given in two forms. `pot_fields` are the route's, beside contributions."""
    players = players_sent(sent)
    forms: list[FieldPath] = [(key,) for key in pot_fields if sent.get(key) is not None]
    if contributed := first_contribution(sent, players):
        forms.append(contributed)
    for later in forms[1:]:
        predicate = (
            f"cannot go with {pointer(forms[0])}. "
            f"Send the money in one form: {', '.join(pot_fields)}, or each player's contribution."
        )
        yield FieldError("conflict", predicate, later)
    if forms == [contributed]:
        for n, player in players.items():
            if player.get("contribution") is None and player.get("status") != "folded":
                predicate = "is missing. Send one for every player who has not folded."
                yield FieldError("missing", predicate, ("players", n, "contribution"))


def first_contribution(
    data: dict[str, Any], players: dict[int, dict[str, Any]]
) -> FieldPath | None:
    """Return the path of the first field that gives the money as contributions, if any does."""
    for n, player in players.items():
        for key in ("contribution", "dead"):
            if player.get(key) is not None:
                return "players", n, key
    return ("added",) if data.get("added") is not None else None
