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
_CURRENCY = "The ISO 4217 code that the history states or its sign implies, or null for chips."


class AuditQuerySchema(QuerySchema):
    """These parameters choose the hands to audit, the limits on rake, and what is listed."""

    explain = Flag(
        "Whether to explain the hands whose verdict is `differs` or `rounding`. With `hand` or "
        "`player`, every settled hand is explained.",
        load_default=False,
    )
    hand = Text("Report only the hands with this number, and any whose number cannot be read.")
    player = Text(
        "Report only this player's hands, and any whose players cannot be read. Letter case is "
        "ignored. For Poker Now, the name or the id alone is enough."
    )
    players = Flag("Whether to add each player's totals and all-in luck.", load_default=False)
    text = Flag("Whether to add each hand's original lines, as `text`.", load_default=False)
    max_rake_percent = Number(
        "The highest rake allowed, as a percentage of the pot, rounded up. If neither this nor "
        "`max_rake` is sent, the limit is 10%. Where a history states no rake, missing chips "
        "count as rake up to this percentage or 10%, whichever is higher.",
        100,
    )
    max_rake = Number("The highest rake allowed, in the file's money, such as 3.00.", AMOUNT.most)


class AuditSummarySchema(Schema):
    """The number of hands that got each verdict."""

    hands = documented.count("The number of hands in the response.")
    agrees = documented.count("Hands in which every player was paid exactly what they are owed.")
    rounding = documented.count("Hands with the right total and winners, but shares slightly off.")
    differs = documented.count("Hands with a wrong payout, unbalanced money or an impossible deal.")
    unknown = documented.count("Hands that are too incomplete or unreadable for a verdict.")
    skipped = documented.count("Hands of other games. Unbalanced Hold'em counts as `differs`.")
    irregular = documented.count("Hands with an irregularity. Each also counts under its verdict.")
    totalled = documented.count(
        "The hands in the totals, which leave out copies and hands whose money is unknown.",
        only_with="players",
    )


class AuditPayoutSchema(Schema):
    """What a player was paid from the pots and is owed, apart from refunds and cash-outs."""

    player = documented.text("The player's name in the history.")
    seat = documented.count("The player's seat number.")
    paid = documented.count(
        "The amount paid. It is negative if even an uncalled bet went to someone else.", None
    )
    owed = documented.count("The amount owed, which is `won` when `showdown` is settled.")


class AuditedPlayerSchema(Schema):
    """The result of a player who was dealt in, or who made or received a side payment."""

    player = documented.text("The player's name in the history.")
    seat = documented.count("The player's seat number in the history.")
    id = documented.text("The player's id in `showdown`, where seats may differ.", null=True)
    stack = documented.count("The player's stack before the hand, if it is stated.", null=True)
    put_in = documented.count("The player's posts and bets, minus any refund.")
    net = documented.count(
        "The player's actual gain, including any cash-out, insurance and side payments.", None
    )
    cash_out = documented.count(
        "The amount that the player took instead of a part of the pot, if any.", None, null=True
    )
    expected_net = documented.number(
        "`net`, but with exact expected winnings if the hand has `all_in`.",
        least=None,
        only_with="players",
    )
    known_as = documented.text(
        "The player's name in the totals, or null if the player has no total.",
        null=True,
        only_with="players",
    )
    key = documented.text(
        "A value that is the same in all of a player's hands, even if `known_as` changes.",
        null=True,
        only_with="players",
    )
    rake = documented.count("The player's part of the rake.", only_with="players")
    saw_showdown = documented.flag("Whether the hand counts in `showdowns`.", only_with="players")
    scooped = documented.flag("Whether the hand counts in `scoops`.", only_with="players")
    quartered = documented.flag("Whether the hand counts in `quartered`.", only_with="players")


class IrregularitySchema(Schema):
    """Something in a hand that no card room allows, such as a raise over the pot limit."""

    code = documented.choice(IrregularityCode, "The kind of irregularity, for programs to test.")
    line = documented.count("The line number in the file, if there is one.", 1, null=True)
    player = documented.text("The name of the player concerned, if any.", null=True)
    detail = documented.text("What happened and what was legal, in the file's money.")


class TextLineSchema(Schema):
    """One line of a hand's original text."""

    line = documented.count("The line number in the file.", 1)
    text = documented.text("The text of the line.")


class PassedOverSchema(Schema):
    """A file in an archive that was skipped, because it is not a history or cannot be unpacked."""

    file = documented.text("The file's name.")
    detail = documented.text("Why the file was skipped.")


