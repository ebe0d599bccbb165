"""The audit command."""

import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pokerkit

from benchmarks.timing import compare, report, timed
from tests.support.histories import WRITERS, Played, as_phh, play
from tests.support.servers import COMMAND

_HANDS, _DIFFERENT, _FOR_POKERKIT = 20_000, 1000, 100

# A child's peak starts from its parent's, so the command is started by a small process.
_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def run() -> None:
    warnings.simplefilter("ignore")  # pokerkit remarks on needless folds
    random, hands = Random(1), []
    while len(hands) < _DIFFERENT:
        played = play(
            random, stacks=(5000, 9000), players=(6, 6), raked=False, betting="fixed_limit"
        )
        if played.hand["game"] != "omaha" and _pokerkit_allows(played):
            hands.append(played)

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "hands")
        _write(file, hands, _in_chips, _HANDS)
        turns = cycle([_alone(played) for played in hands])
        ours = timed(lambda: _audit(file), _HANDS)
        theirs = timed(lambda: list(map(_replay, islice(turns, _FOR_POKERKIT))), _FOR_POKERKIT)
        report("auditing a PHH hand, beside pokerkit's replay", compare(ours, theirs, 5))

        for name, write in WRITERS.items():
            peaks = []
            for count in (10_000, 100_000):
                _write(file, hands, write, count)
                command = [sys.executable, "-c", _PEAK, COMMAND, "audit", file]
                peaks.append(
                    f"{int(subprocess.check_output(command)) / 1024:.1f} MiB for {count:,}"
                )
            print(f"  {name}: {', '.join(peaks)}")


def _in_chips(played: Played, number: int = 1) -> str:
    return as_phh(played, number, write=int)


def _alone(played: Played) -> str:
    return _in_chips(played).removeprefix("[1]")


def _write(file: Path, hands: list[Played], write: Callable[..., str], count: int) -> None:
    texts = [write(played, number) for number, played in enumerate(hands, 1)]
    with file.open("w", encoding="utf-8") as stream:
        stream.writelines(islice(cycle(texts), count))


def _audit(file: Path) -> None:
    printed = subprocess.check_output([COMMAND, "audit", file], text=True)
    if f" {_HANDS} agrees" not in printed:
        raise RuntimeError(printed[-200:])


def _replay(text: str) -> None:
    *_, end = pokerkit.HandHistory.loads(text)
    if end.status:
        raise ValueError("the hand did not end")


def _pokerkit_allows(played: Played) -> bool:
    try:
        _replay(_alone(played))
    except ValueError:
        return False
    return True
