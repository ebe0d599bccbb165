"""What the house takes, and from which pots."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from service.poker.faults import Fault, InvalidHandError
from service.poker.limits import BASIS_POINTS
from service.poker.settlement.showdown import RakeFrom, RakeRule, Showdown


def rake_of(showdown: Showdown, pots: int) -> int:
    """The hand's rake, given what its pots hold."""
    rake, chip = showdown.rake, showdown.rules.chip
    if isinstance(rake, RakeRule):
        return 0 if is_spared(showdown) else min(uncapped(rake, pots, chip), _most(rake, pots))
    if rake > pots:
        detail = f"The rake is {rake}, but the pots hold {pots} after any refund."
        raise InvalidHandError(Fault(("rake",), "out_of_range", detail))
    return rake


def is_spared(showdown: Showdown) -> bool:
    """No flop, no drop."""
    if not (isinstance(showdown.rake, RakeRule) and showdown.rake.no_flop_no_drop):
        return False
    if showdown.saw_flop is not None:
        return not showdown.saw_flop
    staying = [player for player in showdown.players if player.status != "folded"]
    return len(staying) == 1 and not any(showdown.boards)


def uncapped(rule: RakeRule, pots: int, chip: int) -> int:
    """A rule's share of the pots, in whole chips.

    >>> uncapped(RakeRule(500), 150, 1), uncapped(RakeRule(500, rounding="half_even"), 150, 1)
    (7, 8)
    """
    chips = Fraction(pots * rule.basis_points, BASIS_POINTS.most * chip)
    return chip * (round(chips) if rule.rounding == "half_even" else floor(chips))


def spread_rake(rake: int, amounts: Sequence[int], rule: RakeFrom) -> list[int]:
    """How much of the rake comes off each pot.

    >>> spread_rake(30, [300, 400], "pro_rata"), spread_rake(30, [20, 400], "main_pot")
    ([13, 17], [20, 10])
    """
    if not rake:
        return [0] * len(amounts)
    if rule == "main_pot":
        return [max(0, min(amount, rake - sum(amounts[:n]))) for n, amount in enumerate(amounts)]
    total = sum(amounts)
    rakes = [rake * amount // total for amount in amounts]
    by_remainder = sorted(range(len(amounts)), key=lambda n: -(rake * amounts[n] % total))
    for n in by_remainder[: rake - sum(rakes)]:
        rakes[n] += 1
    return rakes


def rake_parts(rake: int, put_in: Sequence[int]) -> list[int]:
    """Each player's part of the rake, in proportion to their chips in the pots.

    >>> rake_parts(7, [100, 300, 300, 10])
    [1, 3, 3, 0]
    """
    return spread_rake(rake, put_in if any(put_in) else [1] * len(put_in), "pro_rata")


def _most(rule: RakeRule, pots: int) -> int:
    return pots if rule.cap is None else min(rule.cap, pots)
