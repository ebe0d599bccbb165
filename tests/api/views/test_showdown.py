import pytest

from tests.support.contract import errors
from tests.support.hands import QUARTERED, payouts, with_player

PATH = "/v1/showdown"
UNPAID = {key: value for key, value in QUARTERED.items() if key != "pot"}


def pots(*eligible):
    return [{"amount": 10, "eligible": list(names)} for names in eligible]


def boards(*cards):
    return {**QUARTERED, "board": None, "boards": cards}


def betting(*players):
    holes = ["As 4s Kc 9h", "Ah 4h Qc 7c", "Js Jd 9d 9c"]
    listed = [{"hole": hole, **player} for hole, player in zip(holes, players, strict=False)]
    return {**UNPAID, "players": listed}


def test_a_hand_names_its_cards(client):
    assert client.post(PATH, json=QUARTERED).json["players"][0]["hands"] == [
        {
            "high": {
                "category": "pair",
                "description": "Pair of kings",
                "strength": 3897,
                "cards": ["Kh", "Kc", "As", "Td", "8s"],
                "hole": ["As", "Kc"],
                "board": ["Kh", "Td", "8s"],
            },
            "low": {
                "description": "8-4-3-2-A",
                "strength": 35,
                "cards": ["8s", "4s", "3d", "2c", "As"],
                "hole": ["4s", "As"],
                "board": ["8s", "3d", "2c"],
            },
            "no_low_reason": None,
        }
    ]


@pytest.mark.parametrize("status", ["folded", "mucked"])
def test_cards_that_were_given_up_are_never_echoed(client, status):
    response = client.post(f"{PATH}?explain=true", json=with_player(1, status=status))
    assert not [card for card in ["Ah", "4h", "Qc", "7c"] if card in response.text]
    [award] = response.json["pots"][0]["awards"]
    assert award == {
        "player": "A",
        "board": None,
        "side": "uncontested",
        "share": "1",
        "amount": 120,
    }
    assert not response.json["players"][0]["scooped"]


def test_a_mucked_player_keeps_a_pot_that_was_theirs_alone(client):
    request = betting(
        {"contribution": 10},
        {"contribution": 30, "status": "mucked"},
        {"contribution": 20, "status": "folded"},
    )
    assert payouts(client.post(PATH, json=request).json) == {"1": 30, "2": 30, "3": 0}


def test_a_player_all_in_for_dead_money_plays_for_it_alone(client):
    request = betting({"contribution": 0, "dead": 8}, {"contribution": 20}, {"contribution": 20})
    result = client.post(PATH, json=request).json
    assert [(pot["amount"], len(pot["eligible"])) for pot in result["pots"]] == [(8, 3), (40, 2)]
    assert [player["net"] for player in result["players"]] == [-2, 2, 0]


def test_equal_remainders_of_the_rake_come_from_the_earlier_pot(client):
    result = client.post(PATH, json={**UNPAID, "pots": pots("AB", "AB", "AB"), "rake": 5}).json
    assert [pot["rake"] for pot in result["pots"]] == [2, 2, 1]


def test_the_best_of_several_boards_names_no_board(client):
    request = boards("2c 3d 8s Kh Td", "2c 3d 8s Qh Qd") | {"rules": {"boards": "best_of"}}
    result = client.post(PATH, json=request).json
    assert {award["board"] for award in result["pots"][0]["awards"]} == {None}
    assert payouts(result) == {"A": 30, "B": 90}


