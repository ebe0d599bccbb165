import re

import pytest

from service.poker.settlement.explanation import explain, list_payouts
from service.poker.settlement.settle import settle
from service.poker.text import format_amount
from tests.support.game import showdown_of
from tests.support.hands import QUARTERED, with_player

WHEELS = {
    "board": "3c 4d 5h Ks Qd",
    "pot": 66,
    "players": [{"id": "A", "hole": "Ac 2c 9h 9s"}, {"id": "B", "hole": "Ad 2d Th Ts"}],
}
TWO_BOARDS = QUARTERED | {"boards": ["2c 3d 8s Kh Td", "Qh Qd Js Ks Ts"]}
SIDE_POT = {
    "board": "2c 5d 7h Ks Qd",
    "rake": 7,
    "added": 5,
    "players": [
        {"hole": "Ac 3d 9h 9s", "contribution": 100},
        {"id": "de Vries", "hole": "Kh Kd Jc Tc", "contribution": 300},
        {"id": "42", "hole": "Qh Qc Jd Td", "contribution": 450},
        {"status": "folded", "contribution": 10, "dead": 2},
    ],
}
UNCALLED = {
    "players": [{"id": "A", "contribution": 9}, {"id": "B", "contribution": 2, "status": "folded"}]
}


def with_rules(pot, **rules):
    return QUARTERED | {"pot": pot, "rules": rules}


def with_rake_rule(**rule):
    return QUARTERED | {"rake_rule": rule}


def explanation_of(hand):
    return explain(settle(showdown_of(hand)))


def test_a_quartered_pot_is_explained_from_the_board_to_the_total():
    assert explanation_of(QUARTERED) == [
        "The board has three low ranks (2, 3, 8) in 2c 3d 8s Kh Td, so a low is possible.",
        "For high, A plays As Kc from the hole and Kh Td 8s from the board: pair of kings.",
        "For low, A plays 4s As from the hole and 8s 3d 2c from the board: 8-4-3-2-A.",
        "For high, B plays Ah Qc from the hole and Kh Td 8s from the board: ace high.",
        "For low, B plays 4h Ah from the hole and 8s 3d 2c from the board: 8-4-3-2-A.",
        "The pot is 120, contested by A and B.",
        "There is a low, so 60 goes to the high and 60 to the low.",
        "A has the best high (pair of kings) and wins 60, 1/2 of the pot.",
        "A and B tie for low (8-4-3-2-A), 1/4 of the pot each: A wins 30 and B wins 30.",
        "B is quartered, with exactly 1/4 of a pot.",
        "In all: 90 to A + 30 to B = 120.",
    ]


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        (with_player(1, hole="Ah 2h Qc 9c"), "is counterfeited. The board pairs its 2,"),
        (with_player(1, hole="Ah Jh Qc 9c"), "has one low rank (A), and a low takes two"),
        ({**QUARTERED, "board": "2c 3d Js Kh Td"}, "two low ranks (2, 3) in 2c 3d Js Kh Td, so no"),
        (with_player(1, hole="Ks Qh 9c 9d"), "Kh Kc As Td 8s beats Ks Kh Qh Td 8s"),
        (with_player(1, status="mucked"), "A takes it at the showdown, since B mucked."),
        (with_player(1, status="folded"), "A alone has a claim to it, and takes it uncontested"),
        ({**QUARTERED, "pot": 12000}, "The pot is 12,000, contested"),
        ({**QUARTERED, "game": "omaha"}, "high-only Omaha, so no low counts"),
        ({**QUARTERED, "rake": 5}, "The pot is 120, or 115 after a rake of 5"),
        ({**QUARTERED, "pot": 121}, "61 goes to the high and 60 to the low: the high gets"),
        ({**QUARTERED, "pot": 122}, "odd chips in a tie go one each, starting left of the button"),
        (WHEELS, "tie both ways, so what they get from this pot is as even as possible"),
        (TWO_BOARDS, "Board 2 has no low ranks in Qh Qd Js Ks Ts, so no low is possible"),
        (TWO_BOARDS, "It is divided among the boards as 60 and 60. There is a low on board 1, so"),
        (TWO_BOARDS, "None of them has a low on board 2, so the high takes all 60."),
        (TWO_BOARDS | {"pot": 121}, "as 61 and 60, with the odd chips on the earlier boards."),
        (
            TWO_BOARDS | {"rules": {"boards": "best_of"}},
            "Each player's best hand on any board counts.",
        ),
        (
            with_rules(122, low_remainder="high"),
            "62 goes to the high and 60 to the low: the high gets any",
        ),
        (with_rules(122, odd_chips="reverse"), "starting at the button and going backwards"),
        (with_rules(122, odd_chips="lowest_seat"), "starting at the lowest seat"),
        (
            with_rules(45, chip=25),
            "in whole chips of 25, and any smaller remainder goes to the first winner",
        ),
        (
            with_rules(45, chip=25),
            "worth 1/4 of the pot each, but 45 cannot be divided so finely in chips of 25: no chip is left for A or B.",
        ),
        (
            with_rules(45, chip=25),
            "worth 1/2 of the pot, but 45 cannot be divided so finely in chips of 25: A wins 45.",
        ),
        (with_rules(1), "but 1 cannot be divided so finely in whole chips: A wins 1."),
        (with_rules(1), "B has hands worth 1/4 of the pot, but the odd chips go to others."),
        (with_rules(0), "B is quartered, with exactly 1/4 of a pot. No chips are at stake."),
        (with_rake_rule(basis_points=450), "The rake is 5: 4.5% of 120, rounded down."),
        (
            with_rake_rule(basis_points=500, cap=4),
            "The rake is 4, which is the cap: 5% of 120, rounded down, would be 6.",
        ),
        (
            with_rake_rule(basis_points=10_000, rounding="half_even") | {"rules": {"chip": 70}},
            "120, which is all that the pots hold: 100% of 120, rounded half to even to chips of 70, would be 140.",
        ),
        (
            UNCALLED | {"rake_rule": {"basis_points": 1, "no_flop_no_drop": True}, "board": ""},
            "No flop, no drop",
        ),
        (
            UNCALLED
            | {"rake_rule": {"basis_points": 5000, "no_flop_no_drop": True}, "board": "2c 3d 8s"},
            "The rake is 2:",
        ),
        (
            SIDE_POT | {"rules": {"rake_from": "main_pot"}},
            "The rake of 7 comes from the main pot first.",
        ),
        (with_rules(121), "and wins 61, about 1/2 of the pot."),
        (with_rules(6), "1/4 of the pot each: A wins 2 and B wins 1."),
        (with_rules(6, chip=2), "but 6 cannot be divided so finely in chips of 2: A wins 4."),
        (with_rules(6, chip=2), "Pots are divided in whole chips of 2"),
        (TWO_BOARDS, "A has the best high on board 1 (pair of kings)"),
        (UNCALLED, "A takes back 7 that no one called."),
        (UNCALLED, "In all: 4 to A + 7 back to A = 11."),
    ],
)
def test_the_reason_is_given(request_, expected):
    assert expected in " ".join(explanation_of(request_))


