import json
from random import Random

import pytest
from flask.testing import FlaskClient
from marshmallow import Schema

import service
from service.api.fields.cards import CardList
from service.api.schemas.base import RequestSchema
from service.api.views import showdown
from tests.support.contract import CheckedClient, errors
from tests.support.hands import QUARTERED, payouts, with_player
from tests.support.heavy import NESTED_LISTS, junk
from tests.support.mutations import POSTS, mutated_request

PATH = "/v1/showdown"
TEXT = json.dumps(with_player(0, id="Åsa ♠"), ensure_ascii=False, indent=2)


def with_pot(number):
    return TEXT.replace("120", number)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_body_is_read_as_windows_saves_it(client, encoding, mark):
    body = f"{mark}\r\n{TEXT}\n".replace("\n", "\r\n").encode(encoding)
    assert payouts(client.post(PATH, data=body).json) == {"Åsa ♠": 90, "B": 30}


@pytest.mark.parametrize("path", POSTS)
def test_every_route_reads_bodies_alike(client, path):
    body = POSTS[path][0]
    text = json.dumps(body)
    expected = client.post(path, json=body).json
    for media_type in ("text/plain;charset=UTF-8", "Application/JSON", "application/x+json", ""):
        response = client.post(path, data=text.encode("utf-16"), content_type=media_type)
        assert (response.status_code, response.json) == (200, expected)
    assert client.post(path, data=text, content_type="multipart/form-data").status_code == 415
    assert client.post(path, data=text, headers={"Content-Encoding": "gzip"}).status_code == 415
    assert errors(client.post(path, data=text[:-1])) == [("", "invalid_json")]
    assert errors(client.post(path, json={**body, "x": 1})) == [("/x", "unknown_field")]

    limit = 4 * 2**20 if path.endswith("batch") else 256 * 2**10
    assert client.post(path, data=text.ljust(limit)).status_code == 200
    assert client.post(path, data=text.ljust(limit + 1)).status_code == 413


@pytest.mark.parametrize("number", ["120.0", "1.2e2", "12000E-2", "120." + "0" * 5000])
def test_a_whole_number_may_have_a_point_or_an_exponent(client, number):
    assert client.post(PATH, data=with_pot(number)).json["totals"]["in"] == 120


HOSTILE = {
    "5,000 digits": (with_pot("9" * 5000), "/pot", "out_of_range"),
    "1e400": (with_pot("1e400"), "/pot", "out_of_range"),
    "a vast exponent": (with_pot("1e999999999"), "/pot", "out_of_range"),
    "an unreadable exponent": (with_pot("1e" + "9" * 30), "", "invalid_json"),
    "almost 0": (with_pot("1e-999999999"), "/pot", "wrong_type"),
    "a half that a float would lose": (with_pot("4503599627370497.5"), "/pot", "wrong_type"),
    "a quoted number": (with_pot('"120"'), "/pot", "wrong_type"),
    "Infinity": (with_pot("-Infinity"), "", "invalid_json"),
    "a repeated key, escaped": (with_pot('1, "p\\u006ft": 2'), "", "invalid_json"),
    "deep nesting": (with_pot("[" * 100_000 + "]" * 100_000), "", "invalid_json"),
    "101 levels": (with_pot('[{"a":' * 50 + "1" + "}]" * 50), "", "invalid_json"),
    "brackets in a string": (with_pot('"\\\\\\"' + "[" * 200 + '"'), "/pot", "wrong_type"),
    "101 levels after a backslash": (
        with_pot('["\\\\", ' + "[" * 99 + "]" * 100),
        "",
        "invalid_json",
    ),
    "100 levels": (with_pot("[" * 99 + "]" * 99), "/pot", "wrong_type"),
    "invalid UTF-8": (TEXT.replace("♠", "").encode("cp1252"), "", "invalid_json"),
    "a raw surrogate": (
        TEXT.replace("♠", "\ud800").encode(errors="surrogatepass"),
        "",
        "invalid_json",
    ),
    "a surrogate in an id": (with_player(0, id="\ud800"), "/players/0/id", "wrong_type"),
    "a surrogate in a key": ({**QUARTERED, "\udc00": 1}, "/\\udc00", "unknown_field"),
    "a surrogate in a card": ({**QUARTERED, "board": "\ud800"}, "/board", "invalid_card"),
    "a surrogate in a choice": ({**QUARTERED, "game": "\ud800"}, "/game", "invalid_choice"),
    "a 200 KB key": ({**QUARTERED, "k" * 200_000: 1}, "/" + "k" * 40 + "…", "unknown_field"),
    "marshmallow's own key": ({**QUARTERED, "_schema": 1}, "/_schema", "unknown_field"),
    "a key that needs escapes": ({**QUARTERED, "a/~b": None}, "/a~1~0b", "unknown_field"),
    "a 200 KB board": ({**QUARTERED, "board": "As" * 100_000}, "/board", "card_count"),
    "a 200 KB list": ({**QUARTERED, "board": ["As"] * 35_000}, "/board", "card_count"),
    "a 200 KB card": ({**QUARTERED, "board": ["A" * 200_000]}, "/board", "invalid_card"),
    "a long id": (with_player(0, id="x" * 65), "/players/0/id", "out_of_range"),
    "a long integer id": (with_player(0, id=10**64), "/players/0/id", "out_of_range"),
    "null for a player": ({"players": [{}, None]}, "/players/1", "wrong_type"),
    "a list for the rules": ({**QUARTERED, "rules": []}, "/rules", "wrong_type"),
    "a list for a status": (with_player(0, status=[]), "/players/0/status", "wrong_type"),
}


