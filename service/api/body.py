"""Read a request's body as JSON, exactly or not at all."""

import json
from collections import Counter
from decimal import Decimal, InvalidOperation
from functools import partial
from typing import Any, NoReturn
from wsgiref.types import WSGIEnvironment

from werkzeug.wsgi import get_content_length

from service.api.limits import MAX_NESTING
from service.api.problems import BodyError
from service.poker.text import quote

# A bare `curl -d` sends the form type, and a browser's fetch() sends text/plain.
_JSON_TYPES = frozenset(
    {"application/json", "text/json", "text/plain", "application/x-www-form-urlencoded", ""}
)


def read_json(environ: WSGIEnvironment, limit: int) -> object:
    _check_format(environ)
    text = _decode(_read(environ, limit))
    value = _parse(text)
    # The parser's own limit differs between versions of Python.
    if text.count("[") + text.count("{") > MAX_NESTING and _nesting(value) > MAX_NESTING:
        raise _too_deep()
    return value


def _check_format(environ: WSGIEnvironment) -> None:
    media_type = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
    if media_type not in _JSON_TYPES and not media_type.endswith("+json"):
        detail = f"The Content-Type is {quote(media_type)}. Send JSON, as application/json."
        raise BodyError(415, "wrong_type", detail)
    coding = environ.get("HTTP_CONTENT_ENCODING", "").lower()
    if coding not in {"", "identity", "utf-8"}:  # some clients put the charset here
        detail = f"The Content-Encoding is {quote(coding)}. Send the body uncompressed."
        raise BodyError(415, "wrong_type", detail)


def _read(environ: WSGIEnvironment, limit: int) -> bytes:
    length = get_content_length(environ)
    if length is None and not environ.get("wsgi.input_terminated"):
        return b""
    if length is not None and length > limit:
        raise _too_large(limit)
    try:
        # Only a byte past the limit tells a chunked body that is too long from one that just fits.
        body: bytes = environ["wsgi.input"].read(limit + 1 if length is None else length)
    except Exception as error:  # each WSGI server has its own errors for a broken chunk
        raise _invalid("The body is cut short, or one of its chunks is malformed.") from error
    if len(body) > limit:
        raise _too_large(limit)
    if len(body) < (length or 0):
        raise _invalid(f"The body has {len(body)} bytes, but its Content-Length is {length}.")
    return body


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


# Decimal keeps every digit: as a float, 4503599627370497.5 would pass for a whole number.
_decoder = partial(
    json.JSONDecoder, object_pairs_hook=_object, parse_constant=_constant, parse_float=Decimal
)
_DECODER = _decoder()
_LONG_NUMBER_DECODER = _decoder(parse_int=Decimal)


def _parse(text: str, decoder: json.JSONDecoder = _DECODER) -> object:
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        raise _invalid(_syntax_error(error)) from error
    except RecursionError as error:
        raise _too_deep() from error
    except InvalidOperation as error:
        raise _invalid("A number's exponent is too large to read. Send a whole number.") from error
    except ValueError:
        # int() refuses thousands of digits. Read them all the same, so that the field is named.
        return _parse(text, _LONG_NUMBER_DECODER)


def _nesting(value: object) -> int:
    depth, level = 0, [value]
    while containers := [item for item in level if type(item) is dict or type(item) is list]:
        depth, level = depth + 1, []
        for container in containers:
            level += container.values() if isinstance(container, dict) else container
    return depth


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


def _invalid(detail: str) -> BodyError:
    return BodyError(400, "invalid_json", detail)


def _too_deep() -> BodyError:
    return _invalid(f"The body is nested over {MAX_NESTING} levels deep. No request needs ten.")


def _too_large(limit: int) -> BodyError:
    detail = f"The body is over this route's limit of {limit // 1024} KiB. Send a smaller one."
    return BodyError(413, "out_of_range", detail)
