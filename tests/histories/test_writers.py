"""The histories that the service writes, as other programs and the audit read them."""

import json
import subprocess
from collections import Counter
from random import Random

import pytest

from service.histories import text_history
from tests.support.archives import zipped
from tests.support.contract import errors
from tests.support.finished import finished
from tests.support.hands import scripted
from tests.support.servers import COMMAND

OHH, TEXT = "/v1/history", "/v1/history/text"
STARTED = {"started": "2026-07-01T09:05:11Z"}
CLOCK = "2026/07/01 9:05:11 UTC [2026/07/01 5:05:11 ET]"
DOLLARS = {"currency": "USD", "unit": 100}
TOURNAMENT = {"tournament": "9", "currency": "USD", "unit": 1, "buy_in": 1000, "fee": 50}


def all_in(first="As 4s Kc 9h", second="Ah 4h Qc 7c", record=(), **more):
    hand = scripted("no_limit", [200, 200], "B raise 200, A call", id="7", **more)
    hand["players"][0]["hole"], hand["players"][1]["hole"] = first, second
    board = {} if "boards" in more else {"board": more.get("board", "2c 3d 8s Kh Td")}
    return hand | board | {"record": STARTED | dict(record)}


@pytest.mark.parametrize(
    ("record", "title", "table"),
    [
        (DOLLARS | {"site": "{Club}"}, " Omaha Hi/Lo No Limit ($0.05/$0.10 USD)", "Table 1"),
        ({"currency": "EUR", "unit": 1}, " Omaha Hi/Lo No Limit (€5/€10 EUR)", "Table 1"),
        (
            TOURNAMENT | {"level": 14, "table": "Table 4"},
            "Tournament #9, $10.00+$0.50 USD Omaha Hi/Lo No Limit - Level XIV (5/10)",
            "9 4",
        ),
        (
            {"tournament": "9", "buy_in": 10000, "fee": 900, "table": "Final"},
            "Tournament #9, 100+9 Omaha Hi/Lo No Limit - Level I (5/10)",
            "Final",
        ),
        (
            {"tournament": "9", "currency": "SEK", "unit": 1},
            "Tournament #9, Freeroll  Omaha Hi/Lo No Limit - Level I (5/10)",
            "9 1",
        ),
    ],
)
def test_the_header_has_pokerstars_shape(client, record, title, table):
    lines = client.post(TEXT, json=all_in(record=record)).text.splitlines()
    assert lines[:2] == [
        f"PokerStars Hand #7: {title} - {CLOCK}",
        f"Table '{table}' 2-max Seat #2 is the button",
    ]


def test_a_buy_in_needs_a_currency_that_the_layout_has_a_sign_for(client):
    response = client.post(TEXT, json=all_in(record=TOURNAMENT | {"currency": "SEK"}))
    assert errors(response) == [("/record/currency", "conflict")]


def test_tournament_info_has_every_member(client):
    record = TOURNAMENT | {"tournament_name": "Sunday", "starting_stack": 1500}
    given, neutral = (
        client.post(OHH, json=all_in(record=each)).json["ohh"]["tournament_info"]
        for each in (record, {"tournament": "9"})
    )
    assert neutral == {
        "tournament_number": "9",
        "name": "",
        "start_date_utc": STARTED["started"],
        "currency": "XPM",
        "buyin_amount": 0,
        "fee_amount": 0,
        "bounty_fee_amount": 0,
        "initial_stack": 0,
        "type": "MTT",
        "flags": [],
        "speed": {"type": "Normal", "round_time": 0},
    }
    prices = {"currency": "USD", "buyin_amount": 10, "fee_amount": 0.5}
    assert given == neutral | prices | {"name": "Sunday", "initial_stack": 1500}


def test_a_tournaments_fields_need_its_number(client):
    response = client.post(OHH, json=all_in(record={"buy_in": 0, "level": 2}))
    assert errors(response) == [("/record/tournament", "missing")]


def test_the_summary_of_a_hand_that_was_run_twice_credits_each_board(client):
    hand = all_in(boards=["2c 3d 8s Kh Td", "Qd Qs 9c Jh 6d"], record=DOLLARS)
    assert client.post(TEXT, json=hand).text.strip().splitlines()[-8:] == [
        "No low hand qualified",
        "*** SUMMARY ***",
        "Total pot $4 | Rake $0",
        "Hand was run twice",
        "FIRST Board [2c 3d 8s Kh Td]",
        "SECOND Board [Qd Qs 9c Jh 6d]",
        "Seat 1: A (big blind) showed [As 4s Kc 9h] and won ($1.50) with HI: a pair of Kings; "
        "LO: 8,4,3,2,A, and lost with HI: two pair, Queens and Nines",
        "Seat 2: B (button) (small blind) showed [Ah 4h Qc 7c] and won ($0.50) with HI: high card "
        "Ace; LO: 8,4,3,2,A, and won ($2) with HI: three of a kind, Queens",
    ]


