"""Requests for the next hand's blinds over HTTP, beside six-way showdowns."""

from functools import partial
from random import Random
from typing import Any

from benchmarks.deals import PLAYERS, showdowns
from benchmarks.load import wrk_posting
from benchmarks.replay import seconds_each
from benchmarks.servers import SERVICE, running
from benchmarks.timing import compare, report
from service.api.app import create_api
from tests.support.blinds import random_lineups

_PATH = "/v1/blinds"


def run() -> None:
    with running(SERVICE) as service, wrk_posting("/v1/showdown", showdowns(5000)) as settle:
        for size in (PLAYERS, 11):
            requests = _table_session(size, hands=2000)
            listed = sum(len(request["players"]) for request in requests) / len(requests)
            with wrk_posting(_PATH, requests) as blinds:
                trial = partial(seconds_each, service, 1)
                found = compare(partial(trial, blinds), partial(trial, settle), 11)
            report(f"{_PATH}, {size} seats and {listed:.1f} players, beside /v1/showdown", found)
            print(f"  {1 / found.ours:.0f} a second")


def _table_session(size: int, hands: int) -> list[dict[str, Any]]:
    """Return the requests of a table whose players come and go, each with the state before it."""
    client, requests, state = create_api().test_client(), [], None
    for seats, willing in random_lineups(Random(1), size, hands):
        players = [
            {"id": name, "seat": seat, "post_to_enter": name in willing}
            for name, seat in seats.items()
        ]
        requests.append({"players": players} | ({"state": state} if state else {}))
        state = client.post(_PATH, json=requests[-1]).json["state"]
    return requests
