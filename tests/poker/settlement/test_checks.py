"""Test the game's own checks: rules that span several values, and values from hand histories."""

import pytest

from service.poker.cards import UNSEEN
from service.poker.hands.evaluation import evaluate_hand, find_nuts
from service.poker.settlement.settle import settle
from tests.support.game import errors_of, paid, showdown_of
from tests.support.hands import QUARTERED, with_player

WITHOUT_MONEY = {"board": QUARTERED["board"], "players": QUARTERED["players"]}
WALK = {"players": [{}, {"status": "folded"}]}


def pots(amount, eligible):
    return WITHOUT_MONEY | {"pots": [{"amount": amount, "eligible": eligible}]}


RIVERS = ("Td", "Th", "Ts", "Tc", "Jd")


@pytest.mark.parametrize(
    ("hand", "path", "code"),
    [
        (QUARTERED | {"rake": -50}, "rake", "out_of_range"),
        (QUARTERED | {"rake": 121}, "rake", "out_of_range"),
        (QUARTERED | {"rules": {"chip": 0}}, "rules chip", "out_of_range"),
        (WITHOUT_MONEY | {"added": -1}, "added", "out_of_range"),
        (with_player(0, WITHOUT_MONEY, contribution=-1), "players 0 contribution", "out_of_range"),
        (with_player(1, WITHOUT_MONEY, dead=-1), "players 1 dead", "out_of_range"),
        (
            with_player(0, WITHOUT_MONEY, contribution=2**53 - 2, dead=1) | {"added": 1},
            "players",
            "out_of_range",
        ),
        (with_player(1, id="A"), "players 1 id", "duplicate_id"),
        (with_player(1, seat=1), "players 1 seat", "duplicate_seat"),
        (with_player(1, hole="Ah 4h Qc"), "players 1 hole", "card_count"),
        (with_player(1, hole="Ah 4h Qc ??"), "players 1 hole", "missing"),
        (with_player(1, hole="As ?? ?? ??", status="folded"), "players 1 hole", "duplicate_card"),
        (with_player(0, WALK, hole="As Kd"), "players 0 hole", "card_count"),
        (QUARTERED | {"board": "2c 3d 8s Kh Td 9d"}, "boards 0", "card_count"),
        (QUARTERED | {"board": "2c 3d 8s Kh"}, "boards 0", "card_count"),
        (QUARTERED | {"board": "2c 3d 8s Kh ??"}, "boards 0", "invalid_card"),
        (
            QUARTERED | {"boards": [f"2c 3d 8s Kh {river}" for river in RIVERS]},
            "boards",
            "out_of_range",
        ),
        ({"players": [{}]}, "players", "out_of_range"),
        ({"players": [{"status": "folded"}] * 2, "pot": 1}, "players", "no_claimant"),
        (pots(1, "AZ"), "pots 0 eligible 1", "unknown_player"),
        (pots(1, "AA"), "pots 0 eligible 1", "duplicate_id"),
    ],
)
def test_an_impossible_showdown_is_rejected(hand, path, code):
    steps = tuple(int(step) if step.isdigit() else step for step in path.split())
    assert errors_of(settle, showdown_of(hand)) == [(steps, code)]


def test_the_rake_may_take_the_whole_pot():
    assert paid(settle(showdown_of(QUARTERED | {"rake": 120}))) == {"A": 0, "B": 0}


def test_a_hand_or_a_board_that_cannot_be_evaluated_is_rejected():
    assert errors_of(evaluate_hand, (0, 1), (2, 3, 4)) == [(("hole",), "card_count")]
    assert errors_of(evaluate_hand, (0, 1, 5, UNSEEN), (2, 3, 4)) == [(("hole",), "missing")]
    assert errors_of(find_nuts, (0, 1)) == [(("board",), "card_count")]
    assert errors_of(find_nuts, (0, 1, -1)) == [(("board",), "invalid_card")]
