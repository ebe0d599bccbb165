"""Each player's totals, over formats and units."""

from random import Random

import pytest

from service.histories.summary import Leaderboard
from tests.support.histories import WRITERS, play


def totals(findings):
    leaderboard = Leaderboard()
    for found in findings:
        leaderboard.add(found)
    return leaderboard


def walk(number, players, finishing_stacks, more=""):
    """A hand of PHH in which the second player wins a pot of 200."""
    return (
        "variant = 'PO'\nantes = [0, 0]\nblinds_or_straddles = [50, 100]\n"
        f"starting_stacks = [100, 100]\nplayers = {list(players)}\n"
        f"actions = ['p2 cbr 100', 'p1 f']\nfinishing_stacks = {finishing_stacks}\n"
        f"hand = {number}\n{more}"
    )


@pytest.mark.parametrize("order", [1, -1])
def test_every_total_is_scaled_when_whole_units_and_cents_are_mixed(audit, order):
    hands = [walk(1, "AB", [0, 196]), walk(2, "AB", [0, 199.5])][::order]
    ranked = totals(audit("".join(hands), players=True)).ranked()
    assert [(each.unit, each.net, each.expected_net, each.rake) for each in ranked] == [
        (100, 19550, 19550, 225),
        (100, -20000, -20000, 225),
    ]


def test_the_ranking_compares_amounts_and_not_their_digits(audit):
    findings = audit(walk(1, "AB", [0, 200]) + walk(2, "CD", [0, 199.5]))
    ranked = totals(findings).ranked()
    assert [(each.player, each.net) for each in ranked[:2]] == [("B", 100), ("D", 9950)]


def test_a_hand_counts_once_whatever_its_formats(audit):
    random = Random(1)
    hands = [play(random, rake_cap=0) for _ in range(30)]
    layouts = ["pokerstars", "winning", "partypoker-old", "888", "winamax", "ipoker", "kingsclub"]
    files = [audit(WRITERS[layout].file(hands), players=True) for layout in layouts]
    assert len({tuple(found.fingerprint.play for found in file) for file in files}) == 1
    together = totals(found for file in files for found in file)
    assert (together.hands, together.ranked()) == (30, totals(files[0]).ranked())


@pytest.mark.parametrize(
    ("old", "new"), [("#1:", "#2:"), ("'T'", "'U'"), ("ann", "di"), ("($9.00 in", "($9.50 in")]
)
def test_another_number_table_name_or_stack_is_another_hand(audit, old, new):
    text = WRITERS["pokerstars"].write(play(Random(1), seated=[("ann", 900), ("bob", 500)]))
    assert totals(audit(text + text.replace(old, new))).hands == 2


def test_two_sessions_first_hands_both_count_where_no_table_is_named(audit):
    nights = [walk(1, "AB", [0, 200], f"year = 2026\nmonth = 1\nday = {day}\n") for day in (1, 2)]
    assert totals(audit("".join(nights))).hands == 2
