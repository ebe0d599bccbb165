from itertools import combinations, permutations, product
from random import Random

import numpy as np
import pytest

from service.poker.cards import DECK, NAME
from service.poker.equity.masks import every_hand, mask_of
from service.poker.equity.range_notation import InvalidRangeError, parse_range

[EVERY_HAND] = every_hand(DECK, 4)


def size(text):
    return int(parse_range(text, 4).holds(EVERY_HAND).sum())


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("*", 270_725),
        ("AA", 6_961),
        ("Ax2x", 4_894),
        ("xxyy", 36_504),
        ("A2,A3", 31_784),
        ("AA:$ds", 864),
        ("AA!AAA", 6_768),
        ("!A", 194_580),
        ("As2s", 50 * 49 // 2),
        ("wxyz", 13**4),
        ("AAAA", 1),
        ("AsAs", 0),
    ],
)
def test_a_range_has_its_known_number_of_hands(text, hands):
    assert size(text) == hands


@pytest.mark.parametrize(
    ("text", "same"),
    [
        (" a 10S\n", "ATs"),
        ("$W", "A,2,3,4,5"),
        ("$L", "[A,2-8]"),
        ("$N$B", "[9,T,J,Q,K][T,J,Q,K,A]"),
        ("[A-9]", "[9-A]"),
        ("[K-T]h", "Th,Jh,Qh,Kh"),
        ("AA,KK:ss", "AA,(KK:ss)"),
        ("A!K:Q", "(A:!K):Q"),
        ("!A:K", "(!A):K"),
        ("*s*s", "ss"),
    ],
)
def test_two_ways_to_write_one_range(text, same):
    assert (parse_range(text, 4).holds(EVERY_HAND) == parse_range(same, 4).holds(EVERY_HAND)).all()


def fits(pattern, hand):
    """Try every way of giving the pattern's places a card each."""
    for cards in permutations(hand, len(pattern)):
        places = list(zip(pattern, cards, strict=True))
        chosen = {(suit, card[1]) for (_, suit), card in places if suit in ("x", "y")}
        one_to_one = len(chosen) == len(dict(chosen)) == len(set(dict(chosen).values()))
        if one_to_one and all(
            c[0] in ranks and s in ("", "x", "y", c[1]) for (ranks, s), c in places
        ):
            return True
    return False


@pytest.mark.parametrize("hole_size", [4, 5, 6])
def test_a_pattern_holds_the_hands_that_a_search_finds(hole_size):
    random = Random(hole_size)
    deck = [card for card in DECK if NAME[card][0] in "A234K"]
    places = list(product(["A", "2", "A2", "A23", "23K", "A234K"], ["", "", "s", "h", "x", "y"]))
    verdicts = set()
    for _ in range(120):
        pattern = random.choices(places, k=random.randint(1, hole_size))
        text = "".join(f"[{','.join(ranks)}]{suit}" for ranks, suit in pattern)
        hands = [random.sample(deck, hole_size) for _ in range(25)]
        found = parse_range(text, hole_size).holds(np.array(list(map(mask_of, hands)), np.uint64))
        assert found.tolist() == [fits(pattern, [NAME[c] for c in hand]) for hand in hands], text
        verdicts.update(found.tolist())
    assert verdicts == {True, False}


@pytest.mark.parametrize("hand_size", [1, 2, 4, 5, 6])
def test_every_hand_is_listed_once(hand_size):
    deck = DECK[::5]
    listed = np.concatenate(list(every_hand(deck, hand_size))).tolist()
    assert sorted(listed) == sorted(map(mask_of, combinations(deck, hand_size)))


INTRICATE = ",".join(f"[{a},9]w[{b},K]x[{a},{b}][9,K]" for a in "23457" for b in "68TJ")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "at its end: it needs a pattern"),
        ("AA,", "at its end: it needs a pattern"),
        ("(AA", "at its end: it needs a closing bracket"),
        ("AA (", "at character 4, '(': it needs a card"),
        ("KK, A2345", "at character 5, 'A2345': this pattern has 5 cards, and a hand has 4"),
        ("AA, 25%", "at character 5, '25%': percentages are not supported"),
        ("AA@50", "weights are not supported"),
        ("RROO", "rank variables are not supported"),
        ("KK+", "spans of hands are not supported"),
        ("AA-TT", "spans of hands are not supported"),
        ("[As,Ks]", "a list holds only ranks"),
        ("$ss", "the names are $W"),
        ("\u212a", "at character 1"),
        ("(" * 200 + "A" + ")" * 200, "nested over 30 levels"),
        ("!" * 499 + "A", "nested over 30 levels"),
        ("A" + " " * 500, "at most 500 characters"),
        (INTRICATE, "too intricate"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_fault_is_pointed_at(text, said):
    with pytest.raises(InvalidRangeError) as raised:
        parse_range(text, 4)
    assert said in str(raised.value)


def test_any_text_is_a_range_or_a_named_fault():
    random = Random(1)
    pieces = [*"AK2T*sxy,,:!()[]-$%@ 1İ\ud800", "10", "$W", "$ds", "[A-5]", "AA"]
    read = 0
    for _ in range(20_000):
        text = "".join(random.choices(pieces, k=random.randint(0, 8)))
        try:
            parse_range(text, 6).holds(EVERY_HAND[:9])
        except InvalidRangeError as error:
            str(error).encode()
        else:
            read += 1
    assert 1000 < read < 19_000
