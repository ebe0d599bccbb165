"""The heaviest requests that are known."""

import json

BATCH_BYTES = 4 * 2**20
LONG_EQUITY = json.dumps({"players": [{"range": "*"}] * 6, "samples": 1_000_000}).encode()
HISTORY = b"Poker Hand #1: Razz\n"
NESTED_LISTS = b"[" * 90 + b"]" * 90 + b","  # nothing makes more objects from its bytes

# A server runs this first. A word in an audit's body then makes it wait, spin, fail or hoard.
STAGED_AUDITS = """
import time
import service.histories.archives as archives

def open_histories(file, limits, real=archives.open_histories):
    if b"forever" in file.getvalue():
        time.sleep(600)
    if b"starved" in file.getvalue():
        time.sleep(1)
    while b"busy" in file.getvalue():
        pass
    if b"secret" in file.getvalue():
        raise ValueError(file.getvalue())
    if b"greedy" in file.getvalue():
        bytearray(2**29)
    return real(file, limits)

archives.open_histories = open_histories
"""
ENDLESS = b"forever".ljust(300_000)  # too large to be taken for short

# A deal found by search, with ties and near ties that take many awards and sentences to tell.
_BOARDS = [f"7c6cAd4h{river}" for river in ("2h", "9h", "9s", "Th")]
_HOLES = (
    "5c3cJsKd AcJhTs7d 7hJd4cQs 5hKhKs3h 6hTc6d8h QdTd5d3s "
    "6s7s8dQh 9d2d8c2c 3d9c5sKc 4dQc8s4s AsAhJc2s"
).split()


def crowded_batch(count=1000):
    """Showdowns of 11 players, 4 boards and 20 pots. A thousand nearly fill a batch."""
    players = [{"id": f"player {n:03}", "hole": hole} for n, hole in enumerate(_HOLES)]
    pot = {"amount": 10**9 + 1, "eligible": [player["id"] for player in players]}
    showdown = {"boards": _BOARDS, "players": players, "pots": [pot] * 20}
    return json.dumps({"showdowns": [showdown] * count}, separators=(",", ":")).encode()


def junk(item):
    """A batch of the largest size, with far too many of one item."""
    return b'{"showdowns":[%b0]}' % (item * ((BATCH_BYTES - 20) // len(item)))
