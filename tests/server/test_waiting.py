"""No caller waits for another's long work, or for one who is slow or has gone."""

import socket
from contextlib import ExitStack

import pytest

from service.server.heavy.dispatcher import MAIN_PLACES
from service.server.heavy.line import MAX_WAITING
from service.server.heavy.spool import MAX_SPOOLED_BYTES
from tests.support.hands import QUARTERED
from tests.support.heavy import ENDLESS, HISTORY, LONG_EQUITY, STAGED_AUDITS, crowded_batch
from tests.support.servers import ask, connect, receive, running, send, wait_until

pytestmark = pytest.mark.slow

BATCH = "/v1/showdown/batch"
LONG_HISTORY = HISTORY.ljust(len(ENDLESS))
UPLOAD = b"POST /v1/audit HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % 2**23
SHORT = [
    ("/v1/audit", HISTORY),
    (BATCH, {"showdowns": [QUARTERED] * 101}),
    ("/v1/equity", {"players": [{"range": "*"}] * 2}),
]


@pytest.fixture(scope="module")
def server():
    with running("--workers", "1", patch=STAGED_AUDITS) as started:
        yield started


@pytest.fixture
def call(server):
    """Open a connection that lasts for the test."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(connect(server.port))
    wait_until(lambda: server.heavy() == (0, 0))


def fill_the_line(server, call):
    callers = [ask(call(), "/v1/audit", ENDLESS) for _ in range(MAIN_PLACES + MAX_WAITING)]
    wait_until(lambda: server.heavy() == (MAIN_PLACES, MAX_WAITING))
    return callers


def test_short_and_light_requests_pass_a_full_line_of_long_ones(server, call):
    fill_the_line(server, call)
    for path, body in [("/v1/audit", LONG_HISTORY), ("/v1/equity", LONG_EQUITY)]:
        refused = send(server.port, path, body)
        assert (refused.status, refused.headers["Retry-After"]) == (503, "5")
    for path, body in [*SHORT, ("/v1/showdown", QUARTERED)]:
        assert send(server.port, path, body).status == 200


def test_work_that_only_looked_short_gives_way(server, call):
    for running_then in range(1, MAIN_PLACES + 2):
        ask(call(), "/v1/audit", b"forever")
        wait_until(lambda n=running_then: server.heavy() == (n, 0))
    assert send(server.port, "/v1/audit", HISTORY).status == 200
    wait_until(lambda: server.heavy() == (MAIN_PLACES, 1))


def test_callers_who_hang_up_leave_the_line_and_no_work_is_done_for_them(server, call):
    before = len(server.statuses())
    for caller in fill_the_line(server, call):
        caller.close()
    wait_until(lambda: server.statuses()[before:] == [499] * (MAIN_PLACES + MAX_WAITING))
    assert send(server.port, "/v1/audit", LONG_HISTORY).status == 200
    assert not [line for line in server.lines("stderr") if "traceback" in line]


def test_a_caller_who_only_stops_sending_is_still_answered(server, call):
    connection = ask(call(), "/v1/equity", LONG_EQUITY.replace(b"1000000", b"200000"))
    connection.shutdown(socket.SHUT_WR)
    assert receive(connection).json["runouts"] == 200_000


def test_slow_senders_and_readers_hold_no_helper(server, call):
    before = len(server.statuses())
    for _ in range(MAIN_PLACES + 1):
        call().sendall(UPLOAD + ENDLESS)
        ask(call(), f"{BATCH}?explain=true", crowded_batch(150))
    wait_until(lambda: server.statuses()[before:].count(200) == MAIN_PLACES + 1)
    assert server.heavy() == (0, 0)
    assert send(server.port, "/v1/audit", LONG_HISTORY).status == 200


def test_what_is_spooled_is_bounded_and_is_given_back(server, call):
    before = len(server.statuses())
    senders = [call() for _ in range(MAX_SPOOLED_BYTES // 2**23 + 1)]
    for sender in senders:
        sender.sendall(UPLOAD + bytes(2**23 - 1))
    wait_until(lambda: 503 in server.statuses()[before:])
    assert send(server.port, "/v1/audit", HISTORY).status == 200
    for sender in senders:
        sender.close()
    wait_until(lambda: send(server.port, "/v1/audit", HISTORY.ljust(2**23)).status == 200)
    for _ in range(2 * MAX_SPOOLED_BYTES // 2**23):
        assert send(server.port, "/v1/audit", HISTORY.ljust(2**23)).status == 200


@pytest.mark.parametrize("stall", ["reading", "sending"])
def test_a_caller_who_stalls_is_dropped_quietly(stall):
    patch = "import service.server.caller as caller\ncaller.STALL_SECONDS = 1"
    with running("--workers", "1", patch=patch) as server, connect(server.port) as connection:
        if stall == "reading":
            ask(connection, f"{BATCH}?explain=true", crowded_batch(300))
        else:
            connection.sendall(UPLOAD + ENDLESS)
        wait_until(server.statuses)
        server.process.terminate()
        assert server.process.wait(20) == 0  # well within the grace period, so nothing was held
        assert not [line for line in server.lines("stderr") if "traceback" in line]
