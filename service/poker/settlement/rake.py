"""What the house takes, and from which pots."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from service.poker.faults import Fault, InvalidHandError
from service.poker.limits import BASIS_POINTS
from service.poker.settlement.showdown import RakeRule, Rules, Showdown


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
    """Return whether "no flop, no drop" waives the rake. Raise if the hand does not tell."""
    if not (isinstance(showdown.rake, RakeRule) and showdown.rake.no_flop_no_drop):
        return False
    if sum(player.status != "folded" for player in showdown.players) > 1:
        return False
    if showdown.saw_flop is None:
        detail = "All but one player folded, so the rake depends on whether there was a flop."
        raise InvalidHandError(Fault(("boards", 0), "missing", detail))
    return not showdown.saw_flop


def uncapped(rule: RakeRule, pots: int, chip: int) -> int:
    """A rule's share of the pots, in whole chips.

    >>> uncapped(RakeRule(500), 150, 1), uncapped(RakeRule(500, rounding="half_even"), 150, 1)
    (7, 8)
    """
    chips = Fraction(pots * rule.basis_points, BASIS_POINTS.most * chip)
    return chip * (round(chips) if rule.rounding == "half_even" else floor(chips))


def spread_rake(rake: int, pots: Sequence[int], rules: Rules) -> list[int]:
    """Work out how much of the rake comes off each pot.

    >>> spread_rake(30, [300, 400], Rules()), spread_rake(32, [300, 400], Rules(chip=5))
    ([13, 17], [17, 15])
    >>> spread_rake(30, [20, 400], Rules(rake_from="main_pot"))
    [20, 10]
    """
    rakes = [0] * len(pots)
    if not rake:
        return rakes
    order = list(range(len(pots)))
    if rules.rake_from == "pro_rata":
        chip = rules.chip
        shares = _in_proportion(rake // chip, pots)
        rakes = [chip * min(share, pot // chip) for share, pot in zip(shares, pots, strict=True)]
        # What is less than a chip comes off the first pot that has all of it.
        change = rake - sum(rakes)
        order.sort(key=lambda n: pots[n] - rakes[n] < change)
    for n in order:
        rakes[n] += min(rake - sum(rakes), pots[n] - rakes[n])
    return rakes


def rake_parts(rake: int, put_in: Sequence[int]) -> list[int]:
    """Each player's part of the rake, in proportion to their chips in the pots.

    >>> rake_parts(7, [100, 300, 300, 10])
    [1, 3, 3, 0]
    """
    return _in_proportion(rake, put_in if any(put_in) else [1] * len(put_in))


def _in_proportion(amount: int, weights: Sequence[int]) -> list[int]:
    """Divide an amount by weights. Parts are rounded down, and the rest goes by remainder."""
    total = sum(weights)
    parts = [amount * weight // total for weight in weights]
    by_remainder = sorted(range(len(weights)), key=lambda n: -(amount * weights[n] % total))
    for n in by_remainder[: amount - sum(parts)]:
        parts[n] += 1
    return parts


def _most(rule: RakeRule, pots: int) -> int:
    return pots if rule.cap is None else min(rule.cap, pots)
