from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, prod, sqrt
from random import Random

import numpy as np
import pytest

from service.poker.cards import DECK, names, parse_cards
from service.poker.equity.calculator import calculate_equity
from service.poker.equity.masks import mask_of
from service.poker.equity.showdowns import rank_deals
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard
from service.poker.settlement.showdown import Pot
from tests.support import oracle
from tests.support.game import errors_of, query_of
from tests.support.hands import draw, shuffled_deck

FEW = "As Ah Ad 2s 2h 3d 4h Ks Kh Qs 9h 8c".split()
WEIGHTS = {
    "*": lambda ranks: True,
    "A": lambda ranks: "A" in ranks,
    "AA": lambda ranks: ranks.count("A") >= 2,
    "A2,KK": lambda ranks: {"A", "2"} <= set(ranks) or ranks.count("K") == 2,
    "!KK": lambda ranks: ranks.count("K") < 2,
    "AA@10,KK": lambda ranks: max(10 * (ranks.count("A") >= 2), 100 * (ranks.count("K") == 2)),
    "*@60,AA@90,3@100": lambda ranks: 100 if "3" in ranks else 90 if ranks.count("A") > 1 else 60,
    "A2,Q98": lambda ranks: {"A", "2"} <= set(ranks) or {"Q", "9", "8"} <= set(ranks),
    "A23,Q98": lambda ranks: {"A", "2", "3"} <= set(ranks) or {"Q", "9", "8"} <= set(ranks),
    "AAA,KKQ": lambda ranks: ranks.count("A") == 3 or (ranks.count("K") == 2 and "Q" in ranks),
}


def equity(*hands, **more):
    return calculate_equity(query_of(*hands, **more))


def enumerate_deals(ranges, board):
    """Each player's equity over every deal of a small deck."""
    hands = list(combinations(FEW, 4))
    weights = [
        {hand: WEIGHTS[text]([card[0] for card in hand]) for hand in hands} for text in ranges
    ]
    totals, deals = Counter(), 0
    for holes in product(*([hand for hand in hands if each[hand]] for each in weights)):
        left = set(FEW).difference(*holes)
        if len(left) == len(FEW) - 4 * len(holes):
            weight = prod(each[hole] for each, hole in zip(weights, holes, strict=True))
            for runout in combinations(left, 5 - len(board)):
                deals += weight
                totals.update(
                    {n: weight * s for n, s in enumerate(shares(holes, (*board, *runout)))}
                )
    return [float(totals[n] / deals) for n in range(len(ranges))]


def shares(holes, board):
    cards = parse_cards(board)
    sides = []
    for rank in (lambda hole: HighBoard(cards).rank(hole)[0], LowBoard(cards).rank):
        found = [rank(parse_cards(hole)) for hole in holes]
        sides.append([n for n, each in enumerate(found) if each and each == max(found)])
    return [Fraction(sum(parts)) for parts in oracle.shares(*sides, len(holes))]


@pytest.mark.parametrize("hole_size", [4, 5, 6])
def test_arrays_of_deals_rank_as_single_hands_do(hole_size):
    random = Random(hole_size)
    decks = [list(parse_cards(shuffled_deck(random))) for _ in range(3000)]
    deals = [(tuple(draw(deck, hole_size)), tuple(draw(deck, 5))) for deck in decks]
    holes, boards = (
        np.array(list(map(mask_of, part)), np.uint64) for part in zip(*deals, strict=True)
    )
    ranked = rank_deals([holes], boards, hole_size)
    assert ranked.highs[0].tolist() == [HighBoard(board).rank(hole)[0] for hole, board in deals]
    assert ranked.lows[0].tolist() == [LowBoard(board).rank(hole) for hole, board in deals]
    assert ranked.nut_lows.tolist() == [LowBoard(board).rank(DECK) for _, board in deals]


@pytest.mark.parametrize(
    ("ranges", "board"),
    [
        (["AA", "A2,KK"], "5s 6h 7s Jc"),
        (["A", "A2,KK"], "5s 6h 7s Jc Jh"),
        (["*", "AA"], "5s 6h 7s Jc Jh"),
        (["!KK", "A"], "5s 6h 7s Jc Jh"),
        (["A2,Q98", "AAA,KKQ"], "5s 6h 7s Jc Jh"),
        # Each is under 70 of the 495 hands, so both are drawn from lists, and block each other.
        (["A23,Q98", "AAA,KKQ"], "5s 6h 7s Jc Jh"),
        (["AA@10,KK", "A2,Q98"], "5s 6h 7s Jc Jh"),
        (["*@60,AA@90,3@100", "AA@10,KK"], "5s 6h 7s Jc Jh"),
    ],
)
@pytest.mark.slow
def test_sampling_agrees_with_enumeration_in_any_order_of_players(ranges, board):
    dead = [card for card in oracle.DECK if card not in FEW + board.split()]
    expected = dict(zip(ranges, enumerate_deals(ranges, board.split()), strict=True))
    for order in permutations(ranges):
        found = equity(*({text} for text in order), board=board, dead_cards=dead, samples=200_000)
        assert (found.exact, found.runouts) == (False, 200_000)
        for text, player in zip(order, found.players, strict=True):
            assert abs(player.figures.equity - expected[text]) < 2 * player.figures.margin < 0.005


