"""What Linux tells of a process."""

from contextlib import suppress
from pathlib import Path


def children(pid):
    with suppress(OSError):  # The process has ended.
        return list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))
    return []


def descendants(pid):
    return [each for child in children(pid) for each in (child, *descendants(child))]


def helpers(worker):
    return [helper for forker in children(worker) for helper in children(forker)]


def _stat(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["X"]


def has_ended(pid):
    return _stat(pid)[0] in "ZX"
