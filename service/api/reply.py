"""Turn an answer into bytes."""

import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import chain, islice
from typing import TypeAlias

import orjson
from flask import Response

from service.json_object import Json

Answer: TypeAlias = Json | Iterator[bytes]  # an object, or a `listing`

JSON_TYPE = "application/json"
MAX_WHOLE_ANSWER_BYTES = 4 * 2**20  # a larger answer is sent in blocks of this size


def listing(key: str, items: Iterable[Json], rest: Callable[[], Json] = dict) -> Iterator[bytes]:
    """An object with one long list, in pieces. Its other members are asked for after the list.

    >>> b"".join(listing("hands", [{"n": 1}, {"n": 2}], lambda: {"count": 2}))
    b'{"hands":[{"n":1},{"n":2}],"count":2}\\n'
    """
    yield b"{%b:[" % orjson.dumps(key)
    for n, item in enumerate(items):
        yield b"," + orjson.dumps(item) if n else orjson.dumps(item)
    members = [b",%b:%b" % (orjson.dumps(name), orjson.dumps(v)) for name, v in rest().items()]
    yield b"]%b}\n" % b"".join(members)


def encode(answer: Answer) -> bytes:
    if isinstance(answer, dict):
        return orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)
    return b"".join(answer)


def in_blocks(answer: Answer) -> Iterator[bytes]:
    """Make all of an answer, so that a failure comes before any of it is sent. Then yield it."""
    packed, block = [], bytearray()
    for piece in [encode(answer)] if isinstance(answer, dict) else answer:
        if len(block) > MAX_WHOLE_ANSWER_BYTES:
            packed.append(zlib.compress(block, level=1))  # explanations can come to 100 MB
            block.clear()
        block += piece
    yield from map(zlib.decompress, packed)
    yield bytes(block)


def json_reply(answer: Answer, status: int = 200, media_type: str = JSON_TYPE) -> Response:
    return Response(encode(answer), status, content_type=media_type)


def blocks_reply(blocks: Generator[bytes, None, None]) -> Response:
    start = list(islice(blocks, 2))
    response = Response(chain(start, blocks) if start[1:] else start[0], content_type=JSON_TYPE)
    response.call_on_close(blocks.close)
    return response
