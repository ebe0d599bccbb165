"""The rules that span several fields, as JSON Schema. Tests hold them against the validator."""

from typing import Any, TypeAlias

from service.api.schemas.fields import CardList
from service.poker.betting.round import WAGERS
from service.poker.cards import BOARD_SIZE, HOLE_SIZES

Rule: TypeAlias = dict[str, Any]  # a `CardList` in it stands for that field's schema


def _given(name: str) -> Rule:
    return {"required": [name], "properties": {name: {"not": {"type": "null"}}}}


def _is(name: str, *values: str) -> Rule:
    return {"required": [name], "properties": {name: {"enum": list(values)}}}


def _every_player(rule: Rule) -> Rule:
    return {"properties": {"players": {"items": rule}}}


def _some_players(rule: Rule) -> Rule:
    return {"properties": {"players": {"contains": rule}}}


_ONE_BOARD_FIELD = {
    "description": "`board` and `boards` do not go together.",
    "not": {"allOf": [_given("board"), _given("boards")]},
}
_SEATS = {
    "description": "Seats are for all players or none.",
    "if": _some_players(_given("seat")),
    "then": _every_player(_given("seat")),
}
_EVEN_HOLES = {
    "description": "Every hole has the same number of cards.",
    "anyOf": [
        _every_player({"properties": {"hole": {"anyOf": [CardList([size]), {"type": "null"}]}}})
        for size in HOLE_SIZES
    ],
}
_ONE_POT_FIELD = {
    "description": "`pot` and `pots` do not go together.",
    "not": {"allOf": [_given("pot"), _given("pots")]},
}
_CONTRIBUTIONS = {
    "description": "Contributions rule out `pot` and `pots`, and all who have not folded need one.",
    "if": {
        "anyOf": [
            _given("added"),
            _some_players({"anyOf": [_given("contribution"), _given("dead")]}),
        ]
    },
    "then": {
        "not": {"anyOf": [_given("pot"), _given("pots")]},
        **_every_player({"anyOf": [_given("contribution"), _is("status", "folded")]}),
    },
}
_GAVE_UP = _is("status", "folded", "mucked")
_AT_MOST_ONE_LIVE = {"contains": {"not": _GAVE_UP}, "minContains": 0, "maxContains": 1}
_WHOLE_BOARD = CardList([BOARD_SIZE])
_CONTEST = {
    "description": "Two or more live players need their hole cards and whole boards.",
    # Not `if` and `then`: Schemathesis cannot negate a count, and would skip the route.
    "anyOf": [
        {
            **_every_player({"anyOf": [_given("hole"), _GAVE_UP]}),
            "anyOf": [
                {"required": ["board"], "properties": {"board": _WHOLE_BOARD}},
                {
                    "required": ["boards"],
                    "properties": {"boards": {"type": "array", "items": _WHOLE_BOARD}},
                },
            ],
        },
        {"properties": {"players": _AT_MOST_ONE_LIVE}},
    ],
}
_WAGER = {
    "description": "A bet or raise has `to`, and no other action does.",
    "if": _is("action", *WAGERS),
    "then": _given("to"),
    "else": {"not": _given("to")},
}

FIELD_RULES: dict[str, list[Rule]] = {
    "ShowdownRequest": [
        _ONE_BOARD_FIELD,
        _SEATS,
        _EVEN_HOLES,
        _ONE_POT_FIELD,
        _CONTRIBUTIONS,
        _CONTEST,
    ],
    "ReplayRequest": [_ONE_BOARD_FIELD, _SEATS, _EVEN_HOLES],
    "EquityRequest": [_EVEN_HOLES],
    "Action": [_WAGER],
}
