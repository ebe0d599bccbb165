import pytest

from tests.support.contract import errors
from tests.support.hands import scripted as hand

FOLD, CHECK = {"action": "fold"}, {"action": "check"}
HOLES = ["As 4s Kc 9h", "Ah 4h Qc 7c", "Js Jd 9d 9c", "Qs Qd 6h 6c"]


def call(amount):
    return {"action": "call", "amount": amount}


def raise_to(least, most):
    return {"action": "raise", "min": least, "max": most}


LIMPED = "C call, A call, B check,"


@pytest.mark.parametrize(
    ("request_", "to_act", "legal"),
    [
        pytest.param(
            hand("no_limit", [99, 4, 99]),
            "C",
            [FOLD, call(10), raise_to(20, 99)],
            id="a short big blind is still called in full",
        ),
        pytest.param(
            hand("no_limit", [7, 99]),
            "B",
            [FOLD, call(2)],
            id="against a short big blind alone, only its chips are owed",
        ),
        pytest.param(hand("no_limit", [4, 99]), None, [], id="a covered big blind leaves no turn"),
        pytest.param(
            hand("no_limit", [99, 99, 8], "C call, A fold"),
            None,
            [],
            id="the big blind has no option against all-in players",
        ),
        pytest.param(hand("no_limit", [99, 99, 8]), "C", [FOLD, call(8)], id="a call for less"),
        pytest.param(
            hand("no_limit", [99, 99, 15]),
            "C",
            [FOLD, call(10), raise_to(15, 15)],
            id="an all-in below the least raise",
        ),
        pytest.param(
            hand("pot_limit", [99, 99, 99], ante=2, big_blind_ante=10),
            "C",
            [FOLD, call(10), raise_to(20, 51)],
            id="antes count towards a pot raise",
        ),
        pytest.param(
            hand("no_limit", [40, 50, 200, 200], "C raise 30, D call, A raise 40, B raise 50"),
            "C",
            [FOLD, call(20), raise_to(70, 200)],
            id="two short all-ins that add up to a full raise reopen the betting",
        ),
        pytest.param(
            hand("no_limit", [99, 13, 99], f"{LIMPED} A check, B bet 3, C call"),
            "A",
            [FOLD, call(3)],
            id="a short all-in bet does not reopen the betting to one who checked",
        ),
        pytest.param(
            hand("fixed_limit", [14, 99, 99], f"{LIMPED} A bet 4"),
            "B",
            [FOLD, call(4), raise_to(10, 10)],
            id="less than half a bet may be completed",
        ),
        pytest.param(
            hand("fixed_limit", [15, 99, 99], f"{LIMPED} A bet 5"),
            "B",
            [FOLD, call(5), raise_to(15, 15)],
            id="half a bet counts as a full one",
        ),
        pytest.param(
            hand("fixed_limit", [99, 24, 99], f"{LIMPED} A bet 10, B raise 14, C call"),
            "A",
            [FOLD, call(4)],
            id="less than half a raise reopens nothing",
        ),
        pytest.param(
            hand("fixed_limit", [99, 25, 99], f"{LIMPED} A bet 10, B raise 15, C call"),
            "A",
            [FOLD, call(5), raise_to(25, 25)],
            id="half a raise reopens the betting",
        ),
        pytest.param(
            hand("fixed_limit", [99, 99], "B raise 20, A call, A bet 10, B raise 20", max_bets=2),
            "A",
            [FOLD, call(10)],
            id="the cap can be set, and holds heads-up",
        ),
    ],
)
def test_what_is_legal(client, request_, to_act, legal):
    result = client.post("/v1/replay", json=request_).json
    assert (result["to_act"], result["legal"]) == (to_act, legal)


def test_the_blind_is_paid_before_the_big_blind_ante(client):
    result = client.post("/v1/replay", json=hand("no_limit", [99, 14, 99], big_blind_ante=10)).json
    big = {"id": "B", "stack": 0, "bet": 10, "contribution": 10, "dead": 4, "status": "live"}
    big |= {"all_in": True, "tabled": None, "final_stack": None, "eliminated_by": None}
    assert (result["pot"], result["players"][1]) == (19, big)


