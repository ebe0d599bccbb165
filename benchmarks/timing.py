"""Compare two things on a machine whose speed drifts: alternate them, and take the median."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple

# Runs some work, and returns the seconds that one unit of it took.
Trial = Callable[[], float]


class Comparison(NamedTuple):
    ratio: float  # how many times as fast ours is
    lowest: float
    highest: float
    ours: float
    theirs: float


def timed(work: Callable[[], object], units: int = 1) -> Trial:
    def trial() -> float:
        started = perf_counter()
        work()
        return (perf_counter() - started) / units

    return trial


def compare(ours: Trial, theirs: Trial, rounds: int) -> Comparison:
    ours()  # to warm up
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    ratios = [their_time / our_time for our_time, their_time in pairs]
    our_times, their_times = zip(*pairs, strict=True)
    return Comparison(
        median(ratios), min(ratios), max(ratios), median(our_times), median(their_times)
    )


def report(measure: str, found: Comparison) -> None:
    print(
        f"{measure}: {found.ratio:.2f}x ({found.lowest:.2f} to {found.highest:.2f}; "
        f"{duration(found.ours)} beside {duration(found.theirs)})"
    )


def duration(seconds: float) -> str:
    if seconds < 0.001:
        return f"{seconds * 1e6:.1f} µs"
    return f"{seconds * 1e3:.2f} ms" if seconds < 1 else f"{seconds:.2f} s"
