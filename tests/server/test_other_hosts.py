"""`create_app()` is a plain application, under any server and on any system."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.hands import QUARTERED
from tests.support.pages import SAMPLE
from tests.support.processes import descendants
from tests.support.servers import free_port, is_up, send, wait_until

GUNICORN = "gunicorn --no-control-socket --bind 127.0.0.1:{} --worker-class {} service:create_app()"
HOSTS = {
    "sync": GUNICORN.format("{}", "sync"),
    "gevent": GUNICORN.format("{}", "gevent"),
    "waitress": "waitress --listen 127.0.0.1:{} --call service:create_app",
}


def echoed_numbers(port, number):
    """Put a number in a light request and in two heavy ones, and find it in their responses."""
    hand = {**QUARTERED, "id": str(number)}
    audit = send(port, "/v1/audit", SAMPLE.replace("#7001", f"#{number}").encode()).json
    batch = send(port, "/v1/showdown/batch?hands=none", {"showdowns": [hand] * 101}).json
    return {
        send(port, "/v1/showdown", hand).json["id"],
        audit["hands"][0]["hand"],
        *(result["settlement"]["id"] for result in batch["results"]),
    }


@pytest.mark.slow
@pytest.mark.parametrize("host", HOSTS)
def test_each_of_many_clients_gets_their_own_response(host):
    port = free_port()
    command = [sys.executable, "-m", *HOSTS[host].format(port).split()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: is_up(port))
            with ThreadPoolExecutor(8) as pool:
                found = list(pool.map(echoed_numbers, [port] * 100, range(100)))
            assert found == [{str(number)} for number in range(100)]
            if Path("/proc/self/task").exists():
                assert len(descendants(process.pid)) == (0 if host == "waitress" else 1)
        finally:
            process.terminate()


AS_ON_WINDOWS = """
import mimetypes, os, select, signal, sys

mimetypes.add_type("text/plain", ".js")
sys.modules.update(dict.fromkeys(["fcntl", "resource", "pwd", "grp", "gunicorn", "gevent"]))
del os.fork, os.nice, select.PIPE_BUF, select.poll
del signal.SIGKILL

def sockets_only(*_):
    raise OSError("not a socket")

select.select = sockets_only

import service

client = service.create_app().test_client()
assert client.post("/v1/audit", data="Poker Hand #1: Razz").json["summary"]["hands"] == 1
with client.get("/static/docs.js") as script:
    assert script.mimetype == "text/javascript"
"""


def test_neither_the_application_nor_the_audit_imports_gevent():
    script = (
        "import atexit, sys, service, service.cli.main\n"
        "atexit.register(lambda: print('gevent' in sys.modules))\n"
        "service.create_app()\n"
        "service.cli.main.main(['audit', '-'])"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], input=SAMPLE, capture_output=True, text=True
    )
    assert run.stdout.splitlines()[-2].startswith("2 hands")
    assert run.stdout.splitlines()[-1] == "False"


def test_it_needs_nothing_that_only_a_unix_has():
    run = subprocess.run([sys.executable, "-W", "error", "-c", AS_ON_WINDOWS], capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    assert [json.loads(line)["status"] for line in run.stdout.splitlines()] == [200, 200]
