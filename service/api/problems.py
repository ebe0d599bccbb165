"""Describe every failure as an RFC 9457 problem."""

from collections.abc import Iterable, Mapping, Sequence
from http import HTTPStatus
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeAlias

import orjson

from service.api.limits import MAX_REQUEST_LINE_BYTES
from service.json_object import Json
from service.poker.errors import FieldPath, HandError, HandErrorCode, InvalidHandError, field_name
from service.poker.text import pluralize, truncate

ErrorCode: TypeAlias = Literal[
    "invalid_json", "unknown_field", "wrong_type", "unknown_format", HandErrorCode
]

MAX_ERRORS = 20
MAX_ERRORS_BYTES = 8000  # This keeps a whole error response under 10 KB.

PROBLEM_TYPE = "application/problem+json"
URL_TOO_LONG = f"The request line is over {MAX_REQUEST_LINE_BYTES} bytes. Send a shorter URL."
RETRY_AFTER_SECONDS = 5
SEND_AGAIN = f"and nothing was settled. Send the request again in {RETRY_AFTER_SECONDS} seconds."
BUSY = f"Too many heavy requests are waiting, {SEND_AGAIN}"
FAILED = "The service failed, and nothing was settled. Report this with the X-Request-ID."

_TITLES = {
    **{status.value: status.phrase for status in HTTPStatus},
    413: "Content Too Large",
    414: "URI Too Long",
    422: "Unprocessable Content",
    499: "Client Closed Request",
}

# What the client should do about each error that the game finds, by field name and error code.
Advice: TypeAlias = Mapping[tuple[str, ErrorCode], str]

_ADVICE: Advice = {
    ("board", "card_count"): "Send the whole board.",
    ("board", "missing"): 'Send the board that was dealt, or "board": "" if there was no flop.',
    ("boards", "card_count"): "Send every board with the same number of cards.",
    ("bomb_pot", "conflict"): "Leave out either `bomb_pot` or those fields.",
    ("dead_cards", "card_count"): "Send fewer dead cards.",
    ("eligible", "duplicate_id"): "List each player once.",
    ("eligible", "no_claimant"): "The last player left in must have the status `live`.",
    ("eligible", "unknown_player"): "Send a player's id.",
    ("hole", "card_count"): "Send the same number of cards for every player.",
    ("hole", "missing"): "Send all of the player's hole cards.",
    ("id", "duplicate_id"): "Give each player a different id. The default id is the seat number.",
    ("player", "unknown_player"): "Send a player's id.",
    ("players", "card_count"): "Send fewer players.",
    ("players", "empty_range"): "Send wider ranges, or fewer players.",
    ("players", "no_claimant"): "The last player left in must have the status `live`.",
    ("players", "out_of_range"): "Count the amounts in a larger unit.",
    ("posts", "missing"): "Send a `big_blind` post too.",
    ("pots", "out_of_range"): "Count the amounts in a larger unit.",
    ("rake", "out_of_range"): "Send a rake that is no larger than the pots.",
    ("range", "conflict"): "Leave the range out.",
    ("seat", "duplicate_seat"): "Give each player a different seat.",
}


class ErrorDetail(NamedTuple):
    """One entry of a problem's `errors`, which says what is wrong and where in the request."""

    path: FieldPath
    code: ErrorCode
    detail: str
    message: str | None = None  # the error, worded for the person who typed the hand


class RequestError(Exception):
    """The request is invalid. `problem` is the response body, which lists the first errors."""

    def __init__(self, status: int, errors: Iterable[ErrorDetail]) -> None:
        found = list(islice(errors, MAX_ERRORS + 1))
        super().__init__(status, found)  # pickle rebuilds the exception from these arguments.
        self.errors = found
        listed = list(map(_dump_error, found[:MAX_ERRORS]))
        while len(orjson.dumps(listed)) > MAX_ERRORS_BYTES:
            listed.pop()
        detail = listed[0]["detail"]
        if len(listed) < len(found):
            detail += f" Only the first {len(listed)} errors are listed."
        elif len(listed) > 1:
            detail += f" See `errors` for {pluralize(len(listed) - 1, 'more error')}."
        self.problem = problem(status, detail, listed)


def bad_body(status: int, code: ErrorCode, detail: str) -> RequestError:
    """Make the error for a body that is wrong as a whole."""
    return RequestError(status, [ErrorDetail((), code, detail)])


def problem(status: int, detail: str, errors: Sequence[object] = ()) -> Json:
    """Build the JSON body of an error response."""
    return {
        "type": "about:blank",
        "title": _TITLES[status],
        "status": status,
        "detail": detail,
        "errors": list(errors),
    }


def invalid_hand(error: InvalidHandError, sent: Any, advice: Advice) -> RequestError:
    """Convert the game's errors to a `RequestError`, adding pointers and advice on what to send.

    `sent` is the parsed body, and `advice` overrides the default advice.
    """
    return RequestError(422, (_locate(each, sent, advice) for each in error.errors))


def pointer(path: FieldPath) -> str:
    """Write a path as an RFC 6901 JSON pointer.

    >>> pointer(("players", 1, "a/b"))
    '/players/1/a~1b'
    """
    return "".join("/" + truncate(str(step)).replace("~", "~0").replace("/", "~1") for step in path)


def _locate(error: HandError, sent: dict[str, object], route_advice: Advice) -> ErrorDetail:
    path, code, detail = error
    if path[0] == "boards" and sent.get("boards") is None:
        path = ("board",)
    kind = field_name(path), code
    advice = route_advice.get(kind) or _ADVICE.get(kind, "")
    return ErrorDetail(path, code, f"{pointer(path)}: {detail} {advice}".rstrip(), detail)


def _dump_error(error: ErrorDetail) -> Json:
    dumped = {"pointer": pointer(error.path), "code": error.code, "detail": error.detail}
    return dumped | {"message": error.message} if error.message else dumped
