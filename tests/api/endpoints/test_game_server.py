"""What a game server needs at the end of a hand, over random hands with every kind of post."""

import json
import re
import subprocess
from contextlib import suppress
from decimal import Decimal
from itertools import product
from random import Random

import pytest

from service.poker.betting.actions import Action
from service.poker.faults import InvalidHandError
from tests.support import oracle
from tests.support.contract import errors
from tests.support.game import dealer_of
from tests.support.hands import (
    QUARTERED,
    random_action,
    random_forced_bets,
    random_rules,
    random_table,
    scripted,
    with_player,
)
from tests.support.histories.played import STREETS
from tests.support.mutations import POSTS
from tests.support.oracle import DECK
from tests.support.servers import COMMAND


def finished(random):
    """A whole hand under any house rules, with shows and mucks."""
    hand = random_table(random)
    hand |= random_forced_bets(random, hand)
    hand |= {"added": random.choice([0, 0, 7]), "game": random.choice(["omaha-hi-lo", "omaha"])}
    hand["rake_rule"] = {"basis_points": random.choice([0, 500, 1000])}
    hand["rules"] = random_rules(random) | {"chip": random.choice([1, 1, 5])}
    for post in hand.get("posts", ())[-1:]:
        if post["kind"] in ("straddle", "kill") and random.random() < 0.5:
            post["amount"] = random.randint(81, 99)  # above any other post
    dealer, folds = dealer_of(hand), random.choice([0, 3])
    while (now := dealer.position()).to_act:
        action = random_action(random, now.to_act, [each._asdict() for each in now.legal], folds)
        dealer.take(Action(**action))
        hand["actions"].append(action)

    if random.random() < 0.3:
        board, dealt = hand.pop("board"), cards_in([p["hole"] for p in hand["players"]])
        rest = [card for card in DECK if card not in dealt and card not in board]
        shared = random.choice([0, *(n for n in (3, 4) if n >= STREETS[now.last_street])])
        hand["boards"] = [board, board[:shared] + rest[: 5 - shared]]
    dealer = dealer_of(hand)
    for player in random.sample(hand["players"], 2):
        action = {"player": player["id"], "action": random.choice(["show", "muck", "muck"])}
        with suppress(InvalidHandError):  # a hand that has folded, or wins
            dealer.take(Action(**action))
            hand["actions"].append(action)
    return hand


def cards_in(value):
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", json.dumps(value)))


@pytest.fixture(scope="module")
def hands(app):
    random, client = Random(1), app.test_client()
    played = [finished(random) for _ in range(400)]
    return [(hand, client.post("/v1/replay", json=hand).json) for hand in played]


def tabled(position):
    return {seat["id"] for seat in position["players"] if seat["tabled"]}


def seen_by_all(hand, position):
    """The tabled holes, and the board as far as it was dealt."""
    size = 5 if position["show_order"] else STREETS[position["last_street"]]
    boards = [board[:size] for board in hand.get("boards") or [hand["board"]]]
    return cards_in([boards, [p["hole"] for p in hand["players"] if p["id"] in tabled(position)]])


def obliged_to_show(hand, position):
    """The manual's table of who shows, with the oracle's hand values."""
    live = [seat["id"] for seat in position["players"] if seat["status"] == "live"]
    order = [name for name in position["show_order"] if name in live]
    if position["last_street"] != "river":
        return set(order)
    if order == position["show_order"][-1:]:
        return set()
    holes, shown = {p["id"]: p["hole"] for p in hand["players"]}, []
    values = [oracle.high_value] + [oracle.low_value] * (hand["game"] != "omaha")
    pots = [pot["eligible"] for pot in position["pots"] if len(pot["eligible"]) > 1]
    for name, pot, value, board in product(
        order, pots, values, hand.get("boards") or [hand["board"]]
    ):
        own = name in pot and oracle.best(value, holes[name], board)
        if own and all(own >= oracle.best(value, holes[p], board) for p in shown if p in pot):
            shown.append(name)
    return set(shown)


