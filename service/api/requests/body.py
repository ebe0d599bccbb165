"""Read a request's body, whole or not at all."""

from collections.abc import Iterator
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from marshmallow import Schema
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import get_content_length

from service.api.limits import MAX_BODY_BYTES, MAX_LIGHT_BODY_BYTES
from service.api.problems import RefusalError, bad_body
from service.poker.text import quote

# A bare `curl -d` sends the form type, and a browser's fetch() sends text/plain.
_JSON_TYPES = frozenset(
    {"application/json", "text/json", "text/plain", "application/x-www-form-urlencoded", ""}
)


class JsonBody(NamedTuple):
    schema: Schema
    limit: int = MAX_BODY_BYTES


class FileBody(NamedTuple):
    """A file as it lies on disk, under any content type."""

    description: str
    limit: int


def not_for_json(media_type: str) -> RefusalError:
    detail = f"The Content-Type is {quote(media_type)}. Send JSON, as application/json."
    return bad_body(415, "wrong_type", detail)


def too_large(limit: int) -> RefusalError:
    detail = f"The body is over this route's limit of {limit // 1024} KiB. Send a smaller one."
    return bad_body(413, "out_of_range", detail)


def read_body(environ: WSGIEnvironment, expected: JsonBody | FileBody) -> Iterator[bytes]:
    """Yield a body in blocks. The first is over `MAX_LIGHT_BODY_BYTES` unless it is the last."""
    media_type = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
    is_json = media_type in _JSON_TYPES or media_type.endswith("+json")
    if isinstance(expected, JsonBody) and not is_json:
        raise not_for_json(media_type)
    coding = environ.get("HTTP_CONTENT_ENCODING", "").lower()
    if coding not in {"", "identity", "utf-8"}:  # some clients put the charset here
        detail = f"The Content-Encoding is {quote(coding)}. Send the body uncompressed."
        raise bad_body(415, "wrong_type", detail)
    length = get_content_length(environ)
    if length is None and not environ.get("wsgi.input_terminated"):
        return
    if length is not None and length > expected.limit:
        raise too_large(expected.limit)

    # Only a byte past a limit tells a chunked body that is too long from one that just fits.
    most, size = expected.limit + 1 if length is None else length, 0
    while size < most and (block := _read(environ, min(most - size, MAX_LIGHT_BODY_BYTES + 1))):
        size += len(block)
        yield block
    if size > expected.limit:
        raise too_large(expected.limit)
    if size < (length or 0):
        detail = f"The body has {size} bytes, but its Content-Length is {length}."
        raise bad_body(400, "invalid_json", detail)


def _read(environ: WSGIEnvironment, size: int) -> bytes:
    try:
        data: bytes = environ["wsgi.input"].read(size)
    except HTTPException:
        raise
    except Exception as error:  # each WSGI server has its own errors for a broken chunk
        detail = "The body is cut short, or one of its chunks is malformed."
        raise bad_body(400, "invalid_json", detail) from error
    return data
