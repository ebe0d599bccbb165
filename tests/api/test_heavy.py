import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore

import pytest

import service
from service.api import heavy
from service.api.endpoints import batch
from service.api.heavy import MAX_RUNNING, MAX_WAITING
from tests.support.contract import CheckedClient
from tests.support.hands import QUARTERED
from tests.support.heavy import crowded_batch, junk
from tests.support.servers import wait_until

BATCH = "/v1/showdown/batch"
HEAVY = {
    "a long batch": (BATCH, json.dumps({"showdowns": [0] * 101})),
    "a large body": ("/v1/showdown", json.dumps(QUARTERED).ljust(70_000)),
    "a large history": ("/v1/audit", "Poker Hand #1: Razz\n".ljust(70_000)),
    "sampling": ("/v1/equity", json.dumps({"players": [{"range": "*"}], "samples": 200_000})),
    "a few samples of a range that is slow to list": (
        "/v1/equity",
        json.dumps({"players": [{"range": "AAKK"}], "hole_cards": 6, "samples": 1000}),
    ),
    "a short history that is slow to read": ("/v1/audit", "variant='PO'\n" * 4900),
    "a history's luck": ("/v1/audit?players=true", "Poker Hand #1: Razz\n"),
}


@pytest.fixture
def app():
    return service.create_app()


def test_a_few_run_more_wait_the_rest_are_refused_and_small_ones_pass(app, monkeypatch):
    line, may_finish, started = app.extensions["heavy_line"], Semaphore(0), []
    places = MAX_RUNNING + MAX_WAITING

    def blocked(showdowns, options):
        started.append(showdowns[0])
        may_finish.acquire(timeout=30)
        yield {}

    def post(number):
        return app.test_client().post(BATCH, json={"showdowns": [number] + [0] * 100}).status_code

    monkeypatch.setattr(batch, "_results", blocked)
    client = CheckedClient(app, app.response_class)
    with ThreadPoolExecutor(places) as pool:
        statuses = []
        for number in range(1, places + 1):
            statuses.append(pool.submit(post, number))
            wait_until(lambda n=number: len(line) == n and len(started) == min(n, MAX_RUNNING))
        for path, body in HEAVY.values():
            refused = client.post(path, data=body)
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
        assert client.post("/v1/showdown", json=QUARTERED).status_code == 200
        assert client.post("/v1/equity", json={"players": QUARTERED["players"]}).status_code == 200
        few = {"players": [{"range": "*"}], "samples": 1000}
        assert client.post("/v1/equity", json=few).status_code == 200
        for finished in range(1, places + 1):
            may_finish.release()
            wait_until(lambda n=finished: len(started) == min(places, n + MAX_RUNNING))
    assert [status.result() for status in statuses] == [200] * places
    assert started == list(range(1, places + 1))
    assert MAX_WAITING >= 12


@pytest.mark.parametrize(("path", "body"), HEAVY.values(), ids=HEAVY)
def test_a_turn_ends_with_its_request_however_that_ends(app, path, body):
    for text, status in (
        (body, 200),
        ("x".ljust(70_000), 422 if "audit" in path else 400),
    ):
        assert app.test_client().post(path, data=text).status_code == status
        assert len(app.extensions["heavy_line"]) == 0


def test_a_large_answer_is_sent_as_it_is_made(app, monkeypatch):
    made, make = [], batch._settle
    monkeypatch.setattr(batch, "_settle", lambda *both: made.append(1) or make(*both))
    response = app.test_client().post(f"{BATCH}?explain=true", data=crowded_batch(101))
    assert response.content_length is None
    assert len(made) < 80
    assert len(response.json["results"]) == len(made) == 101
    assert len(app.extensions["heavy_line"]) == 0


def test_a_caller_who_leaves_in_mid_answer_gives_up_the_turn(app):
    response = app.test_client().post(f"{BATCH}?explain=true", data=crowded_batch(101))
    assert len(app.extensions["heavy_line"]) == 1
    response.close()
    assert len(app.extensions["heavy_line"]) == 0


def test_junk_is_refused_in_a_bounded_multiple_of_its_size(app):
    """Lists within lists make the most objects, and the pod's memory limit allows for them."""
    body = junk(b"[" * 90 + b"]" * 90 + b",")
    tracemalloc.start()
    try:
        status = app.test_client().post(BATCH, data=body).status_code
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert status == 422
    assert peak < 55 * len(body)


def test_a_wait_in_the_line_is_bounded(app, monkeypatch):
    monkeypatch.setattr(heavy, "MAX_WAIT_SECONDS", 0.01)
    line = app.extensions["heavy_line"]
    for place in range(MAX_RUNNING):
        line.wait(place)
    path, body = HEAVY["a long batch"]
    assert (app.test_client().post(path, data=body).status_code, len(line)) == (503, MAX_RUNNING)