def test_side_pots_are_explained_in_order_and_numeric_ids_are_labelled():
    assert explanation_of(SIDE_POT)[5:] == [
        "For high, player 42 plays Qh Qc from the hole and Ks Qd 7h from the board: three of a kind, queens.",
        "Player 42 has no low: Qh Qc Jd Td has no low ranks, and a low takes two.",
        "Player 42 takes back 150 that no one called.",
        "Seat 4 put in 2 of dead money, which goes to the main pot.",
        "The house adds 5 to the main pot.",
        "The rake of 7 comes from the pots in proportion to their size.",
        "The main pot is 317, or 314 after a rake of 3, contested by seat 1, de Vries and player 42.",
        "There is a low, so 157 goes to the high and 157 to the low.",
        "de Vries has the best high (three of a kind, kings) and wins 157, 1/2 of the pot.",
        "Seat 1 has the best low (7-5-3-2-A) and wins 157, 1/2 of the pot.",
        "Side pot 1 is 400, or 396 after a rake of 4, contested by de Vries and player 42.",
        "None of them has a low, so the high takes all 396.",
        "de Vries has the best high (three of a kind, kings) and wins 396, the whole pot.",
        "In all: 157 to seat 1 + 553 to de Vries + 150 back to player 42 + 7 in rake = 867.",
    ]


def test_a_player_who_gets_every_chip_is_not_called_quartered():
    hand = WHEELS | {"pot": 1, "players": [*WHEELS["players"]]}
    hand["players"] += [{"id": "C", "hole": "Ah 2h Jc Jd"}, {"id": "D", "hole": "As 2s 9c 9d"}]
    text = " ".join(explanation_of(hand))
    assert "A has hands worth 1/4 of the pot, and gets 1 of its 1" in text
    assert "quartered" not in text