def test_the_order_of_competing_ranges_makes_no_difference_beyond_the_margin():
    ranges = ["AA", "A2,KK", "$L$L"]
    first = dict(zip(ranges, equity(*({r} for r in ranges)).players, strict=True))
    for seed, order in enumerate(permutations(ranges), 1):
        for text, player in zip(
            order, equity(*({r} for r in order), seed=seed).players, strict=True
        ):
            assert (
                abs(player.figures.equity - first[text].figures.equity)
                < 2 * sqrt(2) * player.figures.margin
            )


def test_the_margin_covers_the_true_value_about_95_times_in_100():
    hero, villain, board = "As 2s 3d Kd", "Ah 4h Qc", "5s 8d Qs"
    left = [card for card in oracle.DECK if card not in f"{hero} {villain} {board}"]
    each = [
        equity(hero, f"{villain} {card}", board=board).players[0].figures.equity for card in left
    ]
    covered = 0
    for seed in range(600):
        found = equity(hero, f"{villain} ??", board=board, samples=1000, seed=seed).players[0]
        covered += abs(found.figures.equity - sum(each) / len(each)) <= found.figures.margin
    assert 0.925 < covered / 600 < 0.975


def test_a_sample_that_never_varies_still_has_a_margin():
    [player] = equity({"*"}, samples=1000).players
    assert (player.figures.equity, player.figures.margin) == (1, 0.003)


def test_a_seed_fixes_the_result():
    once, again, other = (equity("As 2s 3d Kd", {"A2"}, seed=seed) for seed in (1, 1, 2))
    assert once == again != other


@pytest.mark.parametrize("hole_cards", [4, 5, 6])
@pytest.mark.parametrize(
    "ranges", [["AA23", "*"], ["AA2", "AA"], ["AsAd2s3d", "KK"], ["$L$L"] * 6], ids=" v ".join
)
def test_narrow_and_competing_ranges_are_sampled_in_full(ranges, hole_cards):
    found = equity(*({text} for text in ranges), hole_cards=hole_cards, samples=20_000)
    assert found.runouts == 20_000
    assert sum(player.figures.equity for player in found.players) == pytest.approx(1)


def test_the_last_cards_of_the_deck_can_be_dealt():
    found = equity(*[{"*"}] * 11, dead_cards="2c 2d 2h", samples=5000)
    assert all(
        abs(player.figures.equity - 1 / 11) < 2 * player.figures.margin for player in found.players
    )


def test_a_range_with_weights_is_sampled_even_on_the_river():
    river = {"board": "3s 7d 8c Jh Js"}
    assert [equity("Kh Qd 4c 2h", {text}, **river).exact for text in ("AA", "AA@50")] == [
        True,
        False,
    ]


@pytest.mark.parametrize("hole_cards", [4, 5, 6])
def test_a_share_is_of_the_hands_that_the_unseen_cards_make(hole_cards):
    [player] = equity({"!A@5"}, dead_cards="As 2s", hole_cards=hole_cards, samples=1000).players
    exact = comb(47, hole_cards) / comb(50, hole_cards)
    assert player.range_share == pytest.approx(exact, abs=0.005 if hole_cards > 4 else 1e-12)


@pytest.mark.parametrize(
    ("hands", "more", "path", "code"),
    [
        ([{"AA"}, "As Ad Ah 2c"], {}, ("players", 0, "range"), "empty_range"),
        (
            [{"AA"}, "As Ad Ah 2c"],
            {"board": "2d 3d 4d 5d 6d"},
            ("players", 0, "range"),
            "empty_range",
        ),
        ([{"A!A"}], {"hole_cards": 6}, ("players", 0, "range"), "empty_range"),
        ([{"AA"}] * 3, {}, ("players",), "empty_range"),
        ([{"*"}] * 8, {"hole_cards": 6}, ("players",), "card_count"),
        ([{"*"}, "As Ad Ah 2c"], {"hole_cards": 5}, ("players", 1, "hole"), "card_count"),
        (["As ?? ?? ?? ??", "Ks Kd Kh 2c"], {}, ("players", 0, "hole"), "card_count"),
        (["As ??"], {}, ("players", 0, "hole"), "card_count"),
        ([""], {}, ("players", 0, "hole"), "missing"),
        ([{"*"}], {"samples": 0}, ("samples",), "out_of_range"),
        ([{"*"}], {"board": names(DECK[:2])}, ("boards", 0), "card_count"),
        ([{"*"}], {"money": (Pot(1, ("Z",)),)}, ("pots", 0, "eligible", 0), "unknown_player"),
    ],
)
def test_a_query_that_cannot_be_dealt_is_refused(hands, more, path, code):
    assert errors_of(calculate_equity, query_of(*hands, **more)) == [(path, code)]
