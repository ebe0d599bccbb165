"""The request and the response of `/v1/equity`."""

from collections.abc import Iterator
from typing import Any

from marshmallow import Schema, fields, post_load

from service.api.fields.cards import CardList
from service.api.fields.lists import BoundedList
from service.api.fields.values import Amount, Choice, Flag, Id, StrictField, StrictInt
from service.api.schemas import documented, table
from service.api.schemas.base import RequestSchema
from service.api.validation import FieldError, field_error
from service.json_object import Json
from service.poker.cards import BOARD_SIZE, DECK, NAME, Cards, names
from service.poker.equity.calculator import BoardChances, BoardEquity, Chances, Equity, PotEquity
from service.poker.equity.outs import Lead
from service.poker.equity.query import (
    BOARD_SIZES,
    EQUITY_PLAYERS,
    HOLE_CARDS,
    SAMPLES,
    EquityPot,
    EquityQuery,
)
from service.poker.equity.range_parser import MAX_RANGE_LENGTH
from service.poker.limits import BOARDS, Bounds
from service.poker.settlement.showdown import Contributions
from service.poker.table import Status

_MAX_DEAD_CARDS = len(DECK) - 2 * HOLE_CARDS.least


class _RangeText(StrictField[str]):
    def __init__(self, description: str) -> None:
        super().__init__(description, f"a range of at most {MAX_RANGE_LENGTH} characters")

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise self.wrong_type(value, ', as text such as "A2, A3"')
        if len(value) > MAX_RANGE_LENGTH:
            raise field_error("out_of_range", f"has {len(value)} characters. Send {self.expected}.")
        return value

    def json_schema(self) -> Json:
        return {"type": "string", "maxLength": MAX_RANGE_LENGTH}


class _PartlyKnownCards(CardList):
    def fits(self, cards: Cards) -> bool:
        return len(cards) in self.sizes  # The game checks the count that each player needs.


class EquityPlayerSchema(RequestSchema):
    """A player in an equity calculation. A live player needs either a `hole` or a `range`."""

    id = Id("The player's id, which the response repeats. Default: 1, 2, 3… in list order.")
    hole = _PartlyKnownCards(
        range(HOLE_CARDS.most + 1),
        "The 4, 5 or 6 hole cards, the same number for every live player. Write `??` for each "
        "unknown card. A folded player may have any number, and those cards are dead.",
    )
    range = _RangeText(
        "The hands that the player may hold. For example, `*` is any hand, `A2,A3` is A2 or A3, "
        "`AAds` is double-suited aces, `[A-5][A-5]!AA` is two wheel cards but not two aces, `15%` "
        "is the best 15% of hands, `QQ+` is a pair of queens or better, `#nutlowdraw` is that "
        "draw on this board, and `AA,KK@25` deals each hand with kings a quarter as often."
    )
    status = Choice(
        Status,
        "A `folded` player's chips stay in the pots. A `mucked` player is the same, but keeps a "
        "side pot in which no one else is left. Default: `live`.",
    )
    contribution = Amount("Everything that the player bet. Send contributions or `pots`, not both.")
    dead = Amount("Dead money for the main pot. Leave it out of `contribution`.")

    def cross_field_errors(self, sent: dict[str, Any]) -> Iterator[FieldError]:
        is_live = sent.get("status") not in ("folded", "mucked")
        if is_live and sent.get("hole") is None and sent.get("range") is None:
            yield FieldError("missing", "is missing. Send 4, 5 or 6 cards, or a range.", ("hole",))


