"""Read a request's body, whole or not at all."""

from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from marshmallow import Schema
from werkzeug.wsgi import get_content_length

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


class Upload:
    """A body as it arrives. What its headers show to be wrong is refused at once."""

    def __init__(self, environ: WSGIEnvironment, expected: JsonBody | FileBody) -> None:
        media_type = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
        is_json = media_type in _JSON_TYPES or media_type.endswith("+json")
        if isinstance(expected, JsonBody) and not is_json:
            raise not_for_json(media_type)
        coding = environ.get("HTTP_CONTENT_ENCODING", "").lower()
        if coding not in {"", "identity", "utf-8"}:  # some clients put the charset here
            detail = f"The Content-Encoding is {quote(coding)}. Send the body uncompressed."
            raise bad_body(415, "wrong_type", detail)
        self._stream, self._limit, self._body = environ["wsgi.input"], expected.limit, b""
        self._length = get_content_length(environ)
        if self._length is None and not environ.get("wsgi.input_terminated"):
            self._length = 0
        if (self._length or 0) > self._limit:
            raise too_large(self._limit)

    def is_within(self, size: int) -> bool:
        """Read up to one byte past a size, which alone tells of a chunked body that is longer."""
        most = size + 1 if self._length is None else min(size + 1, self._length)
        try:
            if most > len(self._body):
                self._body += self._stream.read(most - len(self._body))
        except Exception as error:  # each WSGI server has its own errors for a broken chunk
            detail = "The body is cut short, or one of its chunks is malformed."
            raise bad_body(400, "invalid_json", detail) from error
        return len(self._body) <= size

    def whole(self) -> bytes:
        if not self.is_within(self._limit):
            raise too_large(self._limit)
        if len(self._body) < (self._length or 0):
            detail = (
                f"The body has {len(self._body)} bytes, but its Content-Length is {self._length}."
            )
            raise bad_body(400, "invalid_json", detail)
        return self._body
