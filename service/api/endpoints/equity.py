"""POST /v1/equity"""

from collections.abc import Iterator
from typing import Any

from marshmallow import post_load

from service.api.answers.equity import EquityAnswerSchema, show_equity
from service.api.endpoint import CARDS, Endpoint
from service.api.heavy import RequestCost
from service.api.requests.body import JsonBody
from service.api.requests.cards import CardList
from service.api.requests.complaints import Complaint, invalid
from service.api.requests.containers import Items, Object
from service.api.requests.house import RakeRuleSchema, RulesSchema
from service.api.requests.money import first_contribution, money_mismatches
from service.api.requests.pots import POTS, PotSchema
from service.api.requests.request_schema import RequestSchema
from service.api.requests.table import game_field, rake_field, rival_fields, seat_players
from service.api.requests.values import Amount, Choice, Id, Value, Whole
from service.json_object import Json
from service.poker.cards import BOARD_SIZE, DECK, Cards
from service.poker.equity.chances import MAX_EXACT_DEALS, calculate_equity
from service.poker.equity.race import BOARD_SIZES, HOLE_CARDS, RACERS, SAMPLES, Race
from service.poker.equity.range_notation import MAX_RANGE_LENGTH
from service.poker.limits import BOARDS, Bounds
from service.poker.settlement.showdown import Contributions
from service.poker.table import Status

_MAX_DEAD_CARDS = len(DECK) - 2 * HOLE_CARDS.least


class _RangeText(Value[str]):
    def __init__(self, description: str) -> None:
        super().__init__(description, f"a range of at most {MAX_RANGE_LENGTH} characters")

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise self.wrong_type(value, ', as text such as "A2, A3"')
        if len(value) > MAX_RANGE_LENGTH:
            raise invalid("out_of_range", f"has {len(value)} characters. Send {self.expected}.")
        return value

    def json_schema(self) -> Json:
        return {"type": "string", "maxLength": MAX_RANGE_LENGTH}


class _ShownCards(CardList):
    def fits(self, cards: Cards) -> bool:
        return len(cards) in self.sizes  # the game knows who needs how many


class EquityPlayerSchema(RequestSchema):
    """A player with either a `hole` or a `range`, or one who has folded."""

    id = Id("The player's name in the answer. Default: 1, 2, 3… in list order.")
    hole = _ShownCards(
        range(HOLE_CARDS.most + 1),
        "4, 5 or 6 cards, the same number for everyone. `??` is any unseen card. A folded player "
        "may have fewer, which are dead.",
    )
    range = _RangeText(
        "The hands that the player may hold: `*` is any, `A2,A3` either, `AAds` double-suited "
        "aces, `[A-5][A-5]!AA` two wheel cards but not aces, `15%` the best hands, `QQ+` "
        "queens or better, `#nutlowdraw` a draw on this board, `AA,KK@25` kings a quarter as often."
    )
    status = Choice(
        Status,
        "`live` by default. A folded player has only left chips. So has one who has mucked, "
        "but for a side pot that they alone are in.",
    )
    contribution = Amount("All that the player bet, as in a showdown. In place of `pots`.")
    dead = Amount("Dead money on top of the contribution, for the main pot.")

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        if sent.get("hole") is sent.get("range") is None and sent.get("status") not in (
            "folded",
            "mucked",
        ):
            yield Complaint("missing", "is missing. Send 4, 5 or 6 cards, or a range.", ("hole",))


class EquityRequestSchema(RequestSchema):
    """Hands, known or not, and the board so far."""

    game = game_field()
    board = CardList(BOARD_SIZES, "0, 3, 4 or 5 cards.")
    boards = Items(
        CardList(range(BOARD_SIZE + 1)),  # the size that each needs depends on the others
        "boards",
        Bounds(2, BOARDS.most),
        "Several boards of one size, 0, 3, 4 or 5, in place of `board`. Two share no card, the "
        "flop, or the flop and turn. To run it twice, send the same board twice.",
    )
    players = Items(EquityPlayerSchema(), "players", RACERS, "The players.", required=True)
    dead_cards = CardList(range(_MAX_DEAD_CARDS + 1), "Cards that cannot be dealt.")
    hole_cards = Whole("Cards in a hand. Default: the size of the holes given, or 4.", HOLE_CARDS)
    samples = Whole("Deals to count, if not all are.", SAMPLES, load_default=Race.samples)
    seed = Whole("Within a release, the same seed gives the same answer.", load_default=Race.seed)
    pots = Items(PotSchema(), "pots", Bounds(0, POTS.most), "In place of contributions.")
    added = Amount("House money for the main pot, on top of the players' contributions.")
    rake = rake_field()
    rake_rule = Object(RakeRuleSchema(), "In place of `rake`: how to work it out.")
    rules = Object(
        RulesSchema(), "As in a showdown. They matter to the rake, and to several boards."
    )

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        yield from rival_fields(sent, {"boards": "board", "rake_rule": "rake"})
        yield from money_mismatches(sent, ("pots",))

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Race:
        if first_contribution(data, dict(enumerate(data["players"]))):
            data["money"] = Contributions(data.pop("added", 0))
        else:
            data["money"] = data.pop("pots", None)
        data["rake"] = data.pop("rake_rule", data["rake"])
        data.setdefault("boards", (data.pop("board", ()),))
        players = data.pop("players")
        ranges = {n: player.pop("range") for n, player in enumerate(players) if "range" in player}
        return Race(seat_players(players), ranges, **data)


def _view(race: Race) -> Json:
    return show_equity(calculate_equity(race))


def _weigh(race: Race, options: object) -> RequestCost:
    if not race.unknown and len(race.boards) == 1 and race.hole_size == HOLE_CARDS.least:
        return "light"
    return "short" if race.samples <= Race.samples else "long"


_KNOWN = [{"id": "A", "hole": "As Ad 2s 3d"}, {"id": "B", "hole": "Kh Kc Qh Jc"}]

ROUTE = Endpoint(
    path="/v1/equity",
    operation_id="calculateEquity",
    tag=CARDS,
    summary="Work out equity",
    description="Counts every deal when every hole is known, or when one four-card hand is unknown "
    "on a complete board. Otherwise it samples deals, as it does if a range has weights or several "
    f"boards make over {MAX_EXACT_DEALS:,} deals.",
    body=JsonBody(EquityRequestSchema()),
    view=_view,
    answer=EquityAnswerSchema,
    examples={
        "preflop": {"players": _KNOWN},
        "turn": {"players": _KNOWN, "board": "4c 7h Kd 9s"},
        "double_board": {"players": _KNOWN, "boards": ["4c 7h Kd 9s", "Qd 8c 5s 6h"]},
        "side_pot": {
            "board": "Kh Kc Qh 9d",
            "players": [
                {"id": "A", "hole": "Ks Kd 9s 9c", "contribution": 100},
                {"id": "B", "hole": "Qs Qd Th 8c", "contribution": 500},
                {"id": "C", "hole": "7s 6d 4h 3c", "contribution": 500},
            ],
        },
        "against_a_range": {
            "board": "3s 7d 8c Jh Js",
            "players": [{"id": "A", "hole": "Kh Qd 4c 2h"}, {"id": "B", "range": "AA, KK"}],
            "pots": [{"amount": 300, "eligible": ["A", "B"]}],
        },
    },
    weigh=_weigh,
)
