"""What a showdown and a replay have in common: seats, cards and the house."""

from collections.abc import Iterator, Sequence
from typing import Any

from service.api.requests.cards import CardList, Hole
from service.api.requests.complaints import Complaint
from service.api.requests.containers import Items, Object
from service.api.requests.house import RakeRuleSchema, RulesSchema
from service.api.requests.request_schema import RequestSchema
from service.api.requests.values import Amount, Choice, Id, Whole
from service.poker.cards import BOARD_SIZE
from service.poker.limits import BOARDS, PLAYERS
from service.poker.settlement.showdown import DEFAULT_RULES, Money, Showdown
from service.poker.table import Game, Player

_UP_TO_A_BOARD = range(BOARD_SIZE + 1)
_RIVALS = {"boards": "board", "rake_rule": "rake"}


def game_field() -> Choice:
    return Choice(Game, "Eight-or-better, or `omaha` for high only.", load_default="omaha-hi-lo")


class _Rake(Amount):
    fraction_advice = f"{Amount.fraction_advice}. For a percentage, send `rake_rule`"


def rake_field() -> Amount:
    return _Rake("What the house takes from the pots.", load_default=0)


class SeatedSchema(RequestSchema):
    id = Id("The player's name in the answer. Default: the seat number.")
    seat = Whole("For all players or none. Seats rise clockwise. Default: 1, 2, 3… in list order.")
    hole = Hole(
        "4, 5 or 6 cards, the same number for every player. Needed to settle a live hand, unless "
        "no one else is live. A folded or mucked hand is only checked for duplicates. One that is "
        "empty or has `??` counts as not given."
    )


class TableSchema(RequestSchema):
    id = Id("The caller's name for the hand, echoed in the settlement.")
    game = game_field()
    board = CardList(_UP_TO_A_BOARD, "Up to 5 cards. Settling needs all 5, unless one is live.")
    boards = Items(
        CardList(_UP_TO_A_BOARD),
        "boards",
        BOARDS,
        "Several boards, in place of `board`. Two share no card, the flop, or the flop and turn.",
    )
    button = Whole("The button's seat, which may be empty. Default: the highest seat.")
    rake = rake_field()
    rake_rule = Object(RakeRuleSchema(), "In place of `rake`: how to work it out.")
    rules = Object(RulesSchema(), "House rules.")

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        yield from rival_fields(sent, _RIVALS)
        players = players_sent(sent)
        unseated = [n for n, player in players.items() if player.get("seat") is None]
        if len(unseated) < len(players):
            for n in unseated:
                predicate = "is missing. Send a seat for every player, or for none."
                yield Complaint("missing", predicate, ("players", n, "seat"))


def rival_fields(sent: dict[str, Any], rivals: dict[str, str]) -> Iterator[Complaint]:
    for name, rival in rivals.items():
        if sent.get(name) is not None and sent.get(rival) is not None:
            yield Complaint("conflict", f"cannot go with /{rival}. Send one of them.", (name,))


def players_sent(sent: dict[str, Any]) -> dict[int, dict[str, Any]]:
    """The players that can be looked at, by index. The `players` field refuses the rest."""
    players = sent.get("players")
    if not isinstance(players, list) or len(players) > PLAYERS.most:
        return {}
    return {n: player for n, player in enumerate(players) if isinstance(player, dict)}


def seat_players(loaded: Sequence[dict[str, Any]]) -> tuple[Player, ...]:
    for number, player in enumerate(loaded, 1):
        seat = player.setdefault("seat", number)
        if "id" not in player:
            player["id"] = str(seat)
    return tuple([Player(**player) for player in loaded])


def build_table(data: dict[str, Any], money: Money) -> Showdown:
    return Showdown(
        seat_players(data["players"]),
        data.get("boards") or (data.get("board", ()),),
        money,
        data.get("button"),
        data["game"],
        data.get("rake_rule") or data["rake"],
        data.get("rules", DEFAULT_RULES),
        data.get("id"),
    )
