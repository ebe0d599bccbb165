"""What a game server needs at the end of a hand, over random hands with every kind of post."""

import json
import subprocess
from decimal import Decimal
from itertools import product
from random import Random

import pytest

from tests.support import oracle
from tests.support.contract import errors
from tests.support.finished import cards_in, finished
from tests.support.hands import (
    QUARTERED,
    scripted,
    with_player,
)
from tests.support.histories.played import STREETS
from tests.support.mutations import POSTS
from tests.support.servers import COMMAND


@pytest.fixture(scope="module")
def hands(app):
    random, client = Random(1), app.test_client()
    played = [finished(random) for _ in range(400)]
    return [(hand, client.post("/v1/replay", json=hand).json) for hand in played]


def tabled(state):
    return {seat["id"] for seat in state["players"] if seat["tabled"]}


def seen_by_all(hand, state):
    """The tabled holes, and the board as far as it was dealt."""
    size = 5 if state["show_order"] else STREETS[state["last_street"]]
    boards = [board[:size] for board in hand.get("boards") or [hand["board"]]]
    return cards_in([boards, [p["hole"] for p in hand["players"] if p["id"] in tabled(state)]])


def required_to_show(hand, state):
    """The manual's table of who shows, row by row, with the oracle's hand values."""
    seats = {seat["id"]: seat for seat in state["players"]}
    order = [name for name in state["show_order"] if seats[name]["status"] == "live"]
    has_an_all_in = any(seats[name]["all_in"] for name in state["show_order"])
    if has_an_all_in and (state["last_street"] != "river" or hand.get("show_all_ins")):
        return set(order)
    if order == state["show_order"][-1:]:
        return set()
    holes, shown = {p["id"]: p["hole"] for p in hand["players"]}, []
    values = [oracle.high_value] + [oracle.low_value] * (hand["game"] != "omaha")
    # Each player who reached the showdown plays against those who put in as much as they did.
    put_in = {name: seats[name]["contribution"] for name in state["show_order"]}
    levels = sorted(put_in.values())[:-1]
    for name, level, value, board in product(
        order, levels, values, hand.get("boards") or [hand["board"]]
    ):
        own = put_in[name] >= level and oracle.best(value, holes[name], board)
        rivals = [other for other in shown if put_in[other] >= level]
        if own and all(own >= oracle.best(value, holes[other], board) for other in rivals):
            shown.append(name)
    return set(shown)


def test_a_loser_who_is_alone_in_a_side_pot_is_not_tabled(client):
    script = "C call, A call, B check, A bet 20, B call, C call, B bet 10, C call, B check, C fold"
    hand = scripted("no_limit", [30, 200, 200], script, board="2c 9d Js Kh Td")
    for player, hole in zip(hand["players"], ("As Qs 3c 3d", "4h 4d 5c 6c"), strict=False):
        player["hole"] = hole
    state = client.post("/v1/replay", json=hand).json
    assert [pot["eligible"] for pot in state["pots"]] == [["A", "B"], ["B"]]
    assert (state["last_street"], tabled(state)) == ("river", {"A"})


def test_those_who_must_show_and_those_who_choose_to_are_tabled(hands):
    kept_back = 0
    for hand, state in hands:
        chose = {each["player"] for each in hand["actions"] if each["action"] == "show"}
        assert tabled(state) == required_to_show(hand, state) | chose
        kept_back += bool(set(state["show_order"]) - tabled(state))
    assert kept_back > 50


def test_every_hand_that_wins_a_contested_pot_is_tabled(hands):
    for _, state in hands:
        awards = [award for pot in state["settlement"]["pots"] for award in pot["awards"]]
        assert {a["player"] for a in awards if a["side"] != "uncontested"} <= tabled(state)


def test_no_response_has_a_card_that_was_not_tabled_or_dealt(client, hands):
    for hand, state in hands:
        result = client.post("/v1/replay?explain=true", json=hand).json
        assert cards_in(result) <= seen_by_all(hand, state)
        del result["settlement"]["explanation"]
        assert result == state


def test_no_error_about_an_action_names_a_card(client, hands):
    rejected = set()
    for hand, _ in hands[:150]:
        for player, verb in product(hand["players"][:2], ("muck", "show", "call")):
            actions = [*hand["actions"], {"player": player["id"], "action": verb}]
            response = client.post("/v1/replay", json=hand | {"actions": actions})
            if response.status_code != 200:
                rejected.add(verb)
                assert not cards_in(response.json)
    assert rejected == {"muck", "show", "call"}


