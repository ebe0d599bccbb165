"""A worker's helpers: their limits, and what follows when one of the processes is killed."""

import gzip
import os
import resource
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import pytest

from service.server.helper import MAX_HELPER_MIB
from tests.support.contract import errors
from tests.support.hands import QUARTERED
from tests.support.heavy import ENDLESS, HISTORY, STAGED_AUDITS, crowded_batch, junk
from tests.support.pages import SAMPLE
from tests.support.processes import children, descendants, has_ended, helpers
from tests.support.servers import ask, connect, receive, running, send, wait_until, with_limits

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs /proc"),
]


@pytest.fixture
def server():
    with running("--workers", "1", patch=STAGED_AUDITS) as started:
        yield started


def still_audits(server):
    return send(server.port, "/v1/audit", HISTORY).json["summary"]["hands"] == 1


def troubles(server):
    return [line for line in server.lines("stderr") if line["level"] != "info"]


@contextmanager
def at_work(server, path="/v1/audit", body=ENDLESS):
    """A client's connection, and the helper that is working for it."""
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
    assert still_audits(server)
    assert len(server.workers()) == 1
    assert [line["error"] for line in troubles(server)] == ["HelperFailedError"]


def test_a_client_who_hangs_up_has_their_helper_stopped(server):
    with at_work(server) as (_, helper):
        pass
    wait_until(lambda: has_ended(helper))
    wait_until(lambda: server.statuses() == [499])
    assert still_audits(server)


def test_nothing_outlives_a_killed_worker_and_its_requests_leave_the_gauges(server):
    with at_work(server):
        processes = descendants(server.workers()[0])
        assert (len(processes), server.heavy()) == (2, (1, 0))
        os.kill(server.workers()[0], signal.SIGKILL)
        wait_until(lambda: all(map(has_ended, processes)) and len(server.workers()) == 2)
        assert server.heavy() == (0, 0)


def test_a_worker_whose_forker_is_killed_is_replaced_without_a_grace_period():
    with running("--workers", "1", "--graceful-timeout", "600", patch=STAGED_AUDITS) as server:
        with at_work(server) as (connection, helper):
            [forker] = children(server.workers()[0])
            os.kill(forker, signal.SIGKILL)
            try:
                assert receive(connection).status == 503
            finally:
                os.kill(helper, signal.SIGKILL)
        wait_until(lambda: len(server.workers()) == 2)
        assert still_audits(server)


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
    assert still_audits(server)


def test_the_largest_requests_stay_under_the_cap_whatever_came_before(server):
    largest = gzip.compress(f"{SAMPLE}é€".encode("cp1252").ljust(40 * 2**20), 1)
    for _ in range(2):
        assert (
            "Send a list" in send(server.port, "/v1/showdown/batch", junk(b"1.0,")).json["detail"]
        )
        assert send(server.port, "/v1/audit", largest).json["summary"]["hands"] == 2


ONE_CPU_SECOND = STAGED_AUDITS + with_limits(helper__MAX_CPU_SECONDS=1)


def test_past_the_limit_on_cpu_time_it_is_named_and_the_work_is_stopped():
    with running("--workers", "1", patch=ONE_CPU_SECOND) as server:
        with at_work(server, body=b"busy") as (connection, helper):
            reply = receive(connection)
        assert errors(reply) == [("", "out_of_range")]
        assert "limit of 1 seconds of CPU time" in reply.json["detail"]
        wait_until(lambda: has_ended(helper))
        assert still_audits(server)


def test_time_without_a_cpu_does_not_count_against_a_request():
    with running("--workers", "1", patch=ONE_CPU_SECOND) as server:
        assert send(server.port, "/v1/audit", HISTORY + b"starved").status == 200


@pytest.mark.parametrize("size", [100, 8_000_000], ids=["after its body", "during its body"])
def test_a_frozen_helper_is_killed_and_its_request_may_be_retried(size):
    with running("--workers", "1", patch=with_limits(dispatcher__MAX_RUN_SECONDS=2)) as server:
        assert still_audits(server)
        [helper] = helpers(server.workers()[0])
        os.kill(helper, signal.SIGSTOP)
        reply = send(server.port, "/v1/audit", HISTORY.ljust(size))
        assert (reply.status, reply.headers["Retry-After"]) == (503, "5")
        wait_until(lambda: has_ended(helper))
        assert still_audits(server)


def test_no_client_gets_anothers_response_while_clients_disconnect_and_helpers_die(server):
    [worker], random = server.workers(), Random(1)
    mishaps = random.choices([None, "disconnect", "kill"], [8, 1, 1], k=300)
    pauses = [random.uniform(0, 0.02) for _ in mishaps]

    def audit(number):
        history = SAMPLE.replace("#7001", f"#{number}").encode().ljust(number % 3 * 200_000)
        with connect(server.port) as connection:
            ask(connection, "/v1/audit", history)
            time.sleep(pauses[number])
            if mishaps[number] == "disconnect":
                return "disconnected"
            if mishaps[number] == "kill":
                for helper in helpers(worker)[:1]:
                    with suppress(ProcessLookupError):
                        os.kill(helper, signal.SIGKILL)
            reply = receive(connection)
        if reply.status != 200:
            return reply.json["status"]
        return "own" if reply.json["hands"][0]["hand"] == str(number) else "another's"

    with ThreadPoolExecutor(12) as pool:
        outcomes = Counter(pool.map(audit, range(300)))
    assert outcomes.keys() == {"own", "disconnected", 500}
    assert outcomes[500] <= mishaps.count("kill")
    assert server.workers() == [worker]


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
        assert all(still_audits(server) for _ in range(4))
        [warning] = troubles(server)
        assert "will not cap" in warning["message"]


def test_a_helper_is_used_again_unless_it_has_grown_or_died(server):
    [worker] = server.workers()
    assert still_audits(server)
    [first] = helpers(worker)
    assert (still_audits(server), helpers(worker)) == (True, [first])
    assert send(server.port, "/v1/showdown/batch", junk(b"1.0,")).status == 422
    wait_until(lambda: has_ended(first))

    assert still_audits(server)
    [second] = helpers(worker)
    os.kill(second, signal.SIGKILL)
    wait_until(lambda: has_ended(second))
    assert still_audits(server)
