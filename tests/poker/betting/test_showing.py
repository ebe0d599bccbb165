"""Test who has to show, and who may muck."""

import pytest

from service.poker.betting.actions import Action
from service.poker.errors import InvalidHandError
from tests.support.game import dealer_of
from tests.support.hands import scripted

CHECKED_DOWN = "B call, A check" + ", A check, B check" * 3


def heads_up(stacks, script, holes, **more):
    hand = scripted("no_limit", stacks, script, board="2c 3d 8s Kh Td".split(), **more)
    for seat, (player, hole) in enumerate(zip(hand["players"], holes, strict=True), 1):
        player |= {"seat": seat, "hole": hole.split()}
    return dealer_of(hand)


@pytest.mark.parametrize(
    ("stack", "script", "tabled"),
    [(99, "A check, B check", {"A"}), (20, "A bet 10, B call", {"A", "B"})],
    ids=["no one is all-in", "one is"],
)
def test_show_all_ins_tables_a_loser_only_if_someone_is_all_in(stack, script, tabled):
    before_the_river = "B call, A check" + ", A check, B check" * 2
    holes = ["As 4s Kc Kd", "Qh Qs Jc 9c"]
    dealer = heads_up([99, stack], f"{before_the_river}, {script}", holes, show_all_ins=True)
    assert set(dealer.state().tabled) == tabled


def test_a_hand_whose_share_comes_to_no_chips_may_be_mucked():
    holes, muck = ["Ks Kd Qs Qd", "Ah 4h Qc 7c"], Action("B", "muck")
    with pytest.raises(InvalidHandError):
        heads_up([99, 99], CHECKED_DOWN, holes).take(muck)
    dealer = heads_up([99, 99], CHECKED_DOWN, holes, rules={"chip": 20})
    assert [award.amount for award in dealer.state().settlement.pots[0].awards] == [20, 0]
    dealer.take(muck)
    assert [seat.status for seat in dealer.state().seats] == ["live", "mucked"]
