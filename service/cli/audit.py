"""`omaha-hilo audit`: judge hand histories with no server and no limit on size."""

import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO, NamedTuple, Never, cast, get_args

from tqdm import tqdm
from tqdm.utils import CallbackIOWrapper

from service.histories.audit import audit_hands
from service.histories.files import UnknownFormatError, open_history
from service.histories.finding import Finding, Verdict
from service.poker.text import counted

_DIFFERS, _CANNOT_READ = 1, 2


class _File(NamedTuple):
    path: str
    is_named: bool  # by the user, and not just found in a folder

    def open(self) -> AbstractContextManager[BinaryIO]:
        return nullcontext(sys.stdin.buffer) if self.path == "-" else Path(self.path).open("rb")


def audit(paths: Sequence[str], *, as_json: bool) -> int:
    """Print the findings, and return the exit status."""
    run = _Run(as_json)
    run.read([file for path in paths for file in run.find(path)])
    hands = run.verdicts.total()
    if not as_json:
        print(run.summary())
    if not hands and not run.has_failed:
        run.complain("no hand was found")
    return _DIFFERS if run.verdicts["differs"] else _CANNOT_READ if run.has_failed else 0


class _Run:
    def __init__(self, as_json: bool) -> None:
        self._describe = _as_json if as_json else _as_text
        self._passed_over = 0
        self._progress: tqdm[Never] | None = None
        self.verdicts = Counter[Verdict]()
        self.has_failed = False

    def find(self, path: str) -> Iterator[_File]:
        if path == "-" or not os.path.isdir(path):  # noqa: PTH112 - Path's raises for a long name
            yield _File(path, is_named=True)
            return
        for folder, folders, names in os.walk(path, onerror=self._cannot_list):
            folders.sort()
            found = (str(Path(folder, name)) for name in sorted(names))
            # Reading a pipe or a device that happens to lie there might never end.
            yield from (_File(each, is_named=False) for each in found if _size(each) is not None)

    def read(self, files: Sequence[_File]) -> None:
        sizes = [None if file.path == "-" else _size(file.path) for file in files]
        total = None if None in sizes else sum(filter(None, sizes))
        # It shows only on a terminal, and only once the work has proved long.
        with tqdm(
            total=total, unit="B", unit_scale=True, delay=1, leave=False, disable=None
        ) as bar:
            self._progress = bar
            for file in files:
                try:
                    with file.open() as stream:
                        self._audit(file, cast(BinaryIO, CallbackIOWrapper(bar.update, stream)))
                except UnknownFormatError as error:
                    if file.is_named:
                        self.complain(f"{file.path}: {error}")
                    else:
                        self._passed_over += 1
                except OSError as error:
                    self.complain(f"{file.path}: {error.strerror}", is_failure=file.is_named)

    def summary(self) -> str:
        counts = ", ".join(f"{self.verdicts[verdict]} {verdict}" for verdict in get_args(Verdict))
        text = f"{counted(self.verdicts.total(), 'hand')}: {counts}"
        if self._passed_over:
            text += f"\n{counted(self._passed_over, 'file')} with no hand history"
        return text

    def complain(self, message: str, *, is_failure: bool = True) -> None:
        self.has_failed |= is_failure
        self._clear_progress()
        print(f"omaha-hilo: {_printable(message)}", file=sys.stderr)

    def _audit(self, file: _File, stream: BinaryIO) -> None:
        for finding in audit_hands(*open_history(stream)):
            self.verdicts[finding.verdict] += 1
            for line in self._describe(file.path, finding):
                self._clear_progress()
                print(line)

    def _clear_progress(self) -> None:
        if self._progress is not None and sys.stdout.isatty():
            self._progress.clear()

    def _cannot_list(self, error: OSError) -> None:
        self.complain(f"{error.filename}: {error.strerror}", is_failure=False)


def _as_json(path: str, finding: Finding) -> list[str]:
    from service.api.endpoints.audit import show_finding  # late, since Flask comes with it

    # Escaped to ASCII, a name cannot act on a terminal.
    return [json.dumps({"file": path, **show_finding(finding)}, separators=(",", ":"))]


def _as_text(path: str, finding: Finding) -> list[str]:
    if finding.verdict in ("agrees", "skipped"):
        return []
    hand = f"hand {finding.hand}: " if finding.hand else ""
    reason = f" ({finding.reason})" if finding.reason else ""
    lines = [f"{path}:{finding.line}: {hand}{finding.verdict}{reason}", f"  {finding.detail}"]
    if finding.reason == "payout":
        lines += (f"    {sentence}" for sentence in finding.explain())
    return list(map(_printable, lines))


def _printable(text: str) -> str:
    """Spell out control characters, and those that turn text around."""
    return "".join(mark if mark.isprintable() else ascii(mark)[1:-1] for mark in text)


def _size(path: str) -> int | None:
    """Of a regular file."""
    try:
        return Path(path).stat().st_size if Path(path).is_file() else None
    except OSError:
        return None
