"""Divide chips without losing one."""

from collections.abc import Sequence

from service.poker.settlement.showdown import Rules


def split(amount: int, ways: int, chip: int) -> list[int]:
    """Divide in whole chips. The first in line get the odd chips, the very first any small change.

    >>> split(104, 3, chip=1), split(135, 2, chip=25)
    ([35, 35, 34], [85, 50])
    """
    if ways == 1:
        return [amount]
    chips, change = divmod(amount, chip)
    each, odd = divmod(chips, ways)
    parts = [(each + 1) * chip] * odd + [each * chip] * (ways - odd)
    parts[0] += change
    return parts


def split_high_low(
    amount: int, highs: Sequence[str], lows: Sequence[str], rules: Rules
) -> tuple[list[int], list[int]]:
    """What each best high and each best low gets. Both are given in the line for odd chips.

    >>> split_high_low(39, ["B"], ["A", "B"], Rules())
    ([20], [10, 9])
    """
    chip = rules.chip
    if not lows:
        return split(amount, len(highs), chip), []
    low_half = amount // (2 * chip) * chip
    high_half = amount - low_half
    if len(highs) == len(lows) == 1:
        return [high_half], [low_half]
    if rules.low_remainder == "high":
        remainder = low_half % (chip * len(lows))
        high_half, low_half = high_half + remainder, low_half - remainder
    to_highs = split(high_half, len(highs), chip)
    if highs == lows and rules.tied_both_ways == "even":
        totals = split(amount, len(highs), chip)
        return to_highs, [total - high for total, high in zip(totals, to_highs, strict=True)]
    return to_highs, split(low_half, len(lows), chip)
