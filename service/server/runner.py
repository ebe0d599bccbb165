"""Run the application under gunicorn, configured for a container behind a gateway."""

import gc
import os
import resource
import shutil
import signal
import socket
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

from click import UsageError
from gunicorn.app.base import BaseApplication
from gunicorn.config import Config
from gunicorn.glogging import Logger

from service.api import limits
from service.server.logs import LOGGER, log_as_json, occupy_standard_descriptors
from service.server.settings import AppSettings

_MAX_CONNECTIONS = 1000  # for each worker
_SPARE_DESCRIPTORS = 64  # A worker needs these for its helpers, its metrics and the page's files.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # At the usual 700, a large body is scanned again and again.
_METRICS_BYTES = 2**20  # This is more than the metrics of one worker can fill.


def serve(
    app: AppSettings, bind: tuple[str, int], workers: int, keep_alive: int, graceful_timeout: int
) -> None:
    """Serve requests until a signal stops the process."""
    occupy_standard_descriptors()
    os.environ.pop("SCRIPT_NAME", None)  # gunicorn would refuse every path that lacks this prefix.
    listener, folder, master = _listen(*bind), _make_metrics_folder(workers), os.getpid()
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "service.server.worker.Worker",
        "worker_connections": _max_connections(),
        "worker_tmp_dir": str(folder.parent),  # A worker must start even if `folder` is lost.
        "keepalive": keep_alive,
        "graceful_timeout": graceful_timeout + 2,  # A worker then needs time to send 503s and exit.
        "limit_request_line": limits.MAX_REQUEST_LINE_BYTES,
        "limit_request_fields": limits.MAX_HEADERS,
        "limit_request_field_size": limits.MAX_HEADER_BYTES + len("\r\n"),
        "sendfile": False,  # A file would overtake the headers that `ClientSocket` holds back.
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # Only `--trust-proxy` decides which headers are trusted.
        "logger_class": _JsonLogger,
    }
    try:
        gc.disable()  # The workers share the tables' pages, if the collector never touches them.
        server = _Server(app, options, graceful_timeout)
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
        server.run()
    finally:
        if os.getpid() == master:  # The workers exit through this block too.
            shutil.rmtree(folder, ignore_errors=True)


def _listen(host: str, port: int) -> socket.socket:
    """Bind the socket here, because gunicorn would retry a bad address for five seconds."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::" and socket.has_dualstack_ipv6():
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))  # gunicorn starts to listen once the application is loaded.
    except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
        listener.close()
        reason = getattr(error, "strerror", error)
        raise UsageError(f"cannot listen on port {port} of {host}: {reason}") from None
    return listener


def _make_metrics_folder(workers: int) -> Path:
    """Prefer /dev/shm, which is writable even in a container with a read-only root."""
    for parent in ("/dev/shm", os.environ.get("TMPDIR") or "/tmp"):
        with suppress(OSError):
            if shutil.disk_usage(parent).free >= workers * _METRICS_BYTES:
                return Path(tempfile.mkdtemp(prefix="omaha-hilo-", dir=parent))
    raise UsageError("neither /dev/shm nor TMPDIR is a writable folder with room for the metrics")


def _max_connections() -> int:
    """Leave further clients in the backlog, so that an accepted request can still open files."""
    descriptors = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return min(_MAX_CONNECTIONS, max(descriptors - _SPARE_DESCRIPTORS, descriptors // 4))


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Config) -> None:
        super().setup(cfg)
        log_as_json(self.error_log)
        # A client that stalls until its socket times out is not a failure of the server.
        self.error_log.addFilter(lambda _: not isinstance(sys.exception(), TimeoutError))


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: AppSettings, options: dict[str, Any], grace_seconds: int) -> None:
        # These are imported late, because prometheus-client reads its variable when it is loaded.
        from service.server.app import build_app
        from service.server.dispatcher import Dispatcher
        from service.server.forker import STOP_SIGNALS
        from service.server.helper import can_cap_memory, warm_up
        from service.server.metrics import Metrics

        metrics = Metrics()
        self.dispatcher, self.grace_seconds = Dispatcher(metrics), grace_seconds
        self._app = build_app(settings, metrics, self.dispatcher.run)
        warm_up(self._app)
        if not can_cap_memory():
            LOGGER.warning("This system will not cap a helper's memory, so helpers have no cap.")
        # A process would lose a signal that came before its handlers were installed. So the
        # command starts with the signals blocked, and so does each worker.
        os.register_at_fork(
            before=partial(signal.pthread_sigmask, signal.SIG_BLOCK, STOP_SIGNALS),
            after_in_parent=partial(signal.pthread_sigmask, signal.SIG_UNBLOCK, STOP_SIGNALS),
        )
        self._options = options | {"child_exit": lambda _, child: metrics.forget_worker(child.pid)}
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._app
