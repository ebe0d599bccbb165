"""Run the real command on loopback, and talk to it."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import NamedTuple

COMMAND = str(Path(sys.executable).with_name("omaha-hilo"))


class HttpResult(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server(NamedTuple):
    port: int
    process: subprocess.Popen
    folder: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def lines(self, stream):
        *whole, _ = (self.folder / stream).read_text().split("\n")
        return list(map(json.loads, whole))

    def statuses(self):
        return [line["status"] for line in self.lines("stdout") if line["method"] == "POST"]

    def heavy(self):
        """How many heavy requests are running, and how many waiting."""
        metrics = send(self.port, "/metrics").body.decode()
        found = dict(re.findall(r"^heavy_requests_(\w+) (\d+)", metrics, re.MULTILINE))
        return int(found["running"]), int(found["waiting"])

    def workers(self):
        """The process id of each worker that has started."""
        messages = [line["message"] for line in self.lines("stderr")]
        return [int(text.split()[-1]) for text in messages if text.startswith("Booting worker")]


def with_limits(**limits):
    """Make a `patch` that changes limits of the server, each given as module__NAME=value."""
    lines = ["import os", "os.environ['PROMETHEUS_MULTIPROC_DIR'] = 'set before it is imported'"]
    for name, value in limits.items():
        module, constant = name.split("__")
        lines += [f"from service.server import {module}", f"{module}.{constant} = {value}"]
    return "\n".join(lines)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)


def send(port, path, body=None, headers=None, method=None, timeout=20):
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    with closing(HTTPConnection("127.0.0.1", port, timeout=timeout)) as connection:
        connection.request(method or ("GET" if body is None else "POST"), path, data, headers or {})
        response = connection.getresponse()
        return HttpResult(response.status, response.headers, response.read())


def connect(port):
    return socket.create_connection(("127.0.0.1", port), timeout=20)


def ask(connection, path, body, headers=""):
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\n{headers}Content-Length: {len(body)}\r\n\r\n"
    connection.sendall(head.encode() + body)
    return connection


def receive(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return HttpResult(response.status, response.headers, response.read())


def is_up(port, path="/healthz", status=200):
    try:
        return send(port, path).status == status
    except ConnectionError:
        return False


@contextmanager
def running(
    *flags, port=None, command=COMMAND, env=None, bind=True, patch=None, under=(), **options
):
    """`patch` is Python that the server runs first, and `under` is a command that starts it."""
    port = port or free_port()
    flags = ("--bind", f"127.0.0.1:{port}", *flags) if bind else flags
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if patch:
            (folder / "sitecustomize.py").write_text(patch)
            env = {"PYTHONPATH": name, **(env or {})}
        with (folder / "stdout").open("w") as stdout, (folder / "stderr").open("w") as stderr:
            process = subprocess.Popen(
                [*under, command, "serve", *flags],
                cwd=folder,
                env=os.environ | (env or {}),
                **{"stdout": stdout, "stderr": stderr} | options,
            )
        with process:
            try:
                wait_until(lambda: process.poll() is not None or is_up(port))
                assert process.poll() is None, (folder / "stderr").read_text()
                yield Server(port, process, folder)
            finally:
                process.terminate()
