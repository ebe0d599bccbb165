"""One run of the command, from its flags to its exit status."""

import gc
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from service.cli.audit.output import JsonOutput, Output
from service.cli.audit.printing import lacking_chips_line
from service.cli.audit.reading import FileReader
from service.cli.streams import CANNOT_RUN, complain
from service.cpus import usable_cpus
from service.histories.audit.finding import Inquiry
from service.histories.summary import Summary

DIFFERS = 1
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def audit_paths(
    paths: Sequence[str], *, jobs: int | None, strict: bool, as_json: bool, **options: Any
) -> int:
    """Print the findings, and return the exit status."""
    inquiry = Inquiry(**options, explain_wrong_payouts=not as_json)
    output, summary = JsonOutput(inquiry) if as_json else Output(inquiry), Summary(inquiry)
    gc.freeze()  # the rank tables, which the collector would otherwise walk again and again
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    first_lacking_chips = None
    try:
        for path, finding in FileReader(output).findings(paths, inquiry, jobs or usable_cpus()):
            summary.add(finding)
            output.report(path, finding)
            if finding.lacks_chips and not first_lacking_chips:
                first_lacking_chips = f"{path}:{finding.line}"
    except BrokenProcessPool:
        output.fail("one of the jobs was killed, so not every hand was audited")
        return CANNOT_RUN
    output.sum_up(summary)
    if strict and first_lacking_chips:
        complain(lacking_chips_line(summary, first_lacking_chips))
    if not summary.hands and not output.has_failed:
        output.fail("no such hand was found" if inquiry.is_narrowed else "no hand was found")
    return _status(summary, output, is_strict=strict)


def _status(summary: Summary, output: Output, *, is_strict: bool) -> int:
    verdicts = summary.verdicts
    has_doubts = summary.irregular or verdicts["rounding"] or verdicts["unknown"]
    is_unproven = (
        has_doubts or summary.lacking_chips or output.passed_over or not verdicts["agrees"]
    )
    if verdicts["differs"] or (is_strict and is_unproven):
        return DIFFERS
    return CANNOT_RUN if output.has_failed or summary.unreadable else 0
