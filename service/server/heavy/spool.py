"""A bound on the bodies and answers that a worker holds while they wait, arrive or leave."""

from threading import Lock

MAX_SPOOLED_BYTES = 64 * 2**20


class Spool:
    def __init__(self) -> None:
        self._lock = Lock()
        self._bytes = 0

    @property
    def is_full(self) -> bool:
        return self._bytes > MAX_SPOOLED_BYTES

    def add(self, size: int) -> None:
        with self._lock:
            self._bytes += size

    def remove(self, size: int) -> None:
        self.add(-size)
