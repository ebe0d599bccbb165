from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from werkzeug.exceptions import ServiceUnavailable

from service.server.heavy import line as line_module
from service.server.heavy.line import MAX_WAITING, Line
from tests.support.servers import wait_until


def stays():
    """The check of a caller who never leaves."""


def test_a_few_run_more_wait_in_order_and_the_rest_are_refused():
    line, started = Line(2), []

    def wait(number):
        with line.turn(stays):
            started.append(number)

    with ThreadPoolExecutor(MAX_WAITING) as pool, line.turn(stays):
        with line.turn(stays):
            for number in range(MAX_WAITING):
                pool.submit(wait, number)
                wait_until(lambda n=number: len(line) > 2 + n)
            with pytest.raises(ServiceUnavailable) as refused:
                wait("one too many")
        wait_until(lambda: len(started) == MAX_WAITING)
    assert (started, refused.value.retry_after) == (list(range(MAX_WAITING)), 5)


def test_a_wait_is_bounded(monkeypatch):
    monkeypatch.setattr(line_module, "MAX_WAIT_SECONDS", 0.01)
    line = Line(1)
    with line.turn(stays):
        with pytest.raises(ServiceUnavailable), line.turn(stays):
            pass
        assert len(line) == 1


def test_a_caller_who_has_gone_leaves_the_line_before_their_turn():
    line, has_gone = Line(1), Event()

    def check():
        if has_gone.is_set():
            raise EOFError

    with ThreadPoolExecutor(1) as pool, line.turn(stays):
        waiting = pool.submit(line.turn(check).__enter__)
        wait_until(lambda: len(line) == 2)
        has_gone.set()
        assert (type(waiting.exception(20)), len(line)) == (EOFError, 1)
