from html import unescape
from random import Random

import pytest
from werkzeug.test import Client

from service.histories.formats import FORMATS
from tests.support.contract import ROOT, errors
from tests.support.histories import WRITERS
from tests.support.histories.mangling import mangled

PATH = "/v1/audit"
SAMPLE = (ROOT / "service/web/sample-hands.txt").read_bytes()


def test_the_sample_has_one_hand_paid_wrongly(client):
    result = client.post(f"{PATH}?explain=true", data=SAMPLE, content_type="image/png").json
    counts = {"hands": 2, "agrees": 1, "rounding": 0, "differs": 1, "unknown": 0, "skipped": 0}
    assert (result["format"], result["summary"]) == ("pokerstars", counts | {"irregular": 0})
    right, wrong = result["hands"]
    assert "explanation" not in right
    assert (wrong["hand"], wrong["line"], wrong["unit"], wrong["rake"]) == ("7002", 18, 100, 50)
    assert wrong["payouts"] == [
        {"player": "north", "seat": 1, "paid": 900, "owed": 1350},
        {"player": "south", "seat": 3, "paid": 900, "owed": 450},
    ]
    assert (
        wrong["explanation"][-1]
        == "In all: $13.50 to north + $4.50 to south + $0.50 in rake = $18.50."
    )


@pytest.mark.parametrize("writer", WRITERS.values(), ids=WRITERS)
def test_any_history_is_audited_and_each_showdown_gives_what_is_owed(client, writer):
    random, settled = Random(1), 0
    texts = [writer.write(writer.play(random)) for _ in range(15)]
    for text in texts + [mangled(random, random.choice(texts)) for _ in range(80)]:
        response = client.post(f"{PATH}?explain=true&players=true", data=text)
        if response.status_code != 200:
            assert errors(response) == [("", "unknown_format")]
        for hand in response.json.get("hands", ()):
            if showdown := hand["showdown"]:
                outcomes = client.application.test_client().post("/v1/showdown", json=showdown).json
                seats = {player["id"]: player["seat"] for player in hand["players"]}
                won = {seats[p["id"]]: p["won"] for p in outcomes["players"] if p["won"]}
                assert won == {
                    each["seat"]: each["owed"] for each in hand["payouts"] if each["owed"]
                }
                settled += 1
    assert settled > len(texts)


def test_the_limits_are_8_mib_and_20_000_hands(app):
    client, header = Client(app), b"Poker Hand #1: Razz\n"
    assert client.post(PATH, data=SAMPLE.ljust(8 * 2**20)).json["summary"]["hands"] == 2
    assert client.post(PATH, data=SAMPLE.ljust(8 * 2**20 + 1)).status_code == 413
    assert client.post(PATH, data=header * 20_000).json["summary"]["skipped"] == 20_000
    assert errors(client.post(PATH, data=header * 20_001)) == [("", "out_of_range")]


def test_a_hands_own_text_can_be_requested(client):
    _, second = client.post(f"{PATH}?text=true", data=SAMPLE).json["hands"]
    lines = SAMPLE.decode().split("\n")
    assert [each["line"] for each in second["text"]] == list(range(18, len(lines)))
    assert all(each["text"] == lines[each["line"] - 1] for each in second["text"])


def test_a_rake_limit_with_too_many_digits_is_not_called_too_large(client):
    response = client.post(f"{PATH}?max_rake=3.{'0' * 30}", data=SAMPLE)
    assert errors(response) == [("/max_rake", "out_of_range")]
    assert "has too many digits" in response.json["detail"]


def test_names_and_cards_stay_out_of_the_logs(client, capfd):
    client.post(PATH, data=SAMPLE)
    logged = "".join(capfd.readouterr())
    assert PATH in logged
    assert not [word for word in ("north", "Kc") if word in logged]


def test_the_page_names_every_format(client):
    page = unescape(client.get("/").text)
    assert [each.title for each in FORMATS if each.title not in page] == []


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ("max_rake=3,00", ("/max_rake", "wrong_type")),
        ("max_rake=-1", ("/max_rake", "out_of_range")),
        ("max_rake_percent=101", ("/max_rake_percent", "out_of_range")),
        ("hand=", ("/hand", "missing")),
        ("player=a&player=b", ("/player", "conflict")),
    ],
)
def test_a_bad_query_gets_an_error(client, query, error):
    assert errors(client.post(f"{PATH}?{query}", data=SAMPLE)) == [error]
