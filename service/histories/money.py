"""Amounts as histories write them. Readers count in hundredths, and never in floats."""

from decimal import Decimal

CENTS = 100

_MOST = 10**13
_NOISE = Decimal("1e-6")  # of a hundredth. Some writers add floats, and print 0.30000000000000004.


class BadValueError(ValueError):
    """A value in a history is not what its place calls for. The message is a sentence."""


def hundredths(amount: object) -> int:
    if type(amount) is int and 0 <= amount <= _MOST:
        return amount * CENTS
    if isinstance(amount, Decimal) and amount.is_finite() and 0 <= amount <= _MOST:
        scaled = amount * CENTS
        if abs(scaled - (whole := round(scaled))) < _NOISE:
            return whole
    raise BadValueError("An amount must be a number from 0 up, with at most two decimals.")


def written(amount: int, unit: int) -> str:
    """An amount in the file's own unit.

    >>> written(263750, 100), written(-5, 100), written(1500, 1)
    ('2637.50', '-0.05', '1500')
    """
    return str(Decimal(amount).scaleb(-2) if unit == CENTS else amount)
