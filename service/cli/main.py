"""The `omaha-hilo` command."""

import argparse
import io
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from service.cli.serve import serve
from service.server.settings import SETTINGS, SettingError
from service.version import VERSION


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"omaha-hilo: {message}\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    flags = vars(parser.parse_args(arguments))
    if not flags["command"]:
        parser.error("no command given: try `omaha-hilo serve` or `omaha-hilo --help`")
    if flags["command"] == "audit":
        sys.exit(_audit(flags["paths"], as_json=flags["json"]))
    try:
        serve(flags)
    except SettingError as error:
        parser.error(str(error))


def _audit(paths: list[str], *, as_json: bool) -> int:
    from service.cli.audit import audit  # late, so that --help does not wait for the rank tables

    # End quietly on Ctrl-C or `| head`, as other filters do.
    for name in ("SIGINT", "SIGPIPE"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    return audit(paths, as_json=as_json)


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
        help="check that the hands in hand histories were paid right",
        description="Check that the hands in hand histories were paid right. It reads the "
        "PokerStars layout, Open Hand History and PHH.",
        epilog="The exit status is 1 if a hand differs, or else 2 if a named file cannot be read "
        "or no hand was found.",
        allow_abbrev=False,
    )
    auditing.add_argument(
        "paths", nargs="+", metavar="PATH", help="a file, a folder, or - for stdin"
    )
    auditing.add_argument("--json", action="store_true", help="print one JSON object for each hand")
    return parser
