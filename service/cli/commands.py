"""The command line: `omaha-hilo serve` and `omaha-hilo audit`."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any

import click

from service.cli.streams import print_error, run_with_safe_output
from service.histories.formats import FORMATS
from service.poker.limits import AMOUNT
from service.poker.text import join_words
from service.server.settings import APP_OPTIONS, SERVER_OPTIONS, AppSettings
from service.version import VERSION


def run(arguments: Sequence[str]) -> None:
    """Run a command, and exit with its status. A usage error is reported in one line."""
    try:
        # The audit expands patterns itself, and must not have a player's name expanded.
        status = cli(arguments, "omaha-hilo", standalone_mode=False, windows_expand_args=False)
    except click.ClickException as error:
        print_error(error.format_message())
        status = error.exit_code
    sys.exit(status)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, message="%(prog)s %(version)s")
@click.pass_context
def cli(context: click.Context) -> None:
    """Settle and audit Omaha Hi/Lo hands."""
    if not context.invoked_subcommand:
        raise click.UsageError("no command given: try `omaha-hilo serve` or `omaha-hilo --help`")


@cli.command(params=[*SERVER_OPTIONS, *APP_OPTIONS], context_settings={"show_default": True})
def serve(**settings: Any) -> None:
    """Start the service. A flag overrides its variable."""
    if os.name != "posix":
        raise click.UsageError(
            "the server needs a Unix: on Windows, use WSL, the container image, "
            "or `waitress-serve --call service:create_app`"
        )
    # When gunicorn is imported, it fails on a WEB_CONCURRENCY that is empty or invalid.
    os.environ.pop("WEB_CONCURRENCY", None)
    from service.server import runner

    app_settings = AppSettings(*(settings.pop(name) for name in AppSettings._fields))
    runner.serve(app_settings, **settings)


def _decimal(most: int) -> Callable[[str], Decimal]:
    def parse(text: str) -> Decimal:
        if not re.fullmatch(r"[0-9]{1,16}(\.[0-9]{1,8})?", text) or Decimal(text) > most:
            raise ValueError(f"{text!r} is not a number from 0 to {most}, such as 4.5.")
        return Decimal(text)

    return parse


@cli.command(
    short_help="Check that hands were played and paid correctly.",
    epilog=f"The formats are {join_words(each.title for each in FORMATS)}.",
)
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--hand", metavar="NUMBER", help="Print and count only the hands with this number.")
@click.option("--player", metavar="NAME", help="Print and count only this player's hands.")
@click.option("--explain", is_flag=True, help="Explain the payout of each hand that is printed.")
@click.option("--players", is_flag=True, help="Add each player's totals and all-in luck.")
@click.option(
    "--max-rake-percent",
    metavar="PERCENT",
    type=_decimal(100),
    help="Report a rake over this part of the pot. Without --max-rake, the default is 10.",
)
@click.option(
    "--max-rake",
    metavar="AMOUNT",
    type=_decimal(AMOUNT.most),
    help="Report a rake over this amount, in the file's currency.",
)
@click.option(
    "--strict",
    is_flag=True,
    help="Also exit with 1 if a hand is irregular, rounded or unknown, if a file was passed over, "
    "if no hand was judged, or if a history that states no rake is missing more chips than "
    "--max-rake-percent or --max-rake allows.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each hand.")
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 256),
    help="The number of processes. The default is one for each CPU.",
)
def audit(**options: Any) -> int:
    """Check that the hands in hand histories were played and paid correctly.

    Each PATH is a file, a ZIP or gzip file, a folder, a pattern such as *.txt, or - for stdin.

    The exit status is 1 if a hand differs. Otherwise it is 2 if a hand or a file cannot be read,
    if the output cannot be written, or if no hand was found.
    """
    from service.cli.audit.run import audit_paths  # This is slow, and --help does not need it.

    return run_with_safe_output(lambda: audit_paths(**options))
