import re
from itertools import combinations, permutations, product
from random import Random

import numpy as np
import pytest

from service.poker.cards import DECK, NAME, parse_cards
from service.poker.equity.board_words import BOARD_WORDS
from service.poker.equity.calculator import calculate_equity
from service.poker.equity.masks import every_hand, mask_of
from service.poker.equity.range_advice import advice_for_ambiguity
from service.poker.equity.range_parser import InvalidRangeError, parse_range
from service.poker.errors import InvalidHandError
from tests.support import oracle
from tests.support.game import query_of

[EVERY_HAND] = every_hand(DECK, 4)


def held(text, hands=EVERY_HAND, hole_size=4, board=""):
    return parse_range(text, hole_size, [parse_cards(board)]).weights(hands) > 0


def size(text):
    return int(held(text).sum())


def masks(hands):
    return np.array(list(map(mask_of, hands)), np.uint64)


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
        ("RR", 270_725 - 715 * 4**4),
        ("RROO", 78 * 6 * 6),
        ("RRON", 13 * 6 * 66 * 16),
        ("RRRR", 13),
        ("100%", 270_725),
    ],
)
def test_a_range_has_its_known_number_of_hands(text, hands):
    assert size(text) == hands


@pytest.mark.parametrize(
    ("text", "same"),
    [
        (" a 10S\n", "TsA"),
        ("$W", "A,2,3,4,5"),
        ("$L", "[A,2-8]"),
        ("$N$B", "[9,T,J,Q,K][J,Q,K,A]"),
        ("[A-9]", "[9-A]"),
        ("[K-T]h", "Th,Jh,Qh,Kh"),
        ("AA,KK:ss", "AA,(KK:ss)"),
        ("A!K:Q", "(A:!K):Q"),
        ("!A:K", "(!A):K"),
        ("*s*s", "ss"),
        ("A♠2♠\ufe0f", "As2s"),
        ("QQ+", "QQ,KK,AA"),
        ("T+", "[T-A]"),
        ("T987-", "T987,9876,8765,7654,6543,5432"),
        ("QxJx+", "QxJx,KxQx,AxKx"),
        ("KxKy+", "KK,AA"),
        ("AAds", "AA:xxyy"),
        ("aakk DS", "AAKK:xxyy"),
        ("QQds+", "QQ+:xxyy"),
        ("$W$Wds", "[A-5][A-5]:xxyy"),
        ("AAdsK", "sKAdA"),
        ("A2$ss", "A2:xxyz"),
        ("$np", "!RR"),
        ("$op", "RRON"),
        ("A$tp", "A:RROO"),
        ("A2$nt$ds", "A2!RRR:xxyy"),
        ("(AA,KK)$ds", "AAds,KKds"),
        ("!A$ds", "!(A:xxyy)"),
        ("$N$np", "[9-K]!RR"),
        ("44-,AA", "44,33,22,AA"),
        ("99-66", "99,88,77,66"),
        ("66\u201399", "99,88,77,66"),
        ("A2-A5", "A2,A3,A4,A5"),
        ("Ax2x-Ax5x", "Ax2x,Ax3x,Ax4x,Ax5x"),
        ("AA98-AA76", "AA98,AA87,AA76"),
        ("$R$F", "[T-A][J-K]"),
        ("[T+]", "[T-A]"),
        ("[9-]", "[2-9]"),
        ("[A-]", "*"),
        ("[3-,K+]h", "[2,3,K,A]h"),
        ("xyzs", "cdhs"),
        ("AR", "A[2-K]"),
        ("[A]R", "A"),
        ("$M$Z", "[7-T][2-6]"),
        ("10%-30%", "30%!10%"),
        ("30-10%", "30%!10%"),
        ("AA, 2.5 %", "AA,2.5%"),
        ("(AA,KK)@50,QQ@5%", "QQ+"),
    ],
)
def test_two_ways_to_write_one_range(text, same):
    assert held(text).any()
    assert (held(text) == held(same)).all()