def test_an_all_in_hand_waits_for_its_cards_and_then_is_settled(client):
    request = hand("no_limit", [60, 60, 60], f"{LIMPED} A check, B bet 50, C call, A call")
    result = client.post("/v1/replay", json=request).json
    assert (result["stage"], result["show_order"]) == ("showdown", ["B", "C", "A"])
    for player, hole in zip(request["players"], HOLES, strict=False):
        player["hole"] = hole
    result = client.post("/v1/replay", json=request | {"board": "2c 3d 8s"}).json
    assert result["stage"] == "showdown"
    assert [" ".join(player["tabled"]) for player in result["players"]] == list(HOLES[:3])
    result = client.post("/v1/replay?explain=true", json=request | {"board": "2c3d8sKhTd"}).json
    assert result["settlement"]["explanation"][-1] == "In all: 135 to A + 45 to B = 180."


ALL_IN = "C raise 60, A call, B call,"


def test_a_hand_that_the_others_muck_needs_no_cards(client):
    request = hand("no_limit", [60] * 3, f"{ALL_IN} B muck, C muck")
    result = client.post("/v1/replay", json=request).json
    assert [player["net"] for player in result["settlement"]["players"]] == [120, -60, -60]


@pytest.mark.parametrize(
    ("stacks", "script", "pointer", "code"),
    [
        ([60] * 3, "C muck", "/actions/0", "illegal_action"),
        ([60] * 3, f"{ALL_IN} A check", "/actions/3", "out_of_turn"),
        ([60] * 3, f"{ALL_IN} A muck, A muck", "/actions/4", "illegal_action"),
        ([60] * 3, f"{ALL_IN} A muck, B muck, C muck", "/actions/5", "illegal_action"),
        ([20, 60, 60], f"{ALL_IN} B muck, C muck", "/actions/4", "no_claimant"),
        ([60] * 3, "Z fold", "/actions/0/player", "unknown_player"),
        ([60] * 3, "C raise", "/actions/0/to", "missing"),
        ([60] * 3, "C all_in 60", "/actions/0/to", "conflict"),
        ([60] * 3, "C call 10", "/actions/0/to", "conflict"),
        ([60, 0], "", "/players/1/stack", "out_of_range"),
        ([2**52] * 2, "", "/players", "out_of_range"),
    ],
)
def test_an_invalid_hand_is_rejected(client, stacks, script, pointer, code):
    response = client.post("/v1/replay", json=hand("no_limit", stacks, script))
    assert errors(response) == [(pointer, code)]


def test_the_small_blind_is_not_the_larger(client):
    response = client.post("/v1/replay", json=hand("no_limit", [60, 60], small_blind=11))
    assert errors(response) == [("/small_blind", "out_of_range")]


def test_an_error_says_what_was_legal(client):
    response = client.post("/v1/replay", json=hand("pot_limit", [99] * 3, "C raise 36"))
    assert response.json["detail"] == (
        "/actions/0: 'C' cannot raise to 36. "
        "It is the turn of 'C', to fold, call 10 or raise to between 20 and 35."
    )


def test_a_hand_may_have_1000_actions(client):
    raises = [f"{'BA'[n % 2]} raise {20 + 10 * n}" for n in range(1001)]
    request = hand("no_limit", [10**6] * 2, ",".join(raises))
    assert errors(client.post("/v1/replay", json=request)) == [("/actions", "out_of_range")]
    request["actions"].pop()
    assert client.post("/v1/replay", json=request).json["pot"] == 10_010 + 10_000


def test_a_replays_pots_can_be_sent_to_equity_as_they_are(client):
    players = [{"id": name, "hole": hole} for name, hole in zip("ABC", HOLES, strict=False)]
    for script, chips in (("", 0), (ALL_IN, 140)):
        pots = client.post("/v1/replay", json=hand("no_limit", [20, 60, 60], script)).json["pots"]
        result = client.post("/v1/equity", json={"players": players, "pots": pots}).json
        assert sum(player["ev"] for player in result["players"]) == pytest.approx(chips)


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"actions": [{"player": "C", "action": "all-in"}]}, "Did you mean 'all_in'?"),
        ({"actions": [{"player": "C", "action": "allin"}]}, "Did you mean 'all_in'?"),
        ({"big_blind": 0.5}, "counting in your smallest unit"),
        ({"players": [{"stack": 0.25}, {"stack": 9}]}, "counting in your smallest unit"),
        ({"board": {"rank": "A", "suit": "s"}}, "Write each card as text"),
        ({"board": [{"rank": "A", "suit": "s"}]}, "Write each card as text"),
        ({"board": "As ?? 2c"}, "only a hole may have an unseen card"),
    ],
)
def test_a_game_servers_first_mistakes_get_advice(client, change, advice):
    response = client.post("/v1/replay", json=hand("no_limit", [99] * 3) | change)
    assert advice in response.json["detail"]
