"""Take a heavy request from its caller to a helper, and bring back its answer.

The body is read whole before its turn, and the answer is sent after it, so a slow caller holds no
helper. Short work has a line of its own, for when the main line's places are taken.
"""

import socket
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from functools import partial
from multiprocessing.connection import Connection
from time import monotonic

from flask import Response, request

from service.api.heavy import HeavyRequest
from service.api.limits import MAX_BODY_BYTES
from service.api.responses import LOG_FIELDS
from service.server.caller import Caller
from service.server.heavy.forker import Forker, Helper
from service.server.heavy.helper import (
    MAX_HELPER_SECONDS,
    HelperResponse,
    Question,
    Report,
    answer_all,
    over_the_limit,
)
from service.server.heavy.line import MAX_WAITING, Line
from service.server.heavy.spool import Spool
from service.server.logs import HelperFailedError
from service.server.metrics import Metrics
from service.server.refusals import CallerGoneError, busy, stopping

MAIN_PLACES, SHORT_PLACES = 2, 1
MAX_HEAVY_REQUESTS = MAIN_PLACES + SHORT_PLACES + 2 * MAX_WAITING
MAX_SHORT_SECONDS = 0.5  # after which work in the short line gives way to any that waits there

_GLANCE_SECONDS = 0.02  # between looks at the caller and the clock


class _NotShortError(Exception):
    """Work that was taken for short has proved long."""


class Dispatcher:
    """A worker's heavy requests. It is made before the workers, and each starts its own copy."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._main, self._short = Line(MAIN_PLACES), Line(SHORT_PLACES)
        self._spool = Spool()
        self._idle: list[Helper] = []  # a new one costs 10 ms more, mostly in page faults
        self._is_closed = False

    def start(self, listeners: Iterable[socket.socket]) -> None:
        self.forker = Forker(answer_all, listeners)

    def close(self) -> None:
        """Refuse every request that has not started."""
        self._is_closed = True

    def run(self, heavy: HeavyRequest) -> Response:
        caller: Caller = request.environ["gunicorn.socket"]
        body: list[bytes] = []
        try:
            is_short = self._receive(heavy, body)
            question = Question(request.path, request.query_string)
            answer = self._answer(question, body, caller, is_short=is_short)
        finally:
            self._spool.remove(sum(map(len, body)))
        self._spool.add(answer.body.bytes_held)
        caller.when_answered.append(partial(self._spool.remove, answer.body.bytes_held))
        request.environ[LOG_FIELDS] = answer.log_fields
        return Response(answer.body, answer.status, answer.headers)

    def _receive(self, heavy: HeavyRequest, body: list[bytes]) -> bool:
        """Read a body into the spool, and say whether its work is short."""
        size, is_short = 0, False
        for block in heavy.body:
            body.append(block)
            self._spool.add(len(block))
            size += len(block)
            is_short = heavy.cost == "short" and size <= MAX_BODY_BYTES
            if self._spool.is_full and not is_short:
                raise busy()
        return is_short

    def _answer(
        self, question: Question, body: list[bytes], caller: Caller, *, is_short: bool
    ) -> HelperResponse:
        if is_short and len(self._main) >= MAIN_PLACES:
            with suppress(_NotShortError):
                return self._answer_in(self._short, question, body, caller)
        return self._answer_in(self._main, question, body, caller)

    def _answer_in(
        self, line: Line, question: Question, body: list[bytes], caller: Caller
    ) -> HelperResponse:
        with ExitStack() as place:
            with self._metrics.waiting():
                place.enter_context(line.turn(partial(self._check_waiting, caller)))
            with self._metrics.running():
                check = partial(self._check_running, caller, line, monotonic())
                answer = self._ask_a_helper(question, body, check)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _ask_a_helper(
        self, question: Question, body: list[bytes], check: Callable[[], None]
    ) -> HelperResponse | Exception:
        """A helper is kept only after a whole report, so no answer can reach another caller."""
        try:
            with ExitStack() as unless_kept:
                helper = self._free_helper()
                unless_kept.callback(helper.kill)
                report = _ask(helper.connection, question, body, check)
                if not report.is_spent:
                    unless_kept.pop_all()
                    self._idle.append(helper)
        except (EOFError, OSError):
            raise HelperFailedError("The helper's process ended.") from None
        return report.answer

    def _free_helper(self) -> Helper:
        with suppress(IndexError):
            while (helper := self._idle.pop()).connection.poll():  # it has died while idle
                helper.kill()
            return helper
        return self.forker.fork()

    def _check_waiting(self, caller: Caller) -> None:
        if caller.has_gone():
            raise CallerGoneError
        if self._is_closed:
            raise stopping()

    def _check_running(self, caller: Caller, line: Line, started: float) -> None:
        seconds = monotonic() - started
        if caller.is_cut_off:
            raise stopping()
        if caller.has_gone():
            raise CallerGoneError
        if seconds > MAX_HELPER_SECONDS:
            raise over_the_limit(f"{MAX_HELPER_SECONDS} seconds")
        if line is self._short and seconds > MAX_SHORT_SECONDS and len(line) > SHORT_PLACES:
            raise _NotShortError


def _ask(
    connection: Connection, question: Question, body: list[bytes], check: Callable[[], None]
) -> Report:
    connection.send(question)
    for block in [*filter(None, body), b""]:
        connection.send_bytes(block)
    while not connection.poll(_GLANCE_SECONDS):
        check()
    report: Report = connection.recv()
    return report
