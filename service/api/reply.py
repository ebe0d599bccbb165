"""Turn an answer into bytes."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple, TypeAlias

import orjson
from flask import Response

from service.json_object import Json

JSON_TYPE, TEXT_TYPE = "application/json", "text/plain"
LOG_FIELDS = (
    "omaha_hilo.log_fields"  # the key of `RequestLogFields` in the WSGI environment
)

_BLOCK_BYTES = 256 * 1024
_PLAIN_BLOCKS = 16  # the rest are held compressed, since explanations can come to 100 MB


@dataclass(slots=True)
class RequestLogFields:
    """What the log and the metrics are told of a request, beyond its status."""

    error_code: str | None = None  # the first
    settled: int = 0  # of a batch's showdowns
    refused: int = 0

    @property
    def is_batch(self) -> bool:
        return bool(self.settled or self.refused)


class Listing(NamedTuple):
    """An object with long lists, which is never held whole. Such a list is given as an iterator.

    >>> encode(Listing([("hands", iter([{"n": 1}, {"n": 2}])), ("count", 2)]))
    b'{"hands":[{"n":1},{"n":2}],"count":2}\\n'
    """

    members: Iterable[tuple[str, object]]
    log_fields: RequestLogFields | None = None  # it is filled in as the members are made


Answer: TypeAlias = Json | Listing | str


@dataclass(frozen=True)
class PackedBody:
    """A whole response body, in blocks. It can be pickled, to come back from a helper process."""

    plain: list[bytes]
    compressed: list[bytes]

    def __iter__(self) -> Iterator[bytes]:
        return chain(self.plain, map(zlib.decompress, self.compressed))

    @property
    def bytes_held(self) -> int:
        return sum(map(len, chain(self.plain, self.compressed)))


def packed_reply(answer: Answer, media_type: str) -> Response:
    """Build all of a large response, so that any failure comes before its first byte is sent."""
    blocks = _in_blocks(_pieces(answer))
    plain, compressed = list(islice(blocks, _PLAIN_BLOCKS)), []
    length = sum(map(len, plain))
    for block in blocks:
        length += len(block)
        compressed.append(zlib.compress(block, level=1))
    headers = {"Content-Length": str(length)}
    return Response(PackedBody(plain, compressed), headers=headers, mimetype=media_type)


def log_fields_of(answer: Answer) -> RequestLogFields | None:
    return answer.log_fields if isinstance(answer, Listing) else None


def encode(answer: Answer) -> bytes:
    if isinstance(answer, str):
        return answer.encode()
    if isinstance(answer, Listing):
        return b"".join(_pieces(answer))
    return orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)


def reply(answer: Answer, status: int = 200, media_type: str = JSON_TYPE) -> Response:
    return Response(encode(answer), status, mimetype=media_type)


def _pieces(answer: Answer) -> Iterator[bytes]:
    if not isinstance(answer, Listing):
        yield encode(answer)
        return
    for n, (name, value) in enumerate(answer.members):
        yield b"%b%b:" % (b"," if n else b"{", orjson.dumps(name))
        yield from _list_pieces(value) if isinstance(value, Iterator) else [orjson.dumps(value)]
    yield b"}\n"


def _list_pieces(items: Iterator[object]) -> Iterator[bytes]:
    yield b"["
    for n, item in enumerate(items):
        yield b"," + orjson.dumps(item) if n else orjson.dumps(item)
    yield b"]"


def _in_blocks(pieces: Iterable[bytes]) -> Iterator[bytes]:
    block = bytearray()
    for piece in pieces:
        if len(block) >= _BLOCK_BYTES:
            yield bytes(block)
            block.clear()
        block += piece
    yield bytes(block)
