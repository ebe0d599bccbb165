"""Print the audit's findings and totals, as text or as JSON."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from threading import RLock
from typing import Never, get_args

from tqdm import tqdm

from service.cli.streams import print_error
from service.histories.audit.finding import AuditOptions, Finding, Verdict
from service.histories.money import currency_prefix
from service.histories.summary import PlayerTotals, Summary
from service.poker.text import (
    AmountFormatter,
    format_amount,
    format_plain_amount,
    pluralize,
    printable,
)

tqdm.monitor_interval = 0  # tqdm's monitor thread is not safe to have when workers are forked
tqdm.set_lock(RLock())  # Its default lock is a semaphore, which leaks if a signal ends the command.

_COLUMNS = "hands net expected luck rake showdowns scoops quartered all-ins".split()
_OMAHA_COLUMNS = ("luck", "showdowns", "scoops", "quartered", "all-ins")


class Output:
    """The text output prints findings, and remembers which files failed or were passed over."""

    def __init__(self, options: AuditOptions) -> None:
        self._options = options
        # Set only if the progress bar shares a terminal with the output.
        self._bar: tqdm[Never] | None = None
        self.passed_over: list[str] = []
        self.has_failed = False

    @contextmanager
    def progress(self, size: int | None) -> Iterator[Callable[[int], object]]:
        """Yield a function that advances a progress bar, which a terminal shows after a second."""
        is_off = None if sys.stderr else True
        with tqdm(
            total=size, unit="B", unit_scale=True, delay=1, leave=False, disable=is_off
        ) as bar:
            self._bar = bar if sys.stdout.isatty() else None
            yield bar.update

    def pass_over(self, path: str, why: str) -> None:
        """Remember a file that is not a hand history, to list it in the summary."""
        self.passed_over.append(f"{path}: {why}")

    def fail(self, message: str) -> None:
        """Print an error, and remember that the run has failed."""
        self.has_failed = True
        self._clear_the_bar()
        print_error(message)

    def report(self, path: str, finding: Finding) -> None:
        """Print one hand's finding, if there is anything to say about the hand."""
        if text := self._format_finding(path, finding):
            self._clear_the_bar()
            sys.stdout.write(f"{text}\n")

    def print_summary(self, summary: Summary) -> None:
        print(*map(printable, summary_lines(summary, self.passed_over)), sep="\n")
        if summary.unreadable:
            print(unreadable_hands_line(summary))

    def _format_finding(self, path: str, finding: Finding) -> str:
        return "\n".join(map(printable, finding_lines(path, finding, self._options)))

    def _clear_the_bar(self) -> None:
        if self._bar is not None:
            self._bar.clear()


class JsonOutput(Output):
    """The JSON output prints the API's objects, one on each line, and other text to stderr."""

    def __init__(self, options: AuditOptions) -> None:
        super().__init__(options)
        # Imported here because text output does not need marshmallow.
        from service.api.schemas import audit

        self._schemas = audit

    def print_summary(self, summary: Summary) -> None:
        if summary.leaderboard:
            players = list(self._schemas.dump_player_totals(summary.leaderboard))
            print(_json({"summary": self._schemas.dump_summary(summary), "players": players}))
        for each in self.passed_over:
            print_error(f"passed over {each}")
        if summary.unreadable:
            print_error(unreadable_hands_line(summary))

    def _format_finding(self, path: str, finding: Finding) -> str:
        return _json(self._schemas.dump_finding(finding, self._options, path))


def _json(value: object) -> str:
    # ASCII only, so that a name cannot send control codes to a terminal.
    return json.dumps(value, separators=(",", ":"))