@pytest.mark.parametrize(
    ("request_", "pointer", "code"),
    [
        ({**QUARTERED, "boards": ["2c 3d 8s Kh Td"]}, "/boards", "conflict"),
        ({**QUARTERED, "pots": pots("AB")}, "/pots", "conflict"),
        ({**QUARTERED, "added": 5}, "/added", "conflict"),
        (with_player(1, dead=5), "/players/1/dead", "conflict"),
        (with_player(0, seat=4), "/players/1/seat", "missing"),
        (with_player(0, with_player(1, id=None), id=2), "/players/1/id", "duplicate_id"),
        (with_player(1, hole="Ah 4h Qc 2c", status="folded"), "/players/1/hole", "duplicate_card"),
        (with_player(0, hole="As As Kc 9h"), "/players/0/hole", "duplicate_card"),
        (boards("2c 3d 8s Kh Td", "2c 3d 8s Qh Td"), "/boards/1", "duplicate_card"),
        (boards("2c 3d 8s Kh Td", "2c 3d 8s Qh"), "/boards/1", "card_count"),
        (boards("2c 3d 8s Kh Td", None), "/boards/1", "wrong_type"),
        ({**QUARTERED, "board": None}, "/board", "card_count"),
        ({**UNPAID, "pots": pots("AB", "AA")}, "/pots/1/eligible/1", "duplicate_id"),
        ({**UNPAID, "pots": pots("AZ")}, "/pots/0/eligible/1", "unknown_player"),
        (
            with_player(1, {**UNPAID, "pots": pots("AB", "B")}, status="folded"),
            "/pots/1/eligible",
            "no_claimant",
        ),
        (betting(*[{"contribution": 2**52}] * 2), "/players", "out_of_range"),
        ({**UNPAID, "pots": [{"amount": 2**52, "eligible": ["A"]}] * 2}, "/pots", "out_of_range"),
        (betting({"contribution": 9}, {"contribution": 1}) | {"rake": 3}, "/rake", "out_of_range"),
        ({**QUARTERED, "rules": {"chip": 0}}, "/rules/chip", "out_of_range"),
    ],
)
def test_an_impossible_showdown_is_rejected(client, request_, pointer, code):
    assert errors(client.post(PATH, json=request_)) == [(pointer, code)]


def test_a_batch_gives_each_showdown_the_result_that_it_gets_alone(client):
    showdowns = [QUARTERED, {**QUARTERED, "pot": -1}, None, [], with_player(0, id="B"), UNPAID]
    results = client.post(f"{PATH}/batch?explain=true", json={"showdowns": showdowns}).json[
        "results"
    ]
    assert [list(result) for result in results[:2]] == [["settlement"], ["problem"]]
    for showdown, result in zip(showdowns, results, strict=True):
        alone = client.post(f"{PATH}?explain=true", data=client.application.json.dumps(showdown))
        assert list(result.values()) == [alone.json]


@pytest.mark.parametrize(("count", "status"), [(0, 422), (1000, 200), (1001, 422)])
def test_a_batch_holds_1_to_1000(client, count, status):
    walk = {"players": [{}, {"status": "folded"}]}
    assert client.post(f"{PATH}/batch", json={"showdowns": [walk] * count}).status_code == status


def test_dead_chips_count_in_a_players_part_of_the_rake(client):
    hand = with_player(1, with_player(0, contribution=100, dead=100), contribution=100)
    result = client.post("/v1/showdown", json=hand | {"pot": None, "rake": 30}).json
    assert [player["rake"] for player in result["players"]] == [20, 10]


NO_DROP = {"rake_rule": {"basis_points": 500, "no_flop_no_drop": True}}
FOLDED_TO_A = {"pot": 1200, "players": [{"id": "A"}, {"id": "B", "status": "folded"}]}


@pytest.mark.parametrize(
    ("cards", "rake"),
    [({"board": []}, 0), ({"boards": [""]}, 0), ({"boards": ["2c 3d 8s", "Kh Td 9c"]}, 60)],
)
def test_no_flop_no_drop_goes_by_the_board_that_is_sent(client, cards, rake):
    response = client.post("/v1/showdown", json=FOLDED_TO_A | NO_DROP | cards)
    assert response.json["totals"]["rake"] == rake


def test_no_flop_no_drop_does_not_guess_whether_there_was_a_flop(client):
    hand = FOLDED_TO_A | NO_DROP | {"board": None}
    for path in ("/v1/showdown", "/v1/showdown/text"):
        response = client.post(path, json=hand)
        assert errors(response) == [("/board", "missing")]
        assert '"board": ""' in response.json["detail"]
    [result] = client.post("/v1/showdown/batch", json={"showdowns": [hand]}).json["results"]
    assert result["problem"]["errors"][0]["pointer"] == "/board"
