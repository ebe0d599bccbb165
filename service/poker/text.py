"""Helpers for writing sentences, and for making a client's text short and safe to print."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import TypeAlias

AmountFormatter: TypeAlias = Callable[[int], str]

_MAX_ECHO_BYTES = 40

# `str.isprintable` is too strict for names. It rejects non-breaking and ideographic spaces,
# zero-width joiners, and every character that is newer than the interpreter.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f"  # control characters
    r"\u2028\u2029"  # line and paragraph separators
    r"\u202a-\u202e\u2066-\u2069"  # bidirectional embeddings, overrides and isolates
    r"\ud800-\udfff]"  # lone surrogates, which UTF-8 cannot encode
)


def truncate(text: str) -> str:
    """Cut long text short, and escape any lone surrogate, which UTF-8 cannot encode."""
    encoded = text[: _MAX_ECHO_BYTES + 1].encode(errors="backslashreplace")
    shown = encoded[:_MAX_ECHO_BYTES].decode(errors="ignore")
    return shown + "…" if len(encoded) > _MAX_ECHO_BYTES else shown


def quote(text: str) -> str:
    """Quote text that was not understood. Invisible characters may be why, so they are escaped."""
    return repr(truncate(text))


def quote_name(name: str) -> str:
    """Quote a name for an error message, escaping only what `printable` escapes."""
    mark = '"' if "'" in name else "'"
    return f"{mark}{printable(truncate(name))}{mark}"


def printable(text: str) -> str:
    r"""Escape the characters that could break a line, control a terminal or reorder other text.

    >>> print(printable("Zoë\x1b[2J\n"))
    Zoë\x1b[2J\n
    """
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def join_words(items: Iterable[object], conjunction: str = "and") -> str:
    """List things as a sentence does.

    >>> join_words([4, 5, 6], "or")
    '4, 5 or 6'
    """
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def pluralize(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def capitalize_first(text: str) -> str:
    """Start with a capital, and leave the other letters as they are."""
    return text[:1].upper() + text[1:]


def format_plain_amount(amount: int, unit: int) -> str:
    """An amount as a file or a table holds it: money where `unit` is 100, and otherwise chips.

    >>> format_plain_amount(263750, 100), format_plain_amount(-5, 100), format_plain_amount(1500, 1)
    ('2637.50', '-0.05', '1500')
    """
    return str(amount if unit == 1 else Decimal(amount).scaleb(-2))


def format_amount(amount: int, unit: int = 1, sign: str = "") -> str:
    """An amount as a sentence says it.

    >>> format_amount(263750, 100, "$"), format_amount(-5, 100, "$"), format_amount(1500)
    ('$2,637.50', '-$0.05', '1,500')
    """
    size = abs(amount) if unit == 1 else Decimal(abs(amount)).scaleb(-2)
    return f"{'-' if amount < 0 else ''}{sign}{size:,}"


def format_percentage(part: int, whole: int) -> str:
    """Write a part of a whole, to one decimal if it needs one.

    >>> format_percentage(60, 1200), format_percentage(2, 30)
    ('5%', '6.7%')
    """
    return f"{100 * part / max(whole, 1):.1f}".removesuffix(".0") + "%"
