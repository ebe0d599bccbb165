"""A stop, by SIGTERM or by Ctrl-C."""

import json
import os
import signal
import subprocess
from contextlib import ExitStack
from subprocess import PIPE

import pytest

from service.server.dispatcher import MAIN_SLOTS
from tests.support.hands import QUARTERED
from tests.support.heavy import ENDLESS, STAGED_AUDITS
from tests.support.processes import children
from tests.support.servers import COMMAND, ask, connect, receive, running, wait_until

pytestmark = pytest.mark.slow

STOPS = {
    "SIGTERM": lambda server: server.process.terminate(),
    "SIGINT": lambda server: server.process.send_signal(signal.SIGINT),
    "Ctrl-C": lambda server: os.killpg(server.process.pid, signal.SIGINT),
}


def is_refused(port):
    try:
        connect(port).close()
    except ConnectionError:
        return True
    return False


@pytest.mark.parametrize("stop", STOPS.values(), ids=STOPS)
def test_a_stop_refuses_new_clients_and_serves_and_logs_every_other(stop):
    flags = "--workers", "1", "--graceful-timeout", "5"
    with running(*flags, patch=STAGED_AUDITS, process_group=0) as server, ExitStack() as stack:
        clients = [stack.enter_context(connect(server.port)) for _ in range(MAIN_SLOTS + 5)]
        for client, length in zip(clients, (99, 999_999), strict=False):
            client.sendall(
                b"POST /v1/audit HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % length
            )
            client.sendall(bytes(length // 2))
        half_of_the_headers = stack.enter_context(connect(server.port))
        half_of_the_headers.sendall(b"GET /healthz HTTP/1.1\r\nHo")
        for client in clients[2:]:
            ask(client, "/v1/audit", ENDLESS)
        wait_until(lambda: server.heavy() == (MAIN_SLOTS, 3))

        stop(server)
        wait_until(lambda: is_refused(server.port) and len(server.statuses()) >= 3)
        assert server.statuses() == [503] * 3  # those who waited. The others have their grace.

        for reply in map(receive, [*clients, half_of_the_headers]):
            assert ("is stopping" in reply.json["detail"], reply.headers["Retry-After"]) == (
                True,
                "5",
            )
        assert server.process.wait(20) == 0
        assert server.statuses() == [503] * len(clients)
        assert [line for line in server.lines("stderr") if line["level"] != "info"] == []


def test_requests_that_are_still_in_the_backlog_at_a_stop_are_served():
    with running("--workers", "1") as server, ExitStack() as stack:
        [worker] = server.workers()
        os.kill(worker, signal.SIGSTOP)
        clients = [stack.enter_context(connect(server.port)) for _ in range(20)]
        for client in clients:
            ask(client, "/v1/showdown", json.dumps(QUARTERED).encode())
        for process in (worker, server.process.pid):
            os.kill(process, signal.SIGTERM)
        os.kill(worker, signal.SIGCONT)
        assert [receive(client).status for client in clients] == [200] * 20
        assert server.process.wait(20) == 0


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_as_process_1_a_stop_during_start_up_is_not_lost(in_namespaces, tmp_path, stop):
    # The server waits, part of the way through its imports, until the signal has been sent.
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "def pause(event, args):\n"
        "    if event == 'import' and args[0] == 'flask':\n"
        "        print(flush=True), sys.stdin.read()\n"
        "sys.addaudithook(pause)"
    )
    command = [*in_namespaces("--pid", "--kill-child"), COMMAND, "serve", "--bind", "127.0.0.1:0"]
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    with subprocess.Popen(command, env=env, stdin=PIPE, stdout=PIPE) as unshare:
        try:
            unshare.stdout.readline()
            [server] = children(unshare.pid)
            os.kill(server, stop)
            unshare.stdin.close()
            assert unshare.wait(30) == 0
        finally:
            unshare.kill()


def test_a_worker_that_is_still_starting_hears_of_a_stop():
    patch = "import os, time\nos.register_at_fork(after_in_child=lambda: time.sleep(0.5))"
    with running("--workers", "3", "--graceful-timeout", "600", patch=patch) as server:
        os.kill(server.workers()[0], signal.SIGKILL)
        wait_until(lambda: "SIGKILL" in str(server.lines("stderr")))
        server.process.terminate()
        assert server.process.wait(20) == 0
