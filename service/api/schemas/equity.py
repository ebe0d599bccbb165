"""An equity request, and the players' chances that it responds with."""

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

    def cross_field_errors(self, sent: dict[str, Any]) -> Iterator[FieldError]:
        is_live = sent.get("status") not in ("folded", "mucked")
        if is_live and sent.get("hole") is None and sent.get("range") is None:
            yield FieldError("missing", "is missing. Send 4, 5 or 6 cards, or a range.", ("hole",))


class EquityRequestSchema(RequestSchema):
    """Hands, known or not, and the board so far."""

    game = table.GAME
    board = CardList(BOARD_SIZES, "0, 3, 4 or 5 cards.")
    boards = BoundedList(
        CardList(range(BOARD_SIZE + 1)),  # the size that each needs depends on the others
        "boards",
        Bounds(2, BOARDS.most),
        "Several boards of one size, 0, 3, 4 or 5, in place of `board`. Two share no card, the "
        "flop, or the flop and turn. To run it twice, send the same board twice.",
    )
    players = BoundedList(
        EquityPlayerSchema(), "players", EQUITY_PLAYERS, "The players.", required=True
    )
    dead_cards = CardList(range(_MAX_DEAD_CARDS + 1), "Cards that cannot be dealt.")
    hole_cards = StrictInt(
        "Cards in a hand. Default: the size of the holes given, or 4.", HOLE_CARDS
    )
    samples = StrictInt(
        "Deals to count, if not all are.", SAMPLES, load_default=EquityQuery.samples
    )
    seed = StrictInt(
        "Within a release, the same seed gives the same answer.", load_default=EquityQuery.seed
    )
    pots = BoundedList(
        table.PotSchema(), "pots", Bounds(0, table.POTS.most), "In place of contributions."
    )
    range_examples = Flag("Whether to list a few hands in and out of each range. Default: false.")
    added = table.ADDED
    rake = table.RAKE
    rake_rule = table.RAKE_RULE
    rules = fields.Nested(
        table.RulesSchema,
        metadata={
            "description": "As in a showdown. They matter to the rake, and to several boards."
        },
    )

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
    """A next card that would raise a player's share if the hand ended on it."""

    card = documented.text("The card.", documented.CARD)
    share = documented.text(
        "The player's fraction of the pot with it, such as `3/4`.", documented.SHARE
    )


class BoardChancesSchema(Schema):
    """A player's chances on one board alone."""

    id = documented.text("The player.")
    equity = documented.number("The expected fraction of what this board pays.", 1)
    share_now = documented.text(
        "The player's share if the hand ended now. Null when `outs` is.",
        documented.SHARE,
        null=True,
    )
    outs = documented.many(
        OutSchema,
        "On a flop or turn with every hand known, highest card first. With several boards, only "
        "`boards` has them.",
        null=True,
    )


class PotChancesSchema(BoardChancesSchema):
    """A player's chances in one pot alone. The counts are out of `runouts`."""

    equity = documented.number("The expected fraction: `high_equity` plus `low_equity`.", 1)
    margin = documented.number("Half the 95% interval of `equity`. 0 when exact.", 1)
    high_equity = documented.number(
        "The part won with highs. A pot without a low counts as high.", 1
    )
    low_equity = documented.number("The part won with lows.", 1)
    scoops = documented.count("Deals on which a showdown would say `scooped`.")
    quarters = documented.count("Deals on which a showdown would say `quartered`.")


class RangeExamplesSchema(Schema):
    """Hands made of the unseen cards, which show what a range means."""

    inside = documented.boards("Up to three hands that are in the range.")
    outside = documented.boards("Up to three similar hands that are not.")


class ChancesSchema(PotChancesSchema):
    """A player's chances. Fractions are of all the pots that they play for, after rake.

    Wins, ties and outs are against all who have not folded. With several boards, a deal counts
    for a win, a tie or a low if any board has one.
    """

    high_wins = documented.count("Deals on which the player alone has the best high.")
    high_ties = documented.count("Deals on which the player shares the best high.")
    low_wins = documented.count("Deals on which the player alone has the best low.")
    low_ties = documented.count("Deals on which the player shares the best low.")
    lows = documented.count("Deals on which the player has a low.")
    nut_lows = documented.count("Deals on which the player has the best low that the board allows.")
    losses = documented.count("Deals on which the player wins no part of any pot, on any board.")
    ev = documented.number(
        "Expected chips after rake, without a refund or odd chips. Null without money.", null=True
    )
    refund = documented.count("An uncalled bet, which comes back whatever the cards.")
    range_share = documented.number(
        "Of the hands that the unseen cards can make, the fraction in the range, weights apart. "
        "Exact for four cards, otherwise within 0.005. Null for a hole.",
        1,
        null=True,
    )
    range_examples = documented.one(
        RangeExamplesSchema, "For a range, if requested.", required=False
    )
    top_percent = documented.number(
        "For a known hole of 4 or 5 cards, the percentage of all hands that are at least as good.",
        100,
        null=True,
    )


class PotEquitySchema(Schema):
    """The chances in one pot."""

    amount = documented.count("The pot before rake.")
    rake = documented.count("The part of the rake that comes off it.")
    eligible = documented.texts("Who plays for it.")
    players = documented.many(PotChancesSchema, "In the order of `eligible`.")


class BoardPotSchema(PotEquitySchema):
    """The chances in one pot, on one of several boards. Its amounts are those of the whole pot."""

    players = documented.many(BoardChancesSchema, "In the order of `eligible`.")


class BoardEquitySchema(Schema):
    """The chances on one of several boards."""

    players = documented.many(BoardChancesSchema, "In the request's order.")
    pots = documented.many(BoardPotSchema, "The main pot first. Null without money.", null=True)


class EquityAnswerSchema(Schema):
    """Each player's chances."""

    exact = documented.flag("Whether every deal was counted.")
    runouts = documented.count(
        "The deals counted. Ranges that seldom fit may give under `samples`.", 1
    )
    players = documented.many(ChancesSchema, "In the request's order.")
    pots = documented.many(PotEquitySchema, "The main pot first. Null without money.", null=True)
    boards = documented.many(BoardEquitySchema, "Null for one board.", null=True)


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
        **_lead(chances.lead),
    }
    if examples := chances.range_examples:
        player["range_examples"] = {
            side: list(map(names, hands)) for side, hands in examples._asdict().items()
        }
    return player


def _pot(equity: PotEquity) -> Json:
    players = [{"id": p.id, **p.figures._asdict(), **_lead(p.lead)} for p in equity.players]
    return _pot_with(equity.pot, players)


def _pot_with(pot: EquityPot, players: list[Json]) -> Json:
    return {"amount": pot.amount, "rake": pot.rake, "eligible": pot.eligible, "players": players}


def _board(board: BoardEquity) -> Json:
    pots = [_pot_with(pot, _on_a_board(players)) for pot, players in board.pots or ()]
    return {"players": _on_a_board(board.players), "pots": None if board.pots is None else pots}


def _on_a_board(players: list[BoardChances]) -> list[Json]:
    return [{"id": p.id, "equity": p.equity, **_lead(p.lead)} for p in players]


def _lead(lead: Lead) -> Json:
    if lead.outs is None:
        return {"share_now": None, "outs": None}
    outs = [{"card": NAME[card], "share": str(share)} for card, share in lead.outs]
    return {"share_now": str(lead.share_now), "outs": outs}
