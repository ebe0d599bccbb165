"""Read bytes as JSON, exactly or not at all."""

import json
from collections import Counter
from decimal import Decimal, InvalidOperation
from functools import partial
from itertools import accumulate
from typing import Any, NoReturn

from service.api.limits import MAX_CONTAINERS, MAX_NESTING
from service.api.problems import RefusalError, bad_body
from service.poker.text import quote

_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_DEPTH_STEPS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))


def parse_json(body: bytes) -> object:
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
    except InvalidOperation as error:
        raise _invalid("A number's exponent is too large to read. Send a whole number.") from error
    except ValueError:
        # int() refuses thousands of digits. Read them all the same, so that the field is named.
        return _parse(text, _LONG_NUMBER_DECODER)


def _check_structure(brackets: bytes) -> None:
    # The parser's own limit differs between versions of Python.
    if max(accumulate(_DEPTH_STEPS[bracket] for bracket in brackets), default=0) > MAX_NESTING:
        raise _invalid(f"The body is nested over {MAX_NESTING} levels deep. No request needs ten.")
    # Each takes two bytes to write, and fifty times as many to hold.
    if brackets.count(b"[") + brackets.count(b"{") > MAX_CONTAINERS:
        detail = f"The body has over {MAX_CONTAINERS:,} lists and objects. Send fewer."
        raise bad_body(422, "out_of_range", detail)


def _brackets(text: str) -> bytes:
    """The brackets that are outside strings."""
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    # Most strings hold no bracket, and so have shrunk to a pair of quotes.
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


def _invalid(detail: str) -> RefusalError:
    return bad_body(400, "invalid_json", detail)
