import json
import os
import re
import select
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from threading import Event

import pytest

from service.server.dispatcher import MAX_RUN_SECONDS, MAX_WAIT_SECONDS
from tests.support.contract import ROOT, check_response
from tests.support.gateway import gateway
from tests.support.hands import QUARTERED, payouts
from tests.support.servers import connect, free_port, receive, running, send, wait_until

pytestmark = pytest.mark.slow

FLAGS = ("--workers", "1", "--trust-proxy")
CLIENTS = 6
MOST_REQUESTS_EACH = 20_000


@pytest.fixture
def site(program):
    nginx = program("nginx")
    with running(*FLAGS) as first, running(*FLAGS) as second:
        with gateway(nginx, first.port, second.port) as port:
            yield port, first, second


def settle(port, quarter):
    reply = send(port, "/poker/v1/showdown", {**QUARTERED, "pot": 4 * quarter})
    assert reply.status == 200
    assert payouts(reply.json) == {"A": 3 * quarter, "B": quarter}


@contextmanager
def load(port):
    """Keep settling different pots, and fail if any response is wrong."""
    done = Event()

    def client(number):
        for n in range(MOST_REQUESTS_EACH):
            if done.is_set():
                return
            settle(port, n * CLIENTS + number)

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, number) for number in range(CLIENTS)]
        try:
            yield
        finally:
            done.set()
            for each in clients:
                each.result()


def await_traffic(replica):
    log = replica.folder / "stdout"
    before = log.read_bytes().count(b"/v1/showdown")
    wait_until(lambda: log.read_bytes().count(b"/v1/showdown") > before + 100)


def test_no_request_is_lost_to_a_restart_or_a_killed_worker(site):
    port, first, second = site
    with ExitStack() as later, load(port):
        await_traffic(first)
        await_traffic(second)

        first.process.terminate()
        assert first.process.wait(30) == 0
        await_traffic(second)

        restarted = later.enter_context(running(*FLAGS, port=first.port))
        os.kill(second.workers()[0], signal.SIGKILL)  # while nginx may still shun the first
        await_traffic(restarted)
        await_traffic(second)
        assert len(second.workers()) == 2


def test_clients_that_stall_mid_body_do_not_delay_the_others(site):
    port, *_ = site
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(port)) for _ in range(40)]  # far more than threads
        for connection in stalled:
            connection.sendall(
                b"POST /poker/v1/showdown HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"
            )
        for quarter in range(50):
            settle(port, quarter)
        # All of those were served while the stalled ones were still open and unserved.
        assert select.select(stalled, [], [], 0)[0] == []


def test_the_gateway_serves_the_prefix_and_hides_the_metrics(site):
    port, first, _ = site
    reply = send(
        port, "/poker/openapi.json", headers={"X-Forwarded-Prefix": "/x", "X-Request-ID": "r"}
    )
    assert (reply.json["servers"], reply.headers["X-Request-ID"]) == ([{"url": "/poker"}], "r")
    assert send(port, "/poker").headers["Location"] == "/poker/"

    assert send(first.port, "/metrics").status == 200
    for path in ("metrics", "/metrics", "%6detrics", "%256detrics", "x/../metrics", "metrics/"):
        assert send(port, f"/poker/{path}").status == 404


def test_the_gateway_passes_the_largest_bodies_and_refuses_more_as_a_problem(site):
    port, first, second = site
    for path, body, limit in (
        ("/v1/showdown/batch", b'{"showdowns": [{}]}', 4 * 2**20),
        ("/v1/audit", b"Poker Hand #1: Razz\n", 8 * 2**20),
    ):
        assert send(port, f"/poker{path}", body.ljust(limit)).status == 200
        for _ in range(3):
            reply = send(port, f"/poker{path}", body.ljust(limit + 1))
            check_response("POST", path, 413, reply.headers["Content-Type"], reply.json)
    with load(port):  # no replica has been marked as down
        await_traffic(first)
        await_traffic(second)