class EquityRequestSchema(RequestSchema):
    """The players' hands or ranges, the board so far, and optionally the money."""

    game = table.GAME
    board = CardList(BOARD_SIZES, "The board, of 0, 3, 4 or 5 cards.")
    boards = BoundedList(
        CardList(range(BOARD_SIZE + 1)),
        "boards",
        Bounds(2, BOARDS.most),
        "Several boards of the same size (0, 3, 4 or 5 cards), instead of `board`. Two boards may "
        "share nothing, the flop, or the flop and the turn. To run it twice, send one board "
        "twice.",
    )
    players = BoundedList(
        EquityPlayerSchema(), "players", EQUITY_PLAYERS, "The players.", required=True
    )
    dead_cards = CardList(range(_MAX_DEAD_CARDS + 1), "Cards that cannot be dealt.")
    hole_cards = StrictInt(
        "The number of cards in a hand. Default: the size of the holes sent, or 4.", HOLE_CARDS
    )
    samples = StrictInt(
        "The number of random deals, if the result is not exact.",
        SAMPLES,
        load_default=EquityQuery.samples,
    )
    seed = StrictInt(
        "The seed for the random deals. Within a release, a request always gets the same result.",
        load_default=EquityQuery.seed,
    )
    pots = BoundedList(
        table.PotSchema(),
        "pots",
        Bounds(0, table.POTS.most),
        "Your own pots, instead of contributions.",
    )
    range_examples = Flag("Whether to list a few hands in and out of each range. Default: `false`.")
    added = table.ADDED
    rake = table.RAKE
    rake_rule = table.RAKE_RULE
    rules = fields.Nested(table.RulesSchema, metadata={"description": "The house rules."})

    def cross_field_errors(self, sent: dict[str, Any]) -> Iterator[FieldError]:
        yield from table.conflict_errors(sent)
        yield from table.money_errors(sent, ("pots",))

    @post_load
    def make_object(self, data: dict[str, Any], **_: Any) -> EquityQuery:
        if table.first_contribution(data, dict(enumerate(data["players"]))):
            data["money"] = Contributions(data.pop("added", 0))
        else:
            data["money"] = data.pop("pots", None)
        data["rake"] = data.pop("rake_rule", data["rake"])
        data.setdefault("boards", (data.pop("board", ()),))
        players = data.pop("players")
        ranges = {n: player.pop("range") for n, player in enumerate(players) if "range" in player}
        return EquityQuery(table.seat_players(players), ranges, **data)


class OutSchema(Schema):
    """A next card that would raise a player's share, if the hand ended with that card."""

    card = documented.text("The card.", documented.CARD)
    share = documented.text("The player's share with that card, such as `3/4`.", documented.SHARE)


class BoardChancesSchema(Schema):
    """A player's chances on one of several boards."""

    id = documented.text("The player's id.")
    equity = documented.number("The player's expected fraction of what this board pays.", 1)
    share_now = documented.text(
        "The player's share if the hand ended now. It is null when `outs` is null.",
        documented.SHARE,
        null=True,
    )
    outs = documented.many(
        OutSchema,
        "The player's outs, highest card first. It is null unless the board is a flop or turn and "
        "every hand is known. With several boards, the outs are only under `boards`.",
        null=True,
    )


class PotChancesSchema(BoardChancesSchema):
    """A player's chances in one pot. Each count of deals is out of `runouts`."""

    equity = documented.number(
        "The player's expected fraction: `high_equity` plus `low_equity`.", 1
    )
    margin = documented.number("The 95% margin of error of `equity`, or 0 if it is exact.", 1)
    high_equity = documented.number(
        "The equity won with highs, including pots that have no low.", 1
    )
    low_equity = documented.number("The equity won with lows.", 1)
    scoops = documented.count("The deals in which the player scoops, as a showdown defines it.")
    quarters = documented.count("The deals in which the player is quartered.")


class RangeExamplesSchema(Schema):
    """Example hands, made of unseen cards, that show what a range means."""

    inside = documented.card_lists("Up to three hands that are in the range.")
    outside = documented.card_lists("Up to three similar hands that are not in the range.")


class ChancesSchema(PotChancesSchema):
    """A player's overall chances. Each count of deals is out of `runouts`.

    Fractions are of all the pots that the player is in, after rake. Wins, ties and outs are against
    all live players. With several boards, a deal counts as a win, a tie or a low if the player has
    one on any board.
    """

    high_wins = documented.count("The deals in which the player alone has the best high.")
    high_ties = documented.count("The deals in which the player ties for the best high.")
    low_wins = documented.count("The deals in which the player alone has the best low.")
    low_ties = documented.count("The deals in which the player ties for the best low.")
    lows = documented.count("The deals in which the player has a low.")
    nut_lows = documented.count("The deals in which the player has the best possible low.")
    losses = documented.count("The deals in which the player wins no part of any pot.")
    ev = documented.number(
        "The player's expected winnings after rake, ignoring `refund` and odd chips. It is null "
        "if the request has no money.",
        null=True,
    )
    refund = documented.count("The player's uncalled bet, which is always returned.")
    range_share = documented.number(
        "The fraction of all possible hands that are in the player's range, ignoring weights. It "
        "is exact for four cards, and otherwise within 0.005. It is null without a range.",
        1,
        null=True,
    )
    range_examples = documented.one(
        RangeExamplesSchema,
        "Examples of the player's range, if the request asks for them.",
        required=False,
    )
    top_percent = documented.number(
        "The percentage of starting hands that are at least as good as the player's. It is null "
        "unless the hole is 4 or 5 known cards.",
        100,
        null=True,
    )


