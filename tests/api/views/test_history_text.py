import json
import subprocess
from random import Random

import pytest

from tests.support.contract import errors
from tests.support.finished import cards_in, finished
from tests.support.hands import scripted
from tests.support.servers import COMMAND

PATH = "/v1/history/text"
STARTED = {"started": "2026-07-01T20:05:11Z"}
SHOWDOWN = scripted(
    "pot_limit",
    [30, 200, 200],
    "C raise 35, A call, B call, B bet 50, C fold",
    board="2c 3d 8s Kh Td",
    id="7",
    rake=5,
    record=STARTED | {"site": "Club", "table": "One", "seats": 6, "currency": "USD", "unit": 100},
)
SHOWDOWN["players"][0]["hole"], SHOWDOWN["players"][1]["hole"] = "As 4s Kc 9h", "Ah 4h Qc 7c"


def test_a_hand_in_full(client):
    response = client.post(PATH, json=SHOWDOWN)
    assert response.content_type == "text/plain; charset=utf-8"
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert response.text.split("\n") == [
        "PokerStars Hand #7:  Omaha Hi/Lo Pot Limit ($0.05/$0.10 USD) - "
        "2026/07/01 20:05:11 UTC [2026/07/01 16:05:11 ET]",
        "Table 'One' 6-max Seat #3 is the button",
        "Seat 1: A ($0.30 in chips)",
        "Seat 2: B ($2 in chips)",
        "Seat 3: C ($2 in chips)",
        "A: posts small blind $0.05",
        "B: posts big blind $0.10",
        "*** HOLE CARDS ***",
        "C: raises $0.25 to $0.35",
        "A: calls $0.25 and is all-in",
        "B: calls $0.25",
        "*** FLOP *** [2c 3d 8s]",
        "B: bets $0.50",
        "C: folds",
        "Uncalled bet ($0.50) returned to B",
        "*** TURN *** [2c 3d 8s] [Kh]",
        "*** RIVER *** [2c 3d 8s Kh] [Td]",
        "*** SHOW DOWN ***",
        "B: shows [Ah 4h Qc 7c] (HI: high card Ace; LO: 8,4,3,2,A)",
        "A: shows [As 4s Kc 9h] (HI: a pair of Kings; LO: 8,4,3,2,A)",
        "B collected $0.10 from side pot",
        "A collected $0.43 from main pot",
        "A collected $0.21 from main pot",
        "B collected $0.21 from main pot",
        "*** SUMMARY ***",
        "Total pot $1 Main pot $0.85. Side pot $0.10. | Rake $0.05",
        "Board [2c 3d 8s Kh Td]",
        "Seat 1: A (small blind) showed [As 4s Kc 9h] and won ($0.64) with "
        "HI: a pair of Kings; LO: 8,4,3,2,A",
        "Seat 2: B (big blind) showed [Ah 4h Qc 7c] and won ($0.31) with "
        "HI: high card Ace; LO: 8,4,3,2,A",
        "Seat 3: C (button) folded on the Flop",
        *[""] * 3,
    ]


@pytest.mark.parametrize("count", [100, pytest.param(1500, marks=pytest.mark.slow)])
def test_each_hand_passes_a_strict_audit_with_its_nets_or_is_rejected(client, tmp_path, count):
    random, written, rejected = Random(1), [], set()
    moneys = [{}, {"tournament": "9"}, *({"currency": "EUR", "unit": unit} for unit in (1, 100))]
    for number in range(count):
        hand = finished(random, added=random.choice([0] * 9 + [7]), id=number)
        hand["rake_rule"]["basis_points"] //= 2
        hand["record"] = STARTED | random.choice(moneys) | {"viewer": hand["players"][0]["id"]}
        query = random.choice(["", "?hands=all"])
        response = client.post(PATH + query, json=hand)
        if response.status_code == 200:
            assert cards_in(response.text.splitlines()) == cards_in(
                client.post(f"/v1/history{query}", json=hand).json
            )
            written.append((response.text, hand))
        else:
            assert {code for _, code in errors(response)} == {"conflict"}
            rejected.update(pointer.split("/")[1] for pointer, _ in errors(response))
    assert len(written) > count / 4
    assert rejected - {"rules", "record", "big_blind_ante"} == {"posts", "boards", "added"}

    (file := tmp_path / "hands.txt").write_text("".join(text for text, _ in written), "utf-8")
    audited = subprocess.check_output([COMMAND, "audit", "--strict", "--json", file])
    for found, (_, hand) in zip(map(json.loads, audited.splitlines()), written, strict=True):
        unit = hand.pop("record").get("unit", 1)
        paid = client.post("/v1/replay", json=hand).json["settlement"]["players"]
        nets = {player["player"]: player["net"] * unit for player in found["players"]}
        assert nets == {player["id"]: player["net"] * found["unit"] for player in paid}


@pytest.mark.parametrize(
    "name",
    ["Al: folds", "two\nlines", " Al", "*** FLOP ***", "a collected 5", "A:\xa0B", "A\u202eB"],
)
def test_a_name_that_would_be_misread_is_rejected(client, name):
    hand = json.loads(json.dumps(SHOWDOWN).replace('"A"', json.dumps(name)))
    assert errors(client.post(PATH, json=hand)) == [("/players/0/id", "conflict")]


@pytest.mark.parametrize("name", ["José", "龍", "Al Jr.", "B2", "<b>", "$5", "7"])
def test_other_names_are_written_as_they_are(client, name):
    hand = json.loads(json.dumps(SHOWDOWN).replace('"A"', json.dumps(name)))
    assert f"\n{name}: posts small blind" in client.post(PATH, json=hand).text


@pytest.mark.parametrize(
    ("record", "pointer"),
    [
        ({"table": "a\nb"}, "/record/table"),
        ({"tournament": "T-9"}, "/record/tournament"),
        ({"currency": "SEK"}, "/record/currency"),
        ({"started": "0001-01-01T00:00:00Z"}, "/record/started"),
    ],
)
def test_a_label_that_the_layout_cannot_state_gets_an_error(client, record, pointer):
    response = client.post(PATH, json=SHOWDOWN | {"record": SHOWDOWN["record"] | record})
    assert errors(response) == [(pointer, "conflict")]


def test_an_id_that_is_not_digits_gets_a_generated_number(client):
    first, second = (client.post(PATH, json=SHOWDOWN | {"id": each}).text for each in ("h-7", None))
    assert first == second != client.post(PATH, json=SHOWDOWN).text


def test_a_street_without_its_cards_is_rejected(client):
    hand = scripted("no_limit", [99, 99], "B call, A check, A bet 10, B fold")
    assert errors(client.post(PATH, json=hand)) == [("/board", "conflict")]


def test_a_returning_player_posts_both_blinds_in_one_line(client):
    hand = scripted("no_limit", [99] * 4, "C raise 30, D fold, A fold, B fold", "C dead, C entry")
    assert "C: posts small & big blinds 15\n" in client.post(PATH, json=hand).text
