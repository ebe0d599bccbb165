import pytest

from service.poker.betting.actions import Action, describe_legal_moves
from service.poker.betting.dealer import PlayedHand, replay
from service.poker.betting.stakes import Stakes
from service.poker.errors import InvalidHandError
from tests.support.game import dealer_of, errors_of, paid, showdown_of
from tests.support.hands import scripted

LIMPED = "C call, A call, B check,"
DEEP = [999] * 4
FULL, NO_ANTES = {"blinds": "full"}, {"antes": "ignored"}


def describe_turn(hand):
    now = dealer_of(hand).state()
    return f"{now.to_act}: {describe_legal_moves(now.legal[1:])}"


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        (
            scripted("no_limit", DEEP, posts="C straddle 30"),
            "D: call 30 or raise to between 60 and 999",
        ),
        (
            scripted("no_limit", [99, 99, 13, 99], posts="C straddle"),
            "D: call 20 or raise to between 40 and 99",
        ),
        (
            scripted("no_limit", DEEP, posts="D kill 15, C straddle"),
            "D: call 15 or raise to between 60 and 999",
        ),
        (
            scripted("no_limit", DEEP, posts="D dead 50, C straddle"),
            "D: call 20 or raise to between 40 and 949",
        ),
        (
            scripted("no_limit", DEEP, posts="A straddle"),
            "B: call 10 or raise to between 40 and 999",
        ),
        (
            scripted("no_limit", DEEP, posts="C straddle, C entry"),
            "D: call 20 or raise to between 40 and 999",
        ),
        (
            scripted("no_limit", DEEP, posts="C big_blind, B small_blind"),
            "D: call 10 or raise to between 20 and 999",
        ),
        (
            scripted("no_limit", [99, 99], posts="B big_blind"),
            "A: call 10 or raise to between 20 and 99",
        ),
        (scripted("no_limit", DEEP, posts="C kill 11"), "C: check or raise to between 22 and 999"),
        (scripted("fixed_limit", DEEP, "D raise 30", posts="C straddle", max_bets=2), "A: call 25"),
        (
            scripted("fixed_limit", DEEP, posts="C straddle", max_bets=2),
            "D: call 20 or raise to 30",
        ),
        (scripted("fixed_limit", DEEP, bomb_pot=7, max_bets=1), "A: check or bet 10"),
        (scripted("fixed_limit", [99] * 3, "C raise 20, A raise 30, B raise 40"), "C: call 20"),
        (scripted("pot_limit", DEEP, bomb_pot=7, ante=1), "A: check or bet between 10 and 32"),
        (scripted("pot_limit", DEEP, bomb_pot=1), "A: check or bet 10"),
        (
            scripted("pot_limit", [99, 99, 13, 99], posts="C straddle", preflop_pot=FULL),
            "D: call 20 or raise to between 40 and 75",
        ),
        (
            scripted("pot_limit", [2, 99, 99, 99], posts="A entry", preflop_pot=FULL),
            "C: call 10 or raise to between 20 and 40",
        ),
        (
            scripted(
                "pot_limit", DEEP, posts="D dead", ante=3, big_blind_ante=9, preflop_pot=NO_ANTES
            ),
            "C: call 10 or raise to between 20 and 40",
        ),
        (
            scripted("no_limit", DEEP, "C raise 50, D raise 90"),
            "A: call 85 or raise to between 130 and 999",
        ),
        (scripted("no_limit", [99, 99, 11]), "C: call 10 or raise to 11"),
        (scripted("no_limit", [99, 99, 10]), "C: call 10"),
    ],
)
def test_whose_turn_it_is_and_what_they_may_do(hand, expected):
    assert describe_turn(hand) == expected


@pytest.mark.parametrize("betting", ["fixed_limit", "pot_limit", "no_limit"])
def test_only_fixed_limit_doubles_its_bet_on_the_turn(betting):
    dealer, least = dealer_of(scripted(betting, [999, 999], "B call")), []
    while (now := dealer.state()).to_act:
        least.append(now.legal[-1].min)
        dealer.take(Action(now.to_act, "check"))
    assert least == [20, 10, 10, *[20 if betting == "fixed_limit" else 10] * 4]


@pytest.mark.parametrize(
    ("posts", "chips"),
    [
        ("B dead, B straddle", (12, 5)),  # B pays the blind, the dead post, then the rest.
        ("B straddle, B dead", (17, 0)),
        ("B dead 2, B dead 1, A small_blind, B big_blind", (10, 7)),  # The ante takes the last 4.
    ],
)
def test_a_short_stack_pays_in_order(posts, chips):
    hand = scripted("no_limit", [99, 17, 99], posts=posts, big_blind_ante=10)
    seat = dealer_of(hand).state().seats[1]
    assert (seat.contribution, seat.dead) == chips


@pytest.mark.parametrize(
    ("stacks", "script", "more", "street", "rake"),
    [
        ([99] * 3, "C fold, A fold", {"board": "2c 3d 8s Kh Td"}, "preflop", 0),
        ([99] * 3, f"{LIMPED} A fold, B fold", {}, "flop", 3),
        ([99] * 3, "A fold, B fold", {"bomb_pot": 10}, "flop", 3),
        ([50, 50], "B all_in, A call, A muck", {}, "preflop", 10),
        ([5, 5], "A muck", {"bomb_pot": 10}, "flop", 1),
    ],
)
def test_no_flop_no_drop_follows_the_play(stacks, script, more, street, rake):
    rule = {"basis_points": 1000, "no_flop_no_drop": True}
    end = dealer_of(scripted("no_limit", stacks, script, rake_rule=rule, **more)).state()
    assert (end.last_street, end.settlement.rake) == (street, rake)


