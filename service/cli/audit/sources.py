"""The files to audit, from the paths that were given."""

import errno
import glob
import os
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from service.cli.audit.output import Output


class Source(NamedTuple):
    path: str
    is_named: bool  # by the user, and not just found in a folder
    size: int | None = None

    @property
    def is_measured(self) -> bool:
        """Whether its size says how much text there is."""
        return self.size is not None and not self.path.lower().endswith((".zip", ".gz"))

    def open(self) -> BinaryIO:
        """Open it to be sought in, as an archive must be. A pipe is read to its end first."""
        if self.path != "-":
            path = Path(self.path)
            return BytesIO(path.read_bytes()) if self.size is None else path.open("rb")
        if sys.stdin is None:
            raise OSError(errno.EBADF, "stdin is closed")
        return BytesIO(sys.stdin.buffer.read())


def find_sources(path: str, output: Output) -> Iterator[Source]:
    """List the files at a path. `output` is told what is left out of a folder, and why."""
    for each in _expanded(path):
        yield from _sources_at(each, output)


def _expanded(path: str) -> list[str]:
    """Expand `*` and `?`, as the shells of Windows do not. Brackets are common in files' names."""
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
