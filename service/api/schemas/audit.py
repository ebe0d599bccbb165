"""An audit's query and response. The command's `--json` prints the same objects."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import get_args

from marshmallow import Schema

from service.api.fields.values import Flag, Number, Text
from service.api.schemas import documented
from service.api.schemas.base import QuerySchema
from service.api.schemas.showdown import ShowdownRequestSchema, dump_showdown_request
from service.histories.audit.finding import (
    AuditOptions,
    BettingLegality,
    Finding,
    IrregularityCode,
    PlayerResult,
    Reason,
    Verdict,
)
from service.histories.formats import FORMATS
from service.histories.money import currency_prefix
from service.histories.record import PlayedFor
from service.histories.summary import Leaderboard, Summary
from service.json_object import Json
from service.poker.betting.streets import Street
from service.poker.limits import AMOUNT
from service.poker.text import join_words

_FORMATS = join_words([f"`{each.name}`" for each in FORMATS], "or")
_UNIT = "How many make one of the file's: 100 for money, 1 for chips."
_FOR_TOTALS = "With `?players=true`"
_CURRENCY = "The ISO 4217 code, if it is stated or told by its sign. Null for chips."


class AuditQuerySchema(QuerySchema):
    """These parameters choose the hands to audit, the limits on rake, and what is listed."""

    explain = Flag(
        "Add `explanation` to hands that differ or round. With `hand` or `player`, to every hand.",
        load_default=False,
    )
    hand = Text("List and count only the hands with this number.")
    player = Text(
        "List and count only this player's hands, in any letter case. "
        "On Poker Now the name or the id alone will do."
    )
    players = Flag("Add each player's totals, and all-in luck.", load_default=False)
    text = Flag("Add each hand's own `text`.", load_default=False)
    max_rake_percent = Number(
        "A rake over this percentage of the pot, rounded up, is irregular. "
        "With neither this nor `max_rake`, one over a tenth is. Where no rake is stated, so much "
        "may be missing, or a tenth of the pot if that is more.",
        100,
    )
    max_rake = Number("A rake over this, in the file's money, is irregular.", AMOUNT.most)


class AuditSummarySchema(Schema):
    """How many hands got each verdict."""

    hands = documented.count("All of them.")
    agrees = documented.count("Every player was paid what they are owed, to the unit.")
    rounding = documented.count("The total and the winners are right, but shares are a little off.")
    differs = documented.count(
        "The wrong players were paid, chips are lost, or the deal is impossible."
    )
    unknown = documented.count("The record does not allow a verdict.")
    skipped = documented.count("Another game. Hold'em whose money does not add up `differs`.")
    irregular = documented.count(
        "Hands with any irregularity. They are counted under a verdict too."
    )
    totalled = documented.count(
        f"{_FOR_TOTALS}: the hands in the totals. The rest are copies, or have no known money.",
        required=False,
    )


class AuditPayoutSchema(Schema):
    """What a player had from the pots, and should have had. Refunds and cash-outs are apart."""

    player = documented.text("The name in the history.")
    seat = documented.count("The seat.")
    paid = documented.count("Below 0 if even the player's uncalled bet went elsewhere.", None)
    owed = documented.count("What the hand's `showdown` gives as `won`.")


class AuditedPlayerSchema(Schema):
    """How a player who was dealt in, or made or received a side payment, came out of the hand."""

    player = documented.text("The name in the history.")
    seat = documented.count("The seat.")
    id = documented.text("The player's id in `showdown`, whose seats may differ.", null=True)
    stack = documented.count("Before the hand, if the record has it.", null=True)
    put_in = documented.count("Posts and bets, less any refund.")
    net = documented.count(
        "What the player really gained, counting a cash-out, insurance and side payments.", None
    )
    cash_out = documented.count(
        "What the player took in place of their part of the pot.", None, null=True
    )
    expected_net = documented.number(
        f"{_FOR_TOTALS}: `net`, with exact expected winnings in a hand that has `all_in`.",
        least=None,
        required=False,
    )
    known_as = documented.text(
        f"{_FOR_TOTALS}: the name that the totals go under, or null if they leave the player out.",
        null=True,
        required=False,
    )
    key = documented.text(
        f"{_FOR_TOTALS}: the same in all of a player's hands, even if `known_as` changes.",
        null=True,
        required=False,
    )
    rake = documented.count(f"{_FOR_TOTALS}: the player's part of the rake.", required=False)
    saw_showdown = documented.flag(f"{_FOR_TOTALS}: counts in `showdowns`.", required=False)
    scooped = documented.flag(f"{_FOR_TOTALS}: counts in `scoops`.", required=False)
    quartered = documented.flag(f"{_FOR_TOTALS}: counts in `quartered`.", required=False)


class IrregularitySchema(Schema):
    """Something that no card room allows."""

    code = documented.choice(IrregularityCode, "What it is, for programs.")
    line = documented.count("Where it is.", 1, null=True)
    player = documented.text("Whose move or hand it was.", null=True)
    detail = documented.text("What happened and what was legal, in the file's money.")


class TextLineSchema(Schema):
    """A line of a hand."""

    line = documented.count("Its number in the file.", 1)
    text = documented.text("What it says.")


class PassedOverSchema(Schema):
    """A file in an archive that is not a history, or that cannot be unpacked."""

    file = documented.text("Its name.")
    detail = documented.text("Why it was passed over.")


class AuditedHandSchema(Schema):
    """One hand of the file."""

    file = documented.text("Its file's name in a ZIP file.", null=True)
    hand = documented.text("The site's number for it.", null=True)
    line = documented.count("Where it starts.", 1)
    format = documented.text(f"{_FORMATS}. Null for one that is not read.", null=True)
    table = documented.text("The table's name.", null=True)
    time = documented.text("As the record writes it.", null=True)
    verdict = documented.choice(Verdict, "Of the payout alone. See `AuditSummary`.")
    reason = documented.choice(Reason, "Why it differs, is unknown or was skipped.", null=True)
    detail = documented.text("The finding, for people, with amounts in the file's money.")
    currency = documented.text(_CURRENCY, null=True)
    unit = documented.count(_UNIT, 1, null=True)
    money_sign = documented.text("What its sentences put before an amount, such as `$`, if any.")
    rake = documented.count("Every fee taken from the pot.", null=True)
    payouts = documented.many(
        AuditPayoutSchema, "By seat: those who were paid or are owed something."
    )
    players = documented.many(
        AuditedPlayerSchema, "By seat. Empty if the hand's money cannot be read."
    )
    betting = documented.choice(
        BettingLegality, "`unchecked` where the record lacks what is needed."
    )
    irregularities = documented.many(
        IrregularitySchema, "Of faults in the betting, only the first."
    )
    showdown = documented.one(ShowdownRequestSchema, "The request that gives `owed`.", null=True)
    started = documented.text(
        f"{_FOR_TOTALS}: `time` as `2026-03-14T20:05:11`, by the record's own clock.",
        null=True,
        required=False,
    )
    played_for = documented.choice(
        PlayedFor, f"{_FOR_TOTALS}: totals keep these three apart.", null=True, required=False
    )
    is_omaha = documented.flag(f"{_FOR_TOTALS}: counts in `omaha_hands`.", required=False)
    all_in = documented.choice(
        Street,
        f"{_FOR_TOTALS}: where all betting ended, if that was before the river and with two "
        "or more hands, all known.",
        null=True,
        required=False,
    )
    identity = documented.text(
        f"{_FOR_TOTALS}: the same for a hand's copies in any file or format, within a release.",
        required=False,
    )
    explanation = documented.texts(
        "With `?explain=true`: its settlement in sentences.", required=False
    )
    text = documented.many(
        TextLineSchema, "With `?text=true`: its lines that are not blank, in order.", required=False
    )


class PlayerTotalSchema(Schema):
    """One player's results in one kind of money, over every hand whose money can be read."""

    player = documented.text(
        "The latest name. Where a site names players by position, only `[ME]` has a total."
    )
    currency = documented.text(_CURRENCY, null=True)
    unit = documented.count("100 if any of the hands has cents, and otherwise 1.", 1)
    tournament = documented.flag("These are tournament chips, which are never added to others.")
    hands = documented.count("Hands dealt in. A copy of a hand counts once.")
    omaha_hands = documented.count(
        "The Omaha hands among them. Luck and showdowns are of these alone."
    )
    net = documented.count("What the player gained.", None)
    expected_net = documented.number("The same, without the luck of all-ins.", least=None)
    rake = documented.count(
        "The player's parts of the rake, in proportion to their chips in the pots."
    )
    showdowns = documented.count("Omaha hands in which the player and another stayed to the end.")
    scoops = documented.count(
        "Showdowns in which the player won all of every pot that they played for, even if no "
        "loser showed."
    )
    quartered = documented.count(
        "Showdowns in which the player won exactly a quarter of a board's pot."
    )
    all_ins = documented.count("Showdowns in hands that have `all_in`.")


