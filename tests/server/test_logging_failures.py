"""A failure to log or to count a request never fails the request."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.support.hands import QUARTERED
from tests.support.servers import running, send, wait_until

pytestmark = pytest.mark.slow

linux_only = pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="needs /proc")


def ask_often(server, times):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=10)) as connection:
        for _ in range(times):
            connection.request("GET", "/healthz")
            response = connection.getresponse()
            assert (response.status, response.read()[:9]) == (200, b'{"status"')


def dropped(server):
    metrics = send(server.port, "/metrics").body.decode()
    return float(re.search("^log_lines_dropped_total (.*)", metrics, re.MULTILINE)[1])


def warnings(server):
    return [line["message"] for line in server.lines("stderr") if line["level"] != "info"]


def test_an_unread_stdout_drops_lines_counts_them_and_says_so_once():
    with running("--workers", "1", stdout=subprocess.PIPE) as server:
        ask_often(server, 3000)
        lost = dropped(server)
        kept = os.read(server.process.stdout.fileno(), 2**20).splitlines()
        assert lost > 0
        assert len(kept) + lost == 3000 + 1  # with the one that waited for the start
        assert warnings(server) == ["Dropping request log lines, since stdout is full or closed."]
        ask_often(server, 1)
        assert b"/healthz" in os.read(server.process.stdout.fileno(), 2**20)


def test_an_unread_stderr_holds_nothing_up_either():
    with running("--workers", "1", stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        ask_often(server, 1000)
        assert send(server.port, "/", headers={"Cookie": "x" * 9000}).status == 431


@linux_only
def test_with_stdout_closed_no_line_goes_anywhere():
    with running("--workers", "1", preexec_fn=lambda: os.close(1)) as server:
        ask_often(server, 5)
        assert Path(f"/proc/{server.workers()[0]}/fd/1").readlink() == Path(os.devnull)
        assert dropped(server) == 5 + 1


@linux_only
@pytest.mark.parametrize("is_replaced_by_a_file", [False, True], ids=["deleted", "unwritable"])
def test_a_lost_metrics_folder_costs_no_response_and_no_worker(is_replaced_by_a_file):
    with running("--workers", "1") as server:
        maps = Path(f"/proc/{server.process.pid}/maps").read_text()
        folder = Path(re.search(r"(/\S+/omaha-hilo-\w+)/counter", maps)[1])
        shutil.rmtree(folder)
        if is_replaced_by_a_file:  # root could write to any folder
            folder.touch()
        try:
            assert send(server.port, "/v1/showdown", QUARTERED).status == 200
            os.kill(server.workers()[0], signal.SIGKILL)
            wait_until(lambda: len(server.workers()) == 2)
            ask_often(server, 3)
            assert send(server.port, "/metrics").status == 200
        finally:
            folder.unlink(missing_ok=True)
        # The first worker's files are already open, so it notices only that the folder is gone.
        count = sum("Metrics are incomplete" in message for message in warnings(server))
        assert count == (1 if is_replaced_by_a_file else 2)
