import pytest

from tests.support.contract import errors
from tests.support.oracle import DECK


def test_a_board_names_the_hole_cards_that_make_the_nuts(client):
    result = client.post("/v1/board", json={"board": "As 2s 3s Kd"}).json
    assert (result["low_possible"], result["low_ranks"]) == (True, ["A", "2", "3"])
    assert result["nut_high"]["hole"] == result["nut_low"]["hole"] == ["5s", "4s"]


@pytest.mark.parametrize(
    ("path", "body", "pointer", "code"),
    [
        ("/v1/board", {"board": "As As 3s"}, "/board", "duplicate_card"),
        ("/v1/high", {"hole": "As Ks Qs Js", "board": "As 2c 3c"}, "/hole", "duplicate_card"),
        ("/v1/low", {"hole": "As Ks Qs Js", "board": "2c 3c"}, "/board", "card_count"),
        ("/v1/equity", {"board": "As 2s"}, "/board", "card_count"),
        ("/v1/equity", {"dead_cards": "2c"}, "/dead_cards", "duplicate_card"),
        ("/v1/equity", {"dead_cards": DECK[12:]}, "/dead_cards", "card_count"),
    ],
)
def test_impossible_cards_are_rejected(client, path, body, pointer, code):
    if path == "/v1/equity":
        body = {"players": [{"hole": DECK[:4]}, {"hole": DECK[4:8]}], **body}
    assert errors(client.post(path, json=body)) == [(pointer, code)]


def test_too_many_big_hands_leave_no_board(client):
    players = [{"hole": DECK[start : start + 6]} for start in range(0, 48, 6)]
    assert errors(client.post("/v1/equity", json={"players": players})) == [
        ("/players", "card_count")
    ]


@pytest.mark.parametrize("players", [2, 3, 11])
def test_a_deal_can_be_settled(client, players):
    deal = client.get(f"/v1/deal?players={players}&pot=77").json
    settlement = client.post("/v1/showdown", json=deal).json
    assert (len(settlement["players"]), settlement["totals"]["won"]) == (players, 77)


def test_a_seed_always_gives_the_same_deal_and_no_seed_a_new_one(client):
    assert client.get("/v1/deal?seed=7").json["board"] == ["4c", "7d", "3h", "Th", "Td"]
    assert client.get("/v1/deal").json != client.get("/v1/deal").json


@pytest.mark.parametrize(
    ("query", "pointer", "code"),
    [
        ("players=12", "/players", "out_of_range"),
        ("pot=1.5", "/pot", "wrong_type"),
        ("pot=1_000", "/pot", "wrong_type"),
        ("pot=", "/pot", "wrong_type"),
        ("seed=" + "9" * 5000, "/seed", "out_of_range"),
        ("seed=1&seed=2", "/seed", "conflict"),
        ("player=4", "/player", "unknown_field"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_query_is_rejected(client, query, pointer, code):
    assert errors(client.get(f"/v1/deal?{query}")) == [(pointer, code)]