class AuditAnswerSchema(Schema):
    """A verdict on every hand."""

    format = documented.text(f"The first hand's: {_FORMATS}.")
    summary = documented.one(AuditSummarySchema, "The counts.")
    hands = documented.many(AuditedHandSchema, "In the file's order.")
    passed_over = documented.many(PassedOverSchema, "Empty unless the file is a ZIP file.")
    players = documented.many(
        PlayerTotalSchema, f"{_FOR_TOTALS}, the largest `net` first.", required=False
    )


def dump_finding(finding: Finding, options: AuditOptions, file: str | None) -> Json:
    """Build the JSON that `AuditedHandSchema` describes."""
    response: Json = {
        "file": file,
        "hand": finding.hand,
        "line": finding.line,
        "format": finding.format,
        "table": finding.table,
        "time": finding.time,
        "verdict": finding.verdict,
        "reason": finding.reason,
        "detail": finding.detail,
        "currency": finding.currency,
        "unit": finding.unit,
        "money_sign": currency_prefix(finding.currency),
        "rake": finding.rake,
        "payouts": [payout._asdict() for payout in finding.payouts],
        "players": [_result(result, options) for result in finding.players],
        "betting": finding.betting,
        "irregularities": [each._asdict() for each in finding.irregularities],
        "showdown": dump_showdown_request(finding.showdown) if finding.showdown else None,
    }
    if options.players:
        response |= {
            "started": finding.started,
            "played_for": finding.played_for,
            "is_omaha": finding.is_omaha,
            "all_in": finding.all_in,
            "identity": f"{finding.fingerprint.play:016x}",
        }
    if finding.lines is not None:
        response["text"] = [{"line": n, "text": text.rstrip()} for n, text in finding.lines]
    if finding.explanation is not None:
        response["explanation"] = finding.explanation
    return response