def fits(pattern, hand):
    """Try every way of giving the pattern's places a card each."""
    for cards in permutations(hand, len(pattern)):
        places = list(zip(pattern, cards, strict=True))
        suits = {(suit, card[1]) for (_, suit), card in places if suit in ("x", "y")}
        ranks = {(rank, card[0]) for (rank, _), card in places if rank in "RON"}
        one_to_one = all(
            len(c) == len(dict(c)) == len(set(dict(c).values())) for c in (suits, ranks)
        )
        named_suits = {suit for _, suit in pattern}
        named_ranks = {rank for rank, _ in pattern}
        is_apart = not (
            named_suits & set(dict(suits).values()) or named_ranks & set(dict(ranks).values())
        )
        if (
            one_to_one
            and is_apart
            and all((c[0] in r or r in "RON") and s in ("", "x", "y", c[1]) for (r, s), c in places)
        ):
            return True
    return False


@pytest.mark.parametrize("variables", ["", "RRROON"])
@pytest.mark.parametrize("hole_size", [4, 5, 6])
@pytest.mark.slow
def test_a_pattern_holds_the_hands_that_a_search_finds(hole_size, variables):
    random = Random(hole_size)
    deck = [card for card in DECK if NAME[card][0] in "A234K"]
    ranks = ["A", "2", "A2", "A23", "23K", "A234K", *variables]
    places = list(product(ranks, ["", "", "s", "h", "x", "y"]))
    results = set()
    for _ in range(80):
        pattern = random.choices(places, k=random.randint(1, hole_size))
        text = "".join((r if len(r) == 1 else f"[{','.join(r)}]") + suit for r, suit in pattern)
        if advice_for_ambiguity(text, hole_size):
            continue
        hands = [random.sample(deck, hole_size) for _ in range(25)]
        found = held(text, masks(hands), hole_size)
        assert found.tolist() == [fits(pattern, [NAME[c] for c in hand]) for hand in hands], text
        results.update(found.tolist())
    assert results == {True, False}


def words_for(hole, board):
    """What a hand has, by the definitions and the slow oracle."""
    unseen = [card for card in oracle.DECK if card not in board]
    low = oracle.best(oracle.low_value, hole, board)
    category = oracle.best(oracle.high_value, hole, board)[0]
    highs = {"pair": 1, "twopair": 2, "trips": 3, "straight": 4, "flush": 5, "fullhouse": 6}
    words = {word for word, least in highs.items() if category >= least}
    if low:
        nuts = oracle.best(oracle.low_value, [rank + "?" for rank in "A2345678"], board)
        words |= {"low", "nutlow"} if low == nuts else {"low"}
    if len(board) == 5:
        return words
    next_cards = {card[0]: card for card in unseen if card not in hole}.values()
    if not low and any(oracle.best(oracle.low_value, hole, [*board, c]) for c in next_cards):
        words.add("lowdraw")
    lacking = [rank for rank in "A2345678" if rank not in {card[0] for card in board}]
    if len(lacking) == 6 and set(lacking[:2]) <= {card[0] for card in hole}:
        words.add("nutlowdraw")
    for suit in "cdhs":
        if "".join(board).count(suit) == 2 <= "".join(hole).count(suit):
            highest = [card for card in unseen if card[1] == suit][-1]
            words |= {"flushdraw", "nutflushdraw"} if highest in hole else {"flushdraw"}
    return words


def test_a_board_word_holds_the_hands_that_its_definition_does():
    random, seen = Random(5), set()
    boards = ["2h 7h Kc", "2c 3h 8s", "Kd Kh Ks", "5h 6h 7h", "Ah 4h Ks Qs", "Ac 2c 3d 4d"]
    boards += ["9s 9d Ts Js", "2h 7h Kc Qc Jd", "As 3s 4s 5s 5d"]
    for n, board in enumerate(boards):
        hole_size, left = 4 + n % 3, [card for card in oracle.DECK if card not in board]
        holes = [random.sample(left, hole_size) for _ in range(120)]
        expected = [words_for(hole, board.split()) for hole in holes]
        for word in BOARD_WORDS:
            found = held(f"#{word}", masks(map(parse_cards, holes)), hole_size, board)
            assert found.tolist() == [word in words for words in expected], (word, board)
        seen.update(*expected)
    assert seen == set(BOARD_WORDS)


