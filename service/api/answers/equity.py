"""The answer of POST /v1/equity."""

from marshmallow import Schema

from service.api.answers import documented
from service.json_object import Json
from service.poker.cards import NAME
from service.poker.equity.chances import BoardChances, BoardEquity, Chances, Equity, PotEquity
from service.poker.equity.leads import Lead
from service.poker.equity.pots import RacePot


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
        "Expected chips after rake, without a refund or odd chips. Null without money.",
        null=True,
    )
    refund = documented.count("An uncalled bet, which comes back whatever the cards.")
    range_share = documented.number(
        "Of the hands that the unseen cards can make, the fraction in the range, weights apart. "
        "Exact for four cards, otherwise within 0.005. Null for a hole.",
        1,
        null=True,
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


def show_equity(equity: Equity) -> Json:
    return {
        "exact": equity.exact,
        "runouts": equity.runouts,
        "players": list(map(_player, equity.players)),
        "pots": None if equity.pots is None else list(map(_pot, equity.pots)),
        "boards": None if equity.boards is None else list(map(_board, equity.boards)),
    }


def _player(chances: Chances) -> Json:
    return {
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


def _pot(equity: PotEquity) -> Json:
    players = [{"id": p.id, **p.figures._asdict(), **_lead(p.lead)} for p in equity.players]
    return _pot_with(equity.pot, players)


def _pot_with(pot: RacePot, players: list[Json]) -> Json:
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