def test_a_muck_is_allowed_only_if_it_costs_no_chips(client, hands):
    for hand, state in hands:
        kept = [action for action in hand["actions"] if action["action"] != "muck"]
        unmucked = client.post("/v1/replay", json=hand | {"actions": kept}).json
        for seat, player in zip(state["players"], unmucked["settlement"]["players"], strict=True):
            assert (
                seat["status"] != "mucked"
                or seat["final_stack"] >= seat["stack"] + player["payout"]
            )


def test_the_payout_is_the_same_with_no_hands(client, hands):
    for hand, state in hands[:100]:
        result = client.post("/v1/replay?hands=none", json=hand).json
        players = [player | {"hands": []} for player in state["settlement"]["players"]]
        assert result["settlement"] == state["settlement"] | {"players": players}


def test_the_ledger_adds_up(hands):
    for hand, state in hands:
        settlement, seats = state["settlement"], state["players"]
        rake, pots = settlement["totals"]["rake"], sum(pot["amount"] for pot in settlement["pots"])
        assert sum(player["rake"] for player in settlement["players"]) == rake
        before = sum(player["stack"] for player in hand["players"]) + hand["added"]
        assert sum(seat["final_stack"] for seat in seats) == before - rake
        for seat, player in zip(seats, settlement["players"], strict=True):
            put_in = seat["contribution"] + seat["dead"] - player["refund"]
            assert abs(player["rake"] * (pots - hand["added"]) - rake * put_in) <= pots
            assert (seat["eliminated_by"] is None) == (seat["final_stack"] > 0)


def test_a_history_has_what_was_tabled_and_dealt_and_its_viewers_cards(client, hands):
    for hand, state in hands:
        history, seen = client.post("/v1/history", json=hand).json, seen_by_all(hand, state)
        assert cards_in(history) == seen
        viewer = hand["players"][0]
        own = client.post("/v1/history", json=hand | {"record": {"viewer": viewer["id"]}}).json
        assert cards_in(own) == seen | cards_in(viewer)
        assert own["ohh"]["game_number"] == history["ohh"]["game_number"]


def test_a_history_of_all_hands_has_every_hole(client, hands):
    for hand, state in hands[:100]:
        history = client.post("/v1/history?hands=all", json=hand).json
        assert cards_in(history) == seen_by_all(hand, state) | cards_in(hand["players"])


def test_the_game_number_depends_on_nothing_that_the_table_did_not_see(client):
    def number(stack=99, query="", **cards):
        walk = with_player(0, scripted("no_limit", [stack, 99], "B fold"), hole=cards.pop("hole"))
        return client.post(f"/v1/history{query}", json=walk | cards).json["ohh"]["game_number"]

    usual = number(hole="As Ks Qs Js")
    assert usual == number(hole="2c 3c 4c 5c", board="2d 3d 4d 5d 6d", query="?hands=all")
    assert usual != number(stack=98, hole="As Ks Qs Js")


def test_a_table_has_the_size_that_is_given_if_its_seats_fit(client):
    hand = scripted("no_limit", [99] * 3, "C fold, A fold")
    histories = [
        client.post("/v1/history", json=hand | {"record": {"seats": n}}) for n in (None, 9, 2)
    ]
    assert [history.json["ohh"]["table_size"] for history in histories[:2]] == [3, 9]
    assert errors(histories[2]) == [("/record/seats", "conflict")]


@pytest.mark.parametrize(
    ("query", "record"),
    [
        ("", {}),
        ("", {"currency": "USD", "unit": 1}),
        ("", {"tournament": "T-9"}),
        ("?hands=all", {"currency": "EUR", "unit": 100}),
    ],
)
@pytest.mark.slow
def test_every_history_passes_a_strict_audit_with_the_same_nets(
    client, hands, tmp_path, query, record
):
    texts = [client.post(f"/v1/history{query}", json=h | {"record": record}).text for h, _ in hands]
    (file := tmp_path / "all.ohh").write_text("\n".join(texts))
    run = subprocess.run(
        [COMMAND, "audit", "--strict", "--max-rake-percent=100", "--json", file],
        capture_output=True,
    )
    audited = list(map(json.loads, run.stdout.splitlines()))
    scale = 100 if record.get("unit") == 1 else 1  # the audit counts money in cents
    for (hand, state), found in zip(hands, audited, strict=True):
        assert (found["verdict"], found["betting"]) == ("agrees", "legal"), (found, hand)
        assert (found["irregularities"], found["currency"]) == ([], record.get("currency")), hand
        nets = {p["id"]: p["net"] * scale for p in state["settlement"]["players"]}
        assert {player["player"]: player["net"] for player in found["players"]} == nets
    assert len({found["hand"] for found in audited}) == len(hands)
    assert run.returncode == 0


