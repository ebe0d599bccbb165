"""POST /v1/equity"""

from collections.abc import Iterator
from typing import Any

from marshmallow import Schema, post_load

from service.api.body import JsonBody
from service.api.endpoint import CARDS, Endpoint
from service.api.fields import documented
from service.api.fields.cards import CardList, Hole
from service.api.fields.complaints import Complaint, invalid
from service.api.fields.containers import Items
from service.api.fields.pots import POTS, PotSchema
from service.api.fields.request_schema import RequestSchema
from service.api.fields.table import game_field, seat_players
from service.api.fields.values import Id, Value, Whole
from service.api.heavy import pause
from service.api.reply import Json
from service.poker.cards import DECK, NAME
from service.poker.equity.chances import Chances, calculate_equity
from service.poker.equity.race import BOARD_SIZES, HOLE_CARDS, RACERS, SAMPLES, Race
from service.poker.equity.range_notation import MAX_RANGE_LENGTH
from service.poker.limits import Bounds

_MAX_LIGHT_SAMPLES = Race.samples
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


class EquityPlayerSchema(RequestSchema):
    """A player with either a `hole` or a `range`."""

    id = Id("The player's name in the answer. Default: 1, 2, 3… in list order.")
    hole = Hole("4, 5 or 6 cards, the same number for everyone. `??` is any unseen card.")
    range = _RangeText(
        "The hands that the player may hold: `*` is any, `A2,A3` either, `AA:$ds` double-suited "
        "aces, `[A-5][A-5]!AA` two wheel cards but not aces."
    )

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        if sent.get("hole") is None and sent.get("range") is None:
            yield Complaint("missing", "is missing. Send 4, 5 or 6 cards, or a range.", ("hole",))


class EquityRequestSchema(RequestSchema):
    """Hands, known or not, and the board so far."""

    game = game_field()
    board = CardList(BOARD_SIZES, "0, 3, 4 or 5 cards.")
    players = Items(EquityPlayerSchema(), "players", RACERS, "The players.", required=True)
    dead_cards = CardList(range(_MAX_DEAD_CARDS + 1), "Cards that cannot be dealt.")
    hole_cards = Whole("Cards in a hand. Default: the size of the holes given, or 4.", HOLE_CARDS)
    samples = Whole("Deals to count, if not all are.", SAMPLES, load_default=Race.samples)
    seed = Whole("Within a release, the same seed gives the same answer.", load_default=Race.seed)
    pots = Items(PotSchema(), "pots", Bounds(0, POTS.most), "They give each player an `ev`.")

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Race:
        players = data.pop("players")
        ranges = {n: player.pop("range") for n, player in enumerate(players) if "range" in player}
        return Race(seat_players(players), ranges, **data)


class OutSchema(Schema):
    """A next card that would raise a player's share if the hand ended on it."""

    card = documented.text("The card.", documented.CARD)
    share = documented.text(
        "The player's fraction of the pot with it, such as `3/4`.", documented.SHARE
    )


class ChancesSchema(Schema):
    """One player's chances. The counts are out of `runouts`."""

    id = documented.text("The player.")
    equity = documented.number(
        "The expected fraction of the pot: `high_equity` plus `low_equity`.", 1
    )
    margin = documented.number("Half the 95% interval of `equity`. 0 when exact.", 1)
    high_equity = documented.number(
        "The part won with highs. A pot without a low counts as high.", 1
    )
    low_equity = documented.number("The part won with lows.", 1)
    scoops = documented.count("Deals on which the player takes the whole pot.")
    quarters = documented.count("Deals on which the player takes exactly a quarter.")
    high_wins = documented.count("Deals on which the player alone has the best high.")
    high_ties = documented.count("Deals on which the player shares the best high.")
    low_wins = documented.count("Deals on which the player alone has the best low.")
    low_ties = documented.count("Deals on which the player shares the best low.")
    lows = documented.count("Deals on which the player has a low.")
    nut_lows = documented.count("Deals on which the player has the best low that the board allows.")
    ev = documented.number(
        "Expected chips from `pots`, ignoring odd chips. Null without.", null=True
    )
    share_now = documented.text(
        "The player's share if the hand ended now. Null when `outs` is.",
        documented.SHARE,
        null=True,
    )
    outs = documented.many(
        OutSchema, "On a flop or turn with every hand known, highest card first.", null=True
    )


class EquityAnswerSchema(Schema):
    """Each player's chances."""

    exact = documented.flag("Whether every deal was counted.")
    runouts = documented.count(
        "The deals counted. Ranges that seldom fit may give under `samples`.", 1
    )
    players = documented.many(ChancesSchema, "In the request's order.")


def _view(race: Race) -> Json:
    exact, runouts, players = calculate_equity(race, pause)
    return {"exact": exact, "runouts": runouts, "players": list(map(_chances, players))}


def _chances(chances: Chances) -> Json:
    answer = chances._asdict()
    if chances.outs is not None:
        answer["share_now"] = str(chances.share_now)
        answer["outs"] = [{"card": NAME[card], "share": str(share)} for card, share in chances.outs]
    return answer


_KNOWN = [{"id": "A", "hole": "As Ad 2s 3d"}, {"id": "B", "hole": "Kh Kc Qh Jc"}]

ROUTE = Endpoint(
    path="/v1/equity",
    operation_id="calculateEquity",
    tag=CARDS,
    summary="Work out equity",
    description="Counts every deal when every hole is known, or when one four-card hand is unknown "
    "on a complete board. Otherwise it samples deals, all equally likely.",
    body=JsonBody(EquityRequestSchema()),
    view=_view,
    answer=EquityAnswerSchema,
    examples={
        "preflop": {"players": _KNOWN},
        "turn": {"players": _KNOWN, "board": "4c 7h Kd 9s"},
        "against_a_range": {
            "board": "3s 7d 8c Jh Js",
            "players": [{"id": "A", "hole": "Kh Qd 4c 2h"}, {"id": "B", "range": "AA, KK"}],
            "pots": [{"amount": 300, "eligible": ["A", "B"]}],
        },
    },
    is_heavy=lambda race, _: bool(race.unknown) and race.samples > _MAX_LIGHT_SAMPLES,
)