@pytest.mark.parametrize(
    ("stacks", "script", "order"),
    [
        ([60] * 3, "C all_in, A call, B call", "CAB"),
        ([60] * 3, "C all_in, A fold, B call", "CB"),
        ([60] * 3, "C raise 20, A call, B call," + "A check, B check, C check," * 3, "ABC"),
        ([60] * 3, "C fold, A fold", ""),
        ([5, 5], "", "AB"),
    ],
)
def test_the_last_to_bet_shows_first(stacks, script, order):
    assert dealer_of(scripted("no_limit", stacks, script)).state().show_order == list(order)


@pytest.mark.parametrize(
    ("more", "path", "code"),
    [
        ({"posts": "A small_blind"}, ("posts",), "missing"),
        ({"posts": "A kill, B kill"}, ("posts", 1), "conflict"),
        ({"posts": "A small_blind, B big_blind, C small_blind"}, ("posts", 2), "conflict"),
        ({"posts": "A big_blind, A small_blind"}, ("posts", 1), "conflict"),
        ({"posts": "A big_blind 9"}, ("posts", 0, "amount"), "conflict"),
        ({"posts": "C entry 5"}, ("posts", 0, "amount"), "conflict"),
        ({"posts": "C kill 10"}, ("posts", 0, "amount"), "out_of_range"),
        ({"posts": "C kill, D straddle 20"}, ("posts", 1, "amount"), "out_of_range"),
        ({"posts": "C dead -1"}, ("posts", 0, "amount"), "out_of_range"),
        ({"posts": "Z dead"}, ("posts", 0, "player"), "unknown_player"),
        ({"bomb_pot": 5, "big_blind_ante": 1}, ("bomb_pot",), "conflict"),
        ({"bomb_pot": 5, "posts": "C dead"}, ("bomb_pot",), "conflict"),
        ({"small_blind": 11}, ("small_blind",), "out_of_range"),
        ({"stacks": [2**52] * 2}, ("players",), "out_of_range"),
        ({"script": "C call, Z fold"}, ("actions", 1, "player"), "unknown_player"),
    ],
)
def test_a_hand_that_cannot_be_dealt_is_rejected(more, path, code):
    hand = scripted(**{"betting": "no_limit", "stacks": DEEP, **more})
    assert errors_of(dealer_of, hand) == [(path, code)]


@pytest.mark.parametrize(
    ("script", "code", "detail"),
    [
        ("C raise 61", "illegal_action", "'C' cannot raise to 61. It is the turn of 'C', to fold,"),
        ("A all_in", "out_of_turn", "'A' cannot go all-in. It is the turn of 'C'"),
        ("C fold, A fold, B muck", "illegal_action", "'B' cannot muck. The hand is over."),
        (
            "C all_in, A call, B call, A check",
            "out_of_turn",
            "'A' cannot check. The betting is over",
        ),
        (
            "C all_in, A call, B fold, B muck",
            "illegal_action",
            "'B' cannot muck. The betting is over",
        ),
    ],
)
def test_the_error_for_an_illegal_action_says_what_was_legal(script, code, detail):
    with pytest.raises(InvalidHandError) as raised:
        dealer_of(scripted("no_limit", [60] * 3, script))
    [error] = raised.value.errors
    assert (error.code, error.detail[: len(detail)]) == (code, detail)


def test_a_rejected_muck_leaves_the_hand_as_it_was():
    dealer = dealer_of(scripted("no_limit", [20, 60, 60], "C all_in, A call, B call, B muck"))
    assert errors_of(dealer.take, Action("C", "muck")) == [(("actions", 4), "no_claimant")]
    dealer.take(Action("A", "muck"))
    assert paid(dealer.state().settlement) == {"A": 0, "B": 0, "C": 140}


def test_the_blinds_follow_the_button_and_may_be_equal():
    now = dealer_of(scripted("no_limit", DEEP, button=2, small_blind=10)).state()
    assert ([seat.bet for seat in now.seats], now.to_act) == ([0, 0, 10, 10], "A")


@pytest.mark.parametrize(
    ("posts", "chips"),
    [("A dead, A big_blind", (10, 2)), ("A dead 9, B big_blind, A small_blind", (5, 7))],
)
def test_the_blinds_are_paid_first_wherever_they_are_listed(posts, chips):
    seat = dealer_of(scripted("no_limit", [12, 99, 99], posts=posts)).state().seats[0]
    assert (seat.contribution, seat.dead) == chips


def test_in_fixed_limit_less_than_half_a_raise_may_be_completed():
    hand = scripted("fixed_limit", [99, 99, 14], "C all_in", max_bets=2)
    assert describe_turn(hand) == "A: call 9 or raise to 20"


def test_a_small_blind_of_0_adds_nothing_to_the_pot_limit():
    hand = scripted("pot_limit", DEEP, small_blind=0, preflop_pot=FULL)
    assert describe_turn(hand) == "C: call 10 or raise to between 20 and 30"


def test_only_a_bet_or_raise_has_a_total():
    dealer = dealer_of(scripted("no_limit", DEEP))
    assert errors_of(dealer.take, Action("C", "call", to=1)) == [(("actions", 0), "illegal_action")]


def test_an_unknown_id_is_reported_together_with_setup_errors():
    table, actions = showdown_of({"players": [{}, {}]}), (Action("Z", "fold"),)
    found = errors_of(replay, PlayedHand(table, (9, 9), Stakes("no_limit", 3, 2), actions))
    assert [code for _, code in found] == ["out_of_range", "unknown_player"]
