"""What an audit answers. `histories.report` writes it."""

from marshmallow import Schema

from service.api.endpoints.showdown import ShowdownRequestSchema
from service.api.fields import shown
from service.histories.audit.finding import IrregularityCode, Legality, Reason, Verdict
from service.histories.formats import FORMATS
from service.poker.betting.streets import Street
from service.poker.text import series

_FORMATS = series([f"`{each.name}`" for each in FORMATS], "or")
_UNIT = "How many make one of the file's: 100 for money, 1 for chips."
_CURRENCY = "The ISO 4217 code, if it is stated or told by its sign. Null for chips."


class AuditSummarySchema(Schema):
    """How many hands got each verdict."""

    hands = shown.count("All of them.")
    agrees = shown.count("Every player was paid what they are owed, to the unit.")
    rounding = shown.count("The total and the winners are right, but odd chips or rake fell apart.")
    differs = shown.count("The wrong players were paid, chips are lost, or the deal is impossible.")
    unknown = shown.count("The record does not allow a verdict.")
    skipped = shown.count("Another game.")
    irregular = shown.count("Hands with any irregularity. They are counted under a verdict too.")


class AuditPayoutSchema(Schema):
    """What a player had from the pots, and should have had. Refunds and cash-outs are apart."""

    player = shown.text("The name in the history.")
    seat = shown.count("The seat.")
    paid = shown.count("Below 0 if even the player's uncalled bet went elsewhere.", None)
    owed = shown.count("What the hand's `showdown` gives as `won`.")


class AuditedPlayerSchema(Schema):
    """How a player who was dealt in came out of the hand."""

    player = shown.text("The name in the history.")
    seat = shown.count("The seat.")
    stack = shown.count("Before the hand, if the record has it.", null=True)
    put_in = shown.count("Posts and bets, less any refund.")
    net = shown.count("What the player really gained, counting a cash-out.", None)
    cash_out = shown.count(
        "What the player took in place of their part of the pot.", None, null=True
    )
    expected_net = shown.number(
        "With `?players=true`: `net`, with exact expected winnings in a hand that has `all_in`.",
        least=None,
        required=False,
    )


class IrregularitySchema(Schema):
    """Something that no card room allows."""

    code = shown.choice(IrregularityCode, "What it is, for programs.")
    line = shown.count("Where it is.", 1, null=True)
    player = shown.text("Whose move or hand it was.", null=True)
    detail = shown.text("What happened and what was legal, in the file's money.")


class AuditedHandSchema(Schema):
    """One hand of the file."""

    hand = shown.text("The site's number for it.", null=True)
    line = shown.count("Where it starts.", 1)
    format = shown.text(f"{_FORMATS}. Null for one that is not read.", null=True)
    table = shown.text("The table's name.", null=True)
    time = shown.text("As the record writes it.", null=True)
    verdict = shown.choice(Verdict, "Of the payout alone. See `AuditSummary`.")
    reason = shown.choice(Reason, "Why it differs, is unknown or was skipped.", null=True)
    detail = shown.text("The finding, for people, with amounts as the file writes them.")
    currency = shown.text(_CURRENCY, null=True)
    unit = shown.count(_UNIT, 1, null=True)
    rake = shown.count("Every fee taken from the pot.", null=True)
    payouts = shown.many(AuditPayoutSchema, "By seat: those who were paid or are owed something.")
    players = shown.many(AuditedPlayerSchema, "By seat. Empty if the record has no result.")
    betting = shown.choice(Legality, "`unchecked` where the record lacks what is needed.")
    irregularities = shown.many(IrregularitySchema, "Of faults in the betting, only the first.")
    showdown = shown.one(ShowdownRequestSchema, "The request that gives `owed`.", null=True)
    all_in = shown.choice(
        Street,
        "With `?players=true`: where all betting ended, if that was before the river and with two "
        "or more hands, all known.",
        null=True,
        required=False,
    )
    explanation = shown.texts("With `?explain=true`: its settlement in sentences.", required=False)


class PlayerTotalSchema(Schema):
    """One name's results in one kind of money, over the hands that agree or round."""

    player = shown.text(
        "The name. Where a site names players by position, only `[ME]` has a total."
    )
    currency = shown.text(_CURRENCY, null=True)
    unit = shown.count(_UNIT, 1)
    hands = shown.count("Hands dealt in. A repeated hand counts once.")
    net = shown.count("What the player gained.", None)
    expected_net = shown.number("The same, without the luck of all-ins.", least=None)
    rake = shown.count("The player's parts of the rake, in proportion to their chips in the pots.")
    showdowns = shown.count("Hands in which the player and another stayed to the end.")
    scoops = shown.count("Showdowns in which the player won all of every pot that they contested.")
    quartered = shown.count("Showdowns in which the player won exactly a quarter of a pot.")
    all_ins = shown.count("Showdowns in hands that have `all_in`.")


class AuditAnswerSchema(Schema):
    """A verdict on every hand."""

    format = shown.text(f"The first hand's: {_FORMATS}.")
    summary = shown.one(AuditSummarySchema, "The counts.")
    hands = shown.many(AuditedHandSchema, "In the file's order.")
    players = shown.many(
        PlayerTotalSchema, "With `?players=true`, the largest `net` first.", required=False
    )