def finding_lines(path: str, finding: Finding, options: AuditOptions) -> Iterator[str]:
    """Yield the lines for one hand. A hand with no problem has none, unless it was asked for."""
    is_plain = finding.verdict in ("agrees", "skipped") and not options.is_filtered
    if is_plain and not finding.irregularities:
        return
    hand = f"hand {finding.hand}: " if finding.hand else ""
    reason = f" ({finding.reason})" if finding.reason else ""
    irregular = ", irregular" if finding.irregularities else ""
    yield f"{path}:{finding.line}: {hand}{finding.verdict}{reason}{irregular}"
    if not is_plain:
        yield f"  {finding.detail}"
    if options.is_filtered:
        money = partial(
            format_amount, unit=finding.unit or 1, sign=currency_prefix(finding.currency)
        )
        for each in finding.players:
            if each.put_in or each.net:
                put_in, net = money(each.put_in), _signed(each.net, money)
                yield f"  Seat {each.seat}, {each.player}: put in {put_in}, net {net}."
    yield from (f"    {sentence}" for sentence in finding.explanation or ())
    yield from (f"  {each.code}: {each.detail}" for each in finding.irregularities)


def summary_lines(summary: Summary, passed_over: Sequence[str]) -> Iterator[str]:
    """Yield the counts of verdicts, the files passed over, and any players' totals."""
    counts = ", ".join(f"{summary.verdicts[verdict]} {verdict}" for verdict in get_args(Verdict))
    irregular = f"; {summary.irregular} irregular" if summary.irregular else ""
    yield f"{pluralize(summary.hands, 'hand')}: {counts}{irregular}"
    if summary.assumed_rakes:
        yield (
            f"In {pluralize(summary.assumed_rakes, 'hand')} no rake is stated, and the missing "
            "chips were assumed to be rake. A small skim would look the same."
        )
    if passed_over:
        yield f"{pluralize(len(passed_over), 'file')} with no hand history, passed over:"
        yield from (f"  {each}" for each in passed_over)
    if summary.leaderboard:
        if left_out := summary.hands - summary.leaderboard.hands:
            yield ""
            yield (
                f"The totals cover {summary.leaderboard.hands} of "
                f"{pluralize(summary.hands, 'hand')}. "
                f"Left out: {left_out} whose money cannot be read, that are repeats, "
                "or whose players have no names."
            )
        yield from _totals_tables(summary.leaderboard.ranked())


def unreadable_hands_line(summary: Summary) -> str:
    """Return the warning that some hands were not checked because they could not be read."""
    hands = pluralize(summary.unreadable, "hand")
    return f"{hands} could not be read, and may have been paid wrongly."


def missing_chips_line(summary: Summary, first: str) -> str:
    """Say that `--strict` failed because of an assumed rake, and how to allow that rake."""
    return (
        "--strict: chips are missing from the payouts of "
        f"{pluralize(summary.hands_missing_chips, 'hand')} "
        f"with no stated rake, first at {first}. If the room takes a rake, give --max-rake-percent "
        "or --max-rake a value that allows it."
    )


def _totals_tables(ranked: Sequence[PlayerTotals]) -> Iterator[str]:
    """Yield a table of players' totals for each currency or kind of chips."""
    for money, group in groupby(sorted(ranked, key=_money), _money):
        totals = list(group)
        rows = [[f"player ({money})", *_COLUMNS], *map(_row, totals)]
        if any(total.omaha_hands < total.hands for total in totals):
            rows.insert(
                0, ["", *("Omaha" if column in _OMAHA_COLUMNS else "" for column in _COLUMNS)]
            )
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        yield ""
        for name, *figures in rows:
            yield "  ".join([name.ljust(first), *map(str.rjust, figures, widths)])


def _money(total: PlayerTotals) -> str:
    if total.played_for == "tournament":
        return "tournament chips"
    return total.currency or total.played_for


def _row(total: PlayerTotals) -> list[str]:
    expected, digits = round(total.expected_net), partial(format_plain_amount, unit=total.unit)
    figures = [
        str(total.hands),
        *(_signed(amount, digits) for amount in (total.net, expected, total.net - expected)),
        digits(total.rake),
        *map(str, (total.showdowns, total.scoops, total.quartered, total.all_ins)),
    ]
    shown = (
        "-" if column in _OMAHA_COLUMNS and not total.omaha_hands else figure
        for column, figure in zip(_COLUMNS, figures, strict=True)
    )
    return [printable(total.player), *shown]


def _signed(amount: int, write: AmountFormatter) -> str:
    return f"+{write(amount)}" if amount > 0 else write(amount)
