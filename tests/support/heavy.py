"""The heaviest requests that are known."""

import json
from random import Random

from tests.support.hands import draw
from tests.support.oracle import DECK

BATCH_BYTES = 4 * 2**20


def crowded_batch(count=1000):
    """Showdowns of 11 players, 4 boards and 20 pots. They nearly fill a batch."""
    random, showdowns = Random(1), []
    for _ in range(count):
        deck = random.sample(DECK, 52)
        turn, ids = draw(deck, 4), [f"player {n:03}" for n in range(11)]
        showdowns.append(
            {
                "boards": ["".join(turn + draw(deck, 1)) for _ in range(4)],
                "players": [{"id": name, "hole": "".join(draw(deck, 4))} for name in ids],
                "pots": [{"amount": 10**9 + 1, "eligible": ids}] * 20,
            }
        )
    return json.dumps({"showdowns": showdowns}, separators=(",", ":")).encode()


def junk(item):
    """A batch of the largest size, with far too many of one item."""
    return b'{"showdowns":[%b0]}' % (item * ((BATCH_BYTES - 20) // len(item)))
