from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from service.poker.cards import NAME
from service.poker.equity.calculator import calculate_equity
from tests.support import oracle
from tests.support.game import query_of
from tests.support.hands import draw, shuffled_deck

COUNTS = ["scoops", "quarters", "high_wins", "high_ties", "low_wins", "low_ties"]
COUNTS += ["lows", "nut_lows"]


def nut_low(board):
    ranks = [rank + "c" for rank in "A2345678"]
    return oracle.best(oracle.low_value, ranks, board)


def divide(holes, board, game):
    highs = oracle.winners(oracle.high_value, holes, board)
    lows = oracle.winners(oracle.low_value, holes, board) if game != "omaha" else []
    return highs, lows, oracle.shares(highs, lows, len(holes))


def enumerate_runouts(holes, board, deck, game):
    tallies = [Counter() for _ in holes]
    runouts = list(combinations(deck, 5 - len(board)))
    for runout in runouts:
        highs, lows, shares = divide(holes, [*board, *runout], game)
        for n, (tally, (high, low)) in enumerate(zip(tallies, shares, strict=True)):
            tally.update(high_equity=high, low_equity=low, equity=high + low)
            tally.update(scoops=high + low == 1, quarters=high + low == Fraction(1, 4))
            tally["high_wins" if len(highs) == 1 else "high_ties"] += n in highs
            tally["low_wins" if len(lows) == 1 else "low_ties"] += n in lows
            if game != "omaha" and (
                own := oracle.best(oracle.low_value, holes[n], [*board, *runout])
            ):
                tally.update(lows=1, nut_lows=own == nut_low([*board, *runout]))
    return len(runouts), tallies


def enumerate_outs(holes, board, deck, game):
    now = divide(holes, board, game)[2]
    later = {card: divide(holes, [*board, card], game)[2] for card in deck}
    return [
        {card: sum(s[n]) for card, s in later.items() if sum(s[n]) > sum(now[n])}
        for n in range(len(holes))
    ]


@pytest.mark.parametrize("hole_size", [4, 5, 6])
@pytest.mark.parametrize(
    ("board_size", "cards_left", "deals"),
    [(0, 11, 3), (3, 52, 1), (3, 14, 6), (4, 52, 12), (5, 52, 9)],
)
@pytest.mark.slow
def test_equity_is_what_plain_enumeration_gives(hole_size, board_size, cards_left, deals):
    random = Random(f"{hole_size} {board_size} {cards_left}")
    for number in range(deals):
        deck = shuffled_deck(random)
        holes = [draw(deck, hole_size) for _ in range(2 + number % 2)]
        board = draw(deck, board_size)
        deck += [card for card in oracle.DECK if card not in sum(holes, deck + board)]
        deck, dead = deck[:cards_left], deck[cards_left:]
        game = "omaha" if number % 3 == 2 else "omaha-hi-lo"

        found = calculate_equity(query_of(*holes, board=board, dead_cards=dead, game=game))

        runouts, tallies = enumerate_runouts(holes, board, deck, game)
        assert (found.exact, found.runouts) == (True, runouts)
        for player, tally in zip(found.players, tallies, strict=True):
            figures = player.figures._asdict() | player.hands
            assert [figures[name] for name in COUNTS] == [tally[name] for name in COUNTS]
            for name in ("equity", "high_equity", "low_equity"):
                assert figures[name] == float(Fraction(tally[name]) / runouts)
        if board_size in (3, 4):
            shares = [{NAME[card]: share for card, share in p.lead.outs} for p in found.players]
            assert shares == enumerate_outs(holes, board, deck, game)
            now = divide(holes, board, game)[2]
            assert [player.lead.share_now for player in found.players] == list(map(sum, now))
        else:
            assert {player.lead for player in found.players} == {(None, None)}


def test_mirrored_hands_have_even_chances_on_every_board_before_the_flop():
    found = calculate_equity(query_of("As 2s Kh 3h", "Ad 2d Kc 3c"))
    first, second = found.players
    assert (found.runouts, first.figures.equity, first.figures.margin) == (1_086_008, 0.5, 0)
    assert first == second._replace(id="1")


def test_eleven_players_share_one_pot():
    deck = Random(1).sample(oracle.DECK, 52)
    found = calculate_equity(query_of(*(draw(deck, 4) for _ in range(11))))
    assert found.runouts == 56
    assert sum(player.figures.equity for player in found.players) == pytest.approx(1)