def test_seats_that_are_too_high_for_a_history_are_renumbered(client):
    hand = scripted("no_limit", [99] * 3, "A fold, B fold", button=10**9 + 1)
    for player, seat in zip(hand["players"], (10**9, 10**10, 7), strict=True):
        player["seat"] = seat
    [found] = client.post("/v1/audit", data=client.post("/v1/history", json=hand).data).json[
        "hands"
    ]
    assert (found["verdict"], found["betting"]) == ("agrees", "legal")


def test_amounts_are_exact_decimals(client):
    most = 2**52 - 1
    hand = {
        "betting": "no_limit",
        "small_blind": 10,
        "big_blind": 29,
        "players": [{"stack": most}, {"stack": most}],
        "actions": [{"player": 2, "action": "all_in"}, {"player": 1, "action": "fold"}],
        "record": {"unit": 100, "started": "2026-03-14 21:05:11.5+01:00"},
    }
    history = json.loads(client.post("/v1/history", json=hand).text, parse_float=Decimal)["ohh"]
    assert history["start_date_utc"] == "2026-03-14T20:05:11Z"
    amounts = [action["amount"] for action in history["rounds"][0]["actions"]]
    assert amounts == [Decimal(chips) / 100 for chips in (10, 29, most - 10, 0)]


@pytest.mark.parametrize(
    ("record", "error"),
    [
        ({"started": "yesterday"}, ("/record/started", "wrong_type")),
        ({"started": "2026-02-30T00:00:00Z"}, ("/record/started", "out_of_range")),
        ({"started": "0001-01-01T00:00:00+01:00"}, ("/record/started", "out_of_range")),
        ({"currency": "$", "unit": 100}, ("/record/currency", "wrong_type")),
        ({"unit": 10}, ("/record/unit", "invalid_choice")),
    ],
)
def test_a_bad_record_gets_an_error(client, hands, record, error):
    assert errors(client.post("/v1/history", json=hands[0][0] | {"record": record})) == [error]


def test_an_explanation_may_be_in_money(client):
    result = client.post("/v1/showdown?explain=true&unit=100", json=QUARTERED | {"pot": 1800}).json
    assert result["explanation"][-1] == "In all: 13.50 to A + 4.50 to B = 18.00."
    assert result["players"][0]["payout"] == 1350


def test_an_explanation_may_have_a_short_money_sign(client):
    path, hand = "/v1/showdown?explain=true&unit=100&money_sign=", QUARTERED | {"pot": 180000}
    last = client.post(f"{path}€", json=hand).json["explanation"][-1]
    assert last == "In all: €1,350.00 to A + €450.00 to B = €1,800.00."
    [error] = client.post(path + "$" * 9, json=hand).json["errors"]
    assert (error["pointer"], error["code"]) == ("/money_sign", "out_of_range")


@pytest.mark.parametrize(
    ("path", "name", "place"),
    [
        ("/v1/showdown", "rake", "/rake"),
        ("/v1/showdown", "Chip", "/rules/chip"),
        ("/v1/showdown", "rules.chip", "/rules/chip"),
        ("/v1/showdown/batch", "game", "/showdowns/N/game"),
        ("/v1/history", "unit", "/record/unit"),
        ("/v1/equity", "samples", "/samples"),
        ("/v1/low", "board", "/board"),
    ],
)
def test_a_body_field_in_the_query_is_told_where_it_belongs(client, path, name, place):
    response = client.post(f"{path}?{name}=5", json=POSTS[path][0])
    assert errors(response) == [(f"/{name}", "unknown_field")]
    assert f"Send it in the body, at {place}." in response.json["detail"]


def test_a_parameter_in_the_body_is_told_where_it_belongs(client):
    request = QUARTERED | {"explain": True}
    batch = client.post("/v1/showdown/batch", json={"showdowns": [request]}).json
    for problem in (client.post("/v1/showdown", json=request).json, batch["results"][0]["problem"]):
        assert "Send it in the query, as ?explain=" in problem["detail"]


def test_a_rake_that_is_a_fraction_suggests_rake_rule(client):
    assert (
        "rake_rule" in client.post("/v1/showdown", json=QUARTERED | {"rake": 0.05}).json["detail"]
    )
