"""No client waits for long work of another, or for a client that is slow or has gone."""

import select
import socket
from contextlib import ExitStack

import pytest

from service.server.dispatcher import MAIN_SLOTS, MAX_BUFFERED_BYTES, MAX_WAITING
from tests.support.hands import QUARTERED
from tests.support.heavy import ENDLESS, HISTORY, LONG_EQUITY, STAGED_AUDITS, crowded_batch
from tests.support.servers import ask, connect, running, send, wait_until, with_limits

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


def fill_the_queue(server, call):
    clients = [ask(call(), "/v1/audit", ENDLESS) for _ in range(MAIN_SLOTS + MAX_WAITING)]
    wait_until(lambda: server.heavy() == (MAIN_SLOTS, MAX_WAITING))
    return clients


def test_short_and_light_requests_pass_a_full_queue_of_long_ones(server, call):
    fill_the_queue(server, call)
    for path, body in [("/v1/audit", LONG_HISTORY), ("/v1/equity", LONG_EQUITY)]:
        refused = send(server.port, path, body)
        assert (refused.status, refused.headers["Retry-After"]) == (503, "5")
    for path, body in [*SHORT, ("/v1/showdown", QUARTERED)]:
        assert send(server.port, path, body).status == 200


def test_work_that_only_looked_short_gives_way(server, call):
    for running_then in range(1, MAIN_SLOTS + 2):
        ask(call(), "/v1/audit", b"forever")
        wait_until(lambda n=running_then: server.heavy() == (n, 0))
    assert send(server.port, "/v1/audit", HISTORY).status == 200
    wait_until(lambda: server.heavy() == (MAIN_SLOTS, 1))


def test_clients_who_hang_up_leave_the_queue_and_no_work_is_done_for_them(server, call):
    before = len(server.statuses())
    for client in fill_the_queue(server, call):
        client.close()
    wait_until(lambda: server.statuses()[before:] == [499] * (MAIN_SLOTS + MAX_WAITING))
    assert send(server.port, "/v1/audit", LONG_HISTORY).status == 200
    assert not [line for line in server.lines("stderr") if "traceback" in line]


@pytest.mark.parametrize("version", [b"1.0", b"1.1"])
@pytest.mark.parametrize("stray", [b"", b"\r\n"])
@pytest.mark.parametrize("how", [socket.SHUT_WR, socket.SHUT_RDWR], ids=["half-close", "close"])
def test_any_disconnect_cancels_the_work_without_a_100_continue(server, call, version, stray, how):
    before, connection = len(server.statuses()), call()
    connection.sendall(b"POST /v1/audit HTTP/%b\r\nHost: x\r\n" % version)
    connection.sendall(b"Content-Length: 7\r\n\r\nforever")
    wait_until(lambda: server.heavy() == (1, 0))
    connection.sendall(stray)
    connection.shutdown(how)
    wait_until(lambda: server.statuses()[before:] == [499])
    assert server.heavy() == (0, 0)
    if how == socket.SHUT_WR:
        assert connection.recv(12) == b"HTTP/%b 499" % version


def test_waiting_requests_run_in_order_of_arrival(server, call):
    first, *_ = [ask(call(), "/v1/audit", ENDLESS) for _ in range(MAIN_SLOTS)]
    wait_until(lambda: server.heavy() == (MAIN_SLOTS, 0))
    names, before = [f"waiting-{n}" for n in range(5)], len(server.statuses())
    for waiting, name in enumerate(names, 1):
        ask(call(), "/v1/audit", LONG_HISTORY, f"X-Request-ID: {name}\r\n")
        wait_until(lambda n=waiting: server.heavy() == (MAIN_SLOTS, n))
    first.close()
    wait_until(lambda: server.statuses()[before:].count(200) == len(names))
    assert [id for line in server.lines("stdout") if (id := line["request_id"]) in names] == names


def test_a_request_that_has_waited_too_long_gets_a_503():
    patch = with_limits(dispatcher__MAX_WAIT_SECONDS=0.2)
    with running("--workers", "1", patch=STAGED_AUDITS + patch) as server, ExitStack() as stack:
        for _ in range(MAIN_SLOTS):
            ask(stack.enter_context(connect(server.port)), "/v1/audit", ENDLESS)
        wait_until(lambda: server.heavy() == (MAIN_SLOTS, 0))
        assert send(server.port, "/v1/audit", LONG_HISTORY).status == 503
        assert server.heavy() == (MAIN_SLOTS, 0)


def test_slow_senders_and_readers_hold_no_helper(server, call):
    before = len(server.statuses())
    for _ in range(MAIN_SLOTS + 1):
        call().sendall(UPLOAD + ENDLESS)
        ask(call(), f"{BATCH}?explain=true", crowded_batch(150))
    wait_until(lambda: server.statuses()[before:].count(200) == MAIN_SLOTS + 1)
    assert server.heavy() == (0, 0)
    assert send(server.port, "/v1/audit", LONG_HISTORY).status == 200


def test_what_is_buffered_is_bounded_and_is_given_back(server, call):
    before = len(server.statuses())
    senders = [call() for _ in range(MAX_BUFFERED_BYTES // 2**23 + 1)]
    for sender in senders:
        sender.sendall(UPLOAD + bytes(2**23 - 1))
    wait_until(lambda: 503 in server.statuses()[before:])
    assert send(server.port, "/v1/audit", HISTORY).status == 200
    for sender in senders:
        sender.close()
    wait_until(lambda: send(server.port, "/v1/audit", HISTORY.ljust(2**23)).status == 200)
    for _ in range(2 * MAX_BUFFERED_BYTES // 2**23):
        assert send(server.port, "/v1/audit", HISTORY.ljust(2**23)).status == 200


@pytest.mark.parametrize("stall", ["reading", "sending", "sending headers"])
def test_a_client_who_stalls_is_dropped_quietly(stall):
    patch = with_limits(connection__STALL_SECONDS=1)
    with running("--workers", "1", patch=patch) as server, connect(server.port) as connection:
        if stall == "reading":
            ask(connection, f"{BATCH}?explain=true", crowded_batch(300))
        elif stall == "sending":
            connection.sendall(UPLOAD + ENDLESS)
        else:
            connection.sendall(UPLOAD[:30])
        wait_until(lambda: server.statuses() or select.select([connection], [], [], 0)[0])
        server.process.terminate()
        assert server.process.wait(20) == 0  # well within the grace period, so nothing was held
        assert not [line for line in server.lines("stderr") if "traceback" in line]
