"""Benchmark the speed and memory of the audit command."""

import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import mean

import pokerkit

from benchmarks.timing import Trial, compare, duration, report, timed
from service.histories.audit.auditor import audit_file
from service.histories.files import split_hands
from tests.support.archives import zipped
from tests.support.histories import WRITERS, Writer
from tests.support.histories.pathological import PATHOLOGICAL_TEXTS
from tests.support.histories.played import PlayedHand, play
from tests.support.histories.structured import as_phh
from tests.support.servers import COMMAND

_HANDS, _DIFFERENT = 20_000, 1000
# This rate of folding gives about twenty actions a hand, and a showdown in a third of the hands.
_ORDINARY = {"stacks": (5000, 9000), "players": (2, 6), "betting": "fixed_limit", "folds": 1.75}
_IN_CHIPS = Writer("phh", lambda played, number: as_phh(played, number, int, indent=None))

_COSTLY_BYTES = 4_000_000
_EMPTY_HANDS = {"a hand every 13 bytes": "variant='PO'\n"}

# A child inherits its parent's peak memory, so a small process starts the command.
_PEAK = """
import resource, subprocess, sys
done = subprocess.run(sys.argv[1:], capture_output=True)
assert b" agrees, " in done.stdout, done.stderr  # unreadable hands exit with 2
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def beside_pokerkit() -> None:
    warnings.simplefilter("ignore")  # pokerkit remarks on needless folds
    hands = list(islice(filter(_pokerkit_allows, _ordinary_hands()), _DIFFERENT))
    actions = mean(len(pokerkit.HandHistory.loads(_alone(played)).actions) for played in hands)
    shown = mean(bool(played.showing) for played in hands)
    print(f"a hand has {actions:.1f} PHH actions, and {shown:.0%} reach a showdown")
    with _file(_IN_CHIPS, hands, _HANDS) as file:
        texts = [_alone(played) for played in hands]
        theirs = timed(lambda: list(map(_replay, texts)), len(texts))
        one, two = (_command(file, _HANDS, jobs) for jobs in (1, 2))
        report("auditing a PHH hand in one process, beside pokerkit", compare(one, theirs, 11))
        report("two processes, beside one", compare(two, one, 11))


def formats() -> None:
    hands = list(islice(_ordinary_hands(), _DIFFERENT))
    reference = _in_process(WRITERS["pokerstars"], hands, 1000)
    for name, writer in WRITERS.items():
        small, large = (_in_process(writer, hands, count) for count in (1000, 10_000))
        found, growth = compare(small, reference, 5), compare(large, small, 1)
        print(
            f"{name}: {1 / found.ours:,.0f} hands a second, {found.ratio:.2f}x PokerStars; "
            f"{growth.ratio:.2f}x that rate at 10,000 hands"
        )


def bounds() -> None:
    for name, hand in _eleven_way_hands():
        data = WRITERS["pokerstars"].file([hand] * 100).encode()
        trial = timed(lambda data=data: list(audit_file(split_hands(data))), 100)
        print(f"eleven all-ins, {name}: {duration(min(trial() for _ in range(5)))} a hand")

    hands = list(islice(_ordinary_hands(), _DIFFERENT))
    for name in ("pokerstars", "ohh", "phh", "ipoker"):
        peaks = []
        for count in (10_000, 100_000):
            with _file(WRITERS[name], hands, count) as file:
                peaks.append(f"{_peak_mebibytes(file):.0f} MiB for {count:,}")
        print(f"the command's largest process, {name}: {', '.join(peaks)}")

    for count in (10_000, 100_000):
        with _file(WRITERS["pokerstars"], hands, _DIFFERENT) as file:
            text = file.read_text(encoding="utf-8")
            files = {
                f"{n}.txt": text.replace("Table 'T", f"Table '{n}")
                for n in range(count // _DIFFERENT)
            }
            file.write_bytes(zipped(files))
            print(f"the same, a ZIP file of {count:,} hands: {_peak_mebibytes(file):.0f} MiB")


def costly() -> None:
    """Time pathological files of 4 MB, each against an ordinary file of that size."""
    hands = list(islice(_ordinary_hands(), _DIFFERENT))
    count = _COSTLY_BYTES * len(hands) // len(WRITERS["pokerstars"].file(hands).encode())
    with _file(WRITERS["pokerstars"], hands, count) as ordinary:
        file = ordinary.with_name("costly")
        for name, text in (PATHOLOGICAL_TEXTS | _EMPTY_HANDS).items():
            file.write_text(text * (_COSTLY_BYTES // len(text.encode())), encoding="utf-8")
            found = compare(_any_verdicts(ordinary), _any_verdicts(file), 1)
            print(f"{name}: {found.ratio:.2f} times as long, in {_peak_mebibytes(file):.0f} MiB")


def _any_verdicts(file: Path) -> Trial:
    command = [COMMAND, "audit", file]

    def audit() -> None:
        # Unreadable hands exit with 2, as a failure does. Only a whole audit has its counts.
        done = subprocess.run(command, check=False, capture_output=True)
        if b" agrees, " not in done.stdout or b"Traceback" in done.stderr:
            raise RuntimeError(f"the audit did not finish: {done.stderr[-500:]!r}")

    return timed(audit)


def _peak_mebibytes(file: Path) -> float:
    return (
        int(subprocess.check_output([sys.executable, "-c", _PEAK, COMMAND, "audit", file])) / 1024
    )


def _ordinary_hands() -> Iterator[PlayedHand]:
    random = Random(1)
    while True:
        played = play(random, rake_cap=0, **_ORDINARY)
        if played.is_hi_lo:
            yield played


def _eleven_way_hands() -> Iterator[tuple[str, PlayedHand]]:
    """Yield raked hands with ten pots and a tie, for which every house rule has to be tried."""
    random = Random(1)
    while True:
        played = play(random, players=(11, 11), betting="no_limit", folds=0)
        if len(played.pots) == 10 and played.rake and len(played.pots[0].awards) > 3:
            break
    (first, won), (second, other), *_ = played.winners
    yield "paid right", played
    yield "a cent off", played._replace(won=played.won | {first: won - 1, second: other + 1})


@contextmanager
def _file(writer: Writer, hands: list[PlayedHand], count: int) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "hands")
        file.write_text(writer.file(islice(cycle(hands), count)), encoding="utf-8")
        yield file


def _command(file: Path, count: int, jobs: int) -> Trial:
    def audit() -> None:
        command = [COMMAND, "audit", "--strict", "--jobs", str(jobs), file]
        if f" {count} agrees" not in (printed := subprocess.check_output(command, text=True)):
            raise RuntimeError(printed[-200:])

    return timed(audit, count)


def _in_process(writer: Writer, hands: list[PlayedHand], count: int) -> Trial:
    data = writer.file(islice(cycle(hands), count)).encode()

    def audit() -> None:
        findings = audit_file(split_hands(data))
        if sum((f.verdict, f.betting) == ("agrees", "legal") for f in findings) != count:
            raise RuntimeError(f"a hand in {writer.format} was misread")

    return timed(audit, count)


def _alone(played: PlayedHand) -> str:
    return _IN_CHIPS.write(played, 1).removeprefix("[1]")


def _replay(text: str) -> None:
    *_, end = pokerkit.HandHistory.loads(text)
    if end.status:
        raise ValueError("the hand did not end")


def _pokerkit_allows(played: PlayedHand) -> bool:
    try:
        _replay(_alone(played))
    except ValueError:
        return False
    return True
