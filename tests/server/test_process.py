"""The real command, over real sockets."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from email.utils import parsedate_to_datetime
from urllib.parse import quote

import pytest

from service.api.limits import MAX_BODY_BYTES
from tests.support.contract import check_response
from tests.support.hands import QUARTERED, payouts
from tests.support.servers import ask, connect, free_port, receive, running, send, wait_until

BODY = json.dumps(QUARTERED).encode()
POST = b"POST /v1/showdown HTTP/1.1\r\nHost: x\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"


def chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


RAW = {
    "chunks": (CHUNKED + chunk(BODY[:9]) + chunk(BODY[9:]) + chunk(b""), 200),
    "chunks at the limit": (CHUNKED + chunk(BODY.ljust(MAX_BODY_BYTES)) + chunk(b""), 200),
    "chunks over the limit": (CHUNKED + chunk(BODY.ljust(MAX_BODY_BYTES + 1)) + chunk(b""), 413),
    "a bad chunk size": (CHUNKED + b"zz\r\n" + BODY, 400),
    "a chunk without its end": (CHUNKED + b"2\r\n{}xx0\r\n\r\n", 400),
    "a chunk cut short": (CHUNKED + b"fff\r\n" + BODY, 400),
    "a body cut short": (POST + b"Content-Length: 999\r\n\r\n" + BODY, 400),
    "a vast length": (POST + b"Content-Length: 99999999999\r\n\r\n", 413),
    "a long URL": (POST.replace(b" HTTP", b"?explain=%s HTTP" % (b"x" * 9000)) + b"\r\n", 414),
    "a length that is no number": (POST + b"Content-Length: x\r\n\r\n", 400),
    "an unknown transfer coding": (POST + b"Transfer-Encoding: x\r\n\r\n", 400),
    "no body": (POST + b"\r\n", 400),
}


@pytest.mark.parametrize(("data", "status"), RAW.values(), ids=RAW)
def test_framing_is_checked(server, data, status):
    with connect(server.port) as connection:
        connection.sendall(data)
        if status != 200:  # A half-close would cancel a heavy request.
            connection.shutdown(socket.SHUT_WR)
        reply = receive(connection)
    assert reply.status == status
    assert parsedate_to_datetime(reply.headers["Date"]).tzinfo
    check_response("POST", "/v1/showdown", status, reply.headers["Content-Type"], reply.json)


@pytest.mark.parametrize("query", ["hole=A♠4♠K♣9♥", "symbol=€"])
def test_a_url_with_raw_characters_outside_ascii_is_told_how_to_encode_them(server, query):
    with connect(server.port) as connection:
        connection.sendall(f"GET /v1/high?{query} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        reply = receive(connection)
    assert reply.status == 400
    assert "must be percent-encoded" in reply.json["detail"]
    assert f"A♠ as {quote('A♠')}, and € as {quote('€')}" in reply.json["detail"]


def test_a_body_mistaken_for_a_request_line_is_not_logged(server):
    with connect(server.port) as connection:
        connection.sendall(BODY + b"\r\n\r\n")
        assert receive(connection).status == 400
    logged = json.dumps(server.lines("stderr"))
    assert "not valid HTTP" in logged
    assert "Kh" not in logged


def test_a_header_over_the_limit_is_a_problem(server):
    reply = send(server.port, "/healthz", headers={"Cookie": "x" * 9000})
    assert reply.json["status"] == reply.status == 431


def test_gunicorn_itself_believes_no_forwarded_header(server):
    headers = {"SCRIPT_NAME": "/poker", "X-Forwarded-Proto": "https", "X-Forwarded-Ssl": "off"}
    assert send(server.port, "/openapi.json", headers=headers).json["servers"] == [{"url": "/"}]


@pytest.mark.slow
def test_metrics_add_up_across_workers_and_their_deaths():
    def settle_and_count(server):
        with ThreadPoolExecutor(8) as pool:
            replies = pool.map(lambda _: send(server.port, "/v1/showdown", BODY), range(60))
            assert len({reply.headers["X-Request-ID"] for reply in replies}) == 60
        metrics = send(server.port, "/metrics").body.decode()
        return re.findall(r'(?:_total|_count){[^}]*"/v1/showdown".*} (.*)', metrics)

    with running("--workers", "2") as server:
        wait_until(lambda: len(server.workers()) == 2)
        assert settle_and_count(server) == ["60.0", "60.0"]
        for worker in server.workers():
            os.kill(worker, signal.SIGKILL)
        wait_until(lambda: len(server.workers()) == 4)
        assert settle_and_count(server) == ["120.0", "120.0"]
        assert [line["route"] for line in server.lines("stdout")].count("/v1/showdown") == 120
    with running("--workers", "1") as server:
        assert settle_and_count(server) == ["60.0", "60.0"]


@pytest.mark.slow
def test_sigterm_finishes_an_accepted_request_and_exits_0():
    with running("--workers", "1") as server:
        with connect(server.port) as connection:
            connection.sendall(
                POST + b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(BODY)
            )
            assert b"100 Continue" in connection.recv(100)
            server.process.terminate()
            wait_until(lambda: "Handling signal: term" in str(server.lines("stderr")))
            connection.sendall(BODY)
            assert payouts(receive(connection).json) == {"A": 90, "B": 30}
        assert server.process.wait(20) == 0
        assert [line for line in server.lines("stderr") if line["level"] != "info"] == []


@pytest.mark.slow
def test_idle_connections_do_not_hold_up_a_stop():
    with running("--workers", "1", "--graceful-timeout", "600") as server, ExitStack() as stack:
        _silent, kept_alive, with_crlf = (stack.enter_context(connect(server.port)) for _ in "123")
        for connection in (kept_alive, with_crlf):
            assert receive(ask(connection, "/v1/showdown", BODY)).status == 200
        with_crlf.sendall(b"\r\n")
        server.process.terminate()
        assert server.process.wait(20) == 0


@pytest.mark.slow
def test_the_health_check_follows_the_servers_port_or_its_bind_flag():
    def probe(process, **env):
        command = [sys.executable, "-m", "service.cli.probe", str(process)]
        return subprocess.run(command, env=os.environ | env).returncode

    with running("--workers", "1") as server:
        assert probe(0, PORT=str(server.port)) == 0
        assert probe(server.process.pid, PORT=str(free_port())) == 0
    assert probe(server.process.pid, PORT=str(server.port)) == 1