class AuditedHandSchema(Schema):
    """The audit of one hand. A field is null if its value is unknown or does not apply."""

    file = documented.text("The name of the hand's file within a ZIP archive.", null=True)
    hand = documented.text("The site's number for the hand.", null=True)
    line = documented.count("The line number at which the hand starts.", 1)
    format = documented.text(f"The hand's format: {_FORMATS}.", null=True)
    table = documented.text("The table's name.", null=True)
    time = documented.text("The hand's time, as the history writes it.", null=True)
    verdict = documented.choice(Verdict, "The verdict on the payout. `AuditSummary` defines each.")
    reason = documented.choice(Reason, "The cause of `differs`, `unknown` or `skipped`.", null=True)
    detail = documented.text("The verdict explained for people, with amounts in the file's money.")
    currency = documented.text(_CURRENCY, null=True)
    unit = documented.count(
        "100 if the amounts are in cents, and 1 if they are in whole units.", 1, null=True
    )
    money_sign = documented.text("Any sign, such as `$`, that the sentences put before amounts.")
    rake = documented.count("The total of all fees taken from the pot.", null=True)
    payouts = documented.many(
        AuditPayoutSchema, "The players who were paid or are owed chips, by seat."
    )
    players = documented.many(
        AuditedPlayerSchema, "The players, by seat. The list is empty if the money cannot be read."
    )
    betting = documented.choice(
        BettingLegality,
        "Whether the betting was legal. It is `unchecked` if facts such as the stacks are missing.",
    )
    irregularities = documented.many(
        IrregularitySchema, "The irregularities. Only the first betting error is listed."
    )
    showdown = documented.one(
        ShowdownRequestSchema, "A `/v1/showdown` request whose result gives each `owed`.", null=True
    )
    started = documented.text(
        "`time` in the form `2026-03-14T20:05:11`, in the history's own time zone.",
        null=True,
        only_with="players",
    )
    played_for = documented.choice(
        PlayedFor,
        "The kind of money. Each kind has separate totals.",
        null=True,
        only_with="players",
    )
    is_omaha = documented.flag("Whether the hand counts in `omaha_hands`.", only_with="players")
    all_in = documented.choice(
        Street,
        "The street on which all betting ended, if that was before the river and two or more "
        "hands remained, all of them known.",
        null=True,
        only_with="players",
    )
    identity = documented.text(
        "A value shared by all copies of this hand, in any file or format, within a release.",
        only_with="players",
    )
    explanation = documented.texts("The settlement in plain sentences.", only_with="explain")
    text = documented.many(
        TextLineSchema, "The hand's lines, without blank ones.", only_with="text"
    )


class PlayerTotalSchema(Schema):
    """One player's totals in one kind of money, over every hand whose money can be read."""

    player = documented.text(
        "The player's latest name. If a site names players by position, only `[ME]` has a total."
    )
    currency = documented.text(_CURRENCY, null=True)
    unit = documented.count("100 if the amounts are in cents, and 1 if they are in whole units.", 1)
    tournament = documented.flag("Whether the amounts are tournament chips.")
    hands = documented.count("The hands that the player was dealt. Copies of a hand count once.")
    omaha_hands = documented.count(
        "The Omaha hands in `hands`. Only they count for luck and showdowns."
    )
    net = documented.count("The player's total gain, which is negative for a loss.", None)
    expected_net = documented.number("`net` without the luck of all-ins.", least=None)
    rake = documented.count(
        "The player's part of the rake, in proportion to their chips in the pots."
    )
    showdowns = documented.count(
        "The Omaha hands in which the player and an opponent stayed to the end."
    )
    scoops = documented.count(
        "The showdowns in which the player won all of every pot that they were in, even if no "
        "loser showed."
    )
    quartered = documented.count(
        "The showdowns in which the player won exactly 1/4 of a board's pot."
    )
    all_ins = documented.count("The player's showdowns in hands that have `all_in`.")


class AuditAnswerSchema(Schema):
    """The audit of every hand in a file."""

    format = documented.text(f"The format of the first hand: {_FORMATS}.")
    summary = documented.one(AuditSummarySchema, "The number of hands with each verdict.")
    hands = documented.many(AuditedHandSchema, "The hands, in file order.")
    passed_over = documented.many(PassedOverSchema, "The files in a ZIP archive that were skipped.")
    players = documented.many(
        PlayerTotalSchema,
        "Each player's totals, with the largest `net` first.",
        only_with="players",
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
        "players": [_dump_player(result, options) for result in finding.players],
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


def _dump_player(result: PlayerResult, options: AuditOptions) -> Json:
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
