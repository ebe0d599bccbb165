"""Encode what a view returns as a Flask response."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple, TypeAlias

import orjson
from flask import Response

from service.json_object import Json

JSON_TYPE = "application/json"
LOG_FIELDS = "omaha_hilo.log_fields"  # the key of `RequestLogFields` in the WSGI environment

_BLOCK_BYTES = 256 * 1024
_PLAIN_BLOCKS = 16  # Later blocks are compressed in memory, since explanations can reach 100 MB.


@dataclass(slots=True)
class RequestLogFields:
    """The facts about a request that the log and the metrics record, besides its status."""

    error_code: str | None = None  # the code of the first error
    settled: int = 0  # the valid showdowns in a batch
    refused: int = 0  # the invalid showdowns in a batch

    @property
    def is_batch(self) -> bool:
        """Whether the request was a batch whose showdowns were counted."""
        return bool(self.settled or self.refused)


class StreamedObject(NamedTuple):
    """A JSON object that is encoded piece by piece. Each long list is given as an iterator.

    >>> encode(StreamedObject([("hands", iter([{"n": 1}, {"n": 2}])), ("count", 2)]))
    b'{"hands":[{"n":1},{"n":2}],"count":2}\\n'
    """

    members: Iterable[tuple[str, object]]
    log_fields: RequestLogFields | None = None  # filled in as the members are encoded


ResponseBody: TypeAlias = Json | StreamedObject | str


@dataclass(frozen=True)
class PackedBody:
    """A whole response body, in blocks. It can be pickled, to come back from a helper process."""

    plain: list[bytes]
    compressed: list[bytes]

    def __iter__(self) -> Iterator[bytes]:
        return chain(self.plain, map(zlib.decompress, self.compressed))

    @property
    def bytes_held(self) -> int:
        """The memory that the blocks take, which is less than the body's length if compressed."""
        return sum(map(len, chain(self.plain, self.compressed)))


def packed_response(body: ResponseBody, media_type: str) -> Response:
    """Build all of a large response, so that any failure comes before its first byte is sent."""
    blocks = _in_blocks(_pieces(body))
    plain, compressed = list(islice(blocks, _PLAIN_BLOCKS)), []
    length = sum(map(len, plain))
    for block in blocks:
        length += len(block)
        compressed.append(zlib.compress(block, level=1))
    headers = {"Content-Length": str(length)}
    return Response(PackedBody(plain, compressed), headers=headers, mimetype=media_type)


def encode(body: ResponseBody) -> bytes:
    """Encode text as UTF-8, and any other body as one line of JSON."""
    if isinstance(body, str):
        return body.encode()
    if isinstance(body, StreamedObject):
        return b"".join(_pieces(body))
    return orjson.dumps(body, option=orjson.OPT_APPEND_NEWLINE)


def plain_response(body: ResponseBody, status: int = 200, media_type: str = JSON_TYPE) -> Response:
    """Build a response whose body is small enough to hold in one piece."""
    return Response(encode(body), status, mimetype=media_type)


def _pieces(body: ResponseBody) -> Iterator[bytes]:
    if not isinstance(body, StreamedObject):
        yield encode(body)
        return
    for n, (name, value) in enumerate(body.members):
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
