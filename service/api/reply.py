"""Turn an answer into bytes: in one piece if it is small, and as it is made if it is large."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

import orjson
from flask import Response

from service.api.heavy import pause

Json: TypeAlias = dict[str, Any]

JSON_TYPE = "application/json"
MAX_WHOLE_ANSWER_BYTES = 4 * 1024 * 1024  # a larger answer is sent as it is made


def json_reply(answer: Json, status: int = 200, media_type: str = JSON_TYPE) -> Response:
    body = orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)
    return Response(body, status, content_type=media_type)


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


def pieces_reply(pieces: Iterator[bytes], done: Callable[[], None]) -> Response:
    """`done` is called once no more pieces will be made, and perhaps again."""
    start = bytearray()
    for piece in pieces:
        pause()
        start += piece
        if len(start) > MAX_WHOLE_ANSWER_BYTES:
            response = Response(_stream(start, pieces, done), content_type=JSON_TYPE)
            response.call_on_close(done)
            return response
    done()
    return Response(bytes(start), content_type=JSON_TYPE)


def _stream(start: bytearray, rest: Iterator[bytes], done: Callable[[], None]) -> Iterator[bytes]:
    try:
        yield bytes(start)
        start.clear()
        yield from rest
    finally:
        done()
