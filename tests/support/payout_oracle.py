"""Pay a showdown step by step as the manual says, sharing no code with the service."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from tests.support import oracle


class Payout(NamedTuple):
    refunds: dict
    pots: list  # Each pot is (amount, rake, eligible).
    awards: list  # Each pot has a list of (player, side, share, amount).


def pay(hand):
    rules, players = hand["rules"], {player["id"]: player for player in hand["players"]}
    pots, refunds = _pots(hand)
    rakes = _spread(_rake(hand, sum(amount for amount, _ in pots)), pots, rules)
    awards = []
    for (amount, eligible), rake in zip(pots, rakes, strict=True):
        live = [
            p for p in _odd_chip_order(hand) if p in eligible and players[p]["status"] == "live"
        ]
        holes = {name: players[name]["hole"] for name in live}
        awards.append(list(_divide(amount - rake, holes, hand)))
    described = [(amount, rake, list(who)) for (amount, who), rake in zip(pots, rakes, strict=True)]
    return Payout(refunds, described, awards)


def deal_out(amount, ways, chip):
    """Give each pile one chip in turn, and give the first pile whatever is less than a chip."""
    rounds = amount // (chip * ways)
    piles, left = [rounds * chip] * ways, amount - rounds * chip * ways
    for n in range(ways):
        if left >= chip:
            piles[n], left = piles[n] + chip, left - chip
    piles[0] += left
    return piles


def _pots(hand):
    not_folded = [player["id"] for player in hand["players"] if player["status"] != "folded"]
    if "pot" in hand:
        return [(hand["pot"], not_folded)], {}
    if "pots" in hand:
        return [(pot["amount"], pot["eligible"]) for pot in hand["pots"]], {}
    bets = Counter({player["id"]: player["contribution"] for player in hand["players"]})
    (leader, most), (_, called) = bets.most_common(2)
    bets[leader] = called
    pots, extra = [], hand["added"] + sum(player["dead"] for player in hand["players"])
    while not_folded:
        step = min(bets[name] for name in not_folded)
        further = [name for name in not_folded if bets[name] > step]
        taken = Counter({name: min(bet, step) if further else bet for name, bet in bets.items()})
        bets.subtract(taken)
        if extra + taken.total():
            pots.append((extra + taken.total(), not_folded))
        not_folded, extra = further, 0
    return pots, {leader: most - called} if most > called else {}


def _rake(hand, total):
    if "rake_rule" not in hand:
        return hand["rake"]
    rule, chip = hand["rake_rule"], hand["rules"]["chip"]
    chips, rest = divmod(total * rule["basis_points"], 10_000 * chip)
    if rule["rounding"] == "half_even" and (2 * rest, chips % 2) > (10_000 * chip, 0):
        chips += 1
    return min(chips * chip, total, rule.get("cap", total))


def _spread(rake, pots, rules):
    amounts, chip = [amount for amount, _ in pots], rules["chip"]
    rakes = [0] * len(pots)
    if rules["rake_from"] == "pro_rata":
        due = [Fraction(rake // chip * amount, sum(amounts) or 1) for amount in amounts]
        chips = list(map(int, due))
        while sum(chips) < rake // chip:
            chips[max(range(len(pots)), key=lambda n: due[n] - chips[n])] += 1
        rakes = [chip * min(n, amount // chip) for n, amount in zip(chips, amounts, strict=True)]
        for n, amount in enumerate(amounts):
            if amount - rakes[n] >= rake - sum(rakes):
                rakes[n] += rake - sum(rakes)
    while left := rake - sum(rakes):
        n = next(n for n, amount in enumerate(amounts) if rakes[n] < amount)
        rakes[n] += min(left, amounts[n] - rakes[n])
    return rakes


def _odd_chip_order(hand):
    by_seat = {player["seat"]: player["id"] for player in hand["players"]}
    seats = list(range(100))
    if hand["rules"]["odd_chips"] != "lowest_seat":
        seats = seats[hand["button"] + 1 :] + seats[: hand["button"] + 1]
    if hand["rules"]["odd_chips"] == "reverse":
        seats.reverse()
    return [by_seat[seat] for seat in seats if seat in by_seat]


def _best(value, holes, boards):
    best = {name: max(oracle.best(value, hole, b) for b in boards) for name, hole in holes.items()}
    return [name for name, found in best.items() if found and found == max(best.values())]


def _divide(amount, holes, hand):
    if len(holes) == 1:
        yield *holes, "uncontested", 1, amount
        return
    rules, chip = hand["rules"], hand["rules"]["chip"]
    board_groups = (
        [hand["boards"]] if rules["boards"] == "best_of" else [[b] for b in hand["boards"]]
    )
    for boards, chips in zip(board_groups, deal_out(amount, len(board_groups), chip), strict=True):
        highs = _best(oracle.high_value, holes, boards)
        lows = _best(oracle.low_value, holes, boards) if hand["game"] != "omaha" else []
        for_low = deal_out(chips, 2, chip)[1] if lows else 0
        while lows and rules["low_remainder"] == "high" and for_low // chip % len(lows):
            for_low -= chip
        to_highs = deal_out(chips - for_low, len(highs), chip)
        to_lows = deal_out(for_low, len(lows), chip) if lows else []
        if highs == lows and rules["tied_both_ways"] == "even":
            totals = deal_out(chips, len(highs), chip)
            to_lows = [total - high for total, high in zip(totals, to_highs, strict=True)]
        part = Fraction(1, len(board_groups) * (2 if lows else 1))
        for side, winners, amounts in (("high", highs, to_highs), ("low", lows, to_lows)):
            for name, won in zip(winners, amounts, strict=True):
                yield name, side, part / len(winners), won
