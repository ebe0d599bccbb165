"""Replays over HTTP, as a game server sends them: one request for every position of a hand."""

from functools import partial
from random import Random
from typing import Any

from benchmarks.deals import PLAYERS, showdowns
from benchmarks.load import Wrk, wrk_posting
from benchmarks.servers import SERVICE, Server, running
from benchmarks.timing import compare, report
from service.api.app import create_api
from service.poker.cards import NAME

_PATH = "/v1/replay"
_HANDS = 100
# Loose play keeps most players in to the river, so the hands are long.
_WEIGHTS = {"fold": 1, "check": 12, "call": 12, "bet": 3, "raise": 1}


def run() -> None:
    hands = whole_hands(_HANDS)
    requests = [request for hand in hands for request in hand]
    print(f"{_HANDS} six-way hands, with {len(requests) / _HANDS:.1f} replays in each")
    measures = {
        "every position of whole hands": (requests, (1, 8)),
        "the last position of each hand": ([hand[-1] for hand in hands], (1,)),
    }
    with running(SERVICE) as service, wrk_posting("/v1/showdown", showdowns(5000)) as settle:
        for name, (bodies, connection_counts) in measures.items():
            with wrk_posting(_PATH, bodies) as replay:
                for connections in connection_counts:
                    trial = partial(seconds_each, service, connections)
                    found = compare(partial(trial, replay), partial(trial, settle), 11)
                    report(f"{name}, on {connections} connection(s), beside /v1/showdown", found)
                    print(f"  {1 / found.ours:.0f} a second")


def seconds_each(server: Server, connections: int, wrk: Wrk) -> float:
    """Load a server for one second, and return the time per request."""
    load = wrk(server, connections, 1)
    return load.seconds / load.requests


def whole_hands(count: int) -> list[list[dict[str, Any]]]:
    """Play pot-limit hands at random, and return each hand's requests, up to its settlement."""
    random, client = Random(1), create_api().test_client()
    hands = []
    for _ in range(count):
        requests = [_deal(random)]
        while (position := client.post(_PATH, json=requests[-1]).json)["stage"] != "finished":
            actions = [*requests[-1]["actions"], _choose(random, position)]
            requests.append(requests[-1] | {"actions": actions})
        hands.append(requests)
    return hands


def _deal(random: Random) -> dict[str, Any]:
    deck = random.sample(NAME, 5 + 4 * PLAYERS)
    players = [
        {"id": f"p{n}", "hole": deck[5 + 4 * n : 9 + 4 * n], "stack": random.randint(5000, 20_000)}
        for n in range(PLAYERS)
    ]
    stakes = {"betting": "pot_limit", "small_blind": 50, "big_blind": 100}
    return stakes | {"board": deck[:5], "players": players, "actions": []}


def _choose(random: Random, position: dict[str, Any]) -> dict[str, Any]:
    legal = position["legal"]
    [option] = random.choices(legal, [_WEIGHTS[option["action"]] for option in legal])
    action = {"player": position["to_act"], "action": option["action"]}
    return action | {"to": option["min"]} if "min" in option else action
