"""The line, and the helpers, under Flask's test client."""

import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

import service
from service.api import heavy, helper
from service.api.heavy import MAX_RUNNING, MAX_WAITING
from service.api.limits import MAX_HELPER_MIB
from tests.support.contract import CheckedClient, errors
from tests.support.hands import QUARTERED
from tests.support.heavy import LONG_EQUITY, NESTED_LISTS, crowded_batch, junk
from tests.support.servers import wait_until

BATCH = "/v1/showdown/batch"
HEAVY = {
    "a long batch": (BATCH, json.dumps({"showdowns": [0] * 101})),
    "a large body": ("/v1/showdown", json.dumps(QUARTERED).ljust(70_000)),
    "sampling": ("/v1/equity", json.dumps({"players": [{"range": "*"}], "samples": 1000})),
    "any history": ("/v1/audit", "Poker Hand #1: Razz\n"),
}


@pytest.fixture
def app():
    return service.create_app()


@pytest.fixture
def line(app):
    return app.extensions["heavy_line"]


@pytest.fixture
def client(app):
    return CheckedClient(app, app.response_class)


def still_answers(client):
    path, body = HEAVY["any history"]
    return client.post(path, data=body).json["summary"]["hands"] == 1


def test_a_few_run_more_wait_in_order_the_rest_are_refused_and_small_ones_pass(client, line):
    started = []

    def wait(number):
        with line.turn():
            started.append(number)

    with ThreadPoolExecutor(MAX_WAITING) as pool, ExitStack() as running:
        for _ in range(MAX_RUNNING - 1):
            running.enter_context(line.turn())
        with line.turn():
            for number in range(MAX_WAITING):
                pool.submit(wait, number)
                wait_until(lambda n=number: len(line) > MAX_RUNNING + n)
            for path, body in HEAVY.values():
                refused = client.post(path, data=body)
                assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
            assert client.post("/v1/showdown", json=QUARTERED).status_code == 200
            assert client.post(BATCH, json={"showdowns": [QUARTERED] * 100}).status_code == 200
            exact = {"players": QUARTERED["players"]}
            assert client.post("/v1/equity", json=exact).status_code == 200
        wait_until(lambda: len(started) == MAX_WAITING)
    assert started == list(range(MAX_WAITING))


def test_a_wait_in_the_line_is_bounded(client, line, monkeypatch):
    monkeypatch.setattr(heavy, "MAX_WAIT_SECONDS", 0.01)
    path, body = HEAVY["a long batch"]
    with line.turn(), line.turn():
        assert (client.post(path, data=body).status_code, len(line)) == (503, MAX_RUNNING)


def test_a_turn_ends_with_its_request_however_that_ends_and_the_helper_is_kept(client, line):
    processes = set()
    for path, body in HEAVY.values():
        for text, status in ((body, 200), ("x".ljust(70_000), 422 if "audit" in path else 400)):
            assert (client.post(path, data=text).status_code, len(line)) == (status, 0)
            processes.add(line.idle[-1].process)
    assert len(processes) == 1


def test_a_large_answer_comes_in_blocks_and_a_caller_who_leaves_gives_up_the_turn(app, line):
    path, body = f"{BATCH}?explain=true", crowded_batch(101)
    response = app.test_client().post(path, data=body)
    assert (response.content_length, len(line)) == (None, 1)
    response.close()
    assert (len(line), line.idle[-1].process.returncode) == (0, -signal.SIGKILL)

    results = app.test_client().post(path, data=body).json["results"]
    assert results == [results[0]] * 101
    assert (list(results[0]), len(line)) == (["settlement"], 0)


def test_past_the_memory_cap_the_limit_is_named(client):
    response = client.post(BATCH, data=junk(NESTED_LISTS))
    assert errors(response) == [("", "out_of_range")]
    assert f"limit of {MAX_HELPER_MIB} MiB" in response.json["detail"]
    assert still_answers(client)


def test_past_the_time_limit_it_is_named_and_the_work_is_stopped(client, line, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(helper, "MAX_HELPER_SECONDS", 0.1)
        response = client.post("/v1/equity", data=LONG_EQUITY)
    assert errors(response) == [("", "out_of_range")]
    assert "limit of 0.1 seconds" in response.json["detail"]
    assert line.idle[-1].process.returncode == -signal.SIGKILL
    assert still_answers(client)


def test_a_helper_that_dies_while_idle_costs_no_request(client, line):
    assert still_answers(client)
    line.idle[-1].process.kill()
    line.idle[-1].process.wait()
    assert still_answers(client)


def test_a_failure_in_a_helper_is_logged_without_its_message(client, tmp_path, monkeypatch, capfd):
    (tmp_path / "sitecustomize.py").write_text(
        "import service.api.endpoints.audit as audit\naudit._survey = lambda file: int(file)"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert client.post("/v1/audit", data="a secret").status_code == 500
    logged = capfd.readouterr().err
    assert "ValueError in the helper" in json.loads(logged)["traceback"]
    assert "secret" not in logged


def test_a_plain_script_may_use_the_test_client(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import service, sys\n"
        "client = service.create_app().test_client()\n"
        "sys.exit(client.post('/v1/audit', data='Poker Hand #1: Razz').status_code)"
    )
    run = subprocess.run([sys.executable, "-W", "error", script], capture_output=True)
    assert (run.returncode, run.stderr) == (200, b"")
