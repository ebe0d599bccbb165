"""The interface between the application, which detects heavy requests, and the server."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from flask import Response

# A `light` request takes milliseconds, a `short` one tenths of a second, and a `long` one longer.
RequestCost: TypeAlias = Literal["light", "short", "long"]


class HeavyRequest(NamedTuple):
    """A request that the application hands to the server, because it may take a long time."""

    body: Iterator[bytes]  # Most of the blocks may not have arrived yet.
    cost: RequestCost  # The estimate is made from the start of the body.
    respond: Callable[[bytes], Response]  # Given the whole body, it does the work in this process.


RunHeavy: TypeAlias = Callable[[HeavyRequest], Response]


def run_here(request: HeavyRequest) -> Response:
    """Do a heavy request's work in the current process and thread."""
    return request.respond(b"".join(request.body))
