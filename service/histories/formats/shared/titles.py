"""What a header says: the hand's number, table and time, and in its title the game and stakes."""

import re
from collections.abc import Mapping
from contextlib import suppress

from service.histories.formats.shared.forms import expand
from service.histories.formats.shared.games import name_game, read_betting
from service.histories.formats.shared.reader import HandReader
from service.histories.money import CODES, BadValueError, Purse
from service.histories.record import Record

_STAKES = re.compile(expand(r"(?<![\d,.]){X} ?/ ?{X}(?: ?/ ?{X})?", is_local=True))
_CAP = re.compile(expand(r"(?<![\d,.]){X} Cap\b"), re.IGNORECASE)
_CURRENCY = re.compile(rf"\b(?:{CODES})\b")
_TOURNAMENT = re.compile("Tournament|Tourney|Trny|Buy-in")


def read_title(reader: HandReader, header: Mapping[str, str | None]) -> None:
    record, title = reader.record, header["title"] or ""
    record.number, record.table, record.time = map(header.get, ("number", "table", "time"))
    reader.is_tournament = bool(header.get("tournament") or _TOURNAMENT.search(title))
    name_game(record, title)
    read_stakes(record, f"{title} {header.get('stakes') or ''}")
    if "Courchevel" in title:
        record.exposed = 1
    if code := _CURRENCY.search(title):
        record.currency = code[0]


def read_stakes(record: Record, title: str) -> None:
    stakes, read = record.stakes, Purse(is_local=True).read
    if "NL postflop" in title:
        stakes.betting, stakes.after_flop = "pot_limit", "no_limit"
    else:
        stakes.betting = read_betting(title)
    # The posts decide the blinds, so stakes that cannot be read are only left out.
    with suppress(BadValueError):
        if found := _STAKES.findall(title):
            amounts = sorted(read(text) for text in found[-1] if text)  # an ante may be among them
            stakes.small, stakes.big = amounts[-2:]
            stakes.may_be_bets = stakes.big == 2 * stakes.small
        if cap := _CAP.search(title):
            stakes.cap = read(cap[1])
