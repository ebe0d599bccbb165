"""The `omaha-hilo` command."""

import argparse
import os
from collections.abc import Sequence
from typing import NoReturn
from wsgiref.types import WSGIApplication

from service.server.settings import SETTINGS, SettingError, read_app_settings, read_server_settings
from service.version import VERSION


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"omaha-hilo: {message}\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    flags = vars(parser.parse_args(arguments))
    if not flags["command"]:
        parser.error("no command given: try `omaha-hilo serve` or `omaha-hilo --help`")
    try:
        _serve(flags)
    except SettingError as error:
        parser.error(str(error))


def _serve(flags: dict[str, str | None]) -> None:
    app_settings, server_settings = read_app_settings(flags), read_server_settings(flags)

    # Both imports are late: gunicorn fails on a WEB_CONCURRENCY that is empty or overridden, and
    # prometheus-client looks for the folder that `serve` makes.
    os.environ.pop("WEB_CONCURRENCY", None)
    from service.server.runner import serve

    def build() -> WSGIApplication:
        from service.server.app import build_app

        return build_app(app_settings)

    serve(server_settings, build)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="omaha-hilo", description="Settle Omaha Hi/Lo hands over HTTP.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"omaha-hilo {VERSION}")
    serve = parser.add_subparsers(dest="command", title="commands").add_parser(
        "serve",
        help="start the service",
        description="Start the service.",
        epilog="Each flag has a variable too: --keep-alive is OMAHA_HILO_KEEP_ALIVE. Flags win.",
        allow_abbrev=False,
    )
    for setting in SETTINGS.values():
        if setting.metavar:
            serve.add_argument(setting.flag, metavar=setting.metavar, help=setting.help)
        else:
            serve.add_argument(setting.flag, action="store_const", const="true", help=setting.help)
    return parser
