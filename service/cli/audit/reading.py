"""Find the files at the given paths and audit them, in parallel if there are many hands."""

import errno
import glob
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import chain, groupby
from pathlib import Path
from typing import BinaryIO, NamedTuple

from service.cli.audit.jobs import parallel_map
from service.cli.audit.output import Output
from service.histories.archives import (
    ArchiveLimits,
    ArchiveTooLargeError,
    PassedOverFile,
    UnreadableArchiveError,
    UnreadableFile,
    open_histories,
)
from service.histories.audit.auditor import audit_batch, batches
from service.histories.audit.finding import AuditOptions, Finding
from service.histories.audit.identity import mark_repeats
from service.histories.files import UnknownFormatError
from service.histories.hand_text import HandText

# Worker processes start at once if the files exceed this many bytes. Otherwise they start after
# this many hands, because a pipe has no size and an archive's size says little.
_PARALLEL_BYTES, _PARALLEL_HANDS = 1024 * 1024, 400
# Only one unpacked file is in memory at a time, so only the size of each file is limited.
_ARCHIVES = ArchiveLimits(files=sys.maxsize, bytes_in_all=sys.maxsize, bytes_in_a_file=256 * 2**20)


class Source(NamedTuple):
    """A source is one file to audit. The path "-" means standard input."""

    path: str
    is_named: bool  # true if the user named the file, and false if it was found in a folder
    size: int | None = None

    @property
    def has_known_size(self) -> bool:
        """Return whether `size` measures the text. It does not for a pipe or an archive."""
        return self.size is not None and not self.path.lower().endswith((".zip", ".gz"))

    def open(self) -> BinaryIO:
        """Open the file as a seekable stream, which archives need. A pipe is read into memory."""
        if self.path != "-":
            path = Path(self.path)
            return BytesIO(path.read_bytes()) if self.size is None else path.open("rb")
        if sys.stdin is None:
            raise OSError(errno.EBADF, "stdin is closed")
        return BytesIO(sys.stdin.buffer.read())


def find_sources(path: str, output: Output) -> Iterator[Source]:
    """Yield the files at a path or pattern, and report to `output` any that are left out."""
    for each in _expanded(path):
        yield from _sources_at(each, output)


def _expanded(path: str) -> list[str]:
    """Expand `*` and `?`, which Windows shells do not. Brackets are taken literally."""
    if os.path.lexists(path) or not {"*", "?"} & set(path):
        return [path]
    return sorted(glob.glob(path.replace("[", "[[]"))) or [path]  # noqa: PTH207 - it may be absolute


def _sources_at(path: str, output: Output) -> Iterator[Source]:
    if path == "-" or not os.path.isdir(path):  # noqa: PTH112 - Path's raises for a long name
        yield Source(path, is_named=True, size=None if path == "-" else _size(path))
        return
    walk = os.walk(path, onerror=lambda error: output.fail(f"{error.filename}: {error.strerror}"))
    for folder, folders, names in walk:
        folders.sort()
        for link in (Path(folder, name) for name in folders):
            if link.is_symlink():
                why = "a link to a folder, which is searched only if it is named"
                output.pass_over(str(link), why)
        for found in (str(Path(folder, name)) for name in sorted(names)):
            if (size := _size(found)) is None:
                output.pass_over(found, "not a regular file")  # reading a pipe might never end
            else:
                yield Source(found, is_named=False, size=size)


def _size(path: str) -> int | None:
    try:
        return Path(path).stat().st_size if Path(path).is_file() else None
    except OSError:
        return None


class _Origin(NamedTuple):
    """An origin identifies the file that a batch came from."""

    number: int  # distinguishes two uses of the same path
    path: str


class FileReader:
    """A reader audits the files of one run, and reports to `output` any that it cannot read."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._hands = 0

    def findings(
        self, paths: Sequence[str], options: AuditOptions, jobs: int
    ) -> Iterator[tuple[str, Finding]]:
        """Yield each hand's finding in order, with the path of its file."""
        sources = [each for path in paths for each in find_sources(path, self._output)]
        size = sum(source.size or 0 for source in sources)

        def is_long() -> bool:
            return size > _PARALLEL_BYTES or self._hands > _PARALLEL_HANDS

        has_known_size = all(source.has_known_size for source in sources)
        with self._output.progress(size if has_known_size else None) as advance:
            work = partial(_audit, options=options)
            audited = parallel_map(work, self._batches(sources, advance), jobs, is_long)
            for origin, parts in groupby(audited, lambda part: part[0]):
                findings = mark_repeats(chain.from_iterable(batch for _, batch in parts))
                yield from ((origin.path, finding) for finding in findings)

    def _batches(
        self, sources: Sequence[Source], advance: Callable[[int], object]
    ) -> Iterator[tuple[_Origin, list[HandText]]]:
        histories = chain.from_iterable(map(self._histories, sources))
        for n, (path, hand_texts) in enumerate(histories):
            for batch in batches(hand_texts):
                self._hands += len(batch)
                advance(sum(hand_text.size for hand_text in batch))
                yield _Origin(n, path), batch

    def _histories(self, source: Source) -> Iterator[tuple[str, Iterator[HandText]]]:
        try:
            with source.open() as file:
                for found in open_histories(file, _ARCHIVES):
                    if isinstance(found, UnreadableFile):
                        self._output.fail(f"{source.path}/{found.file}: {found.detail}")
                    elif isinstance(found, PassedOverFile):
                        self._output.pass_over(f"{source.path}/{found.file}", found.detail)
                    else:
                        yield "/".join(filter(None, (source.path, found.name))), found.hand_texts
        # An unread file may hold a wrong payout, so it fails the run even if it was found in a
        # folder.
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


def _audit(
    part: tuple[_Origin, list[HandText]], options: AuditOptions
) -> tuple[_Origin, list[Finding]]:
    origin, hand_texts = part
    return origin, audit_batch(hand_texts, options)
