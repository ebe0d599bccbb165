"""No caller's habits cost it a refusal, or cost others their turn."""

import json
import select
import socket
import urllib.error
import urllib.request
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from service.server.caller import MAX_DISCARDED_BYTES
from tests.support.hands import QUARTERED
from tests.support.heavy import crowded_batch
from tests.support.servers import connect, free_port, receive, running, send

SIX_MB = b" " * 6_000_000
POST = b"POST /v1/low HTTP/1.1\r\nHost: x\r\n"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: x\r\n"


def test_urllib_sees_its_413_ten_times_of_ten(server):
    for _ in range(10):
        with pytest.raises(urllib.error.HTTPError) as raised:
            urllib.request.urlopen(f"{server.url}/v1/showdown/batch", SIX_MB, timeout=20)
        with raised.value as refusal:
            assert json.load(refusal)["status"] == 413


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
def test_a_refusal_does_not_wait_for_a_body_of_known_length(server, length, then):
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
            assert (sent := sent + 0x10000) < 4 * MAX_DISCARDED_BYTES
        reply = receive(connection)
    assert (reply.status, reply.headers["Connection"]) == (413, "close")


def test_silent_connections_hold_no_one_up(server):
    with ExitStack() as stack:
        for _ in range(12):
            stack.enter_context(connect(server.port))
        with connect(server.port) as connection:
            connection.settimeout(4)  # gunicorn waits five seconds for each of the others
            connection.sendall(HEALTH + b"\r\n")
            assert receive(connection).status == 200


def test_callers_who_are_slow_to_close_hold_no_one_up(server):
    with ExitStack() as stack:
        lingering = [stack.enter_context(connect(server.port)) for _ in range(12)]
        for connection in lingering:
            connection.sendall(HEALTH + b"Connection: close\r\n\r\n")
            receive(connection)
        with connect(server.port) as connection:
            connection.settimeout(10)  # in its main loop, gunicorn would wait 2 s for each
            connection.sendall(HEALTH + b"\r\n")
            assert receive(connection).status == 200
        for connection in lingering:  # each has been told that the answer is over
            assert select.select([connection], [], [], 1)[0]


def test_a_large_answer_arrives_whole_and_the_connection_goes_on(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", "/v1/showdown/batch?explain=true", crowded_batch(90))
        response = connection.getresponse()
        assert (response.length > 4 * 2**20, len(json.load(response)["results"])) == (True, 90)
        connection.request("POST", "/v1/showdown", json.dumps(QUARTERED))
        assert connection.getresponse().status == 200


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