@pytest.mark.parametrize(("body", "pointer", "code"), HOSTILE.values(), ids=HOSTILE)
def test_a_bad_body_gets_its_cause(client, body, pointer, code):
    response = client.post(PATH, data=json.dumps(body) if isinstance(body, dict) else body)
    assert response.status_code == (400 if code == "invalid_json" else 422)
    assert errors(response) == [(pointer, code)]


@pytest.mark.parametrize(
    ("sent", "read"), [(2**64, str(2**64)), (7.0, "7"), ("😀" * 64, "😀" * 64)]
)
def test_an_id_comes_back_whole(client, sent, read):
    assert client.post(PATH, json={**QUARTERED, "id": sent}).json["id"] == read


def test_all_field_errors_come_in_one_response(client):
    request = with_player(1, {**QUARTERED, "pot": 1.5, "rules": {"chp": 5}}, hole="Ax", dead=1)
    assert sorted(errors(client.post(PATH, json=request))) == [
        ("/players/1/dead", "conflict"),
        ("/players/1/hole", "invalid_card"),
        ("/pot", "wrong_type"),
        ("/rules/chp", "unknown_field"),
    ]


def test_errors_come_in_the_order_of_the_request(client):
    request = {"rake": "x", "zzz": 1, "pot": None, "game": 1, "aaa": 1, "board": 1}
    pointers = [pointer for pointer, _ in errors(client.post(PATH, data=json.dumps(request)))]
    assert pointers == ["/zzz", "/aaa", "/rake", "/game", "/board", "/players"]


@pytest.mark.parametrize(
    "change",
    [
        *({name: 1} for name in ("jackpot", "side_pot", "posts", "rate", "rake_cap", "pot2")),
        *({"game": name} for name in ("omaha-hi", "omaha8", "omaha-lo")),
        {"rake_rule": {"basis_points": 1, "rounding": "half_up"}},
        {"rules": {"rake_from": "side_pot"}},
    ],
    ids=str,
)
def test_nothing_is_suggested_that_would_move_money(client, change):
    response = client.post(PATH, json=QUARTERED | change)
    assert response.status_code == 422
    assert "Did you mean" not in response.text


def test_15_000_unknown_keys_list_the_first_20(client):
    response = client.post(PATH, json=QUARTERED | {f"k{n:05}": 0 for n in range(15_000)})
    assert errors(response) == [(f"/k{n:05}", "unknown_field") for n in range(20)]
    assert response.json["detail"].endswith("Only the first 20 errors are listed.")


@pytest.mark.parametrize("filler", ["\x00", "😀", '"', "/", "\ud800", "\u200b"], ids=ascii)
def test_an_error_stays_under_10_kb_however_its_text_is_escaped(client, filler):
    body = json.dumps({f"{n}{filler * 100}": 0 for n in range(30)})
    response = client.post("/v1/replay", data=body)
    assert response.status_code == 422
    assert len(response.data) < 10_000


def test_a_list_that_is_too_long_is_rejected_unread(client, monkeypatch):
    monkeypatch.setattr(CardList, "read", None)
    response = client.post(PATH, json={"players": [{"hole": "x"}] * 10_000})
    assert errors(response) == [("/players", "out_of_range")]


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        (json.dumps(with_player(0, stauts="folded")), "Did you mean 'status'?"),
        (json.dumps(with_player(0, status="Fold")), "Did you mean 'folded'?"),
        (json.dumps(with_player(0, hole="1s 4s Kc 9h")), "has '1s', which is not one card. Write"),
        (with_pot("1.5"), "smallest unit"),
        (with_pot('"120"'), "without quotes"),
        ("'{board:2c3d8s}'", "a shell may have removed"),
        ('{"pot": 1,\n}', "line"),
    ],
)
def test_a_message_says_what_to_send_instead(client, body, advice):
    assert advice in client.post(PATH, data=body).json["detail"]


@pytest.mark.parametrize(("query", "explained"), [("", False), ("false", False), ("True", True)])
def test_the_explanation_comes_only_when_requested(client, query, explained):
    response = client.post(PATH, json=QUARTERED, query_string=query and {"explain": query})
    assert ("explanation" in response.json) == explained


def test_a_wrong_path_or_method_is_a_problem(client):
    assert "Did you mean /v1/showdown?" in client.post("/v1/showdown/").json["detail"]
    assert client.post("/v1//showdown").status_code == 404
    assert client.get("/" + "\U0001f600" * 5000).status_code == 404
    response = client.delete(PATH)
    assert (response.status_code, response.headers["Allow"]) == (405, "OPTIONS, POST")


