from random import Random

import pytest

from tests.support.blinds import SEATED, random_lineups
from tests.support.contract import errors

PATH = "/v1/blinds"


def listed(seats, willing=()):
    return [
        {"id": name, "seat": seat, "post_to_enter": name in willing} for name, seat in seats.items()
    ]


@pytest.fixture
def state(client):
    return client.post(PATH, json={"players": listed(SEATED)}).json["state"]


@pytest.mark.parametrize(
    ("player", "tournament", "debts", "waiting"),
    [
        ({}, None, [], ["ed"]),
        ({"post_to_enter": True}, None, [{"player": "ed", "kind": "entry"}], []),
        ({}, True, [], []),
    ],
)
def test_a_newcomer_waits_unless_they_post_or_it_is_a_tournament(
    client, state, player, tournament, debts, waiting
):
    players = [{"id": "ed", "seat": 8} | player, *listed(SEATED)]
    request = {"players": players, "state": state, "tournament": tournament}
    blinds = client.post(PATH, json=request).json
    assert (blinds["button"], blinds["posts"][2:], blinds["waiting"]) == (1, debts, waiting)
    assert blinds["dealt_in"] == [name for name in ("ed", *SEATED) if name not in waiting]


@pytest.mark.parametrize(
    "hands", [100, pytest.param(3000, marks=pytest.mark.slow)], ids=["short", "long"]
)
def test_a_replay_accepts_every_button_and_all_posts(client, hands):
    state = None
    for seats, willing in random_lineups(Random(hands), 9, hands):
        blinds = client.post(PATH, json={"players": listed(seats, willing), "state": state}).json
        state = blinds["state"]
        players = [{"id": name, "seat": seats[name], "stack": 50} for name in blinds["dealt_in"]]
        hand = {"betting": "pot_limit", "small_blind": 1, "big_blind": 2, "players": players}
        hand |= {"button": blinds["button"], "posts": blinds["posts"]}
        posted = sum(2 if p["kind"] in ("big_blind", "entry") else 1 for p in blinds["posts"])
        assert client.post("/v1/replay", json=hand).json["pot"] == posted


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: "",
        lambda state: state[:-1],
        lambda state: state.swapcase(),
        lambda state: f"{state}\n",
        lambda state: f"\ud800é{state}",
        lambda state: state * 3000,
        lambda state: 7,
        lambda state: [state],
    ],
)
def test_a_damaged_state_is_rejected(client, state, damage):
    response = client.post(PATH, json={"players": listed(SEATED), "state": damage(state)})
    assert (response.status_code, errors(response)) == (422, [("/state", "wrong_type")])


def test_the_button_cannot_be_chosen_after_the_first_hand(client, state):
    response = client.post(PATH, json={"players": listed(SEATED), "state": state, "button": 1})
    assert errors(response) == [("/button", "conflict")]


@pytest.mark.parametrize(
    ("player", "error"),
    [
        ({"id": "ed"}, ("/players/4/seat", "missing")),
        ({"seat": 9}, ("/players/4/id", "missing")),
        ({"id": "ed", "seat": 100}, ("/players/4/seat", "out_of_range")),
        ({"id": "ann", "seat": 9}, ("/players/4/id", "duplicate_id")),
    ],
)
def test_each_player_needs_an_id_and_a_seat_of_their_own(client, player, error):
    assert errors(client.post(PATH, json={"players": [*listed(SEATED), player]})) == [error]
