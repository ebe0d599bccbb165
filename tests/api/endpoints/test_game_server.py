"""What a game server needs at the end of a hand, over random hands with every kind of post."""

import json
import re
from decimal import Decimal
from random import Random

import pytest

from service.poker.betting.actions import Action
from service.poker.faults import InvalidHandError
from tests.support.contract import errors
from tests.support.game import dealer_of
from tests.support.hands import QUARTERED, random_action, random_forced_bets, random_table
from tests.support.oracle import DECK


def finished(random):
    hand = random_table(random)
    hand |= random_forced_bets(random, hand)
    hand |= {"added": random.choice([0, 0, 7]), "game": random.choice(["omaha-hi-lo", "omaha"])}
    hand["rake_rule"] = {"basis_points": random.choice([0, 500, 1000])}
    hand["rules"] = {"rake_from": random.choice(["pro_rata", "main_pot"])}
    if random.random() < 0.2:
        board, dealt = hand.pop("board"), cards_in([p["hole"] for p in hand["players"]])
        rest = [card for card in DECK if card not in dealt and card not in board]
        shared = random.choice([0, 3, 4])
        hand["boards"] = [board, board[:shared] + rest[: 5 - shared]]
    dealer = dealer_of(hand)
    while (now := dealer.position()).to_act:
        action = random_action(random, now.to_act, [each._asdict() for each in now.legal], folds=3)
        dealer.take(Action(**action))
        hand["actions"].append(action)
    for player in now.show_order[1:]:
        try:
            if random.random() < 0.3:
                dealer.take(Action(player, "muck"))
                hand["actions"].append({"player": player, "action": "muck"})
        except InvalidHandError:
            continue  # the last in a side pot must show
    return hand


def cards_in(value):
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", json.dumps(value)))


@pytest.fixture(scope="module")
def hands(app):
    random, client = Random(1), app.test_client()
    played = [finished(random) for _ in range(400)]
    return [(hand, client.post("/v1/replay", json=hand).json) for hand in played]


def tabled(hand, position):
    live = [
        p
        for p, seat in zip(hand["players"], position["players"], strict=True)
        if seat["status"] == "live"
    ]
    return cards_in(live) if len(live) > 1 else set()


def test_a_tabled_answer_has_no_card_that_was_not_tabled(client, hands):
    assert 100 < sum(not tabled(*each) for each in hands) < 300
    for hand, position in hands:
        answer = client.post("/v1/replay?hands=tabled&explain=true", json=hand).json
        shown = tabled(hand, position)
        assert cards_in(answer) <= (shown and shown | cards_in(hand.get("boards") or hand["board"]))
        del answer["settlement"]["explanation"]
        assert not shown or answer == position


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
            assert bool(seat["eliminated_by"]) == (seat["final_stack"] == 0)


def test_a_history_has_its_viewers_cards_the_tabled_hands_and_no_others(client, hands):
    for hand, position in hands:
        viewer, holes = hand["players"][0], cards_in([p["hole"] for p in hand["players"]])
        history = client.post("/v1/history", json=hand | {"record": {"viewer": viewer["id"]}}).json
        assert cards_in(history) & holes == cards_in(viewer) | tabled(hand, position)
        if not position["show_order"]:
            size = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}[position["last_street"]]
            boards = hand.get("boards") or [hand["board"]]
            assert cards_in(history) - holes == cards_in([board[:size] for board in boards])


@pytest.mark.parametrize("about", [{}, {"currency": "EUR", "unit": 100, "viewer": None}])
def test_a_written_history_is_audited_with_the_same_nets(client, hands, about):
    texts = [
        client.post("/v1/history", json=hand | {"id": n, "record": about}).text
        for n, (hand, _) in enumerate(hands)
    ]
    audited = client.post("/v1/audit", data="".join(texts)).json["hands"]
    for (hand, position), found, text in zip(hands, audited, texts, strict=True):
        assert (found["verdict"], found["currency"]) == ("agrees", about.get("currency")), text
        nets = {player["id"]: player["net"] for player in position["settlement"]["players"]}
        assert {player["player"]: player["net"] for player in found["players"]} == nets
        if "kill" not in [post["kind"] for post in hand.get("posts", ())]:
            assert found["betting"] == "legal", (found["irregularities"], hand)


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
        ({"currency": "$"}, ("/record/currency", "wrong_type")),
        ({"unit": 10}, ("/record/unit", "invalid_choice")),
    ],
)
def test_a_bad_record_is_named(client, hands, about, error):
    assert errors(client.post("/v1/history", json=hands[0][0] | {"record": about})) == [error]


def test_an_explanation_may_be_in_money(client):
    answer = client.post("/v1/showdown?explain=true&unit=100", json=QUARTERED | {"pot": 1800}).json
    assert answer["explanation"][-1] == "In all: 13.50 to A + 4.50 to B = 18.00."
    assert answer["players"][0]["payout"] == 1350


def test_a_slip_that_would_show_cards_is_refused_and_a_callers_own_parameter_is_not(client):
    assert errors(client.post("/v1/showdown?hand=tabled", json=QUARTERED)) == [
        ("/hand", "unknown_field")
    ]
    assert client.post("/v1/showdown?hand=1234", json=QUARTERED).status_code == 200
