"""However a client sends and closes, it gets its response and delays no other client."""

import json
import select
import socket
import time
import urllib.error
import urllib.request
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from service.server.connection import MAX_DRAINED_BYTES
from tests.support.hands import QUARTERED
from tests.support.heavy import HISTORY, LONG_EQUITY, crowded_batch
from tests.support.servers import (
    ask,
    connect,
    free_port,
    receive,
    running,
    send,
    wait_until,
    with_limits,
)

SIX_MB = b" " * 6_000_000
POST = b"POST /v1/low HTTP/1.1\r\nHost: x\r\n"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: x\r\n"


def test_urllib_sees_its_413_ten_times_of_ten(server):
    for _ in range(10):
        with pytest.raises(urllib.error.HTTPError) as raised:
            urllib.request.urlopen(f"{server.url}/v1/showdown/batch", SIX_MB, timeout=20)
        with raised.value as error:
            assert json.load(error)["status"] == 413


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/v1/showdown", {}, 413),
        ("/v1/showdown", {"Content-Type": "image/png"}, 415),
        ("/nothing", {}, 404),
        ("/healthz", {}, 405),
    ],
)
def test_a_connection_said_to_be_kept_alive_is(server, path, headers, status):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=20)) as connection:
        for body in (SIX_MB, iter([SIX_MB])):  # the second is chunked
            connection.request("POST", path, body, headers)
            response = connection.getresponse()
            response.read()
            assert (response.status, response.will_close) == (status, False)


@pytest.mark.parametrize(("length", "then"), [(6_000_000, "keep-alive"), (10**10, "close")])
def test_an_error_does_not_wait_for_a_body_of_known_length(server, length, then):
    with connect(server.port) as connection:
        connection.sendall(POST + b"Content-Length: %d\r\n\r\n" % length)
        reply = receive(connection)
    assert (reply.status, reply.headers["Connection"]) == (413, then)


def test_an_endless_body_is_read_only_so_far_and_told_of_the_close(server):
    with connect(server.port) as connection:
        connection.sendall(POST + b"Transfer-Encoding: chunked\r\n\r\n")
        sent = 0
        while not select.select([connection], [], [], 0)[0]:
            connection.sendall(b"10000\r\n%b\r\n" % SIX_MB[:0x10000])
            assert (sent := sent + 0x10000) < 4 * MAX_DRAINED_BYTES
        reply = receive(connection)
    assert (reply.status, reply.headers["Connection"]) == (413, "close")


def test_silent_connections_hold_no_one_up(server):
    with ExitStack() as stack:
        for _ in range(12):
            stack.enter_context(connect(server.port))
        with connect(server.port) as connection:
            connection.sendall(HEALTH + b"\r\n")
            assert receive(connection).status == 200


def test_clients_who_are_slow_to_close_hold_no_one_up(server):
    with ExitStack() as stack:
        lingering = [stack.enter_context(connect(server.port)) for _ in range(12)]
        for connection in lingering:
            connection.sendall(HEALTH + b"Connection: close\r\n\r\n")
            receive(connection)
        with connect(server.port) as connection:
            connection.sendall(HEALTH + b"\r\n")
            assert receive(connection).status == 200
        for connection in lingering:  # each has been told that the response is over
            assert select.select([connection], [], [], 1)[0]


def test_a_large_response_arrives_whole_and_the_connection_goes_on(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", "/v1/showdown/batch?explain=true", crowded_batch(90))
        response = connection.getresponse()
        assert (response.length > 4 * 2**20, len(json.load(response)["results"])) == (True, 90)
        connection.request("POST", "/v1/showdown", json.dumps(QUARTERED))
        assert connection.getresponse().status == 200


def test_a_request_that_is_sent_behind_a_heavy_one_is_served(server):
    with connect(server.port) as connection, connection.makefile("rb") as stream:
        ask(connection, "/v1/equity", LONG_EQUITY.replace(b"1000000", b"200000"))
        wait_until(lambda: server.heavy() == (1, 0))
        connection.sendall(HEALTH + b"Connection: close\r\n\r\n")
        _, equity, health = stream.read().split(b"HTTP/1.1 200 OK")
    assert (b'"runouts":200000' in equity, b'"status":"ok"' in health) == (True, True)


def test_a_chunked_body_reaches_a_helper(server):
    reply = send(server.port, "/v1/audit", iter([HISTORY[:9], HISTORY[9:]]))
    assert reply.json["summary"]["hands"] == 1


@pytest.mark.slow
def test_an_idle_connection_outlasts_the_stall_timeout_and_is_closed_after_the_keep_alive():
    patch = with_limits(connection__STALL_SECONDS=0.2)
    with running("--workers", "1", "--keep-alive", "3", patch=patch) as server:
        with connect(server.port) as connection:
            for _ in range(2):
                time.sleep(0.6)
                connection.sendall(HEALTH + b"\r\n")
                assert receive(connection).status == 200
            assert connection.recv(1) == b""


@pytest.mark.slow
def test_with_no_keep_alive_each_connection_serves_one_request():
    with running("--workers", "1", "--keep-alive", "0") as server:
        reply = send(server.port, "/v1/showdown", SIX_MB)
        assert (reply.status, reply.headers["Connection"]) == (413, "close")


@pytest.mark.parametrize(("length", "status"), [(8190, 200), (8191, 431)])
def test_a_header_may_have_8190_bytes(server, length, status):
    headers = {"Cookie": "x" * (length - len("Cookie: "))}
    assert send(server.port, "/healthz", headers=headers).status == status


@pytest.mark.slow
def test_an_inherited_script_name_is_ignored():
    with running("--workers", "1", env={"SCRIPT_NAME": "/cgi-bin/x"}) as server:
        assert send(server.port, "/healthz").status == 200


def has_ipv6_loopback():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.skipif(not has_ipv6_loopback(), reason="this machine has no ::1")
@pytest.mark.slow
def test_port_listens_on_ipv6_too():
    port = free_port()
    with running("--workers", "1", port=port, env={"PORT": str(port)}, bind=False):
        for host in ("127.0.0.1", "::1"):
            with closing(HTTPConnection(host, port, timeout=20)) as connection:
                connection.request("GET", "/healthz")
                assert connection.getresponse().status == 200
