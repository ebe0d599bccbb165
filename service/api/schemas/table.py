"""What a showdown and a replay have in common: seats, cards and house rules."""

from collections.abc import Iterator
from typing import Any

from marshmallow import post_load

from service.api.schemas.complaints import Complaint
from service.api.schemas.containers import Object, RequestSchema, Values
from service.api.schemas.fields import Amount, CardList, Choice, Id, Whole
from service.poker import table as poker
from service.poker.cards import BOARD_SIZE, HOLE_SIZES

UP_TO_A_BOARD = range(BOARD_SIZE + 1)

_DEFAULT = poker.Rules()


def game_field() -> Choice:
    return Choice(poker.Game, "Eight-or-better, or `omaha` for high only.", default="omaha-hi-lo")


class RulesSchema(RequestSchema):
    """House rules. They decide odd chips, the rake and several boards."""

    chip = Amount(
        "The smallest chip. Pots are divided in whole chips, and what is less than a chip goes "
        "to the first in line.",
        least=1,
        default=_DEFAULT.chip,
    )
    odd_chips = Choice(
        poker.OddChips,
        "The line for odd chips in a tie. `reverse` is `left_of_button` backwards.",
        default=_DEFAULT.odd_chips,
    )
    low_remainder = Choice(
        poker.LowRemainder,
        "Who gets what tied lows cannot share equally.",
        default=_DEFAULT.low_remainder,
    )
    tied_both_ways = Choice(
        poker.TiedBothWays,
        "When the same players tie for high and for low, 66 chips pay 33/33, or 34/32 by halves.",
        default=_DEFAULT.tied_both_ways,
    )
    rake_from = Choice(
        poker.RakeFrom,
        "Take the rake in proportion to the pots, or from the main pot and then the next.",
        default=_DEFAULT.rake_from,
    )
    boards = Choice(
        poker.BoardsRule,
        "Each board gets its share, or the best high and best low on any board split the pot.",
        default=_DEFAULT.boards,
    )

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> poker.Rules:
        return poker.Rules(**data)


class SeatedSchema(RequestSchema):
    id = Id("The player's name in the answer. Default: the seat number.")
    seat = Whole("For all players or none. Seats rise clockwise. Default: 1, 2, 3… in list order.")
    hole = CardList(
        HOLE_SIZES,
        "4, 5 or 6 cards, the same number for every player. Needed to settle a live hand, unless "
        "no one else is live. A folded or mucked hand is only checked for duplicates.",
    )


class TableSchema(RequestSchema):
    id = Id("The caller's name for the hand, echoed in the settlement.")
    game = game_field()
    board = CardList(UP_TO_A_BOARD, "The board. Settling needs all 5 cards, unless one is live.")
    boards = Values(
        CardList(UP_TO_A_BOARD),
        "boards",
        1,
        poker.MAX_BOARDS,
        "Several boards, in place of `board`. They may share their first cards, in the same order.",
    )
    button = Whole("The button's seat, which may be empty. Default: the highest seat.")
    rake = Amount("What the house takes from the pots.", default=0)
    rules = Object(RulesSchema(), "House rules.")

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        if sent.get("boards") is not None and sent.get("board") is not None:
            yield Complaint("conflict", "cannot go with /board. Send one of them.", ("boards",))
        players = players_sent(sent)
        unseated = [n for n, player in players.items() if player.get("seat") is None]
        if len(unseated) < len(players):
            for n in unseated:
                predicate = "is missing. Send a seat for every player, or for none."
                yield Complaint("missing", predicate, ("players", n, "seat"))


def players_sent(sent: dict[str, Any]) -> dict[int, dict[str, Any]]:
    """The players that can be looked at, by index. The `players` field refuses the rest."""
    players = sent.get("players")
    if not isinstance(players, list) or len(players) > poker.MAX_PLAYERS:
        return {}
    return {n: player for n, player in enumerate(players) if isinstance(player, dict)}


def seat_players(loaded: list[dict[str, Any]]) -> tuple[poker.Player, ...]:
    for number, player in enumerate(loaded, 1):
        seat = player.setdefault("seat", number)
        if "id" not in player:
            player["id"] = str(seat)
    return tuple([poker.Player(**player) for player in loaded])


def build_table(
    data: dict[str, Any], money: int | poker.Contributions | tuple[poker.Pot, ...]
) -> poker.Showdown:
    players = seat_players(data["players"])
    boards: poker.Boards = {("board",): data.get("board", ())}
    if "boards" in data:
        boards = {("boards", n): board for n, board in enumerate(data["boards"])}
    button = data["button"] if "button" in data else max([player.seat for player in players])
    rules = data.get("rules", _DEFAULT)
    return poker.Showdown(
        players, boards, money, button, data["game"], data["rake"], rules, data.get("id")
    )