@pytest.mark.parametrize(
    ("hole", "board", "words"),
    [
        ("As 4s Kc 9h", "2c 3d 5h Jh Td", "a straight, Ace to Five"),
        ("As 4s Kc 9h", "2s 6s 8s Jh Td", "a flush, Ace high"),
        ("6s 6c Kc 9h", "2c 2d 6h Jh Td", "a full house, Sixes full of Deuces"),
        ("6s 6c Kc 9h", "6d 2d 6h Jh Td", "four of a kind, Sixes"),
        ("6s 5s Kc 9h", "7s 8s 9s Jh Td", "a straight flush, Five to Nine"),
        ("As Ks 2c 9h", "Qs Js Ts 3h 3d", "a Royal Flush"),
    ],
)
def test_hands_are_named_in_pokerstars_words(client, hole, board, words):
    text = client.post(TEXT, json=all_in(hole, board=board, game="omaha")).text
    assert f"A: shows [{hole}] ({words})\n" in text


def test_a_hand_with_no_showdown_ends_in_pokerstars_words(client):
    hand = scripted("no_limit", [99] * 3, "C fold, A fold", ante=1)
    assert client.post(TEXT, json=hand).text.strip().splitlines()[-7:] == [
        "B collected 13 from pot",
        "B: doesn't show hand",
        "*** SUMMARY ***",
        "Total pot 13 | Rake 0",
        "Seat 1: A (small blind) folded before Flop",
        "Seat 2: B (big blind) collected (13)",
        "Seat 3: C (button) folded before Flop (didn't bet)",
    ]


@pytest.mark.parametrize("path", [OHH, TEXT])
@pytest.mark.parametrize(
    "name", ["Ann\u00a0Lee", "山田\u3000太郎", "می\u200cخواهم", "👨\u200d👩\u200d👧"]
)
def test_a_name_in_any_script_is_written_and_read_back(client, path, name):
    hand = json.loads(json.dumps(all_in(record={"table": name})).replace('"A"', json.dumps(name)))
    written = client.post(path, json=hand).data
    [found] = client.post("/v1/audit", data=written).json["hands"]
    assert name.encode() in written
    assert (found["players"][0]["player"], found["table"]) == (name, name)
    assert found["verdict"] == "agrees"


def test_a_hand_of_too_many_lines_is_refused_at_its_actions(client):
    raises = (f"{'BA'[n % 2]} raise {20 + 10 * n}" for n in range(998))
    hand = scripted("no_limit", [99_999] * 2, ", ".join([*raises, "B fold"]))
    assert errors(client.post(TEXT, json=hand)) == [("/actions", "conflict")]


@pytest.mark.parametrize("rules", [{}, {"chip": 5}])
def test_a_big_blind_ante_beside_an_ante_is_refused_at_its_own_field(client, rules):
    hand = all_in(ante=5, big_blind_ante=10, rules=rules)
    hand["actions"][0]["to"] = 195
    assert errors(client.post(TEXT, json=hand)) == [("/big_blind_ante", "conflict")]


def test_a_text_that_agrees_with_itself_and_pays_otherwise_is_not_sent(client, monkeypatch):
    write = text_history.write
    swapped = str.maketrans("XY", "YX")
    monkeypatch.setattr(
        text_history, "write", lambda r: write(r).translate(swapped).replace("SUMMARX", "SUMMARY")
    )
    hand = json.loads(json.dumps(all_in()).replace('"A"', '"X"').replace('"B"', '"Y"'))
    assert [code for _, code in errors(client.post(TEXT, json=hand))] == ["conflict"]


@pytest.mark.parametrize("record", [DOLLARS, {}, TOURNAMENT])
def test_every_viewers_histories_in_both_formats_give_the_true_totals(client, tmp_path, record):
    random, files, nets = Random(1), {}, Counter()
    for number in range(25):
        hand = finished(random, added=0, id=number)
        for player in client.post("/v1/replay", json=hand).json["settlement"]["players"]:
            nets[player["id"]] += player["net"]
        for viewer in (player["id"] for player in hand["players"][:2]):
            body = hand | {"record": STARTED | record | {"viewer": viewer}}
            for path, ending in ((OHH, "ohh"), (TEXT, "txt")):
                if (response := client.post(path, json=body)).status_code == 200:
                    files[f"{number}{viewer}.{ending}"] = response.data
    assert sum(name.endswith("txt") for name in files) > 10
    (archive := tmp_path / "hands.zip").write_bytes(zipped(files))
    printed = subprocess.check_output([COMMAND, "audit", "--players", "--json", archive])
    totals = json.loads(printed.splitlines()[-1])
    assert totals["summary"]["totalled"] == 25
    assert {each["player"]: each["net"] for each in totals["players"]} == nets
