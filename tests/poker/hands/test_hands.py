from collections import Counter
from itertools import combinations
from random import Random

import pokerkit
import pytest

from service.poker.cards import DECK, names, parse_cards, rest_of_deck
from service.poker.hands.evaluation import evaluate_hand, find_nuts
from service.poker.hands.high import HighBoard
from service.poker.hands.high_tables import HIGH_CLASSES
from service.poker.hands.low import LowBoard
from tests.support import oracle
from tests.support.hands import draw, shuffled_deck

every_size = pytest.mark.parametrize(
    ("hole_size", "board_size"), [(hole, board) for hole in (4, 5, 6) for board in (3, 4, 5)]
)


def deals(hole_size, board_size, count):
    random = Random(10 * hole_size + board_size)
    for _ in range(count):
        deck = shuffled_deck(random)
        hole, board = draw(deck, hole_size), draw(deck, board_size)
        yield hole, board, evaluate_hand(parse_cards(hole), parse_cards(board))


def test_all_five_card_hands_fall_into_the_known_classes():
    highs, lows = Counter(), Counter()
    for flop in combinations(DECK, 3):
        high, low = HighBoard(flop), LowBoard(flop)
        holes = list(combinations(DECK[flop[-1] + 1 :], 2))
        highs.update(high.rank(hole)[0] for hole in holes)
        lows.update(map(low.rank, holes))

    categories = Counter()
    for strength, hands in highs.items():
        categories[HIGH_CLASSES[strength].category] += hands
    assert categories == {
        "high_card": 1_302_540,
        "pair": 1_098_240,
        "two_pair": 123_552,
        "three_of_a_kind": 54_912,
        "straight": 10_200,
        "flush": 5_108,
        "full_house": 3_744,
        "four_of_a_kind": 624,
        "straight_flush": 40,
    }
    assert sorted(highs) == list(range(1, 7463))
    assert lows == {0: 2_598_960 - 56 * 4**5, **dict.fromkeys(range(1, 57), 4**5)}


def test_1_561_728_boards_allow_a_low():
    allowed = Counter(LowBoard(board).allows_low for board in combinations(DECK, 5))
    assert allowed == {True: 1_561_728, False: 2_598_960 - 1_561_728}


@every_size
def test_hands_agree_with_trying_every_combination(hole_size, board_size):
    highs, lows = [], []
    for hole, board, best in deals(hole_size, board_size, 400):
        high = oracle.best(oracle.high_value, hole, board)
        assert oracle.high_value(names(best.high.cards)) == high
        assert best.high.category == oracle.CATEGORIES[high[0]]
        highs.append((high, best.high.strength))
        low = oracle.best(oracle.low_value, hole, board)
        assert (oracle.low_value(names(best.low.cards)) if best.low else []) == low
        lows.append((low, best.low.strength if best.low else 0))
    for ranked in (highs, lows):
        assert sorted(ranked) == sorted(ranked, key=lambda pair: pair[1])


@every_size
def test_strengths_agree_with_pokerkit(hole_size, board_size):
    lows_worst_first = sorted(
        (pokerkit.EightOrBetterLowHand("".join(r + "c" for r in ranks)), ranks)
        for ranks in combinations("A2345678", 5)
    )
    low_strengths = {low: strength for strength, (low, _) in enumerate(lows_worst_first, 1)}
    for hole, board, best in deals(hole_size, board_size, 120):
        cards = "".join(hole), "".join(board)
        assert best.high.strength == pokerkit.OmahaHoldemHand.from_game(*cards).entry.index + 1
        low = pokerkit.OmahaEightOrBetterLowHand.from_game_or_none(*cards)
        expected = low and low_strengths[pokerkit.EightOrBetterLowHand(low.cards)]
        assert (best.low and best.low.strength) == expected


@every_size
def test_the_named_cards_are_two_from_the_hole_and_three_from_the_board(hole_size, board_size):
    for hole, board, best in deals(hole_size, board_size, 300):
        for hand in filter(None, [best.high, best.low]):
            assert len(set(names(hand.hole)) & set(hole)) == len(hand.hole) == 2
            assert len(set(names(hand.board)) & set(board)) == len(hand.board) == 3
            assert sorted(hand.cards) == sorted(hand.hole + hand.board)
        assert evaluate_hand(parse_cards(hole[::-1]), parse_cards(board[::-1])) == best


@pytest.mark.parametrize(
    ("hole", "board", "description", "cards"),
    [
        ("As 9d 3c 2c", "Kh 7s 5d", "Ace high", "As Kh 9d 7s 5d"),
        ("6s 6d 3c 2c", "Kh 9s Ad", "Pair of sixes", "6s 6d Ad Kh 9s"),
        ("Ts 4d 3c 2c", "Th 4s Ad", "Two pair, tens and fours", "Ts Th 4s 4d Ad"),
        ("2s 2d Kc Qc", "2h 9s Ad", "Three of a kind, twos", "2s 2h 2d Ad 9s"),
        ("As 2d Kc Kd", "3h 4s 5d", "Straight, five high", "5d 4s 3h 2d As"),
        ("Qh 2h Kc Kd", "3h 9h 5h", "Flush, queen high", "Qh 9h 5h 3h 2h"),
        ("3s 3d 7c 8d", "3h Ks Kd", "Full house, threes full of kings", "3s 3h 3d Ks Kd"),
        ("3s 3d 7c 8d", "3h 3c Kd", "Four of a kind, threes", "3s 3h 3d 3c Kd"),
        ("Ah 2h Kh Qh", "3h 4h 5h", "Straight flush, five high", "5h 4h 3h 2h Ah"),
        ("Ah Kh 2c 2d", "Qh Jh Th", "Royal flush", "Ah Kh Qh Jh Th"),
    ],
)
def test_a_high_is_described_from_its_most_significant_card(hole, board, description, cards):
    high = evaluate_hand(parse_cards(hole), parse_cards(board)).high
    assert (high.description, names(high.cards)) == (description, cards.split())


def test_no_two_cards_beat_the_nuts():
    random = Random(1)
    for size in [3, 4, 5] * 6:
        board = draw(shuffled_deck(random), size)
        nuts = find_nuts(parse_cards(board))
        holes = list(combinations(names(rest_of_deck(parse_cards(board))), 2))
        for value, hand in ((oracle.high_value, nuts.high), (oracle.low_value, nuts.low)):
            top = max(oracle.best(value, hole, board) for hole in holes)
            assert (oracle.best(value, names(hand.hole), board) if hand else []) == top
            assert not hand or not set(names(hand.hole)) & set(board)