def test_those_who_must_show_and_those_who_choose_to_are_tabled(hands):
    kept_back = 0
    for hand, position in hands:
        chose = {each["player"] for each in hand["actions"] if each["action"] == "show"}
        assert tabled(position) == obliged_to_show(hand, position) | chose
        kept_back += bool(set(position["show_order"]) - tabled(position))
    assert kept_back > 50


def test_every_hand_that_wins_a_contested_pot_is_tabled(hands):
    for _, position in hands:
        awards = [award for pot in position["settlement"]["pots"] for award in pot["awards"]]
        assert {a["player"] for a in awards if a["side"] != "uncontested"} <= tabled(position)


def test_no_answer_has_a_card_that_was_not_tabled_or_dealt(client, hands):
    for hand, position in hands:
        answer = client.post("/v1/replay?explain=true", json=hand).json
        assert cards_in(answer) <= seen_by_all(hand, position)
        del answer["settlement"]["explanation"]
        assert answer == position


def test_no_error_about_an_action_names_a_card(client, hands):
    refused = set()
    for hand, _ in hands[:150]:
        for player, verb in product(hand["players"][:2], ("muck", "show", "call")):
            actions = [*hand["actions"], {"player": player["id"], "action": verb}]
            response = client.post("/v1/replay", json=hand | {"actions": actions})
            if response.status_code != 200:
                refused.add(verb)
                assert not cards_in(response.json)
    assert refused == {"muck", "show", "call"}


def test_a_muck_is_allowed_only_if_it_costs_no_chips(client, hands):
    for hand, position in hands:
        kept = [action for action in hand["actions"] if action["action"] != "muck"]
        unmucked = client.post("/v1/replay", json=hand | {"actions": kept}).json
        for seat, player in zip(
            position["players"], unmucked["settlement"]["players"], strict=True
        ):
            assert (
                seat["status"] != "mucked"
                or seat["final_stack"] >= seat["stack"] + player["payout"]
            )


def test_the_payout_is_the_same_with_no_hands(client, hands):
    for hand, position in hands[:100]:
        answer = client.post("/v1/replay?hands=none", json=hand).json
        players = [player | {"hands": []} for player in position["settlement"]["players"]]
        assert answer["settlement"] == position["settlement"] | {"players": players}


def test_the_ledger_adds_up(hands):
    for hand, position in hands:
        settlement, seats = position["settlement"], position["players"]
        rake, pots = settlement["totals"]["rake"], sum(pot["amount"] for pot in settlement["pots"])
        assert sum(player["rake"] for player in settlement["players"]) == rake
        before = sum(player["stack"] for player in hand["players"]) + hand["added"]
        assert sum(seat["final_stack"] for seat in seats) == before - rake
        for seat, player in zip(seats, settlement["players"], strict=True):
            put_in = seat["contribution"] + seat["dead"] - player["refund"]
            assert abs(player["rake"] * (pots - hand["added"]) - rake * put_in) <= pots
            assert (seat["eliminated_by"] is None) == (seat["final_stack"] > 0)


def test_a_history_has_what_was_tabled_and_dealt_and_its_viewers_cards(client, hands):
    for hand, position in hands:
        history, seen = client.post("/v1/history", json=hand).json, seen_by_all(hand, position)
        assert cards_in(history) == seen
        viewer = hand["players"][0]
        own = client.post("/v1/history", json=hand | {"record": {"viewer": viewer["id"]}}).json
        assert cards_in(own) == seen | cards_in(viewer)
        assert own["ohh"]["game_number"] == history["ohh"]["game_number"]


def test_a_history_of_all_hands_has_every_hole(client, hands):
    for hand, position in hands[:100]:
        history = client.post("/v1/history?hands=all", json=hand).json
        assert cards_in(history) == seen_by_all(hand, position) | cards_in(hand["players"])


def test_hands_that_differ_only_in_unseen_cards_have_different_numbers(client):
    def number(hole):
        walk = with_player(0, scripted("no_limit", [99, 99], "B fold"), hole=hole)
        return client.post("/v1/history", json=walk).json["ohh"]["game_number"]

    assert number("As Ks Qs Js") == number("Js Qs Ks As") != number("2c 3c 4c 5c")
    assert number("As Ks Qs Js")[:12] == number("2c 3c 4c 5c")[:12]


