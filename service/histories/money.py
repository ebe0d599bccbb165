"""Parse the amounts in hand histories into whole hundredths, without using floats."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from service.poker.limits import AMOUNT
from service.poker.text import quote

CENTS = 100

_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "₩": "KRW", "₽": "RUB", "R$": "BRL"}
CURRENCY_SYMBOLS = {currency: symbol for symbol, currency in _CURRENCIES.items()}
WITHOUT_CENTS = frozenset("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split())
# These are the codes that plain-text histories are known to use.
CURRENCY_CODES = "USD|EUR|GBP|CAD|AUD|INR|SEK|NOK|DKK|BRL|RUB|CNY|JPY|KRW"

_SYMBOL = "(?:R?[$]|[€£₹¥₩₽])"
AMOUNT_PATTERN = rf"(?:{_SYMBOL} ?)?\d+(?:[,.]\d+)*(?:{_SYMBOL}| (?:{CURRENCY_CODES})\b)?"
LOCALIZED_AMOUNT_PATTERN = (
    rf"(?:{_SYMBOL} ?)?\d+(?:[,.']\d+| \d{{3}}(?!\d))*(?: ?(?:{_SYMBOL}|kr|{CURRENCY_CODES}))?"
)
CURRENCY_AMOUNT_PATTERN = rf"{_SYMBOL} ?\d[\d,.]*+|\d ?(?:{_SYMBOL}|(?:kr|{CURRENCY_CODES})\b)"

_PARTS = re.compile(r"([^\d-]*)(\d(?:[\d,.' ]*\d)?)(\D*)", re.ASCII)
# The last group of digits has three. In Indian numbering, the earlier groups have two.
_FIGURE = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<thousands>[,.' ])(?:\d{2,3}(?P=thousands))*\d{3}|\d+)"
    r"(?:(?!(?P=thousands))(?P<point>[,.])(?P<cents>\d\d?))?"
)
_MAX_LENGTH = 40
# Some programs add 32-bit floats, and so print 0.3 as 0.30000001192092896.
_MIN_FLOAT_ERROR, _RELATIVE_FLOAT_ERROR, _MAX_FLOAT_ERROR = (
    Decimal("0.001"),
    Decimal("1e-6"),
    Decimal("0.09"),
)


class BadValueError(ValueError):
    """A value in a history is invalid. The message is a sentence for the user."""


class _Style(NamedTuple):
    thousands: str | None
    point: str | None
    symbol: str


class AmountParser:
    """This parser reads one hand's amounts, and remembers their symbols and separators.

    A separator followed by three digits marks thousands. A full stop may do so only if
    `is_localized` is true.

    >>> texts = "$1,275.5", "$ 3.243", "15 788,50 €"
    >>> [AmountParser(is_localized=True).read(text) for text in texts]
    [127550, 324300, 1578850]
    """

    def __init__(self, *, is_localized: bool = False) -> None:
        self._seen: set[_Style] = set()
        self._thousands: set[str | None] = set()
        self._points: set[str | None] = set() if is_localized else {"."}

    def read(self, text: str) -> int:
        """Return an amount in hundredths. An invalid or ambiguous one raises `BadValueError`."""
        amount, style = _parse(text)
        if style not in self._seen:
            self._seen.add(style)
            self._thousands.add(style.thousands)
            self._points.add(style.point)
            if (self._thousands & self._points) - {None}:
                raise BadValueError(
                    f"{quote(text)} is ambiguous: the same mark would stand for both thousands "
                    "and decimals."
                )
        return amount

    @property
    def has_currency_symbol(self) -> bool:
        return any(style.symbol for style in self._seen)

    @property
    def is_money(self) -> bool:
        """Return whether any amount so far had decimals or a currency symbol."""
        return any(style.point or style.symbol for style in self._seen)

    @property
    def currency(self) -> str | None:
        """Return the currency code that the amounts so far imply, if there is one."""
        symbols = sorted({style.symbol for style in self._seen})
        codes = [symbol for symbol in symbols if symbol.isupper() and symbol.isalpha()]
        return next(iter(codes or [_CURRENCIES[s] for s in symbols if s in _CURRENCIES]), None)


@lru_cache(maxsize=4096)
def _parse(text: str) -> tuple[int, _Style]:
    parts = _PARTS.fullmatch(text) if len(text) <= _MAX_LENGTH else None
    if not (parts and (figure := _FIGURE.fullmatch(parts[2]))):
        raise _bad_amount()
    whole = figure["whole"].replace(figure["thousands"] or " ", "")
    amount = hundredths(int(whole)) + int((figure["cents"] or "").ljust(2, "0"))
    symbol = parts[3].strip() or parts[1].strip()
    return amount, _Style(figure["thousands"], figure["point"], symbol)


def hundredths(amount: object) -> int:
    """Convert a number from JSON or TOML to hundredths, or raise `BadValueError`.

    >>> hundredths(3), hundredths(Decimal("0.30000001192092896"))
    (300, 30)
    """
    if type(amount) is int and 0 <= amount <= AMOUNT.most:
        return amount * CENTS
    scaled = exact_hundredths(amount)
    whole = round(scaled)
    if scaled != whole and abs(scaled - whole) > _float_tolerance(scaled):
        raise _bad_amount()
    return whole


def lenient_hundredths(amount: object) -> int | None:
    """Convert a number to hundredths, or return None if it is invalid.

    This suits stacks and stakes, because a payout can be checked without them.
    """
    try:
        return hundredths(amount)
    except BadValueError:
        return None


def exact_hundredths(amount: object) -> Decimal:
    """Convert a number to hundredths, keeping any fraction of a hundredth."""
    number = Decimal(amount) if type(amount) is int else amount
    if isinstance(number, Decimal) and number.is_finite() and 0 <= number <= AMOUNT.most:
        return number * CENTS
    raise _bad_amount()


def _float_tolerance(scaled: Decimal) -> Decimal:
    return min(max(_MIN_FLOAT_ERROR, scaled * _RELATIVE_FLOAT_ERROR), _MAX_FLOAT_ERROR)


def _bad_amount() -> BadValueError:
    return BadValueError("An amount must be a number from 0 up, with at most two decimals.")


def has_cents(currency: str | None) -> bool:
    """Return whether a currency has a minor unit. An unknown currency is assumed to have one."""
    return currency not in WITHOUT_CENTS


def currency_prefix(currency: str | None) -> str:
    """Return the symbol or code that is written before an amount in a currency.

    >>> currency_prefix("EUR"), currency_prefix("CAD"), currency_prefix(None)
    ('€', 'CAD ', '')
    """
    return CURRENCY_SYMBOLS.get(currency, f"{currency} ") if currency else ""
