"""Findings and totals, as text for people."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import get_args

from service.histories.audit.finding import Finding, Inquiry, Verdict
from service.histories.money import sign_of
from service.histories.standings import Standing
from service.histories.summary import Summary
from service.poker.settlement.phrases import AmountWriter
from service.poker.text import counted, in_digits, printable, written

_COLUMNS = "hands net expected luck rake showdowns scoops quartered all-ins".split()
_OF_OMAHA = ("luck", "showdowns", "scoops", "quartered", "all-ins")


def finding_lines(path: str, finding: Finding, inquiry: Inquiry) -> Iterator[str]:
    is_plain = finding.verdict in ("agrees", "skipped") and not inquiry.is_narrowed
    if is_plain and not finding.irregularities:
        return
    hand = f"hand {finding.hand}: " if finding.hand else ""
    reason = f" ({finding.reason})" if finding.reason else ""
    irregular = ", irregular" if finding.irregularities else ""
    yield f"{path}:{finding.line}: {hand}{finding.verdict}{reason}{irregular}"
    if not is_plain:
        yield f"  {finding.detail}"
    if inquiry.is_narrowed:
        said = partial(written, unit=finding.unit or 1, sign=sign_of(finding.currency))
        for each in finding.players:
            if each.put_in or each.net:
                put_in, net = said(each.put_in), _signed(each.net, said)
                yield f"  Seat {each.seat}, {each.player}: put in {put_in}, net {net}."
    yield from (f"    {sentence}" for sentence in finding.explanation or ())
    yield from (f"  {each.code}: {each.detail}" for each in finding.irregularities)


def summary_lines(summary: Summary, passed_over: Sequence[str]) -> Iterator[str]:
    counts = ", ".join(f"{summary.verdicts[verdict]} {verdict}" for verdict in get_args(Verdict))
    irregular = f"; {summary.irregular} irregular" if summary.irregular else ""
    yield f"{counted(summary.hands, 'hand')}: {counts}{irregular}"
    if summary.assumed_rakes:
        yield (
            f"In {counted(summary.assumed_rakes, 'hand')} no rake is stated, and the missing "
            "chips were taken for it. A small skim would look the same."
        )
    if passed_over:
        yield f"{counted(len(passed_over), 'file')} with no hand history, passed over:"
        yield from (f"  {each}" for each in passed_over)
    if summary.standings:
        if left_out := summary.hands - summary.standings.hands:
            yield ""
            yield (
                f"The totals cover {summary.standings.hands} of {counted(summary.hands, 'hand')}. "
                f"Left out: {left_out} whose money cannot be read, that came before, "
                "or whose players have no names."
            )
        yield from _standing_lines(summary.standings.ranked())


def unread_line(summary: Summary) -> str:
    return (
        f"{counted(summary.unreadable, 'hand')} could not be read, and may have been paid wrongly."
    )


def lacking_chips_line(summary: Summary, first: str) -> str:
    """Say why `--strict` fails on chips that were taken for a rake, and how to allow them."""
    return (
        f"--strict: chips are missing from the payouts of {counted(summary.lacking_chips, 'hand')} "
        f"with no stated rake, first at {first}. If the room takes a rake, give --max-rake-percent "
        "or --max-rake a value that allows it."
    )


def _standing_lines(standings: Sequence[Standing]) -> Iterator[str]:
    """A table for each kind of money."""
    for money, group in groupby(sorted(standings, key=_money), _money):
        totals = list(group)
        rows = [[f"player ({money})", *_COLUMNS], *map(_row, totals)]
        if any(total.omaha_hands < total.hands for total in totals):
            rows.insert(0, ["", *("Omaha" if column in _OF_OMAHA else "" for column in _COLUMNS)])
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        yield ""
        for name, *figures in rows:
            yield "  ".join([name.ljust(first), *map(str.rjust, figures, widths)])


def _money(standing: Standing) -> str:
    if standing.played_for == "tournament":
        return "tournament chips"
    return standing.currency or standing.played_for


def _row(total: Standing) -> list[str]:
    expected, digits = round(total.expected_net), partial(in_digits, unit=total.unit)
    figures = [
        str(total.hands),
        *(_signed(amount, digits) for amount in (total.net, expected, total.net - expected)),
        digits(total.rake),
        *map(str, (total.showdowns, total.scoops, total.quartered, total.all_ins)),
    ]
    shown = (
        "-" if column in _OF_OMAHA and not total.omaha_hands else figure
        for column, figure in zip(_COLUMNS, figures, strict=True)
    )
    return [printable(total.player), *shown]


def _signed(amount: int, write: AmountWriter) -> str:
    return f"+{write(amount)}" if amount > 0 else write(amount)
