"""The statuses other than 200, each with a problem that the service really sends."""

from collections.abc import Callable
from typing import NamedTuple

from service.api.limits import MAX_BODY_BYTES, MAX_REQUEST_LINE_BYTES
from service.api.problems import BUSY, FAILED, URL_TOO_LONG, RefusalError, problem
from service.api.requests.body import not_for_json, too_large
from service.api.requests.hands import BoardRequestSchema
from service.api.requests.json_text import parse_json
from service.api.requests.request_schema import load_request
from service.json_object import Json

# What a gateway may answer in the service's place, on any route.
GATEWAY = {
    405: ("WrongMethod", "The method is not allowed."),
    429: ("TooManyRequests", "The gateway's limit on this caller's rate is reached."),
    431: ("HeadersTooLarge", "The headers are too large."),
    501: ("NotImplemented", "The gateway does not know the transfer coding."),
    502: ("BadGateway", "No replica answered."),
    504: ("GatewayTimeout", "No replica answered in time."),
    505: ("WrongHttpVersion", "The gateway does not speak that version of HTTP."),
}


class Refusal(NamedTuple):
    name: str
    description: str
    example: Json


def refusals() -> dict[int, Refusal]:
    listed = [
        Refusal(
            "NotJson",
            "The body is cut short or is not JSON, or has a repeated key, `NaN` or absurd nesting.",
            _caught(lambda: parse_json(b'{"pot": 120, "pot": 12}')),
        ),
        Refusal(
            "TooLarge", "The body is over the route's limit.", too_large(MAX_BODY_BYTES).problem
        ),
        Refusal(
            "UrlTooLong",
            f"The request line is over {MAX_REQUEST_LINE_BYTES:,} bytes.",
            problem(414, URL_TOO_LONG),
        ),
        Refusal(
            "WrongMediaType",
            "The body is compressed, or its content type is not for JSON.",
            not_for_json("application/xml").problem,
        ),
        Refusal(
            "Unprocessable",
            "The request breaks this contract or the rules of the game.",
            _caught(lambda: load_request(BoardRequestSchema(), {"board": "2c 3d"})),
        ),
        Refusal("Failure", "The service failed.", problem(500, FAILED)),
        Refusal(
            "Busy",
            "Too many heavy requests are waiting, or the replica is stopping.",
            problem(503, BUSY),
        ),
        *(Refusal(name, text, problem(status, text)) for status, (name, text) in GATEWAY.items()),
    ]
    return {refusal.example["status"]: refusal for refusal in listed}


def _caught(attempt: Callable[[], object]) -> Json:
    try:
        attempt()
    except RefusalError as refusal:
        return refusal.problem
    raise AssertionError("the example was accepted")
