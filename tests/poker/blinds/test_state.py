import string
from base64 import urlsafe_b64encode
from zlib import crc32

import pytest

from service.poker.blinds.rules import Lineup, assign_blinds
from service.poker.blinds.state import (
    BlindsState,
    InvalidStateError,
    KnownPlayer,
    Missed,
    decode_state,
    digest_of,
    encode_state,
)
from service.poker.table import Player

# Release 4.0.0 wrote this after a hand that bob and cy sat out. Clients have stored states like
# it, so never change or remove it: every later release must read it.
SAVED = "AQMHAACNOt9qvyPzpQMBdPMrK7lmpJIFAoSQHyRtboFABwB4n7cGle-JmjIARZuIpAZyix9jAJ1ktcare5q_Nq835A"
SEATS = {"ann": 0, "bob": 3, "cy": 5, "Zoë": 7, "flo": 50, "ed": 99}


def test_a_state_that_release_4_wrote_is_still_read():
    players = [Player(name, seat) for name, seat in SEATS.items()]
    state, hands = decode_state(SAVED), []
    for _ in range(2):
        blinds = assign_blinds(Lineup(players, state, willing_to_post=SEATS))
        hands.append((blinds.button, [post[:2] for post in blinds.posts], blinds.waiting))
        state = blinds.state
    debts = [("bob", "dead"), ("cy", "entry"), ("cy", "dead")]
    assert hands == [
        (3, [("Zoë", "small_blind"), ("flo", "big_blind")], ["bob", "cy"]),
        (7, [("flo", "small_blind"), ("ed", "big_blind"), *debts], []),
    ]


def test_the_largest_state_is_short_and_reads_back():
    known = {seat: KnownPlayer(digest_of(f"{seat:064}"), Missed(seat % 3)) for seat in range(100)}
    state = BlindsState(99, 0, known)
    assert len(encode_state(state)) <= 1400
    assert decode_state(encode_state(state)) == state


def test_a_state_with_any_character_cut_added_or_changed_is_rejected():
    damaged = set()
    for n in range(len(SAVED) + 1):
        before, after = SAVED[:n], SAVED[n:]
        damaged |= {before, after, before + after[1:]}
        for character in string.ascii_letters + string.digits + "-_+/= \né\ud800":
            damaged |= {before + character + after, before + character + after[1:]}
    for text in damaged - {SAVED}:
        with pytest.raises(InvalidStateError):
            decode_state(text)


@pytest.mark.parametrize(
    "fields",
    [
        pytest.param([2, 1, 3], id="an unknown version"),
        pytest.param([1, 3, 3], id="both blinds in one seat"),
        pytest.param([1, 3, 100], id="a blind beyond the last seat"),
        pytest.param([1, 1, 3, 100, 0, *bytes(8)], id="a player beyond the last seat"),
        pytest.param([1, 1, 3, 3, 9, *bytes(8)], id="an unknown debt"),
        pytest.param([1, 1, 3, *[3, 0, *bytes(8)] * 10_000], id="a seat many times"),
    ],
)
def test_an_impossible_state_is_rejected_even_with_the_right_checksum(fields):
    def with_checksum(data):
        return urlsafe_b64encode(data + crc32(data).to_bytes(4)).decode().rstrip("=")

    assert decode_state(with_checksum(bytes([1, 1, 3]))) == BlindsState(1, 3, {})
    with pytest.raises(InvalidStateError):
        decode_state(with_checksum(bytes(fields)))
