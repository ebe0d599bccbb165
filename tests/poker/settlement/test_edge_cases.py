import pytest

from service.poker.settlement.settle import settle
from tests.support.game import paid, showdown_of
from tests.support.hands import QUARTERED

LIVE, FOLDED, MUCKED = ({"status": status} for status in ("live", "folded", "mucked"))


def test_the_worst_low_still_takes_half():
    players = [{"hole": "5c 4d Qs Jd"}, {"hole": "Ks Kd Qd Qc"}]
    hand = {"board": "8s 7d 6h Kh Kc", "pot": 10, "players": players}
    assert paid(settle(showdown_of(hand))) == {"1": 5, "2": 5}


def test_a_hand_may_hold_the_largest_amount():
    players = [LIVE | {"contribution": 2**52}, FOLDED | {"contribution": 2**52 - 1}]
    assert settle(showdown_of({"players": players})).total == 2**53 - 1


@pytest.mark.parametrize(
    ("players", "board", "no_flop_no_drop", "rake"),
    [
        ([LIVE, FOLDED, FOLDED], "", True, 0),
        ([LIVE, FOLDED, FOLDED], "", False, 5),
        ([LIVE, FOLDED, FOLDED], "2c 3d 8s", True, 5),
        ([LIVE, MUCKED, FOLDED], "", True, 5),
    ],
)
def test_no_flop_no_drop_waives_the_rake_only_if_the_hand_ends_before_the_flop(
    players, board, no_flop_no_drop, rake
):
    rule = {"basis_points": 500, "no_flop_no_drop": no_flop_no_drop}
    hand = {"players": players, "board": board, "pot": 100, "rake_rule": rule}
    assert settle(showdown_of(hand)).rake == rake


def test_best_of_with_a_single_board_still_gives_each_award_its_board():
    [pot] = settle(showdown_of(QUARTERED | {"rules": {"boards": "best_of"}})).pots
    assert {award.board for award in pot.awards} == {0}
