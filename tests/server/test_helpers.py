"""A worker's helpers: their limits, and what follows when one of the processes is killed."""

import gzip
import os
import resource
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest

from service.server.heavy.helper import MAX_HELPER_MIB
from tests.support.contract import errors
from tests.support.hands import QUARTERED
from tests.support.heavy import ENDLESS, HISTORY, STAGED_AUDITS, crowded_batch, junk
from tests.support.pages import SAMPLE
from tests.support.processes import children, descendants, has_ended, helpers
from tests.support.servers import ask, connect, receive, running, send, wait_until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs /proc"),
]


@pytest.fixture
def server():
    with running("--workers", "1", patch=STAGED_AUDITS) as started:
        yield started


def still_answers(server):
    return send(server.port, "/v1/audit", HISTORY).json["summary"]["hands"] == 1


def troubles(server):
    return [line for line in server.lines("stderr") if line["level"] != "info"]


@contextmanager
def at_work(server, path="/v1/audit", body=ENDLESS):
    """A caller's connection, and the helper that is working for it."""
    with connect(server.port) as connection:
        ask(connection, path, body)
        wait_until(lambda: helpers(server.workers()[-1]))
        yield connection, helpers(server.workers()[-1])[0]


def test_a_killed_helper_costs_one_request(server):
    with at_work(server) as (connection, helper):
        ours = os.getpriority(os.PRIO_PROCESS, 0)
        wait_until(lambda: os.getpriority(os.PRIO_PROCESS, helper) > ours)
        assert send(server.port, "/v1/showdown", QUARTERED).status == 200
        os.kill(helper, signal.SIGKILL)
        assert receive(connection).json["status"] == 500
    assert still_answers(server)
    assert len(server.workers()) == 1
    assert [line["error"] for line in troubles(server)] == ["HelperFailedError"]


def test_a_caller_who_hangs_up_has_their_helper_stopped(server):
    with at_work(server) as (_, helper):
        pass
    wait_until(lambda: has_ended(helper))
    wait_until(lambda: server.statuses() == [499])
    assert still_answers(server)


def test_nothing_outlives_a_killed_worker_and_its_requests_leave_the_gauges(server):
    with at_work(server):
        processes = descendants(server.workers()[0])
        assert (len(processes), server.heavy()) == (2, (1, 0))
        os.kill(server.workers()[0], signal.SIGKILL)
        wait_until(lambda: all(map(has_ended, processes)) and len(server.workers()) == 2)
        assert server.heavy() == (0, 0)


def test_a_worker_whose_forker_is_killed_is_replaced(server):
    [forker] = children(server.workers()[0])
    os.kill(forker, signal.SIGKILL)
    wait_until(lambda: len(server.workers()) == 2)
    assert still_answers(server)


def test_a_stop_that_is_sent_to_every_process_lets_the_work_finish(server):
    with at_work(server, "/v1/showdown/batch?explain=true", crowded_batch(200)) as (connection, _):
        processes = descendants(server.process.pid)
        for process in [*processes, server.process.pid]:
            os.kill(process, signal.SIGTERM)
        assert len(receive(connection).json["results"]) == 200
    assert server.process.wait(20) == 0
    wait_until(lambda: all(map(has_ended, processes)))


def test_past_the_memory_cap_the_limit_is_named(server):
    reply = send(server.port, "/v1/audit", b"greedy")
    assert errors(reply) == [("", "out_of_range")]
    assert f"limit of {MAX_HELPER_MIB} MiB" in reply.json["detail"]
    assert still_answers(server)


def test_the_largest_requests_stay_under_the_cap_whatever_came_before(server):
    largest = gzip.compress(f"{SAMPLE}é€".encode("cp1252").ljust(40 * 2**20), 1)
    for _ in range(2):
        assert (
            "Send a list" in send(server.port, "/v1/showdown/batch", junk(b"1.0,")).json["detail"]
        )
        assert send(server.port, "/v1/audit", largest).json["summary"]["hands"] == 2


def test_past_the_time_limit_it_is_named_and_the_work_is_stopped():
    patch = "import service.server.heavy.helper as helper\nhelper.MAX_HELPER_SECONDS = 2"
    with running("--workers", "1", patch=STAGED_AUDITS + patch) as server:
        with at_work(server) as (connection, helper):
            reply = receive(connection)
        assert errors(reply) == [("", "out_of_range")]
        assert "limit of 2 seconds" in reply.json["detail"]
        wait_until(lambda: has_ended(helper))
        assert still_answers(server)


def test_a_failure_in_a_helper_is_logged_without_its_message(server):
    assert send(server.port, "/v1/audit", b"a secret").status == 500
    [failure] = troubles(server)
    assert "ValueError in the helper" in failure["traceback"]
    assert "a secret" not in str(failure)


AS_ON_A_MAC = """
import resource

def refuse(*_):
    raise ValueError("current limit exceeds maximum limit")

resource.setrlimit = refuse
"""


def lower_the_hard_limit():
    resource.setrlimit(resource.RLIMIT_DATA, (240 * 2**20,) * 2)


@pytest.mark.parametrize("host", [{"patch": AS_ON_A_MAC}, {"preexec_fn": lower_the_hard_limit}])
def test_where_memory_cannot_be_capped_it_says_so_once_and_serves(host):
    with running("--workers", "2", **host) as server:
        assert all(still_answers(server) for _ in range(4))
        [warning] = troubles(server)
        assert "will not cap" in warning["message"]


def test_a_helper_is_used_again_unless_it_has_grown_or_died(server):
    [worker] = server.workers()
    assert still_answers(server)
    [first] = helpers(worker)
    assert (still_answers(server), helpers(worker)) == (True, [first])
    assert send(server.port, "/v1/showdown/batch", junk(b"1.0,")).status == 422
    wait_until(lambda: has_ended(first))

    assert still_answers(server)
    [second] = helpers(worker)
    os.kill(second, signal.SIGKILL)
    wait_until(lambda: has_ended(second))
    assert still_answers(server)
