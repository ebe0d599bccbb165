"""Read and audit the files of one run, over several processes if the work is long."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from typing import NamedTuple

from service.cli.audit.jobs import spread
from service.cli.audit.output import Output
from service.cli.audit.sources import Source, find_sources
from service.histories.archives import (
    ArchiveLimits,
    ArchiveTooLargeError,
    PassedOver,
    UnreadableArchiveError,
    UnreadableFile,
    open_histories,
)
from service.histories.audit.auditor import audit_batch, batches
from service.histories.audit.finding import Finding, Inquiry
from service.histories.audit.repeats import mark_repeats
from service.histories.files import UnknownFormatError
from service.histories.passage import Passage

# Jobs start at once for so many bytes, or after so many hands, since a pipe has no size
# and an archive's says little.
_LARGE, _ALONE = 1024 * 1024, 400
# One file is held at a time, so only its size is bounded.
_ARCHIVES = ArchiveLimits(files=sys.maxsize, bytes_in_all=sys.maxsize, bytes_in_a_file=256 * 2**20)


class _Origin(NamedTuple):
    """The file that a batch is from."""

    number: int  # since one path may be given twice
    path: str


class FileReader:
    """What it cannot read, it tells to `output`."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._hands = 0

    def findings(
        self, paths: Sequence[str], inquiry: Inquiry, jobs: int
    ) -> Iterator[tuple[str, Finding]]:
        """Give each finding in order, with its file's path."""
        sources = [each for path in paths for each in find_sources(path, self._output)]
        size = sum(source.size or 0 for source in sources)

        def is_long() -> bool:
            return size > _LARGE or self._hands > _ALONE

        is_measured = all(source.is_measured for source in sources)
        with self._output.progress(size if is_measured else None) as advance:
            work = partial(_audit, inquiry=inquiry)
            audited = spread(work, self._batches(sources, advance), jobs, is_long)
            for origin, parts in groupby(audited, lambda part: part[0]):
                findings = mark_repeats(chain.from_iterable(batch for _, batch in parts))
                yield from ((origin.path, finding) for finding in findings)

    def _batches(
        self, sources: Sequence[Source], advance: Callable[[int], object]
    ) -> Iterator[tuple[_Origin, list[Passage]]]:
        histories = chain.from_iterable(map(self._histories, sources))
        for n, (path, passages) in enumerate(histories):
            for batch in batches(passages):
                self._hands += len(batch)
                advance(sum(passage.size for passage in batch))
                yield _Origin(n, path), batch

    def _histories(self, source: Source) -> Iterator[tuple[str, Iterator[Passage]]]:
        try:
            with source.open() as file:
                for found in open_histories(file, _ARCHIVES):
                    if isinstance(found, UnreadableFile):
                        self._output.fail(f"{source.path}/{found.file}: {found.detail}")
                    elif isinstance(found, PassedOver):
                        self._output.pass_over(f"{source.path}/{found.file}", found.detail)
                    else:
                        yield "/".join(filter(None, (source.path, found.name))), found.passages
        # A file that was not read may hold a wrongly paid hand, wherever it was found.
        except UnreadableArchiveError as error:
            self._output.fail(f"{source.path}: {error.cause}")
        except ArchiveTooLargeError as error:
            self._output.fail(f"{source.path}: {error} Unpack it first.")
        except OSError as error:
            self._output.fail(f"{source.path}: {error.strerror}")
        except UnknownFormatError as error:
            if source.is_named:
                self._output.fail(f"{source.path}: {error}")
            else:
                self._output.pass_over(source.path, error.cause)


def _audit(part: tuple[_Origin, list[Passage]], inquiry: Inquiry) -> tuple[_Origin, list[Finding]]:
    origin, passages = part
    return origin, audit_batch(passages, inquiry)