@pytest.mark.parametrize(
    ("hand", "unexpected"),
    [
        (QUARTERED | {"game": "omaha"}, "low ranks"),
        (QUARTERED | {"game": "omaha"}, "has a low"),
        (QUARTERED | {"rake": 5}, "comes from"),
        (SIDE_POT | {"rake": 0}, "comes from"),
        (with_rules(121), "tied lows"),
        (SIDE_POT | {"rake": 0, "rules": {"low_remainder": "high"}}, "tied lows"),
        (with_rules(122), "both ways"),
        (WHEELS | {"rules": {"tied_both_ways": "by_halves"}}, "both ways"),
    ],
)
def test_what_does_not_apply_is_not_said(hand, unexpected):
    assert unexpected not in " ".join(explanation_of(hand))


def payouts(hand):
    return list(list_payouts(settle(showdown_of(hand)), format_amount))


def test_a_showdown_without_money_is_explained_in_shares():
    assert payouts(with_rules(0)) == ["A gets 3/4 of the pot.", "B gets 1/4 of the pot."]
    assert explanation_of(with_rules(0))[5:] == [
        "The pot is contested by A and B.",
        "There is a low, so half goes to the high and half to the low.",
        "A has the best high (pair of kings) and wins 1/2 of the pot.",
        "A and B tie for low (8-4-3-2-A) and win 1/4 of the pot each.",
        "B is quartered, with exactly 1/4 of a pot.",
        "No chips are at stake.",
    ]


def test_shares_cover_every_pot_and_every_player():
    folded = with_player(1, status="folded") | {"pot": 0}
    assert payouts(folded) == ["A gets all of the pot.", "B gets no share."]
    assert explanation_of(folded)[-2] == "A alone has a claim to the pot, and takes it uncontested."
    pots = [{"amount": 0, "eligible": ["A", "B"]}, {"amount": 0, "eligible": ["B"]}]
    assert payouts(QUARTERED | {"pots": pots}) == [
        "A gets 3/4 of the main pot.",
        "B gets 1/4 of the main pot and all of side pot 1.",
    ]


@pytest.mark.parametrize("hand", [QUARTERED, WHEELS, TWO_BOARDS, TWO_BOARDS | {"game": "omaha"}])
@pytest.mark.parametrize(("pot", "rake"), [(0, 0), (1, 0), (2, 0), (3, 0), (5, 5)])
def test_no_winner_is_said_to_win_0(hand, pot, rake):
    text = " ".join(explanation_of(hand | {"pot": pot, "rake": rake}))
    assert not re.search(r"(wins?|gets|all) 0\b|0 goes|0 to the low", text)


@pytest.mark.parametrize(
    ("board", "holes", "expected"),
    [
        ("2c 3d 8s Kh Td", ["As 4s Kc 9h", "6h 4h Qc Jc"], ["A's low beats B's: 4 is lower than 6"]),
        ("2c 3d 4s 8h Td", ["7s 6s Kc 9h", "Ah 2h Qc Jc"], ["A's low beats B's: 7 is lower than 8"]),
        ("8c 6d 5s Kh Td", ["3s 2s Kc 9h", "Ah 3h Qc Jc"], ["B's low beats A's: an ace is lower than 2"]),
        (
            "2c 3d 8s Kh Td",
            ["As 4s Kc 9h", "Ah 4h Qc 9c", "Ad 5d Qd 9d", "Ac 5c Qh 9s", "7c 6c Js Jh", "Jc Jd Ts Th"],
            ["Their low beats C's and D's: 4 is lower than 5", "Their low beats E's: 4 is lower than 7"],
        ),
    ],
)  # fmt: skip
def test_the_card_that_decides_between_lows_is_named(board, holes, expected):
    players = [{"id": name, "hole": hole} for name, hole in zip("ABCDEF", holes, strict=False)]
    sentences = explanation_of({"board": board, "pot": 120, "players": players})
    because = " because lows compare from the top card down, and "
    assert [each for each in sentences if because in each] == [
        f"{each.replace(': ', because)}." for each in expected
    ]


def test_a_beaten_low_that_was_not_shown_stays_secret():
    hand = showdown_of(with_player(1, hole="6h 4h Qc Jc"))
    assert "lower than 6" in " ".join(explain(settle(hand, "all")))
    assert "lower than" not in " ".join(explain(settle(hand, "winners")))
