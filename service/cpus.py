"""Count the CPUs that this process may use. A container may see more CPUs than its quota."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def usable_cpus(root: Path = Path("/")) -> int:
    """Return the number of CPUs in the affinity mask or the cgroup quota, whichever is less."""
    visible = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return math.ceil(min([visible or 1, *_quotas(root)]))


def _quotas(root: Path) -> Iterator[float]:
    """Yield the CPU quota of each control group that holds this process, under version 1 or 2."""
    mount = root / "sys/fs/cgroup"
    for group in _groups(root):
        for files in (
            [mount / group / "cpu.max"],
            [mount / "cpu" / group / f"cpu.cfs_{name}_us" for name in ("quota", "period")],
        ):
            # A group with no limit has no file, or has "max" or -1 in it.
            with suppress(OSError, ValueError):
                quota, period = map(int, " ".join(file.read_text() for file in files).split())
                if quota > 0:
                    yield quota / period


def _groups(root: Path) -> set[Path]:
    groups = {Path()}
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                group = Path(path.lstrip("/"))
                groups.update([group, *group.parents])
    return groups
