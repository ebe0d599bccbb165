"""What is wrong with a request, and where in it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from service.poker import faults
from service.poker.faults import Fault, Path, field_of
from service.poker.text import clip

ErrorCode: TypeAlias = Literal[
    "invalid_json", "unknown_field", "wrong_type", "unknown_format", faults.FaultCode
]

# What to do about a fault in the game, by the field that it is in.
Advice: TypeAlias = Mapping[tuple[str, ErrorCode], str]

_ADVICE: Advice = {
    ("board", "card_count"): "Send the whole board.",
    ("boards", "card_count"): "Send every board with the same number of cards.",
    ("bomb_pot", "conflict"): "Send one or the other.",
    ("dead_cards", "card_count"): "Send fewer dead cards.",
    ("eligible", "duplicate_id"): "List a player once.",
    ("eligible", "no_claimant"): "Leave the last of them live.",
    ("eligible", "unknown_player"): "Send a player's id.",
    ("hole", "card_count"): "Send the same number for every player.",
    ("hole", "missing"): "Send all of its cards.",
    ("id", "duplicate_id"): "Give each their own. A player without one goes by their seat number.",
    ("player", "unknown_player"): "Send a player's id.",
    ("last_big_blind_seat", "conflict"): "Send one or the other.",
    ("players", "card_count"): "Send fewer players.",
    ("players", "empty_range"): "Widen them, or send fewer.",
    ("players", "no_claimant"): "Leave the last of them live.",
    ("players", "out_of_range"): "Count in a larger unit.",
    ("posts", "missing"): "Send a `big_blind` post too.",
    ("pots", "out_of_range"): "Count in a larger unit.",
    ("rake", "out_of_range"): "Send at most that.",
    ("range", "conflict"): "Leave the range out.",
    ("seat", "duplicate_seat"): "Give each their own.",
}


class Error(NamedTuple):
    path: Path
    code: ErrorCode
    detail: str
    message: str | None = None  # for whoever typed the hand


def from_game(fault: Fault, sent: dict[str, object], own_advice: Advice) -> Error:
    """Say where a fault of the game is in the request, and what to send instead."""
    path, code, detail = fault
    if path[0] == "boards" and sent.get("boards") is None:
        path = ("board",)
    kind = field_of(path), code
    advice = own_advice.get(kind) or _ADVICE.get(kind, "")
    return Error(path, code, f"{pointer(path)}: {detail} {advice}".rstrip(), detail)


def pointer(path: Path) -> str:
    """Write a path as an RFC 6901 JSON pointer.

    >>> pointer(("players", 1, "a/b"))
    '/players/1/a~1b'
    """
    return "".join("/" + clip(str(step)).replace("~", "~0").replace("/", "~1") for step in path)
