"""Requests that may take long. The application picks them out, and the server runs them."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from flask import Response

# A `light` request takes milliseconds, a `short` one tenths of a second, and a `long` one any time.
RequestCost: TypeAlias = Literal["light", "short", "long"]


class HeavyRequest(NamedTuple):
    """The current request, once the application has found that it is not light."""

    body: Iterator[bytes]  # Most of the blocks may not have arrived yet.
    cost: RequestCost  # The estimate is made from the start of the body.
    respond: Callable[[bytes], Response]  # It does the work in this process, given the whole body.


RunHeavy: TypeAlias = Callable[[HeavyRequest], Response]


def run_here(request: HeavyRequest) -> Response:
    """Do a heavy request's work in the current process and thread."""
    return request.respond(b"".join(request.body))