def dump_summary(summary: Summary) -> Json:
    """Build the JSON that `AuditSummarySchema` describes."""
    verdicts = {verdict: summary.verdicts[verdict] for verdict in get_args(Verdict)}
    counts = {"hands": summary.hands, **verdicts, "irregular": summary.irregular}
    return counts | {"totalled": summary.leaderboard.hands} if summary.leaderboard else counts


def dump_player_totals(leaderboard: Leaderboard) -> Iterator[Json]:
    """Build the JSON that `PlayerTotalSchema` describes, for each player in turn."""
    for player in leaderboard.ranked():
        totals = asdict(player)
        del totals["played_for"], totals["named_at"]
        yield totals | {"tournament": player.played_for == "tournament"}


def _result(result: PlayerResult, options: AuditOptions) -> Json:
    response: Json = {
        "player": result.player,
        "seat": result.seat,
        "id": result.id,
        "stack": result.stack,
        "put_in": result.put_in,
        "net": result.net,
        "cash_out": result.cash_out,
    }
    if options.players:
        response |= {
            "expected_net": result.expected_net,
            "known_as": result.known_as,
            "key": result.key,
            "rake": result.rake,
            "saw_showdown": result.saw_showdown,
            "scooped": result.scooped,
            "quartered": result.quartered,
        }
    return response
