"""Format lists and amounts for sentences, and make a client's text short and safe to print."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import TypeAlias

AmountFormatter: TypeAlias = Callable[[int], str]

_MAX_QUOTED_BYTES = 40

# `str.isprintable` is too strict for names. It rejects non-breaking and ideographic spaces,
# zero-width joiners, and every character that is newer than the interpreter.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f"  # control characters
    r"\u2028\u2029"  # line and paragraph separators
    r"\u202a-\u202e\u2066-\u2069"  # bidirectional embeddings, overrides and isolates
    r"\ud800-\udfff]"  # lone surrogates, which UTF-8 cannot encode
)


def truncate(text: str) -> str:
    """Shorten text to 40 bytes, and escape any lone surrogate, which UTF-8 cannot encode."""
    encoded = text[: _MAX_QUOTED_BYTES + 1].encode(errors="backslashreplace")
    shown = encoded[:_MAX_QUOTED_BYTES].decode(errors="ignore")
    return shown + "…" if len(encoded) > _MAX_QUOTED_BYTES else shown


def quote(text: str) -> str:
    """Quote text that could not be parsed, escaping invisible characters that may be the cause."""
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
    """Join items with commas and a final conjunction.

    >>> join_words([4, 5, 6], "or")
    '4, 5 or 6'
    """
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def pluralize(number: int, noun: str) -> str:
    """Write a number followed by a noun in the singular or the plural.

    >>> pluralize(1, "card"), pluralize(3, "card")
    ('1 card', '3 cards')
    """
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def capitalize_first(text: str) -> str:
    """Capitalize the first letter. Unlike `str.capitalize`, leave the others as they are."""
    return text[:1].upper() + text[1:]


def format_plain_amount(amount: int, unit: int) -> str:
    """Format an amount for a file or a table, with no currency sign or thousands separator.

    The amount is in cents if `unit` is 100, and in chips if `unit` is 1.

    >>> format_plain_amount(263750, 100), format_plain_amount(-5, 100), format_plain_amount(1500, 1)
    ('2637.50', '-0.05', '1500')
    """
    return str(amount if unit == 1 else Decimal(amount).scaleb(-2))


def format_amount(amount: int, unit: int = 1, sign: str = "") -> str:
    """Format an amount for a sentence, with thousands separators and any currency sign.

    >>> format_amount(263750, 100, "$"), format_amount(-5, 100, "$"), format_amount(1500)
    ('$2,637.50', '-$0.05', '1,500')
    """
    size = abs(amount) if unit == 1 else Decimal(abs(amount)).scaleb(-2)
    return f"{'-' if amount < 0 else ''}{sign}{size:,}"


def format_percentage(part: int, whole: int) -> str:
    """Format `part` as a percentage of `whole`, with at most one decimal.

    >>> format_percentage(60, 1200), format_percentage(2, 30)
    ('5%', '6.7%')
    """
    return f"{100 * part / max(whole, 1):.1f}".removesuffix(".0") + "%"
