"""Read a request's body and parse it as JSON, without rounding numbers or dropping keys."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal, InvalidOperation
from functools import partial
from itertools import accumulate
from typing import Any, NoReturn
from wsgiref.types import WSGIEnvironment

from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import get_content_length

from service.api.limits import MAX_CONTAINERS, MAX_LIGHT_BODY_BYTES, MAX_NESTING
from service.api.problems import RequestError, bad_body
from service.poker.text import quote

# A bare `curl -d` sends the form type, and a browser's fetch() sends text/plain.
_JSON_TYPES = frozenset(
    {"application/json", "text/json", "text/plain", "application/x-www-form-urlencoded", ""}
)

_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_DEPTH_STEPS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))


class JsonDecimal(Decimal):
    """A JSON number with a fraction or an exponent. Unlike a float, it keeps every digit."""

    def __int__(self) -> int:
        # A stock `fields.Int` would take minutes to convert 1e999999999, but handles this error.
        if self.adjusted() > sys.float_info.max_10_exp and self:
            raise OverflowError
        return super().__int__()


def unsupported_media_type(media_type: str) -> RequestError:
    """Make the error for a body whose content type cannot be JSON."""
    detail = f"The Content-Type is {quote(media_type)}. Send JSON, as application/json."
    return bad_body(415, "wrong_type", detail)


def too_large(limit: int) -> RequestError:
    """Make the error for a body that is over its route's limit."""
    detail = f"The body is over this route's limit of {limit // 1024} KiB. Send a smaller one."
    return bad_body(413, "out_of_range", detail)


def read_body(environ: WSGIEnvironment, limit: int, *, is_json: bool) -> Iterator[bytes]:
    """Yield a body in blocks. The first is over `MAX_LIGHT_BODY_BYTES` unless it is the last."""
    media_type = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
    if is_json and not (media_type in _JSON_TYPES or media_type.endswith("+json")):
        raise unsupported_media_type(media_type)
    coding = environ.get("HTTP_CONTENT_ENCODING", "").lower()
    if coding not in {"", "identity", "utf-8"}:  # some clients put the charset here
        detail = f"The Content-Encoding is {quote(coding)}. Send the body uncompressed."
        raise bad_body(415, "wrong_type", detail)
    length = get_content_length(environ)
    if length is None and not environ.get("wsgi.input_terminated"):
        return
    if length is not None and length > limit:
        raise too_large(limit)

    # Read one byte past the limit, to tell a chunked body that is too long from one that just fits.
    most, size = limit + 1 if length is None else length, 0
    while size < most and (block := _read(environ, min(most - size, MAX_LIGHT_BODY_BYTES + 1))):
        size += len(block)
        yield block
    if size > limit:
        raise too_large(limit)
    if size < (length or 0):
        raise _invalid(f"The body has {size} bytes, but its Content-Length is {length}.")


def _read(environ: WSGIEnvironment, size: int) -> bytes:
    try:
        data: bytes = environ["wsgi.input"].read(size)
    except HTTPException:
        raise
    except Exception as error:  # each WSGI server has its own errors for a broken chunk
        raise _invalid("The body is cut short, or one of its chunks is malformed.") from error
    return data


def parse_json(body: bytes) -> object:
    """Parse a body in UTF-8, UTF-16 or UTF-32, or raise `RequestError`."""
    text = _decode(body)
    if text.count("[") + text.count("{") > MAX_NESTING:
        _check_structure(_brackets(text))
    return _parse(text)


def _decode(body: bytes) -> str:
    try:
        return body.decode(json.detect_encoding(body))
    except UnicodeDecodeError as error:
        raise _invalid(
            f"The body is not valid {error.encoding.upper()} at byte {error.start}. "
            "Send it as UTF-8 or UTF-16."
        ) from error


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise _invalid(f"The key {quote(key)} is repeated in one object. Send it once.")
    return members


def _constant(name: str) -> NoReturn:
    raise _invalid(f"The body has {name}, which is not JSON. Send a whole number.")


# As a float, 4503599627370497.5 would pass for a whole number.
_decoder = partial(
    json.JSONDecoder, object_pairs_hook=_object, parse_constant=_constant, parse_float=JsonDecimal
)
_DECODER = _decoder()
_LONG_NUMBER_DECODER = _decoder(parse_int=JsonDecimal)


def _parse(text: str, decoder: json.JSONDecoder = _DECODER) -> object:
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        raise _invalid(_syntax_error(error)) from error
    except InvalidOperation as error:
        raise _invalid("A number's exponent is too large to read. Send a whole number.") from error
    except ValueError:
        # int() rejects thousands of digits. Parse them as a Decimal, so the error names the field.
        return _parse(text, _LONG_NUMBER_DECODER)


def _check_structure(brackets: bytes) -> None:
    # The parser's own limit differs between versions of Python.
    if max(accumulate(_DEPTH_STEPS[bracket] for bracket in brackets), default=0) > MAX_NESTING:
        raise _invalid(f"The body is nested over {MAX_NESTING} levels deep. Send a flatter one.")
    # An empty list or object is two bytes of JSON, but takes about fifty times that in memory.
    if brackets.count(b"[") + brackets.count(b"{") > MAX_CONTAINERS:
        detail = f"The body has over {MAX_CONTAINERS:,} lists and objects. Send fewer."
        raise bad_body(422, "out_of_range", detail)


def _brackets(text: str) -> bytes:
    """Return the brackets that are outside strings."""
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    # Most strings contain no bracket, so `translate` leaves only their two quotes.
    structure = unescaped.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    return b"".join(structure.split(b'"')[::2])


def _syntax_error(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "The body is empty. Send a JSON object."
    rest = error.doc[error.pos :]
    found = f"at {quote(rest)}" if rest.strip() else "where the body ends"
    if text.startswith("'") or '"' not in text:
        advice = "JSON needs double quotes, which a shell may have removed: try `curl -d @FILE`."
    elif text.startswith(("{\\", "%7B")):
        advice = "Send the JSON as it is, without escaping it."
    else:
        advice = "Send one JSON object, without comments or trailing commas."
    return (
        f"The body is not JSON: {error.msg.removesuffix(' at').lower()} "
        f"on line {error.lineno}, column {error.colno}, {found}. {advice}"
    )


def _invalid(detail: str) -> RequestError:
    return bad_body(400, "invalid_json", detail)
