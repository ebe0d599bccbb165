"""Findings as JSON, which the route and the command both give."""

from dataclasses import asdict
from typing import get_args

from service.histories.audit.finding import Finding, Inquiry, Result, Verdict
from service.histories.money import sign_of
from service.histories.standings import Standing
from service.histories.summary import Summary
from service.json_object import Json
from service.poker.cards import spell
from service.poker.settlement.showdown import Contributions, Showdown, added_to


def show_finding(finding: Finding, inquiry: Inquiry, file: str | None) -> Json:
    answer: Json = {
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
        "money_sign": sign_of(finding.currency),
        "rake": finding.rake,
        "payouts": [payout._asdict() for payout in finding.payouts],
        "players": [_result(result, inquiry) for result in finding.players],
        "betting": finding.betting,
        "irregularities": [each._asdict() for each in finding.irregularities],
        "showdown": _request(finding.showdown) if finding.showdown else None,
    }
    if inquiry.players:
        answer |= {
            "started": finding.started,
            "played_for": finding.played_for,
            "all_in": finding.all_in,
            "identity": f"{finding.identity.play:016x}",
        }
    if finding.lines is not None:
        answer["text"] = [{"line": n, "text": text.rstrip()} for n, text in finding.lines]
    if finding.explanation is not None:
        answer["explanation"] = finding.explanation
    return answer


def show_summary(summary: Summary) -> Json:
    """Give the `summary` of an answer, and its `players` if they were asked for."""
    verdicts = {verdict: summary.verdicts[verdict] for verdict in get_args(Verdict)}
    answer: Json = {"summary": {"hands": summary.hands, **verdicts, "irregular": summary.irregular}}
    if summary.standings:
        answer["summary"]["totalled"] = summary.standings.hands
        answer["players"] = list(map(_standing, summary.standings.ranked()))
    return answer


def _standing(standing: Standing) -> Json:
    shown = asdict(standing)
    del shown["played_for"], shown["named_at"]
    return shown | {"tournament": standing.played_for == "tournament"}


def _result(result: Result, inquiry: Inquiry) -> Json:
    answer: Json = {
        "player": result.player,
        "seat": result.seat,
        "id": result.id,
        "stack": result.stack,
        "put_in": result.put_in,
        "net": result.net,
        "cash_out": result.cash_out,
    }
    if inquiry.players:
        answer |= {
            "expected_net": result.expected_net,
            "known_as": result.known_as,
            "key": result.key,
            "rake": result.rake,
            "saw_showdown": result.saw_showdown,
            "scooped": result.scooped,
            "quartered": result.quartered,
        }
    return answer


def _request(showdown: Showdown) -> Json:
    """The `/v1/showdown` request for a showdown with contributions or pots and a plain rake."""
    money, boards = showdown.money, [spell(board) for board in showdown.boards]
    has_bets = isinstance(money, Contributions)
    players = [
        {"id": p.id, "seat": p.seat, "status": p.status}
        | ({"hole": spell(p.hole)} if p.hole else {})
        | ({"contribution": p.contribution} if has_bets else {})
        | ({"dead": p.dead} if has_bets and p.dead else {})
        for p in showdown.players
    ]
    request = {
        "game": showdown.game,
        **({"boards": boards} if len(boards) > 1 else {"board": boards[0]}),
        "button": showdown.button,
        "players": players,
        "pots": list(map(asdict, money)) if isinstance(money, tuple) else None,
        "added": added_to(showdown) or None,
        "rake": showdown.rake,
        "rules": showdown.rules.unusual() or None,
    }
    return {name: value for name, value in request.items() if value is not None}
