"""The command's flags."""

import argparse
import re
from collections.abc import Callable
from decimal import Decimal

from service.histories.formats import FORMATS
from service.poker.limits import AMOUNT
from service.poker.text import series

SUMMARY = "check that the hands in hand histories were played and paid right"
DESCRIPTION = (
    "Check that the hands in hand histories were played and paid right. "
    f"It reads {series(each.title for each in FORMATS)}."
)
EPILOG = (
    "The exit status is 1 if a hand differs, or else 2 if a hand or a file cannot be read, "
    "the output cannot be written or no hand was found."
)
_MAX_JOBS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a file, a ZIP or gzip file, a folder, a pattern such as *.txt, or - for stdin",
    )
    add("--hand", metavar="NUMBER", help="print and count only the hands with this number")
    add("--player", metavar="NAME", help="print and count only this player's hands")
    add("--explain", action="store_true", help="say how each hand that is printed is settled")
    add("--players", action="store_true", help="add each player's totals and all-in luck")
    add(
        "--max-rake-percent",
        metavar="PERCENT",
        type=_number(100),
        help="call a rake over this part of the pot irregular (default: 10, without --max-rake)",
    )
    add(
        "--max-rake",
        metavar="AMOUNT",
        type=_number(AMOUNT.most),
        help="call a rake over this irregular, in the file's money",
    )
    add(
        "--strict",
        action="store_true",
        help="also exit with 1 for anything irregular, rounded or unknown, for a file passed "
        "over, if no hand was judged, or if a history with no stated rake is missing chips that "
        "--max-rake-percent or --max-rake does not allow",
    )
    add("--json", action="store_true", help="print one JSON object for each hand")
    add("--jobs", metavar="N", type=_jobs, help="processes (default: one for each usable CPU)")


def _number(most: int) -> Callable[[str], Decimal]:
    def parse(text: str) -> Decimal:
        if not re.fullmatch(r"[0-9]{1,16}(\.[0-9]{1,8})?", text) or Decimal(text) > most:
            raise argparse.ArgumentTypeError(
                f"{text!r} is not a number from 0 to {most}, as 4.5 is"
            )
        return Decimal(text)

    return parse


def _jobs(text: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", text) or not 1 <= int(text) <= _MAX_JOBS:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {_MAX_JOBS}")
    return int(text)
