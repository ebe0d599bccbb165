"""Run a WSGI application under gunicorn, set up for a container behind a gateway."""

import gc
import os
import shutil
import signal
import socket
import struct
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.config import Config
from gunicorn.glogging import Logger

from service.api import limits
from service.server.caller import STALL_SECONDS
from service.server.heavy.forker import STOPS
from service.server.logs import LOGGER, log_as_json
from service.server.output import occupy_standard_descriptors
from service.server.settings import Address, AppSettings, ServerSettings, SettingError

# A worker's threads share one CPU, and start only when needed. Each heavy request holds one. The
# spare ones are for slow or silent callers, and keep small requests moving.
_SPARE_THREADS = 64


def serve(settings: ServerSettings, app_settings: AppSettings) -> None:
    """Serve until a signal stops the process."""
    occupy_standard_descriptors()
    os.environ.pop("SCRIPT_NAME", None)  # gunicorn would refuse every path that lacks it
    listener = _listen(settings.bind)
    scratch, master = _scratch_folder(), os.getpid()
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = scratch
    try:
        # Built before the fork and hidden from the collector, the tables stay in shared pages.
        gc.disable()
        server = _Gunicorn(settings, app_settings, listener, scratch)
        gc.freeze()
        gc.enable()
        _Arbiter(server).run()
    finally:
        if os.getpid() == master:  # workers leave through here too
            shutil.rmtree(scratch, ignore_errors=True)


def _listen(address: Address) -> socket.socket:
    """Bind the socket here, because gunicorn would retry a bad address for five seconds."""
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    listener = socket.socket(family)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if address.host == "::" and socket.has_dualstack_ipv6():
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        # Connections inherit this, so a caller that stalls gives up its thread.
        listener.setsockopt(
            socket.SOL_SOCKET, socket.SO_RCVTIMEO, struct.pack("ll", STALL_SECONDS, 0)
        )
        listener.bind(address)
    except (OSError, TypeError) as error:  # a TypeError is a host name that cannot be encoded
        listener.close()
        reason = getattr(error, "strerror", error)
        raise SettingError(f"cannot listen on {address}: {reason}") from None
    return listener


def _scratch_folder() -> str:
    """A new folder for the metrics. /dev/shm is writable under a read-only root."""
    for parent in ("/dev/shm", None):
        with suppress(OSError):
            return tempfile.mkdtemp(prefix="omaha-hilo-", dir=parent)
    raise SettingError("cannot write to /dev/shm or a temporary folder: set TMPDIR to one")


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Config) -> None:
        super().setup(cfg)
        log_as_json(self.error_log)
        # A read that passes SO_RCVTIMEO raises BlockingIOError. A stall is no failure of ours.
        self.error_log.addFilter(lambda _: not isinstance(sys.exception(), BlockingIOError))


class _Arbiter(Arbiter):  # type: ignore[misc]
    def spawn_worker(self) -> object:
        # A worker that is told to stop before it has its handlers would never hear of it.
        signal.pthread_sigmask(signal.SIG_BLOCK, STOPS)
        try:
            return super().spawn_worker()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOPS)


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(
        self,
        settings: ServerSettings,
        app_settings: AppSettings,
        listener: socket.socket,
        scratch: str,
    ) -> None:
        # Imported late, since prometheus-client and NumPy read their variables as they load.
        from service.server.app import build_app
        from service.server.heavy.dispatcher import MAX_HEAVY_REQUESTS, Dispatcher
        from service.server.heavy.helper import can_cap_memory
        from service.server.heavy.warming import warm_up
        from service.server.metrics import Metrics

        metrics = Metrics()
        self.dispatcher = Dispatcher(metrics)
        self._app = build_app(app_settings, metrics, self.dispatcher.run)
        warm_up()
        if not can_cap_memory():
            LOGGER.warning("This system will not cap a helper's memory, so helpers have no cap.")
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": settings.workers,
            # Threaded, since gunicorn's `sync` has no keep-alive and drops its queue on SIGTERM.
            "worker_class": "service.server.worker.Worker",
            "threads": MAX_HEAVY_REQUESTS + _SPARE_THREADS,
            "child_exit": lambda _, worker: metrics.forget_worker(worker.pid),
            "keepalive": settings.keep_alive,
            "graceful_timeout": settings.graceful_timeout,
            "limit_request_line": limits.MAX_REQUEST_LINE_BYTES,
            "limit_request_fields": limits.MAX_HEADERS,
            "limit_request_field_size": limits.MAX_HEADER_BYTES + len("\r\n"),
            "sendfile": False,  # a file would overtake the head that the worker holds back
            "preload_app": True,
            # gunicorn unlinks its heartbeat file once it is open, so any writable folder will do.
            # The folder of metrics will not, since a worker must start even if that is lost.
            "worker_tmp_dir": str(Path(scratch).parent),
            "control_socket_disable": True,
            "forwarded_allow_ips": "",  # `--trust-proxy` alone decides what is believed
            "logger_class": _JsonLogger,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._app
