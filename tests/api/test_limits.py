"""The schemas alone check these values, so the game never sees one that is out of its limits."""

import pytest

from tests.support.contract import errors
from tests.support.hands import QUARTERED, with_player
from tests.support.mutations import POSTS

REPLAY = POSTS["/v1/replay"][0]
UNPAID = {"board": QUARTERED["board"], "players": QUARTERED["players"]}


@pytest.mark.parametrize("path", ["/v1/showdown", "/v1/replay", "/v1/history", "/v1/equity"])
@pytest.mark.parametrize(
    ("change", "pointer", "code"),
    [
        ({"game": "holdem"}, "/game", "invalid_choice"),
        ({"rake": -1}, "/rake", "out_of_range"),
        ({"rules": {"chip": 0}}, "/rules/chip", "out_of_range"),
        ({"rules": {"odd_chips": "mine"}}, "/rules/odd_chips", "invalid_choice"),
        ({"rake_rule": {"basis_points": 10_001}}, "/rake_rule/basis_points", "out_of_range"),
        ({"rake_rule": {"basis_points": 1, "cap": -1}}, "/rake_rule/cap", "out_of_range"),
        (
            {"rake_rule": {"basis_points": 1, "rounding": "up"}},
            "/rake_rule/rounding",
            "invalid_choice",
        ),
    ],
)
def test_the_house_rules_have_limits(client, path, change, pointer, code):
    assert errors(client.post(path, json=POSTS[path][0] | change)) == [(pointer, code)]


@pytest.mark.parametrize(
    ("body", "pointer", "code"),
    [
        (QUARTERED | {"pot": -1}, "/pot", "out_of_range"),
        (with_player(1, status="away"), "/players/1/status", "invalid_choice"),
        (UNPAID | {"pots": [{"amount": -1, "eligible": ["A"]}]}, "/pots/0/amount", "out_of_range"),
        (UNPAID | {"pots": [{"amount": 1, "eligible": []}]}, "/pots/0/eligible", "out_of_range"),
    ],
)
def test_a_showdowns_money_has_limits(client, body, pointer, code):
    assert errors(client.post("/v1/showdown", json=body)) == [(pointer, code)]


@pytest.mark.parametrize(
    ("change", "pointer", "code"),
    [
        *(
            ({name: -1}, f"/{name}", "out_of_range")
            for name in ("small_blind", "ante", "big_blind_ante", "added")
        ),
        *(
            ({name: 0}, f"/{name}", "out_of_range")
            for name in ("big_blind", "max_bets", "bomb_pot")
        ),
        ({"betting": "spread"}, "/betting", "invalid_choice"),
        ({"posts": [{"player": "C", "kind": "tip"}]}, "/posts/0/kind", "invalid_choice"),
        ({"preflop_pot": {"antes": "x"}}, "/preflop_pot/antes", "invalid_choice"),
        ({"preflop_pot": {"blinds": "x"}}, "/preflop_pot/blinds", "invalid_choice"),
        ({"players": [{"stack": 9}, {"stack": 0}]}, "/players/1/stack", "out_of_range"),
        ({"players": [{"stack": 9}, {}]}, "/players/1/stack", "missing"),
    ],
)
def test_a_replays_stakes_have_limits(client, change, pointer, code):
    assert errors(client.post("/v1/replay", json=REPLAY | change)) == [(pointer, code)]
