"""A stop, and callers who hang up or stall, each on one worker."""

import socket
from contextlib import ExitStack

import pytest

from service.api.heavy import MAX_RUNNING, MAX_WAITING
from tests.support.heavy import LONG_EQUITY, crowded_batch
from tests.support.servers import ask, connect, receive, running, send, wait_until

PLACES = MAX_RUNNING + MAX_WAITING


def full_line(stack, server):
    """Connections that fill the line. One more is sent, whose refusal shows that it is full."""
    waiting = [
        ask(stack.enter_context(connect(server.port)), "/v1/equity", LONG_EQUITY)
        for _ in range(PLACES + 1)
    ]
    wait_until(lambda: 503 in statuses(server))
    return waiting


def statuses(server):
    return [line["status"] for line in server.lines("stdout") if line["route"] != "/healthz"]


def is_refused(port):
    try:
        connect(port).close()
    except ConnectionError:
        return True
    return False


def test_a_stop_refuses_new_callers_and_answers_every_one_in_the_line():
    with running("--workers", "1") as server, ExitStack() as stack:
        waiting = full_line(stack, server)
        server.process.terminate()
        wait_until(lambda: is_refused(server.port))
        assert 200 not in statuses(server)  # so it did not wait for the running ones
        replies = list(map(receive, waiting))
        assert sorted(r.status for r in replies) == [200] * MAX_RUNNING + [503] * (MAX_WAITING + 1)
        assert sum("is stopping" in r.json.get("detail", "") for r in replies) == MAX_WAITING
        stack.close()
        assert server.process.wait(20) == 0


def test_no_work_is_finished_for_callers_who_have_gone():
    with running("--workers", "1") as server:
        with ExitStack() as stack:
            full_line(stack, server)
        wait_until(lambda: len(statuses(server)) > PLACES)
        assert sorted(statuses(server)) == [499] * PLACES + [503]
        assert not [line for line in server.lines("stderr") if "traceback" in line]


def test_a_caller_who_only_stops_sending_is_still_answered(server):
    with connect(server.port) as connection:
        ask(connection, "/v1/equity", LONG_EQUITY.replace(b"1000000", b"200000"))
        connection.shutdown(socket.SHUT_WR)
        assert receive(connection).json["runouts"] == 200_000


@pytest.mark.parametrize("stall", ["reading", "sending"])
def test_a_caller_who_stalls_gives_up_the_turn_quietly(tmp_path, stall):
    (tmp_path / "sitecustomize.py").write_text(
        "import service.server.caller as c\nc.STALL_SECONDS = 1"
    )
    with (
        running("--workers", "1", env={"PYTHONPATH": str(tmp_path)}) as server,
        ExitStack() as stack,
    ):
        for _ in range(MAX_RUNNING):
            connection = stack.enter_context(connect(server.port))
            if stall == "reading":
                ask(connection, "/v1/showdown/batch?explain=true", crowded_batch(300))
            else:
                connection.sendall(
                    b"POST /v1/audit HTTP/1.1\r\nHost: x\r\nContent-Length: 999999\r\n\r\n"
                )
                connection.sendall(b" " * 200_000)
        stack.enter_context(connect(server.port)).sendall(b"POST /v1/lo")
        wait_until(lambda: len(statuses(server)) == MAX_RUNNING)
        assert send(server.port, "/v1/showdown/batch", {"showdowns": [0] * 101}).status == 200
        assert not [line for line in server.lines("stderr") if "traceback" in line]
