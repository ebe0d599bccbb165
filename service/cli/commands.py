"""Read the command line, and run what it asks for."""

import argparse
import sys
from collections.abc import Sequence
from typing import NoReturn

from service.cli.audit import arguments as audit_arguments
from service.cli.serve import serve
from service.cli.streams import printing
from service.server.settings import SETTINGS, SettingError
from service.version import VERSION


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"omaha-hilo: {message}\n")


def run(arguments: Sequence[str] | None) -> None:
    parser = _parser()
    flags = parser.parse_args(arguments)
    if not flags.command:
        parser.error("no command given: try `omaha-hilo serve` or `omaha-hilo --help`")
    if flags.command == "audit":
        from service.cli.audit.run import audit  # late, so that --help waits for no rank tables

        sys.exit(printing(lambda: audit(flags)))
    try:
        serve(vars(flags))
    except SettingError as error:
        parser.error(str(error))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="omaha-hilo", description="Settle and audit Omaha Hi/Lo hands.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"omaha-hilo {VERSION}")
    commands = parser.add_subparsers(dest="command", title="commands")
    serving = commands.add_parser(
        "serve",
        help="start the service",
        description="Start the service.",
        epilog="Each flag has a variable too: --keep-alive is OMAHA_HILO_KEEP_ALIVE. Flags win.",
        allow_abbrev=False,
    )
    for setting in SETTINGS.values():
        if setting.metavar:
            serving.add_argument(setting.flag, metavar=setting.metavar, help=setting.help)
        else:
            serving.add_argument(
                setting.flag, action="store_const", const="true", help=setting.help
            )
    auditing = commands.add_parser(
        "audit",
        help=audit_arguments.SUMMARY,
        description=audit_arguments.DESCRIPTION,
        epilog=audit_arguments.EPILOG,
        allow_abbrev=False,
    )
    audit_arguments.add_arguments(auditing)
    return parser
