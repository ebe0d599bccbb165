"""Work that may take long. The application says which it is, and its host says where it is done."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from service.api.reply import Answer, PackedAnswer, pack

# `light` work takes milliseconds, `short` work should take tenths of a second, and `long` any time.
Weight: TypeAlias = Literal["light", "short", "long"]


class HeavyRequest(NamedTuple):
    path: str
    ask: Callable[[bytes, Mapping[str, Any]], Answer]  # the route's
    body: Iterator[bytes]  # most of it may be still to come
    options: Mapping[str, Any]
    weight: Weight  # as far as the start of the body tells


RunHeavy: TypeAlias = Callable[[HeavyRequest], PackedAnswer]


def run_here(request: HeavyRequest) -> PackedAnswer:
    """Do the work in the caller's own thread."""
    return pack(request.ask(b"".join(request.body), request.options))