def test_a_straight_flush_is_a_full_house_or_better():
    holes = masks(map(parse_cards, ["8h 9h 2c 2d", "8h Th 2c 2d"]))
    assert held("#fullhouse", holes, board="5h 6h 7h").tolist() == [True, False]


def test_a_hand_takes_its_highest_weight():
    holes = masks(map(parse_cards, ["As Ad Ks Kd", "Ks Kd 2c 3c", "Qs Qd Ks Kd", "2s 3s 4s 5s"]))
    assert parse_range("KK@25,AA@60,QQ", 4).weights(holes).tolist() == [60, 25, 100, 0]


@pytest.mark.parametrize(
    ("text", "usual", "literal"),
    [
        ("KK, a2s", "Ax2x", "2sA"),
        ("Axs", "Axx", "sAx"),
        ("AKss", "AK$ss", "sKsA"),
        ("AAxx", "AA", "xAxA"),
        ("AKo", "AxKy", "oKA"),
        ("A2 A3", "A2,A3", "A2A3"),
        ("AT+", "AT-AK", "AT"),
        ("Kx9x+", "Kx9x-KxQx", "Kx9x-AxTx"),
    ],
)
def test_a_pattern_with_two_meanings_is_refused_with_a_spelling_for_each(text, usual, literal):
    with pytest.raises(InvalidRangeError, match="has two meanings") as raised:
        parse_range(text, 4)
    assert re.findall(r"write (\S+)\.", str(raised.value)) == [usual, literal]
    assert 0 < size(usual) != size(literal) > 0


@pytest.mark.parametrize("text", ["As 2s", "A2, A3", "AA:ss", "Axx", "QQ+", "T9+", "A 2 3", "Ks"])
def test_a_plain_range_is_read(text):
    assert size(text)


@pytest.mark.parametrize(
    ("word", "board", "cause"),
    [
        ("#nutlowdraw", "2c 5d 7h", "already has three low ranks"),
        ("#lowdraw", "2c Kd Qh", "fewer than two low ranks"),
        ("#low", "2c 5d Kh", "fewer than three low ranks"),
        ("#flush", "2c 5d Kh", "no three cards of a suit"),
        ("#fullhouse", "2c 5c Kc", "no pair"),
        ("#straight", "2c 7d Qh", "no straight"),
        ("#nutflushdraw", "2c 5d Kh", "exactly two"),
        ("#flushdraw", "2c 5c Kh Qd 9d", "no card to come"),
        ("#low:AAA", "Ac Ad 2h 3s", "cards that are left"),
    ],
)
def test_a_range_with_no_hand_is_told_the_true_cause(word, board, cause):
    with pytest.raises(InvalidHandError) as raised:
        calculate_equity(query_of("Js Jd Ts Td", {word}, board=board))
    [error] = raised.value.errors
    assert (error.code, cause in error.detail) == ("empty_range", True), error.detail


@pytest.mark.parametrize("hand_size", [1, 2, 4, 5, 6])
def test_every_hand_is_listed_once(hand_size):
    deck = DECK[::5]
    listed = np.concatenate(list(every_hand(deck, hand_size))).tolist()
    assert sorted(listed) == sorted(map(mask_of, combinations(deck, hand_size)))