@pytest.mark.parametrize(
    ("query", "about"),
    [
        ("", {}),
        ("", {"currency": "USD", "unit": 1}),
        ("", {"tournament": "T-9"}),
        ("?hands=all", {"currency": "EUR", "unit": 100}),
    ],
)
@pytest.mark.slow
def test_every_history_passes_a_strict_audit_with_the_same_nets(
    client, hands, tmp_path, query, about
):
    texts = [client.post(f"/v1/history{query}", json=h | {"record": about}).text for h, _ in hands]
    (file := tmp_path / "all.ohh").write_text("\n".join(texts))
    run = subprocess.run([COMMAND, "audit", "--strict", "--json", file], capture_output=True)
    audited = list(map(json.loads, run.stdout.splitlines()))
    scale = 100 if about.get("unit") == 1 else 1  # the audit counts money in cents
    for (hand, position), found in zip(hands, audited, strict=True):
        assert (found["verdict"], found["betting"]) == ("agrees", "legal"), (found, hand)
        assert (found["irregularities"], found["currency"]) == ([], about.get("currency")), hand
        nets = {p["id"]: p["net"] * scale for p in position["settlement"]["players"]}
        assert {player["player"]: player["net"] for player in found["players"]} == nets
    assert len({found["hand"] for found in audited}) == len(hands)
    assert run.returncode == 0


def test_seats_that_no_reader_would_take_are_numbered_again(client):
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
    ("about", "error"),
    [
        ({"started": "yesterday"}, ("/record/started", "wrong_type")),
        ({"started": "2026-02-30T00:00:00Z"}, ("/record/started", "out_of_range")),
        ({"started": "0001-01-01T00:00:00+01:00"}, ("/record/started", "out_of_range")),
        ({"currency": "$", "unit": 100}, ("/record/currency", "wrong_type")),
        ({"unit": 10}, ("/record/unit", "invalid_choice")),
    ],
)
def test_a_bad_record_is_named(client, hands, about, error):
    assert errors(client.post("/v1/history", json=hands[0][0] | {"record": about})) == [error]


def test_an_explanation_may_be_in_money(client):
    answer = client.post("/v1/showdown?explain=true&unit=100", json=QUARTERED | {"pot": 1800}).json
    assert answer["explanation"][-1] == "In all: 13.50 to A + 4.50 to B = 18.00."
    assert answer["players"][0]["payout"] == 1350


def test_an_explanation_may_have_a_short_money_sign(client):
    path, hand = "/v1/showdown?explain=true&unit=100&money_sign=", QUARTERED | {"pot": 180000}
    last = client.post(f"{path}€", json=hand).json["explanation"][-1]
    assert last == "In all: €1,350.00 to A + €450.00 to B = €1,800.00."
    [error] = client.post(path + "$" * 9, json=hand).json["errors"]
    assert (error["pointer"], error["code"]) == ("/money_sign", "out_of_range")


def test_a_slip_is_refused_and_a_callers_own_parameter_is_not(client):
    assert errors(client.post("/v1/showdown?hand=tabled", json=QUARTERED)) == [
        ("/hand", "unknown_field")
    ]
    assert client.post("/v1/showdown?hand=1234", json=QUARTERED).status_code == 200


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
    assert response.json["detail"].endswith(f"Send it in the body, at {place}.")


def test_a_parameter_in_the_body_is_told_where_it_belongs(client):
    request = QUARTERED | {"explain": True}
    batch = client.post("/v1/showdown/batch", json={"showdowns": [request]}).json
    for problem in (client.post("/v1/showdown", json=request).json, batch["results"][0]["problem"]):
        assert "Send it in the query, as ?explain=" in problem["detail"]


def test_a_rake_that_is_a_fraction_hears_of_the_rule(client):
    assert (
        "rake_rule" in client.post("/v1/showdown", json=QUARTERED | {"rake": 0.05}).json["detail"]
    )
