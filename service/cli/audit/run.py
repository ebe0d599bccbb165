"""Run the audit command, from its parsed flags to its exit status."""

import gc
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from service.cli.audit.output import JsonOutput, Output, missing_chips_line
from service.cli.audit.reading import FileReader
from service.cli.streams import CANNOT_RUN, print_error
from service.cpus import usable_cpus
from service.histories.audit.finding import AuditOptions
from service.histories.summary import Summary

DIFFERS = 1
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def audit_paths(
    paths: Sequence[str], *, jobs: int | None, strict: bool, as_json: bool, **flags: Any
) -> int:
    """Audit the files at the given paths, print the findings, and return the exit status."""
    options = AuditOptions(**flags, explain_wrong_payouts=not as_json)
    output, summary = JsonOutput(options) if as_json else Output(options), Summary(options)
    gc.freeze()  # stops the garbage collector from scanning the hand-ranking tables repeatedly
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    first_missing_chips = None
    try:
        for path, finding in FileReader(output).findings(paths, options, jobs or usable_cpus()):
            summary.add(finding)
            output.report(path, finding)
            if finding.has_missing_chips and not first_missing_chips:
                first_missing_chips = f"{path}:{finding.line}"
    except BrokenProcessPool:
        output.fail("one of the jobs was killed, so not every hand was audited")
        return CANNOT_RUN
    output.print_summary(summary)
    if strict and first_missing_chips:
        print_error(missing_chips_line(summary, first_missing_chips))
    if not summary.hands and not output.has_failed:
        output.fail("no such hand was found" if options.is_filtered else "no hand was found")
    return _status(summary, output, is_strict=strict)


def _status(summary: Summary, output: Output, *, is_strict: bool) -> int:
    verdicts = summary.verdicts
    has_warnings = summary.irregular or verdicts["rounding"] or verdicts["unknown"]
    is_unproven = (
        has_warnings or summary.hands_missing_chips or output.passed_over or not verdicts["agrees"]
    )
    if verdicts["differs"] or (is_strict and is_unproven):
        return DIFFERS
    return CANNOT_RUN if output.has_failed or summary.unreadable else 0