def test_an_unexpected_failure_is_a_problem_that_leaks_nothing(monkeypatch, capfd):
    def fail(*_):
        raise KeyError(QUARTERED["board"])

    monkeypatch.setattr(showdown, "settle", fail)
    app = service.create_app()
    client = CheckedClient(app, app.response_class)
    response = client.post(PATH, json=QUARTERED, headers={"X-Request-ID": "r1"})

    assert response.status_code == 500
    assert not [word for word in ("KeyError", ".py", "8s") if word in response.text]
    logged = capfd.readouterr().err
    assert {"request_id": "r1", "error": "KeyError"}.items() <= json.loads(logged).items()
    assert QUARTERED["board"] not in logged


@pytest.mark.parametrize(
    ("hole", "message"),
    [
        ("As 4x", "'4x' is not a card."),
        ("As 4s", "This has 2 cards, and needs 4, 5 or 6 cards."),
        ("As 4s Kc Kh", "Kh appears twice: in the board and in the hand of 'A'."),
    ],
)
def test_an_error_in_the_cards_has_a_message_for_whoever_typed_them(client, hole, message):
    [error] = client.post(PATH, json=with_player(0, hole=hole)).json["errors"]
    assert (error["pointer"], error["message"]) == ("/players/0/hole", message)


def test_a_hand_of_the_wrong_size_is_blamed_alone_only_if_the_others_agree(client):
    def blamed(*holes):
        hand = QUARTERED | {"players": [{"hole": hole} for hole in holes]}
        return {e["pointer"]: e["message"] for e in client.post(PATH, json=hand).json["errors"]}

    five, four = "As 4s Kc 9h 9d", "Ah 4h Qc 7c"
    assert list(blamed(five, four, "5s 5h 6s 6h")) == ["/players/0/hole"]
    assert list(blamed(five, four, "5s 5h 6s 6h 6d")) == ["/players/1/hole"]
    both = blamed(five, four)
    assert list(both) == ["/players/0/hole", "/players/1/hole"]
    assert both["/players/1/hole"].endswith("has 5. Every hand needs the same number.")


def test_boards_that_share_one_card_are_told_what_boards_may_share(client):
    boards = {"board": None, "boards": ["2c 3d 8s Kh Td", "2c 9s 5d Qh Qd"]}
    [error] = client.post(PATH, json=QUARTERED | boards).json["errors"]
    assert error["message"].endswith("share no card, the flop, or the flop and the turn.")


@pytest.mark.parametrize("path", [PATH, "/v1/equity"])
@pytest.mark.parametrize("second", ["2c 3h 8s Qh Qd", "8s 2c 3h Kh Qd"])
def test_a_typo_in_a_shared_flop_is_blamed_and_not_the_cards_that_are_right(client, path, second):
    body = {"boards": ["2c 3d 8s Kh Td", second], "players": QUARTERED["players"]}
    [error] = client.post(path, json=body | ({"pot": 120} if path == PATH else {})).json["errors"]
    assert error["pointer"] == "/boards/1"
    assert error["message"].startswith("The flop of board 2 has 3h where that of board 1 has 3d.")


@pytest.mark.parametrize(("first", "size"), [("2c 3d 8s", 3), ("2c 3d 8s Kh Td", 5)])
def test_a_short_second_board_is_told_the_one_size_that_will_do(client, first, size):
    body = {"boards": [first, "5c 6d"], "players": QUARTERED["players"]}
    [error] = client.post("/v1/equity", json=body).json["errors"]
    assert error["message"] == f"Board 2 has 2 cards, and needs {size}."


@pytest.mark.parametrize("path", [PATH, "/v1/replay"])
def test_the_fast_path_in_loading_changes_no_response(app, monkeypatch, path):
    random, client = Random(1), FlaskClient(app)
    bodies = [mutated_request(random, path) for _ in range(400)]

    def responses():
        return [client.post(path, json=body).json for body in bodies]

    by_fast_path = responses()
    monkeypatch.setattr(RequestSchema, "load", Schema.load)
    assert by_fast_path == responses()
    assert {"errors" in response for response in by_fast_path} == {True, False}


def test_a_body_of_very_many_lists_is_rejected_before_it_is_parsed(client):
    response = client.post("/v1/showdown/batch", data=junk(NESTED_LISTS))
    assert errors(response) == [("", "out_of_range")]
    assert "200,000 lists and objects" in response.json["detail"]


@pytest.mark.parametrize(
    ("path", "body", "is_mentioned"),
    [
        ("/v1/showdown/text", {"pot": 12.5}, True),
        ("/v1/showdown", {"pot": 12.5}, True),
        ("/v1/replay", {"big_blind": 0.25}, True),
        ("/v1/showdown", {"button": 1.5}, False),
        ("/v1/showdown", {"pot": -3}, False),
        ("/v1/equity", {"rake": 0.5}, False),
    ],
)
def test_a_decimal_amount_is_told_of_the_unit_parameter_where_there_is_one(
    client, path, body, is_mentioned
):
    first = client.post(path, json=body).json["errors"][0]
    assert first["pointer"] == f"/{min(body)}"
    assert ("?unit=100" in first["detail"]) == is_mentioned
