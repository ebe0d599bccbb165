"""Read a request's body, whole or not at all."""

from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from marshmallow import Schema
from werkzeug.wsgi import get_content_length

from service.api.heavy import MAX_LIGHT_BODY_BYTES, Turn
from service.api.json_text import parse_json
from service.api.limits import MAX_BODY_BYTES
from service.api.problems import RefusalError, bad_body
from service.poker.text import quote

# A bare `curl -d` sends the form type, and a browser's fetch() sends text/plain.
_JSON_TYPES = frozenset(
    {"application/json", "text/json", "text/plain", "application/x-www-form-urlencoded", ""}
)


class JsonBody(NamedTuple):
    schema: Schema
    limit: int = MAX_BODY_BYTES

    def read(self, environ: WSGIEnvironment, turn: Turn) -> object:
        media_type = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
        if media_type not in _JSON_TYPES and not media_type.endswith("+json"):
            raise not_for_json(media_type)
        return parse_json(_read(environ, self.limit, turn))


class FileBody(NamedTuple):
    """A file as it lies on disk, under any content type."""

    description: str
    limit: int

    def read(self, environ: WSGIEnvironment, turn: Turn) -> bytes:
        return _read(environ, self.limit, turn)


def not_for_json(media_type: str) -> RefusalError:
    detail = f"The Content-Type is {quote(media_type)}. Send JSON, as application/json."
    return bad_body(415, "wrong_type", detail)


def too_large(limit: int) -> RefusalError:
    detail = f"The body is over this route's limit of {limit // 1024} KiB. Send a smaller one."
    return bad_body(413, "out_of_range", detail)


def _read(environ: WSGIEnvironment, limit: int, turn: Turn) -> bytes:
    coding = environ.get("HTTP_CONTENT_ENCODING", "").lower()
    if coding not in {"", "identity", "utf-8"}:  # some clients put the charset here
        detail = f"The Content-Encoding is {quote(coding)}. Send the body uncompressed."
        raise bad_body(415, "wrong_type", detail)
    length = get_content_length(environ)
    if length is None and not environ.get("wsgi.input_terminated"):
        return b""
    if length is not None and length > limit:
        raise too_large(limit)

    # Only a byte past a limit tells a chunked body that is too long from one that just fits.
    most = limit + 1 if length is None else length
    body = _next_bytes(environ, min(most, MAX_LIGHT_BODY_BYTES + 1))
    if len(body) > MAX_LIGHT_BODY_BYTES:
        turn.take()  # before the rest is read, so that those who wait hold no memory
        body += _next_bytes(environ, most - len(body))
        turn.take()  # a hang-up shows only once the body is read
    if len(body) > limit:
        raise too_large(limit)
    if len(body) < (length or 0):
        detail = f"The body has {len(body)} bytes, but its Content-Length is {length}."
        raise bad_body(400, "invalid_json", detail)
    return body


def _next_bytes(environ: WSGIEnvironment, size: int) -> bytes:
    try:
        data: bytes = environ["wsgi.input"].read(size)
    except Exception as error:  # each WSGI server has its own errors for a broken chunk
        detail = "The body is cut short, or one of its chunks is malformed."
        raise bad_body(400, "invalid_json", detail) from error
    return data
