"""Encode what a table must remember between hands as a string that clients store.

Clients keep these strings, so every later release must still read this format. To change the
format, add a version and keep the reader for this one.

Version 1 is these bytes, in URL-safe Base64 without padding:

    1 byte     the version
    1 byte     the small blind's seat
    1 byte     the big blind's seat
    10 bytes   for each known player, by seat: the seat (1), `Missed` (1) and the id's digest (8)
    4 bytes    the CRC-32 of everything before it

The checksum detects damage. It is not a signature, because replicas share no secret.
"""

import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from enum import IntEnum
from hashlib import blake2b
from typing import NamedTuple
from zlib import crc32

from service.poker.limits import SEATS

_VERSION = 1
_DIGEST_SIZE = 8
_HEADER = struct.Struct(">BBB")
_PLAYER = struct.Struct(f">BB{_DIGEST_SIZE}s")
_CHECKSUM = struct.Struct(">I")


class Missed(IntEnum):
    """`Missed` lists the blinds that an absent player missed. Clients store these values."""

    NOTHING = 0
    SMALL_BLIND = 1
    BOTH_BLINDS = 2


class KnownPlayer(NamedTuple):
    """This player has been dealt in at their seat before, and may now be absent."""

    digest: bytes
    missed: Missed = Missed.NOTHING


class BlindsState(NamedTuple):
    """This records where the blinds were in a hand, and who has played in each seat."""

    small_blind_seat: int
    big_blind_seat: int
    known: Mapping[int, KnownPlayer]


class InvalidStateError(ValueError):
    """The string is not a state that this service wrote."""


def digest_of(player_id: str) -> bytes:
    """Hash a player's id, so that a state stays short however long the ids are."""
    return blake2b(player_id.encode(), digest_size=_DIGEST_SIZE).digest()


def encode_state(state: BlindsState) -> str:
    """Write a state as a string of letters, digits, hyphens and underscores."""
    data = _HEADER.pack(_VERSION, state.small_blind_seat, state.big_blind_seat)
    for seat, player in sorted(state.known.items()):
        data += _PLAYER.pack(seat, player.missed, player.digest)
    data += _CHECKSUM.pack(crc32(data))
    return urlsafe_b64encode(data).decode().rstrip("=")


def decode_state(text: str) -> BlindsState:
    """Read a string that `encode_state` wrote, or raise `InvalidStateError`."""
    try:
        data = urlsafe_b64decode(text + "==")
        _, small_blind, big_blind = _HEADER.unpack_from(data)
        rows = _PLAYER.iter_unpack(data[_HEADER.size : -_CHECKSUM.size])
        known = {seat: KnownPlayer(digest, Missed(missed)) for seat, missed, digest in rows}
    except (ValueError, struct.error):
        raise InvalidStateError from None
    state = BlindsState(small_blind, big_blind, known)
    is_possible = small_blind != big_blind and max(small_blind, big_blind, *known) in SEATS
    # Writing the state again checks the version, the checksum and every character at once.
    if not is_possible or encode_state(state) != text:
        raise InvalidStateError
    return state