def test_the_gateways_own_errors_are_problems(program):
    get = b"GET /poker/%b HTTP/1.1\r\nHost: x\r\n%b\r\n"
    requests = {
        400: get % (b"", b"Content-Length: x\r\n"),
        404: get % (b"metrics", b""),
        405: get.replace(b"GET", b"TRACE") % (b"", b""),
        414: get % (b"x" * 9000, b""),
        431: get % (b"", b"Cookie: %b\r\n" % (b"x" * 9000)),
        501: get % (b"", b"Transfer-Encoding: zip\r\n"),
        502: get.replace(b"GET", b"POST") % (b"v1/low", b""),
        505: get.replace(b"HTTP/1.1", b"HTTP/2.0") % (b"", b""),
    }
    with gateway(program("nginx"), free_port(), free_port()) as port:
        for status, request in [*requests.items(), (400, b"GET /../x HTTP/1.1\r\n\r\n")]:
            with connect(port) as connection:
                connection.sendall(request)
                reply = receive(connection)
            assert reply.status == status
            assert re.fullmatch("[0-9a-f]{32}", reply.headers["X-Request-ID"])
            assert ("Allow" in reply.headers) == (status == 405)
            check_response("GET", "", status, reply.headers["Content-Type"], reply.json)


@pytest.mark.parametrize("status", [429, 503])
def test_a_client_over_the_rate_gets_a_problem_and_may_still_settle(program, server, status):
    changes = [("limit_req_status 429", f"limit_req_status {status}")]  # 503 is nginx's default
    with gateway(program("nginx"), server.port, server.port, changes) as port:
        replies = (send(port, "/poker/v1/equity", {}) for _ in range(500))
        reply = next(reply for reply in replies if reply.status != 422)
        check_response("POST", "/v1/equity", status, reply.headers["Content-Type"], reply.json)
        assert int(reply.headers["Retry-After"]) > 0
        settle(port, 1)


@pytest.mark.parametrize(("hangs_up", "status", "tries"), [(True, 502, 3), (False, 504, 1)])
def test_the_tries_are_bounded(program, hangs_up, status, tries):
    changes = [
        ("read_timeout 380s", "read_timeout 2s"),
        ("upstream_timeout 10s", "upstream_timeout 1s"),
    ]
    with socket.create_server(("127.0.0.1", 0)) as replica, ExitStack() as stack:
        ports = [replica.getsockname()[1]] * 2
        with gateway(program("nginx"), *ports, changes) as port, connect(port) as client:
            client.sendall(b"GET /poker/healthz HTTP/1.1\r\nHost: x\r\n\r\n")
            accepted = []
            while client not in select.select([replica, client], [], [], 20)[0]:
                accepted.append(stack.enter_context(replica.accept()[0]))
                if hangs_up:
                    accepted[-1].close()
            assert (receive(client).status, len(accepted)) == (status, tries)


def test_the_longest_heavy_request_fits_the_timeout():
    timeouts = re.findall(
        r"proxy_(?:send|read)_timeout (\d+)s", (ROOT / "deploy/nginx.conf").read_text()
    )
    longest = MAX_WAIT_SECONDS + MAX_RUN_SECONDS
    assert [int(seconds) > longest for seconds in timeouts] == [True, True]


def test_the_gateways_log_has_the_id_and_no_query(program, tmp_path):
    log = tmp_path / "log"
    with gateway(program("nginx"), free_port(), free_port(), log=log) as port:
        reply = send(port, "/poker/v1/low?hole=AsKs", headers={"X-Request-ID": "hand-7"})
        assert (reply.status, reply.headers["X-Request-ID"]) == (502, "hand-7")
    line = json.loads(log.read_text().splitlines()[-1])
    assert (line["request_id"], line["path"], line["status"]) == ("hand-7", "/poker/v1/low", "502")
    assert "AsKs" not in log.read_text()
