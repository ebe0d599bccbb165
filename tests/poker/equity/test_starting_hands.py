import re
from itertools import permutations
from math import comb, sqrt
from random import Random

import numpy as np
import pytest

from service.poker.cards import DECK, names, parse_cards
from service.poker.equity.calculator import calculate_equity
from service.poker.equity.masks import every_hand, mask_of
from service.poker.equity.order_hands import DEALS, sample_equities
from service.poker.equity.range_parser import parse_range
from service.poker.equity.starting_hands import (
    SCALE,
    hand_classes,
    hand_indexes,
    ordering,
    top_percent,
)
from tests.support.contract import ROOT
from tests.support.game import query_of

TABLES = [(game, size) for game in ("omaha-hi-lo", "omaha") for size in (4, 5)]


@pytest.mark.parametrize(("game", "size"), TABLES)
def test_a_sample_of_the_shipped_ordering_agrees_with_fresh_equities(game, size):
    random, misses = Random(size), []
    shipped_error = 0.37 / sqrt(DEALS[size] * 6 * 12 / comb(52, size))  # for a class of 12 hands
    for _ in range(12):
        hole = random.sample(DECK, size)
        query = query_of(" ".join(names(hole)), *[{"*"}] * 5, game=game, samples=30_000)
        fresh = calculate_equity(query).players[0]
        [index] = hand_indexes(np.array([mask_of(hole)], np.uint64), size)
        shipped = ordering(game, size).equities[index] / SCALE
        misses.append(
            (shipped - fresh.figures.equity) / np.hypot(fresh.figures.margin / 1.96, shipped_error)
        )
    assert np.abs(misses).max() < 3.5
    assert np.std(misses) < 1.5


def test_the_program_makes_the_same_ordering_every_time_and_one_like_that_shipped():
    once, again = sample_equities(4, 200_000), sample_equities(4, 200_000)
    for game, equities in once.items():
        assert (equities == again[game]).all()
        fresh, shipped = equities.take(hand_classes(4)), ordering(game, 4).equities
        assert np.polyfit(shipped, fresh, 1)[0] == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize(("size", "classes"), [(4, 16_432), (5, 134_459)])
def test_a_class_is_the_hands_that_differ_only_by_a_swap_of_suits(size, classes):
    found, random = hand_classes(size), Random(1)
    assert len(np.unique(found)) == classes
    for _ in range(50):
        hole = random.sample(DECK, size)
        alike = [
            mask_of(c // 4 * 4 + suits[c % 4] for c in hole) for suits in permutations(range(4))
        ]
        assert len(set(found[hand_indexes(np.array(alike, np.uint64), size)])) == 1


@pytest.mark.parametrize(("game", "size"), TABLES)
def test_a_percentage_holds_the_best_hands_and_never_more_than_it_says(game, size):
    hands, equities = np.concatenate([*every_hand(DECK, size)]), ordering(game, size).equities
    held = parse_range("15%", size, game=game).weights(hands) > 0
    assert equities[held].min() > equities[~held].max()
    assert 0.149 < held.mean() <= 0.15
    hole = parse_cards("As Kd 7s 3c 3h")[:size]
    as_good = equities >= equities[hands == mask_of(hole)]
    assert top_percent(hole, game) == pytest.approx(100 * as_good.mean())


@pytest.mark.parametrize("hole", ["As Ad 2s ??", "As Ad 2s 3d Ks Kd", ""])
def test_only_known_hands_of_four_or_five_cards_are_ranked(hole):
    assert top_percent(parse_cards(hole), "omaha") is None


def test_the_manual_lists_the_ten_best_hands():
    manual = (ROOT / "docs/analysis.md").read_text()
    listed = re.findall(r"\| (\d+) \| `(As [^`]+)` \| (0\.\d+)", manual)
    equities, classes = ordering("omaha-hi-lo", 4).equities, hand_classes(4)
    best = list(dict.fromkeys(classes[np.argsort(equities)[::-1]]))
    assert len(listed) == 10
    for rank, hole, equity in listed:
        [index] = hand_indexes(np.array([mask_of(parse_cards(hole))], np.uint64), 4)
        assert classes[index] == best[int(rank) - 1]
        assert equities[index] / SCALE == pytest.approx(float(equity), abs=0.00051)
