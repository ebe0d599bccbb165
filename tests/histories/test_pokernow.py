"""Poker Now's side payments, and logs that have lost rows."""

import csv
from io import StringIO

import pytest

ANN, BOB, CY, DI = (f'"{name} @ id{n}"' for n, name in enumerate(["ann", "bob", "cy", "di"]))
HAND = [
    f"-- starting hand #12 (id: x)  Pot Limit Omaha Hi (dealer: {ANN}) --",
    f"Player stacks: #1 {ANN} (500) | #2 {BOB} (500) | #3 {CY} (500)",
    f"{BOB} posts a small blind of 1",
    f"{CY} posts a big blind of 2",
    f"{ANN} folds",
    f"{BOB} folds",
    f"Uncalled bet of 1 returned to {CY}",
    f"{CY} collected 2 from pot",
    "-- ending hand #12 --",
]


def log(*entries):
    text = StringIO()
    rows = [[entry, "2026-01-02T03:04:05.678Z", n] for n, entry in enumerate(entries)]
    csv.writer(text, lineterminator="\n").writerows([["entry", "at", "order"], *rows[::-1]])
    return text.getvalue()


@pytest.mark.parametrize(
    ("rows", "nets"),
    [
        ([f"{CY} paid 50 each to {ANN}, {BOB} as the Nit penalty."], [50, 49, -99]),
        ([f"{CY} paid 50 each to {ANN} as the Nit penalty."], [50, -1, -49]),
        ([f"{CY} paid 20 for the 7-2 bounty to {ANN}, {BOB}"], [10, 9, -19]),
        ([f"{CY} paid 21 for the 7-2 bounty to {BOB}, {ANN}"], [10, 10, -20]),
        (
            [
                f"{CY} paid 20 for the 7-2 bounty to {ANN}",
                f"{ANN} collected 20 from the 7-2 bounty",
            ],
            [20, -1, -19],
        ),
        (
            [
                f"{BOB} cleared the Nit.",
                "Nit Game activated with 3 players.",
                f"{ANN}, {BOB} confirmed the Nit Game using their existing Nit Escrow.",
                f"The player {CY} made an add-on of 90 to their Nit Escrow.",
            ],
            [0, -1, 1],
        ),
    ],
)
def test_side_payments_count_in_the_net_and_not_in_the_pot(audit, rows, nets):
    [found] = audit(log(*HAND, *rows))
    assert (found.verdict, found.betting, found.unit) == ("agrees", "legal", 1)
    assert [each.net for each in found.players] == nets
    assert [(each.seat, each.paid) for each in found.payouts] == [(3, 2)]


def test_a_player_who_sat_the_hand_out_still_pays(audit):
    [found] = audit(log(*HAND, f"{DI} paid 50 each to {ANN}, {BOB} as the Nit penalty."))
    assert (found.verdict, found.betting) == ("agrees", "legal")
    assert [(each.seat, each.net) for each in found.players] == [
        (0, -100),
        (1, 50),
        (2, 49),
        (3, 1),
    ]


def test_a_payment_in_unrecognized_words_is_not_dropped(audit):
    [found] = audit(log(*HAND, f"{CY} paid 20 twice for the 7-2 bounty to {ANN}"))
    assert found.reason == "unreadable"


@pytest.mark.parametrize("more", [[], [f"{DI} posts a big blind of 2", f"{ANN} raises to 99"]])
def test_a_hand_that_ends_under_another_number_is_not_judged(audit, more):
    [found] = audit(log(*HAND[:5], *more, *HAND[5:-1], "-- ending hand #15 --"), player="ann")
    assert (found.hand, found.reason, found.betting) == ("12", "incomplete", "unchecked")
    assert found.detail.startswith("The hand starts as #12 and ends as #15")
