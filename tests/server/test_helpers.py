"""A worker's helpers, when one is killed, its caller hangs up or its worker ends."""

import os
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.hands import QUARTERED
from tests.support.heavy import crowded_batch
from tests.support.processes import children, has_ended, is_running
from tests.support.servers import ask, connect, receive, running, send, wait_until

pytestmark = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs /proc")

HISTORY = b"Poker Hand #1: Razz\n"


@pytest.fixture
def server():
    with running("--workers", "1") as started:
        yield started


@contextmanager
def at_work(server, showdowns=1000):
    """A caller's connection, and the helper that is working for it."""
    assert send(server.port, "/v1/audit", HISTORY).status == 200
    [helper] = children(server.workers()[-1])
    wait_until(lambda: not is_running(helper))
    with connect(server.port) as connection:
        ask(connection, "/v1/showdown/batch?explain=true", crowded_batch(showdowns))
        wait_until(lambda: is_running(helper))
        yield connection, helper


def test_a_killed_helper_costs_one_request_and_is_replaced(server):
    with at_work(server) as (connection, helper):
        assert os.getpriority(os.PRIO_PROCESS, helper) > os.getpriority(os.PRIO_PROCESS, 0)
        assert send(server.port, "/v1/showdown", QUARTERED).status == 200
        os.kill(helper, signal.SIGKILL)
        assert receive(connection).json["status"] == 500
    assert send(server.port, "/v1/audit", HISTORY).status == 200
    assert len(server.workers()) == 1
    [failure] = [line for line in server.lines("stderr") if line["level"] != "info"]
    assert failure["error"] == "HelperFailedError"


def test_a_caller_who_hangs_up_has_their_helper_stopped(server):
    with at_work(server) as (_, helper):
        pass
    wait_until(lambda: has_ended(helper))
    wait_until(lambda: server.lines("stdout")[-1]["status"] == 499)
    assert send(server.port, "/v1/audit", HISTORY).status == 200


def test_no_helper_outlives_a_killed_worker(server):
    with at_work(server) as (_, helper):
        os.kill(helper, signal.SIGSTOP)  # so that it cannot end by finishing
        os.kill(server.workers()[0], signal.SIGKILL)
        wait_until(lambda: len(server.workers()) == 2)
        status = Path(f"/proc/{helper}/status")
        is_told = (
            has_ended(helper) or f"ShdPnd:\t{1 << signal.SIGIO - 1:016x}" in status.read_text()
        )
        if not has_ended(helper):
            os.kill(helper, signal.SIGCONT)
        assert is_told
        wait_until(lambda: has_ended(helper))


def test_a_stop_that_is_sent_to_every_process_lets_the_work_finish(server):
    with at_work(server, showdowns=60) as (connection, helper):
        os.kill(helper, signal.SIGTERM)
        server.process.terminate()
        assert len(receive(connection).json["results"]) == 60
    assert server.process.wait(20) == 0
    wait_until(lambda: has_ended(helper))