class PotEquitySchema(Schema):
    """The players' chances in one pot."""

    amount = documented.count("The size of the pot before rake.")
    rake = documented.count("The rake taken from this pot.")
    eligible = documented.texts("The ids of the players who are in this pot.")
    players = documented.many(PotChancesSchema, "The players' chances, in the order of `eligible`.")


class BoardPotSchema(PotEquitySchema):
    """The chances in one pot on one board. `amount` and `rake` are those of the whole pot."""

    players = documented.many(BoardChancesSchema, "The chances, in the order of `eligible`.")


class BoardEquitySchema(Schema):
    """The players' chances on one of several boards."""

    players = documented.many(BoardChancesSchema, "The players' chances, in request order.")
    pots = documented.many(
        BoardPotSchema, "The pots, main pot first, or null if no money was sent.", null=True
    )


class EquityAnswerSchema(Schema):
    """Each player's chances, overall and in each pot and on each board."""

    exact = documented.flag("Whether every possible deal was counted, instead of a sample.")
    runouts = documented.count(
        "The number of deals counted. It can be less than `samples` if the ranges seldom fit.", 1
    )
    players = documented.many(ChancesSchema, "The players' chances, in request order.")
    pots = documented.many(
        PotEquitySchema, "The pots, main pot first, or null if no money was sent.", null=True
    )
    boards = documented.many(
        BoardEquitySchema, "The chances on each board, or null if there is only one.", null=True
    )


def dump_equity(equity: Equity) -> Json:
    """Build the JSON that `EquityAnswerSchema` describes."""
    return {
        "exact": equity.exact,
        "runouts": equity.runouts,
        "players": list(map(_player, equity.players)),
        "pots": None if equity.pots is None else list(map(_pot, equity.pots)),
        "boards": None if equity.boards is None else list(map(_board, equity.boards)),
    }


def _player(chances: Chances) -> Json:
    player = {
        "id": chances.id,
        **chances.figures._asdict(),
        **chances.hands,
        "losses": chances.losses,
        "ev": chances.ev,
        "refund": chances.refund,
        "range_share": chances.range_share,
        "top_percent": chances.top_percent,
        **_share_and_outs(chances.lead),
    }
    if examples := chances.range_examples:
        player["range_examples"] = {
            side: list(map(names, hands)) for side, hands in examples._asdict().items()
        }
    return player


def _pot(equity: PotEquity) -> Json:
    players = [
        {"id": p.id, **p.figures._asdict(), **_share_and_outs(p.lead)} for p in equity.players
    ]
    return _pot_with(equity.pot, players)


def _pot_with(pot: EquityPot, players: list[Json]) -> Json:
    return {"amount": pot.amount, "rake": pot.rake, "eligible": pot.eligible, "players": players}


def _board(board: BoardEquity) -> Json:
    pots = [_pot_with(pot, _on_a_board(players)) for pot, players in board.pots or ()]
    return {"players": _on_a_board(board.players), "pots": None if board.pots is None else pots}


def _on_a_board(players: list[BoardChances]) -> list[Json]:
    return [{"id": p.id, "equity": p.equity, **_share_and_outs(p.lead)} for p in players]


def _share_and_outs(lead: Lead) -> Json:
    if lead.outs is None:
        return {"share_now": None, "outs": None}
    outs = [{"card": NAME[card], "share": str(share)} for card, share in lead.outs]
    return {"share_now": str(lead.share_now), "outs": outs}
