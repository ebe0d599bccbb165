"""The server survives running out of file descriptors, processes, and room for its metrics."""

import resource
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.hands import QUARTERED
from tests.support.heavy import HISTORY
from tests.support.servers import COMMAND, ask, connect, receive, running, send, wait_until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs /proc"),
]

PAGE_FILE = b"GET /static/page.css HTTP/1.1\r\nHost: x\r\n\r\n"


def serves_normally(server):
    showdown = send(server.port, "/v1/showdown", QUARTERED)
    audit = send(server.port, "/v1/audit", HISTORY)
    return (showdown.status, audit.status, len(server.workers())) == (200, 200, 1)


def open_descriptors(pid):
    return len(list(Path(f"/proc/{pid}/fd").iterdir()))


def test_more_connections_than_descriptors_wait_and_the_accepted_ones_are_served(program):
    with running("--workers", "1", under=[program("prlimit"), "--nofile=256"]) as server:
        with ExitStack() as stack:
            first, *_ = [stack.enter_context(connect(server.port)) for _ in range(400)]
            wait_until(lambda: open_descriptors(server.workers()[0]) > 190)
            assert receive(ask(first, "/v1/audit", HISTORY)).status == 200
            first.sendall(PAGE_FILE)
            assert receive(first).status == 200
        assert serves_normally(server)
        assert [line for line in server.lines("stderr") if line["level"] != "info"] == []


def test_with_no_descriptor_left_an_accepted_request_gets_a_503():
    with running("--workers", "1") as server, connect(server.port) as accepted:
        [worker] = server.workers()
        accepted.sendall(PAGE_FILE)
        assert receive(accepted).status == 200
        usual = resource.prlimit(worker, resource.RLIMIT_NOFILE)
        resource.prlimit(worker, resource.RLIMIT_NOFILE, (3, usual[1]))
        with connect(server.port):
            wait_until(lambda: "could not be accepted" in str(server.lines("stderr")))
            accepted.sendall(PAGE_FILE)
            replies = [receive(accepted), receive(ask(accepted, "/v1/audit", HISTORY))]
        assert [(each.status, each.headers["Retry-After"]) for each in replies] == [(503, "5")] * 2
        resource.prlimit(worker, resource.RLIMIT_NOFILE, usual)
        assert serves_normally(server)


# RLIMIT_NPROC does not apply to root, so a file stands in for the limit.
NO_PROCESSES = """
import errno, os, _thread

def limited(start):
    def start_or_fail(*args):
        if os.path.exists("at-the-limit"):
            raise BlockingIOError(errno.EAGAIN, "Resource temporarily unavailable")
        return start(*args)
    return start_or_fail

os.fork, _thread.start_new_thread = limited(os.fork), limited(_thread.start_new_thread)
"""


def test_with_no_process_or_thread_left_only_heavy_requests_get_a_503():
    with running("--workers", "1", patch=NO_PROCESSES) as server, ExitStack() as stack:
        (server.folder / "at-the-limit").touch()
        for _ in range(100):
            stack.enter_context(connect(server.port))
        assert send(server.port, "/v1/showdown", QUARTERED).status == 200
        assert "run out of" in send(server.port, "/v1/audit", HISTORY).json["detail"]
        (server.folder / "at-the-limit").unlink()
        assert serves_normally(server)


@pytest.fixture
def with_shm(in_namespaces):
    """Make a command prefix that gives a program its own /dev/shm of 2 MiB, after a script."""
    mount = "mount -t tmpfs -o size=2m tmpfs /dev/shm"
    return lambda script: [
        *in_namespaces("--mount"),
        "sh",
        "-c",
        f'{mount} || exit; {script}; exec "$@"',
        "sh",
    ]


FILL = "cat /dev/zero >/dev/shm/filler 2>/dev/null"


def test_if_dev_shm_is_full_the_metrics_go_to_tmpdir(with_shm, tmp_path):
    with running("--workers", "1", under=with_shm(FILL), env={"TMPDIR": str(tmp_path)}) as server:
        assert serves_normally(server)
        assert b'route="/v1/audit",status="200"} 1.0' in send(server.port, "/metrics").body
        assert list(tmp_path.glob("omaha-hilo-*/counter_*"))
    assert not list(tmp_path.iterdir())


def test_if_tmpdir_is_full_too_the_server_exits_with_one_line(with_shm):
    command = [*with_shm(f"{FILL}; export TMPDIR=/dev/shm"), COMMAND, "serve", "--bind=127.0.0.1:0"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=30)
    [line] = result.stderr.splitlines()
    assert (result.returncode, "room for the metrics" in line) == (2, True)


def test_a_dev_shm_that_fills_later_costs_only_metrics(with_shm):
    with running("--workers", "1", under=with_shm("true")) as server:
        with pytest.raises(OSError, match="No space"):
            Path(f"/proc/{server.process.pid}/root/dev/shm/filler").write_bytes(bytes(2**22))
        for path in ("/", "/docs", "/v1/deal", "/openapi.json", "/nothing", "/metrics"):
            assert send(server.port, path).status in (200, 404)  # Each needs a new series.
        assert serves_normally(server)
        assert "Metrics are incomplete" in str(server.lines("stderr"))
