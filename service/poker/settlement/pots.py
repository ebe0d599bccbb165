"""Build a hand's pots, take the rake from them, and split them without losing a chip."""

from bisect import bisect
from collections.abc import Sequence
from fractions import Fraction
from math import floor

from service.poker.errors import FieldPath, HandError, InvalidHandError
from service.poker.limits import BASIS_POINTS
from service.poker.settlement.showdown import Contributions, Pot, RakeRule, Rules, Showdown
from service.poker.table import Player


def build_pots(showdown: Showdown) -> tuple[Sequence[Pot], dict[str, int]]:
    """Return a showdown's pots, main pot first, and any uncalled bet by its player's id."""
    money, players = showdown.money, showdown.players
    if isinstance(money, int):
        return [Pot(money, tuple([p.id for p in players if p.status != "folded"]))], {}
    if isinstance(money, Contributions):
        return side_pots(players, money.added)
    return money, {}


def side_pots(players: Sequence[Player], added: int = 0) -> tuple[list[Pot], dict[str, int]]:
    """Build the main pot and side pots from the contributions, and refund any uncalled bet.

    Each different contribution of a player who has not folded is the upper level of one pot. Dead
    money and `added` house money go to the main pot.

    >>> bets = {"A": 100, "B": 300, "C": 450}
    >>> pots, refunds = side_pots([Player(name, 0, contribution=bet) for name, bet in bets.items()])
    >>> pots
    [Pot(amount=300, eligible=('A', 'B', 'C')), Pot(amount=400, eligible=('B', 'C'))]
    >>> refunds
    {'C': 150}
    """
    bets = sorted([player.contribution for player in players])
    called, uncalled = bets[-2], bets[-1] - bets[-2]
    refunds = {player.id: uncalled for player in players if player.contribution > called}
    bets[-1] = called

    not_folded = [player for player in players if player.status != "folded"]
    levels = sorted({player.contribution for player in not_folded}) or [called]
    dead = added + sum([player.dead for player in players])
    pots = []
    taken = 0
    for level in levels:
        # During a hand, folded players may have put in more than the highest level so far.
        # Those chips stay in the last pot.
        cap = called if level == levels[-1] else level
        short = bisect(bets, cap)
        reached = dead + sum(bets[:short]) + cap * (len(bets) - short)
        if reached > taken:
            eligible = [player.id for player in not_folded if player.contribution >= level]
            pots.append(Pot(reached - taken, tuple(eligible)))
        taken = reached
    return pots, refunds


def abandoned_side_pot(players: Sequence[Player]) -> list[int]:
    """Return the indexes of folded players who made a side pot that no one can win.

    That happens if two or more folded players each put in more than every player who did not fold.
    Otherwise the list is empty.
    """
    most = max([p.contribution for p in players if p.status != "folded"], default=None)
    above = [] if most is None else [n for n, p in enumerate(players) if p.contribution > most]
    return above if len(above) > 1 else []


def claimants(pot: Pot, players: Sequence[Player]) -> list[str]:
    """Return the ids of the players who can win a pot, in the order of `players`.

    They are the eligible players who are live. A pot's only eligible player wins it even after
    mucking.
    """
    eligible = pot.eligible
    may_win = ("live", "mucked") if len(eligible) == 1 else ("live",)
    return [player.id for player in players if player.id in eligible and player.status in may_win]


def no_claimant_error(showdown: Showdown, pot: int) -> HandError:
    """Make the error for the pot at index `pot`, which no player can win."""
    path: FieldPath = (
        ("pots", pot, "eligible") if isinstance(showdown.money, tuple) else ("players",)
    )
    name = f"side pot {pot}" if pot else "the main pot"
    detail = f"No one can win {name}: every player who is eligible for it has folded or mucked."
    return HandError(path, "no_claimant", detail)


def rake_of(showdown: Showdown, pots: int) -> int:
    """Return a hand's rake, given the total in its pots, or raise `InvalidHandError`."""
    rake, chip = showdown.rake, showdown.rules.chip
    if isinstance(rake, RakeRule):
        return (
            0
            if is_rake_waived(showdown)
            else min(uncapped_rake(rake, pots, chip), _maximum_rake(rake, pots))
        )
    if rake > pots:
        detail = f"The rake is {rake}, but the pots hold {pots} after any refund."
        raise InvalidHandError(HandError(("rake",), "out_of_range", detail))
    return rake


def is_rake_waived(showdown: Showdown) -> bool:
    """Return whether "no flop, no drop" waives the rake.

    Raise `InvalidHandError` if that depends on whether there was a flop, and the showdown does not
    say.
    """
    if not (isinstance(showdown.rake, RakeRule) and showdown.rake.no_flop_no_drop):
        return False
    if sum(player.status != "folded" for player in showdown.players) > 1:
        return False
    if showdown.saw_flop is None:
        detail = "All but one player folded, so the rake depends on whether there was a flop."
        raise InvalidHandError(HandError(("boards", 0), "missing", detail))
    return not showdown.saw_flop


def uncapped_rake(rule: RakeRule, pots: int, chip: int) -> int:
    """Return a rake rule's percentage of the pots, rounded to whole chips and ignoring its cap.

    >>> uncapped_rake(RakeRule(500), 150, 1)
    7
    >>> uncapped_rake(RakeRule(500, rounding="half_even"), 150, 1)
    8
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
        # A remainder of less than one chip is taken from the first pot that is large enough.
        change = rake - sum(rakes)
        order.sort(key=lambda n: pots[n] - rakes[n] < change)
    for n in order:
        rakes[n] += min(rake - sum(rakes), pots[n] - rakes[n])
    return rakes


def rake_shares(rake: int, put_in: Sequence[int]) -> list[int]:
    """Divide the rake among the players, in proportion to their chips in the pots.

    >>> rake_shares(7, [100, 300, 300, 10])
    [1, 3, 3, 0]
    """
    return _in_proportion(rake, put_in if any(put_in) else [1] * len(put_in))


def _in_proportion(amount: int, weights: Sequence[int]) -> list[int]:
    """Divide an amount in proportion to weights, by the largest remainder method."""
    total = sum(weights)
    parts = [amount * weight // total for weight in weights]
    by_remainder = sorted(range(len(weights)), key=lambda n: -(amount * weights[n] % total))
    for n in by_remainder[: amount - sum(parts)]:
        parts[n] += 1
    return parts


def _maximum_rake(rule: RakeRule, pots: int) -> int:
    return pots if rule.cap is None else min(rule.cap, pots)


def split(amount: int, ways: int, chip: int) -> list[int]:
    """Split an amount as evenly as whole chips allow.

    The earliest shares get one odd chip each. The first share also gets any remainder that is
    smaller than a chip.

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
    """Split a pot, and return the amounts for the high winners and for the low winners.

    `highs` and `lows` list the winners in the order in which they get odd chips.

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
