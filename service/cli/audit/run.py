"""One run of the command: read, audit, print, count."""

import gc
import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from itertools import chain, groupby
from typing import NamedTuple, Never

from tqdm import tqdm

from service.cli.audit.jobs import spread
from service.cli.audit.printing import finding_lines, summary_lines
from service.cli.audit.sources import Source, find_sources
from service.cli.streams import CANNOT_RUN, complain, printable
from service.histories.archives import (
    ArchiveLimits,
    ArchiveTooLargeError,
    PassedOver,
    open_histories,
)
from service.histories.audit.auditor import audit_batch, batches
from service.histories.audit.finding import Finding, Inquiry
from service.histories.audit.repeats import mark_repeats
from service.histories.files import UnknownFormatError
from service.histories.passage import Passage
from service.histories.summary import Summary
from service.server.cpus import usable_cpus

DIFFERS = 1
# Jobs start at once for so many bytes, or after so many hands, since a pipe has no size
# and an archive's says little.
_LARGE, _ALONE = 1024 * 1024, 400
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
# One file is held at a time, so only its size is bounded.
_ARCHIVES = ArchiveLimits(files=sys.maxsize, bytes_in_all=sys.maxsize, bytes_in_a_file=256 * 2**20)

tqdm.monitor_interval = 0  # its thread would be copied into the jobs


class _Origin(NamedTuple):
    """The file that a batch is from."""

    number: int  # since one path may be given twice
    path: str


def audit(flags: Namespace) -> int:
    """Print the findings, and return the exit status."""
    gc.freeze()  # the rank tables, which the collector would otherwise walk again and again
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    run = _Run(flags)
    try:
        run.read([source for path in flags.paths for source in find_sources(path, run.pass_over)])
    except BrokenProcessPool:
        complain("one of the jobs was killed, so not every hand was audited")
        return CANNOT_RUN
    run.sum_up()
    return run.status()


class _Run:
    def __init__(self, flags: Namespace) -> None:
        self._flags = flags
        self._inquiry = Inquiry(
            hand=flags.hand,
            player=flags.player,
            explain=flags.explain,
            players=flags.players,
            max_rake_percent=flags.max_rake_percent,
            max_rake=flags.max_rake,
            explain_wrong_payouts=not flags.json,
        )
        self._progress: tqdm[Never] | None = None  # a bar that shares a terminal with the output
        self._summary = Summary(self._inquiry)
        self._read = 0
        self._passed_over: list[str] = []
        self._has_failed = False

    def read(self, sources: Sequence[Source]) -> None:
        size = sum(source.size or 0 for source in sources)
        total = size if all(source.is_measured for source in sources) else None
        work = partial(_audit, inquiry=self._inquiry)

        def is_long() -> bool:
            return size > _LARGE or self._read > _ALONE

        # It shows only on a terminal, and only once the work has proved long.
        is_off = None if sys.stderr else True
        with tqdm(
            total=total, unit="B", unit_scale=True, delay=1, leave=False, disable=is_off
        ) as bar:
            self._progress = bar if sys.stdout.isatty() else None
            jobs = self._flags.jobs or usable_cpus()
            audited = spread(work, self._batches(sources, bar), jobs, is_long)
            for origin, parts in groupby(audited, lambda part: part[0]):
                findings = chain.from_iterable(batch for _, batch in parts)
                self._report(origin.path, mark_repeats(findings))

    def pass_over(self, path: str, why: str) -> None:
        self._passed_over.append(f"{path}: {why}")

    def sum_up(self) -> None:
        if self._flags.json:
            if self._summary.standings:
                from service.api.answers.audit import show_standings, show_summary

                players = list(show_standings(self._summary.standings))
                print(_json({"summary": show_summary(self._summary), "players": players}))
            for each in self._passed_over:
                self._complain(f"passed over {each}", is_failure=False)
        else:
            print(*map(printable, summary_lines(self._summary, self._passed_over)), sep="\n")
        if not self._summary.hands and not self._has_failed:
            self._complain(
                "no such hand was found" if self._inquiry.is_narrowed else "no hand was found"
            )

    def status(self) -> int:
        verdicts = self._summary.verdicts
        has_doubts = self._summary.irregular or verdicts["rounding"] or verdicts["unknown"]
        is_unproven = has_doubts or self._passed_over or not verdicts["agrees"]
        if verdicts["differs"] or (self._flags.strict and is_unproven):
            return DIFFERS
        return CANNOT_RUN if self._has_failed else 0

    def _batches(
        self, sources: Sequence[Source], bar: "tqdm[Never]"
    ) -> Iterator[tuple[_Origin, list[Passage]]]:
        histories = chain.from_iterable(map(self._histories, sources))
        for n, (path, passages) in enumerate(histories):
            for batch in batches(passages):
                self._read += len(batch)
                bar.update(sum(passage.size for passage in batch))
                yield _Origin(n, path), batch

    def _histories(self, source: Source) -> Iterator[tuple[str, Iterator[Passage]]]:
        try:
            with source.open() as file:
                for found in open_histories(file, _ARCHIVES):
                    if isinstance(found, PassedOver):
                        self.pass_over(f"{source.path}/{found.file}", found.detail)
                    else:
                        yield "/".join(filter(None, (source.path, found.name))), found.passages
        except UnknownFormatError as error:
            self._refuse(source, str(error) if source.is_named else error.cause)
        except ArchiveTooLargeError as error:
            self._refuse(source, f"{error} Unpack it first.")
        except OSError as error:
            self._refuse(source, str(error.strerror))

    def _refuse(self, source: Source, why: str) -> None:
        if source.is_named:
            self._complain(f"{source.path}: {why}")
        else:
            self.pass_over(source.path, why)

    def _report(self, path: str, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self._summary.add(finding)
            if self._flags.json:
                from service.api.answers.audit import show_finding

                text = _json(show_finding(finding, self._inquiry, path))
            else:
                text = "\n".join(map(printable, finding_lines(path, finding, self._inquiry)))
            if text:
                self._clear_progress()
                sys.stdout.write(f"{text}\n")

    def _complain(self, message: str, *, is_failure: bool = True) -> None:
        self._has_failed |= is_failure
        self._clear_progress()
        complain(message)

    def _clear_progress(self) -> None:
        if self._progress is not None:
            self._progress.clear()


def _audit(part: tuple[_Origin, list[Passage]], inquiry: Inquiry) -> tuple[_Origin, list[Finding]]:
    origin, passages = part
    return origin, audit_batch(passages, inquiry)


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))  # in ASCII, so no name can act on a terminal
