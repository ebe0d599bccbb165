import platform
import sys

from benchmarks import audit, batch, blinds, equity, heavy, load, ranking, replay, sampling, twins
from service.cpus import usable_cpus

BENCHMARKS = {
    "ranking": ranking.run,
    "showdown": load.throughput,
    "replay": replay.run,
    "blinds": blinds.run,
    "batch": batch.run,
    "twins": twins.run,
    "equity": equity.run,
    "sampling": sampling.run,
    "audit": audit.beside_pokerkit,
    "formats": audit.formats,
    "bounds": audit.bounds,
    "costly": audit.costly,
    "heavy": heavy.run,
    "start": load.start,
    "memory": load.memory,
}

chosen = sys.argv[1:] or list(BENCHMARKS)
if not set(chosen) <= set(BENCHMARKS):
    sys.exit(f"choose from: {' '.join(BENCHMARKS)}")
print(f"Python {platform.python_version()}, {usable_cpus()} CPUs, {platform.machine()}")
print("A ratio is how many times as fast the first is: the median of alternating rounds (range).")
for name in chosen:
    BENCHMARKS[name]()
