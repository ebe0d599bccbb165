"""The answer of POST /v1/equity."""

from marshmallow import Schema

from service.api.fields import documented
from service.json_object import Json
from service.poker.cards import NAME
from service.poker.equity.chances import Chances, Equity, PotChances, PotEquity


class OutSchema(Schema):
    """A next card that would raise a player's share if the hand ended on it."""

    card = documented.text("The card.", documented.CARD)
    share = documented.text(
        "The player's fraction of the pot with it, such as `3/4`.", documented.SHARE
    )


class PotChancesSchema(Schema):
    """A player's chances in one pot alone."""

    id = documented.text("The player.")
    equity = documented.number("The expected fraction of the pot.", 1)
    share_now = documented.text(
        "The player's share if the hand ended now. Null when `outs` is.",
        documented.SHARE,
        null=True,
    )
    outs = documented.many(
        OutSchema, "On a flop or turn with every hand known, highest card first.", null=True
    )


class ChancesSchema(PotChancesSchema):
    """A player's chances against all who have not folded. The counts are out of `runouts`."""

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
    range_note = documented.text(
        "How the range was read, if it means something else in common shorthand.", null=True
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


class EquityAnswerSchema(Schema):
    """Each player's chances."""

    exact = documented.flag("Whether every deal was counted.")
    runouts = documented.count(
        "The deals counted. Ranges that seldom fit may give under `samples`.", 1
    )
    players = documented.many(ChancesSchema, "In the request's order.")
    pots = documented.many(PotEquitySchema, "The main pot first. Null without money.", null=True)


def show_equity(equity: Equity) -> Json:
    return {
        "exact": equity.exact,
        "runouts": equity.runouts,
        "players": list(map(_chances, equity.players)),
        "pots": None if equity.pots is None else list(map(_pot, equity.pots)),
    }


def _pot(pot: PotEquity) -> Json:
    amount, rake, eligible, _ = pot.stake
    players = list(map(_chances, pot.players))
    return {"amount": amount, "rake": rake, "eligible": eligible, "players": players}


def _chances(chances: Chances | PotChances) -> Json:
    answer = chances._asdict()
    share_now, outs = answer.pop("lead")
    answer["share_now"] = None if share_now is None else str(share_now)
    answer["outs"] = outs and [{"card": NAME[card], "share": str(share)} for card, share in outs]
    return answer
