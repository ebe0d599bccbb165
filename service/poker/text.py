"""Pieces of sentences, with callers' text made short and safe to print."""

from collections.abc import Iterable
from decimal import Decimal

_MAX_ECHO_BYTES = 40


def clip(text: str) -> str:
    """Cut text short, and spell out any lone surrogate, which UTF-8 cannot carry."""
    encoded = text[: _MAX_ECHO_BYTES + 1].encode(errors="backslashreplace")
    shown = encoded[:_MAX_ECHO_BYTES].decode(errors="ignore")
    return shown + "…" if len(encoded) > _MAX_ECHO_BYTES else shown


def quote(text: str) -> str:
    """Quote a caller's text, making invisible characters visible."""
    return repr(clip(text))


def printable(text: str) -> str:
    """Spell out control characters, and those that turn text around."""
    if text.isprintable():
        return text
    return "".join(mark if mark.isprintable() else ascii(mark)[1:-1] for mark in text)


def series(items: Iterable[object], conjunction: str = "and") -> str:
    """List things as a sentence does.

    >>> series([4, 5, 6], "or")
    '4, 5 or 6'
    """
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def sentence(text: str) -> str:
    """Start with a capital, and leave the other letters as they are."""
    return text[:1].upper() + text[1:]


def in_digits(amount: int, unit: int) -> str:
    """An amount as a file or a table holds it: money where `unit` is 100, and otherwise chips.

    >>> in_digits(263750, 100), in_digits(-5, 100), in_digits(1500, 1)
    ('2637.50', '-0.05', '1500')
    """
    return str(amount if unit == 1 else Decimal(amount).scaleb(-2))


def written(amount: int, unit: int = 1, sign: str = "") -> str:
    """An amount as a sentence says it.

    >>> written(263750, 100, "$"), written(-5, 100, "$"), written(1500)
    ('$2,637.50', '-$0.05', '1,500')
    """
    size = abs(amount) if unit == 1 else Decimal(abs(amount)).scaleb(-2)
    return f"{'-' if amount < 0 else ''}{sign}{size:,}"


def percentage(part: int, whole: int) -> str:
    """Write a part of a whole, to one decimal if it needs one.

    >>> percentage(60, 1200), percentage(2, 30)
    ('5%', '6.7%')
    """
    return f"{100 * part / max(whole, 1):.1f}".removesuffix(".0") + "%"