INTRICATE = ",".join(f"[{a},9]w[{b},K]x[{a},{b}][9,K]" for a in "23457" for b in "68TJ")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("AA;A2s", "Write a comma for 'or': A2,A3. The mistake is at character 3"),
        ("AA,", "Write a pattern such as A2 or AsKs. The mistake is at the end."),
        ("(AA", "Write a closing bracket. The mistake is at the end."),
        ("AA (", "for 'but not'. The mistake is at character 4, '('."),
        ("KK, A2345", "has 5 cards, and a hand has 4. The mistake is at character 5, 'A2345'."),
        ("AAxxds", "For double-suited, write AA$ds."),
        ("aces", "Write a pair by its ranks"),
        ("KK, set", "#trips"),
        ("wheel", "[A-5]"),
        ("monsters", "no such word"),
        ("15", "15%"),
        ("AA,2.5", "2.5%"),
        ("AA KK QQ", "write AA,KK,QQ."),
        ("A-2", "For one card from A to 2, write [A-2]"),
        ("KK,A-2-3-K", "leave out the dashes: A23K."),
        ("As-2s", "leave out the dashes: As2s."),
        ("any", "Write * for any hand."),
        ("AA/KK", "Write a comma between alternatives"),
        ("A and K", "Write a colon"),
        ("not A", "Write !"),
        ("top 15", "write only a number and its % sign"),
        ("150 percent", "Write a number and a % sign"),
        ("[A-5", "needs its closing bracket"),
        ("A2:nutlow", "#nutlow."),
        ("Nut Low Draw", "#nutlowdraw."),
        ("#wrap", "Write one of #low, #nutlow"),
        ("#low", "give at least a flop"),
        ("AK-T7", "the ranks that differ move together"),
        ("AxKx-AK", "the ranks that differ move together"),
        ("$L$L+", "Only plain ranks move"),
        ("RR-", "Only plain ranks move"),
        ("0%", "above 0 and at most 100"),
        ("100.1%", "above 0 and at most 100"),
        ("AA15%", "joined with a colon"),
        ("AA@0", "from 1 to 100"),
        ("AA@0.5", "from 1 to 100"),
        ("(AA@50,KK)", "outside the brackets"),
        ("[As,Ks]", "A list holds only ranks"),
        ("$zs$q", "Write one of $W"),
        (",".join(["2w3x4y5z+"] * 20), "too intricate"),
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


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("15 percent", "15%"),
        ("15pct", "15%"),
        ("Top 2.5 per cent", "2.5%"),
        ("best 15%", "15%"),
        ("10 to 30 percent", "10-30%"),
        ("AA;KK", "AA,KK"),
        ("AA | KK\n;\u2028As2s", "AA,KK,As2s"),
        ("AA or KK", "AA,KK"),
    ],
)
def test_a_range_with_one_clear_meaning_is_told_exactly_what_to_write(text, suggestion):
    with pytest.raises(InvalidRangeError) as raised:
        parse_range(text, 4)
    assert str(raised.value) == f"Write {suggestion} instead."
    assert size(suggestion)


@pytest.mark.parametrize("text", ["", " \n"])
def test_a_blank_range_is_given_examples(text):
    with pytest.raises(InvalidRangeError, match="Write a range, such as 15% or AA,KK"):
        parse_range(text, 4)


def test_any_text_is_a_range_or_a_named_fault():
    random = Random(1)
    pieces = [*"AK2T*sxy,,:!()[]-$%@ 1İ\ud800", "10", "$W", "$ds", "[A-5]", "AA"]
    pieces += [*"RON+.#♠\ufe0f²", "15%", "@50", "#low", "#flush", "-A5", "A2", " or ", "$Z", ";"]
    flop = parse_cards("2h 7h Kh")
    hands = {size: masks([DECK[:size], DECK[-size:]]) for size in (4, 6)}
    read = 0
    for _ in range(10_000):
        text = "".join(random.choices(pieces, k=random.randint(0, 8)))
        try:
            size = random.choice([4, 6])
            parse_range(text, size, [flop]).weights(hands[size])
        except InvalidRangeError as error:
            str(error).encode()
        else:
            read += 1
    assert 500 < read < 9_500


@pytest.mark.parametrize(
    ("text", "said", "unsaid"),
    [
        ("10-30", "write 10%-30%", "103"),
        ("20-40", "write 20%-40%", "20%."),
        ("A-Q", "write [A-Q]", "AQ"),
        ("A2-5", "Write a span like", "A25"),
        ("15%6h", "A percentage stands alone", "6%"),
        ("overpair", "no such word", "#pair"),
        ("top pair", "no such word", "%"),
        ("any ace", "A is any ace", "*"),
        ("A2??", "'?' has no meaning", "comma"),
        ("A2-A5s", "write Ax2x-Ax5x", "ranks"),
    ],
)
def test_advice_never_changes_the_meaning(text, said, unsaid):
    with pytest.raises(InvalidRangeError) as refused:
        parse_range(text, 4)
    advice = str(refused.value).partition(" The mistake is")[0]
    assert (said in advice, unsaid in advice) == (True, False), advice
