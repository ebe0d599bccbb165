"""The fields that showdown, replay and equity requests share: seats, cards, pots and rules."""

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
    """House rules for odd chips, the rake and multiple boards."""

    chip = Amount(
        "The smallest chip. Pots are divided in whole chips, and the first winner gets any "
        "smaller remainder. With chips of 25, a tie for 135 pays 85 and 50.",
        POSITIVE,
        load_default=DEFAULT_RULES.chip,
    )
    odd_chips = Choice(
        OddChips,
        "The order in which tied players get odd chips. `reverse` is `left_of_button` backwards.",
        load_default=DEFAULT_RULES.odd_chips,
    )
    low_remainder = Choice(
        LowRemainder,
        "Who gets the chips that tied lows cannot share equally. Two lows that share 61 get 31 "
        "and 30. With `high` they get 30 each, and the high gets the other chip.",
        load_default=DEFAULT_RULES.low_remainder,
    )
    tied_both_ways = Choice(
        TiedBothWays,
        "How to divide a board's pot when the same players tie for high and for low. A pot of 66 "
        "pays two players 33 and 33 with `even`, and 34 and 32 with `by_halves`.",
        load_default=DEFAULT_RULES.tied_both_ways,
    )
    rake_from = Choice(
        RakeFrom,
        "`pro_rata` rakes the pots in proportion to their sizes, in whole chips. `main_pot` rakes "
        "the main pot first, and then each side pot in order.",
        load_default=DEFAULT_RULES.rake_from,
    )
    boards = Choice(
        BoardsRule,
        "With `separate`, each board plays for an equal part of each pot. With `best_of`, the "
        "best high and the best low on any board split the pot.",
        load_default=DEFAULT_RULES.boards,
    )

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> Rules:
        return Rules(**data)


class RakeRuleSchema(RequestSchema):
    """A rule that calculates the rake from the pots, after any uncalled bet is refunded."""

    basis_points = StrictInt(
        "The rate in hundredths of a percent, so 500 is 5%.", BASIS_POINTS, required=True
    )
    cap = Amount("The largest rake that is taken. Default: no cap.")
    rounding = Choice(
        Rounding,
        "How the rake is rounded to a multiple of `rules.chip`, before the cap applies. 5% of 150 "
        "is 7 with `down`, and 8 with `half_even`.",
        load_default="down",
    )
    no_flop_no_drop = Flag(
        "Whether a hand that ends before the flop is free of rake. If this is true and all but "
        'one player folded, a showdown must send its `board`, or `"board": ""` for no flop.',
        load_default=False,
    )

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> RakeRule:
        return RakeRule(**data)


class PotSchema(RequestSchema):
    """A main pot or side pot, and the players who can win it."""

    amount = Amount("The size of the pot before rake.", required=True)
    eligible = BoundedList(
        Id(),
        "ids",
        Bounds(1, PLAYERS.most),
        "The ids of the players in this pot. A player who has folded never wins it.",
        required=True,
    )

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> Pot:
        return Pot(**data)


class _Rake(Amount):
    fraction_advice = f"{Amount.fraction_advice}. For a percentage, send `rake_rule`"


# Equity requests have these fields too. marshmallow gives each schema its own copy.
GAME = Choice(
    Game,
    "The game: Omaha Hi/Lo eight-or-better, or `omaha` for high only.",
    load_default="omaha-hi-lo",
)
RAKE = _Rake("The amount that the house takes from the pots.", load_default=0)
RAKE_RULE = Nested(
    RakeRuleSchema, metadata={"description": "A rule to use instead of a fixed `rake`."}
)
ADDED = Amount("House money for the main pot. It cannot be combined with `pot` or `pots`.")


class SeatedSchema(RequestSchema):
    """Base class for a player in a showdown or a replay."""

    id = Id("The player's id, which the response repeats. Default: the seat number.")
    seat = StrictInt(
        "The seat number, rising clockwise. Send a seat for every player or for none. Default: 1, "
        "2, 3… in list order."
    )
    hole = Hole(
        "The 4, 5 or 6 hole cards, the same number for every player. A live player needs them for "
        "the settlement, unless no one else is live. A hole that is empty or contains `??` "
        "counts as not sent. Folded and mucked cards are only checked for duplicates."
    )


class TableSchema(RequestSchema):
    """Base class for the showdown and replay requests."""

    id = Id("Your own id for the hand, which the response repeats.")
    game = GAME
    board = CardList(
        _UP_TO_A_BOARD,
        "The board, of up to 5 cards. The settlement needs all 5, unless only one player is live.",
    )
    boards = BoundedList(
        CardList(_UP_TO_A_BOARD),
        "boards",
        BOARDS,
        "The boards of a hand that has several, instead of `board`. Two boards may share nothing, "
        "the flop, or the flop and the turn.",
    )
    button = StrictInt("The button's seat, which may be empty. Default: the highest seat.")
    rake = RAKE
    rake_rule = RAKE_RULE
    rules = Nested(RulesSchema, metadata={"description": "The house rules."})

    def cross_field_errors(self, sent: dict[str, Any]) -> Iterator[FieldError]:
        yield from conflict_errors(sent)
        players = _players_sent(sent)
        unseated = [n for n, player in players.items() if player.get("seat") is None]
        if len(unseated) < len(players):
            for n in unseated:
                predicate = "is missing. Send a seat for every player, or for none."
                yield FieldError("missing", predicate, ("players", n, "seat"))


def conflict_errors(sent: dict[str, Any]) -> Iterator[FieldError]:
    """Find each field that was sent together with the one that it replaces."""
    for name, other in (("boards", "board"), ("rake_rule", "rake")):
        if sent.get(name) is not None and sent.get(other) is not None:
            yield FieldError("conflict", f"conflicts with /{other}. Send only one.", (name,))


def _players_sent(sent: dict[str, Any]) -> dict[int, dict[str, Any]]:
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
    """Find money that is sent in two forms, or contributions that are missing.

    `pot_fields` names the route's alternatives to contributions.
    """
    players = _players_sent(sent)
    forms: list[FieldPath] = [(key,) for key in pot_fields if sent.get(key) is not None]
    if contributed := first_contribution(sent, players):
        forms.append(contributed)
    for later in forms[1:]:
        predicate = (
            f"conflicts with {pointer(forms[0])}. "
            f"Send the money in one form: {', '.join(pot_fields)}, or each player's contribution."
        )
        yield FieldError("conflict", predicate, later)
    if forms == [contributed]:
        for n, player in players.items():
            if player.get("contribution") is None and player.get("status") != "folded":
                predicate = "is missing. Every player who has not folded needs a contribution."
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
