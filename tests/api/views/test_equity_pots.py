from fractions import Fraction
from random import Random

import pytest

from tests.support import oracle
from tests.support.contract import errors

SIDE_POT = {
    "board": "Kh Kc Qh 9d",
    "players": [
        {"id": "A", "hole": "Ks Kd 9s 9c", "contribution": 100},
        {"id": "B", "hole": "Qs Qd Th 8c", "contribution": 500},
        {"id": "C", "hole": "7s 6d 4h 3c", "contribution": 500},
    ],
}


def all_in(random):
    """A turn, with a player who may have folded, and chips that divide in every way."""
    deck = random.sample(oracle.DECK, 52)
    players = [
        {
            "id": name,
            "hole": [deck.pop() for _ in range(4)],
            "contribution": 240 * random.randint(1, 5),
        }
        for name in "ABCD"
    ]
    players[random.randrange(4)] |= {"status": random.choice(["live", "folded"]), "dead": 240}
    return {"players": players, "board": deck[:4], "added": 480}, deck[4:]


def test_each_pot_is_what_settling_every_river_pays(client):
    random = Random(23)
    for _ in range(8):
        hand, rivers = all_in(random)
        found = client.post("/v1/equity", json=hand).json
        hands = [hand | {"board": [*hand["board"], river]} for river in rivers]
        settled = [client.post("/v1/showdown", json=each).json for each in hands]
        for n, player in enumerate(found["players"]):
            won = [each["players"][n]["won"] for each in settled]
            assert player["ev"] == pytest.approx(sum(won) / len(won))
        assert len(found["pots"]) == len(settled[0]["pots"])
        for n, pot in enumerate(found["pots"]):
            assert pot["eligible"] == settled[0]["pots"][n]["eligible"]
            for player in pot["players"]:
                shares = {
                    river: share_of(player["id"], each["pots"][n])
                    for river, each in zip(rivers, settled, strict=True)
                }
                assert player["equity"] == pytest.approx(sum(shares.values()) / len(rivers))
                now = Fraction(player["share_now"])
                outs = {out["card"]: Fraction(out["share"]) for out in player["outs"]}
                assert outs == {card: share for card, share in shares.items() if share > now}


def share_of(name, pot):
    return Fraction(sum(a["amount"] for a in pot["awards"] if a["player"] == name), pot["amount"])


@pytest.mark.parametrize("rake", [{"rake": 77}, {"rake_rule": {"basis_points": 450, "cap": 90}}])
def test_the_pots_equities_after_rake_give_each_ev(client, rake):
    random = Random(1)
    for _ in range(10):
        hand, rivers = all_in(random)
        settled = client.post(
            "/v1/showdown", json=hand | rake | {"board": hand["board"] + rivers[:1]}
        )
        live = next(player for player in hand["players"] if "status" not in player)
        live |= {"hole": None, "range": "40%"}
        found = client.post("/v1/equity", json=hand | rake | {"samples": 2000}).json
        assert [pot["rake"] for pot in found["pots"]] == [
            pot["rake"] for pot in settled.json["pots"]
        ]
        for player in found["players"]:
            parts = [
                (pot["amount"] - pot["rake"]) * each["equity"]
                for pot in found["pots"]
                for each in pot["players"]
                if each["id"] == player["id"]
            ]
            assert player["ev"] == pytest.approx(sum(parts))


def test_a_folded_player_leaves_chips_and_dead_cards(client):
    folded = {"id": "F", "status": "folded", "hole": "Jh Ah", "contribution": 50}
    found = client.post("/v1/equity", json=SIDE_POT | {"players": [folded, *SIDE_POT["players"]]})
    assert found.json["runouts"] == 34
    assert [player["ev"] for player in found.json["players"]] == [0, 350, 800, 0]
    figures = {name: value for name, value in found.json["players"][0].items() if value}
    assert figures == {"id": "F", "share_now": "0", "losses": 34}


def test_pots_that_are_given_keep_their_order_and_pay_no_folded_player(client):
    players = [{"hole": "Ks Kd 9s 9c", "status": "folded"}, {"hole": "Qs Qd Th 8c"}]
    pots = [{"amount": 9, "eligible": [2, 1]}]
    [pot] = client.post("/v1/equity", json={"players": players, "pots": pots}).json["pots"]
    assert [(each["id"], each["equity"]) for each in pot["players"]] == [("2", 1), ("1", 0)]
    assert client.post("/v1/equity", json={"players": players}).json["pots"] is None


FOLDED, ANY = {"status": "folded"}, {"range": "*"}


@pytest.mark.parametrize(
    ("body", "pointer", "code"),
    [
        (SIDE_POT | {"pots": []}, "/players/0/contribution", "conflict"),
        (SIDE_POT | {"rake": 1101}, "/rake", "out_of_range"),
        (SIDE_POT | {"rake": 1, "rake_rule": {"basis_points": 1}}, "/rake_rule", "conflict"),
        ({"players": [ANY | {"contribution": 5}, ANY]}, "/players/1/contribution", "missing"),
        ({"players": [ANY | {"contribution": 5}]}, "/players", "out_of_range"),
        ({"players": [ANY | {"contribution": 2**53 - 1}] * 2}, "/players", "out_of_range"),
        ({"players": [FOLDED, FOLDED]}, "/players", "no_claimant"),
        ({"players": [ANY, ANY | FOLDED]}, "/players/1/range", "conflict"),
        ({"players": [ANY, {"hole": "As Ks"}]}, "/players/1/hole", "card_count"),
        (
            {"players": [{"hole": "As Ks Qs Js"}, FOLDED | {"hole": "As"}]},
            "/players/1/hole",
            "duplicate_card",
        ),
        (
            {"players": [ANY, FOLDED], "pots": [{"amount": 1, "eligible": [2]}]},
            "/pots/0/eligible",
            "no_claimant",
        ),
    ],
)
def test_impossible_money_is_rejected(client, body, pointer, code):
    assert errors(client.post("/v1/equity", json=body)) == [(pointer, code)]


def test_the_refund_and_the_rakes_spread_are_a_showdowns(client):
    hand = SIDE_POT | {"rake": 110, "rules": {"rake_from": "main_pot"}}
    hand["players"] = [*hand["players"][:2], hand["players"][2] | {"contribution": 650}]
    found = client.post("/v1/equity", json=hand).json
    assert [(each["ev"], each["refund"]) for each in found["players"]] == [
        (190, 0),
        (800, 0),
        (0, 150),
    ]


@pytest.mark.parametrize(("board", "rake"), [(None, 0), ("2c 3d 8s", 60)])
def test_with_no_board_the_hand_is_before_the_flop_and_is_not_raked(client, board, rake):
    players = [{"id": "A", "hole": "As 4s Kc 9h"}, {"id": "B", "status": "folded"}]
    request = {
        "board": board,
        "players": [player | {"contribution": 600} for player in players],
        "rake_rule": {"basis_points": 500, "no_flop_no_drop": True},
    }
    [pot] = client.post("/v1/equity", json=request).json["pots"]
    assert pot["rake"] == rake
