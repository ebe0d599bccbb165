"""A gateway cannot retry once it has a response's head, so the body must leave with it."""

import pytest

from tests.support.hands import QUARTERED
from tests.support.servers import running, send, wait_until

pytestmark = pytest.mark.slow

# Loaded into the server: the worst moment for a kill is just after a response's first write.
KILL_AFTER_FIRST_WRITE = """
import os, signal
from gevent import socket

def send(self, data, *flags, write=socket.socket.send):
    sent = write(self, data, *flags)
    if b"X-Request-ID: fatal" in bytes(data):
        os.kill(os.getpid(), signal.SIGKILL)
    return sent

socket.socket.send = send
"""

REQUESTS = {
    "a showdown": ("/v1/showdown", QUARTERED, 200),
    "a batch": ("/v1/showdown/batch", {"showdowns": [QUARTERED] * 10}, 200),
    "a problem": ("/v1/showdown", {}, 422),
    "a file": ("/", None, 200),
}


@pytest.fixture(scope="module")
def doomed():
    with running("--workers", "1", patch=KILL_AFTER_FIRST_WRITE) as server:
        yield server


@pytest.mark.parametrize(("path", "body", "status"), REQUESTS.values(), ids=REQUESTS)
def test_a_worker_killed_after_its_first_write_has_sent_the_whole_response(
    doomed, path, body, status
):
    whole = send(doomed.port, path, body)
    workers = len(doomed.workers())

    last = send(doomed.port, path, body, {"X-Request-ID": "fatal"})

    assert (last.status, last.body) == (status, whole.body)
    wait_until(lambda: len(doomed.workers()) > workers)  # it did die
