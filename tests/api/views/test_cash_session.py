"""Run a game server's whole loop over a real socket, using only what the responses say."""

from collections import Counter
from random import Random

import pytest

from tests.support.hands import draw, random_action
from tests.support.oracle import DECK
from tests.support.servers import send

pytestmark = pytest.mark.slow

HANDS, BUY_IN, SEATS = 500, 400, range(1, 7)
HOUSE = {
    "betting": "pot_limit",
    "small_blind": 5,
    "big_blind": 10,
    "rake_rule": {"basis_points": 500, "cap": 30, "no_flop_no_drop": True},
}


def next_after(seat, seats):
    return min(seats, key=lambda other: (other <= seat, other))


def test_500_hands_with_players_who_leave_return_and_straddle(server):
    random, seen = Random(1), Counter()
    stacks, bought, raked = dict.fromkeys(SEATS, BUY_IN), BUY_IN * len(SEATS), 0
    present, button, small, big = set(SEATS), 1, 2, 3
    for _ in range(HANDS):
        before = present
        present = {seat for seat in SEATS if random.random() < (0.9 if seat in before else 0.4)}
        present = present if len(present) > 3 else set(SEATS)
        for seat in present:
            if not stacks[seat]:
                stacks[seat], bought = BUY_IN, bought + BUY_IN
        button, small, big = small, big, next_after(big, present)

        posts = [(big, "big_blind"), *([(small, "small_blind")] if small in present else [])]
        posts += [
            (s, kind) for s in sorted(present - before - {small, big}) for kind in ("entry", "dead")
        ]
        if random.random() < 0.3:
            posts.append((next_after(big, present), "straddle"))
        seen.update([kind for _, kind in posts] + ["dead small blind"] * (small not in present))

        deck = random.sample(DECK, 52)
        hand = HOUSE | {
            "button": button,
            "board": draw(deck, 5),
            "players": [
                {"seat": s, "stack": stacks[s], "hole": draw(deck, 4)} for s in sorted(present)
            ],
            "posts": [{"player": seat, "kind": kind} for seat, kind in posts],
            "actions": [],
        }
        while (state := send(server.port, "/v1/replay", hand).json)["to_act"]:
            on_the_table = [pot["amount"] for pot in state["pots"]] + [
                p["bet"] for p in state["players"]
            ]
            assert sum(on_the_table) == state["pot"]
            hand["actions"].append(random_action(random, state["to_act"], state["legal"]))

        for player, outcome in zip(state["players"], state["settlement"]["players"], strict=True):
            stacks[int(player["id"])] = player["stack"] + outcome["payout"]
        raked += state["settlement"]["totals"]["rake"]
        assert sum(stacks.values()) + raked == bought

    assert raked > 0
    assert min(seen[kind] for kind in ("entry", "dead", "straddle", "dead small blind")) > 20
