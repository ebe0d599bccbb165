"""PokerStars' own wording of a hand's header, its amounts and its made hands."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from service.histories.money import CENTS
from service.histories.record import Record, Tournament
from service.poker.cards import ACE, HOLE_SIZES, RANK
from service.poker.hands.hand import Category
from service.poker.hands.holding import Holding
from service.poker.table import Game
from service.poker.text import in_digits

SIGNS = {"USD": "$", "CAD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}

_GAMES = {"omaha": "Omaha", "omaha-hi-lo": "Omaha Hi/Lo"}
_LIMITS = {"fixed_limit": "Limit", "pot_limit": "Pot Limit", "no_limit": "No Limit"}
_NUMBERED_TABLE = re.compile("(?:Table )?([0-9]+)")
_RANKS = "Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split()
_PLURALS = ["Sixes" if rank == "Six" else f"{rank}s" for rank in _RANKS]
_HANDS: dict[Category | None, str] = {
    "high_card": "high card {top}",
    "pair": "a pair of {tops}",
    "two_pair": "two pair, {tops} and {seconds}",
    "three_of_a_kind": "three of a kind, {tops}",
    "straight": "a straight, {bottom} to {top}",
    "flush": "a flush, {top} high",
    "full_house": "a full house, {tops} full of {seconds}",
    "four_of_a_kind": "four of a kind, {tops}",
    "straight_flush": "a straight flush, {bottom} to {top}",
}
_ROMAN_DIGITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN_PLACES = [str.maketrans("IVX", letters) for letters in ("CDM", "XLC", "IVX")]


def header(record: Record) -> str:
    """Write a hand's first line. Other parsers know the format by its exact shape."""
    stakes, tournament = record.stakes, record.tournament
    assert record.time
    assert stakes.betting
    cards = f"{record.hole_size} Card " if record.hole_size > HOLE_SIZES[0] else ""
    game = f"{cards}{_GAMES[record.game]} {_LIMITS[stakes.betting]}"
    # A fixed-limit title has the two sizes of bet.
    is_fixed = stakes.betting == "fixed_limit"
    sizes = (stakes.big, 2 * stakes.big) if is_fixed else (stakes.small, stakes.big)
    blinds = "/".join(amounts(sizes, record.unit, sign_of_chips(record)))
    if tournament:
        event = f"Tournament #{tournament.number}, {_buy_in(tournament, record.currency)}"
        title = f"{event} {game} - Level {_roman(tournament.level)} ({blinds})"
    else:
        title = f" {game} ({blinds}{f' {record.currency}' if record.currency else ''})"
    # Trackers go by Eastern Time.
    time = datetime.fromisoformat(record.time)
    eastern = time.astimezone(ZoneInfo("America/New_York"))
    return f"PokerStars Hand #{record.number}: {title} - {_clock(time)} UTC [{_clock(eastern)} ET]"


def table_line(record: Record) -> str:
    """Write a hand's second line. A tournament's tables are known by its number and their own."""
    name = record.table or ""
    if record.tournament and (numbered := _NUMBERED_TABLE.fullmatch(name)):
        name = f"{record.tournament.number} {numbered[1]}"
    kind = "" if record.currency or record.tournament else "(Play Money) "
    return f"Table '{name}' {record.table_size}-max {kind}Seat #{record.button} is the button"


def sign_of_chips(record: Record) -> str:
    """Return the sign that goes before a hand's amounts. A tournament's chips have none."""
    return "" if record.tournament else SIGNS.get(record.currency or "", "")


def amounts(values: tuple[int, ...], unit: int, sign: str) -> list[str]:
    """Write amounts that stand together. Money drops its cents if none of them has any.

    >>> amounts((100, 200), 100, "$"), amounts((50, 100), 100, "$")
    (['$1', '$2'], ['$0.50', '$1.00'])
    """
    # With no sign, only the decimals tell a reader that a chip can be split.
    if sign and not any(value % unit for value in values):
        return [f"{sign}{value // unit}" for value in values]
    return [sign + in_digits(value, unit) for value in values]


def describe(held: Holding, game: Game) -> str:
    """Name a player's high hand and any low, such as `HI: a pair of Kings; LO: 8,4,3,2,A`."""
    top, _, _, second, bottom = (RANK[card] for card in held.high.cards)
    high = _HANDS[held.high.category].format(
        top=_RANKS[top], bottom=_RANKS[bottom], tops=_PLURALS[top], seconds=_PLURALS[second]
    )
    if (held.high.category, top) == ("straight_flush", ACE):
        high = "a Royal Flush"
    if game == "omaha":
        return high
    low = f"; LO: {held.low.description.replace('-', ',')}" if held.low else ""
    return f"HI: {high}{low}"


def _buy_in(tournament: Tournament, currency: str | None) -> str:
    prices = tournament.buy_in, tournament.fee
    if not any(prices):
        return "Freeroll "
    if not currency:
        return "+".join(in_digits(price, CENTS).removesuffix(".00") for price in prices)
    return f"{'+'.join(amounts(prices, CENTS, SIGNS[currency]))} {currency}"


def _roman(number: int) -> str:
    """Write a number below 1,000 in Roman numerals.

    >>> _roman(4), _roman(26), _roman(949)
    ('IV', 'XXVI', 'CMXLIX')
    """
    places = zip(f"{number:03}", _ROMAN_PLACES, strict=True)
    return "".join(_ROMAN_DIGITS[int(digit)].translate(letters) for digit, letters in places)


def _clock(time: datetime) -> str:
    return f"{time:%Y/%m/%d} {time.hour}:{time:%M:%S}"
