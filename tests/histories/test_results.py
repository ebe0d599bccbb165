"""Cash-outs, the rake's bounds, repeats, luck and totals."""

from decimal import Decimal
from itertools import combinations
from random import Random

import pytest

from service.histories.summary import Leaderboard
from service.poker.cards import rest_of_deck
from service.poker.settlement.settle import settle
from tests.support.histories import WRITERS, play
from tests.support.pokerstars_cases import (
    ALL_TO_A,
    CASH_OUT,
    HAND,
    SIDE_POT,
    WON_UNPAID,
    before_cards,
    changed,
    paying,
)

CHECKED_DOWN = {
    "*** SHOW": "*** TURN ***\nA: checks\nB: checks\n*** RIVER ***\nA: checks\nB: checks\n*** SHOW"
}


def irregularities(found):
    return [(each.code, each.detail) for each in found.irregularities]


@pytest.mark.parametrize(
    "changes",
    [
        CASH_OUT | {"Td]\n": f"Td]\n{WON_UNPAID}\n"},
        {"A collected": "A: Pays Cashout Risk ($3)\nA collected"},
    ],
)
def test_a_cash_out_counts_in_the_net_and_not_in_the_payouts(audit, changes):
    [found] = audit(changed(changes))
    first = found.players[0]
    assert (first.put_in, first.cash_out, first.net, found.payouts[0].paid) == (700, 900, 200, 1200)
    assert "A cashed out for $9.00" in found.detail


def test_stated_pots_keep_a_player_who_was_paid_right_out_of_an_imbalance(audit):
    pots = {"$8. Side pot $8": "$9. Side pot $7", "$4 from main": "$4.50 from main"}
    [found] = audit(changed(SIDE_POT | pots))
    assert found.reason == "unbalanced"
    assert [(p.paid, p.owed) for p in found.payouts if p.player == "C"] == [(450, 450)]


@pytest.mark.parametrize(
    ("bounds", "detail"),
    [
        ({}, "The rake is $4.00, and 10% of the pot of $16.00 is $1.60."),
        ({"max_rake_percent": Decimal(25), "max_rake": Decimal(4)}, None),
        ({"max_rake_percent": Decimal("24.95")}, None),  # 3.992 is rounded up
        (
            {"max_rake_percent": Decimal(5)},
            "The rake is $4.00, and 5% of the pot of $16.00 is $0.80.",
        ),
        ({"max_rake": Decimal("3.99")}, "The rake is $4.00, and the cap is $3.99."),
    ],
)
def test_the_rakes_bounds(audit, bounds, detail):
    [found] = audit(changed(CHECKED_DOWN | paying(9, 3, "3 | Jackpot $1")), **bounds)
    assert irregularities(found) == ([("rake", detail)] if detail else [])


def test_a_rake_over_a_tenth_is_irregular_unless_a_bound_allows_it(audit):
    text = changed(CHECKED_DOWN | paying(6, 2, "8"))
    assert [code for code, _ in irregularities(*audit(text))] == ["rake"]
    assert irregularities(*audit(text, max_rake=Decimal(8))) == []
    for high, rake, codes in [("10.80", "1.60", []), ("10.79", "1.61", ["rake"])]:
        [found] = audit(changed(CHECKED_DOWN | paying(high, "3.60", rake)))
        assert [code for code, _ in irregularities(found)] == codes


def test_a_cap_on_the_rake_is_in_the_files_own_chips(audit):
    text = changed(CHECKED_DOWN | paying(9, 3, "4") | {" USD": "", "$": ""})
    [over], [within] = (audit(text, max_rake=Decimal(cap)) for cap in (3, 4))
    assert irregularities(over) == [("rake", "The rake is 4, and the cap is 3.")]
    assert (within.unit, irregularities(within)) == (1, [])


@pytest.mark.parametrize(
    ("brand", "verdict"), [("PokerStars", "differs"), ("Weplay", "agrees"), ("Newroom", "unknown")]
)
def test_winnings_before_the_rake_are_an_accusation_only_in_a_layout_that_is_sure(
    audit, brand, verdict
):
    [found] = audit(changed(paying(12, 4, "1") | {"PokerStars": brand}))
    assert found.verdict == verdict
    [found] = audit(changed(paying(13, 4, "1") | {"PokerStars": brand}))
    assert found.verdict == "differs"


@pytest.mark.parametrize(("brand", "verdict"), [("Poker", "rounding"), ("PokerStars", "differs")])
def test_only_ggpokers_tied_winners_may_bear_the_fees_unequally(audit, brand, verdict):
    [found] = audit(changed(paying("11.05", "3.95", "1") | {"PokerStars": brand}))
    assert (found.verdict, "GGPoker" in found.detail) == (verdict, verdict == "rounding")
    untied = paying("7.30", "7.70", "1") | {"Ah 4h": "Ah 5h", "As 4s": "As Js", "PokerStars": brand}
    assert [found.verdict for found in audit(changed(untied))] == ["differs"]


@pytest.mark.parametrize(
    ("hole", "codes"), [("Ah 4h Qc 7c", ["mucked_winner"]), ("Js Jd 9c 9d", [])]
)
def test_a_mucked_hand_that_would_have_won(audit, hole, codes):
    muck = {"B: shows [Ah 4h Qc 7c]": "B: mucks hand"} | before_cards(f"Dealt to B [{hole}]")
    [found] = audit(changed(CHECKED_DOWN | ALL_TO_A | muck))
    assert (found.verdict, [code for code, _ in irregularities(found)]) == ("agrees", codes)


def test_a_repeated_hand_is_named_and_counts_once(audit):
    hand, leaderboard = changed(CHECKED_DOWN), Leaderboard()
    findings = audit(hand + hand.replace("'T'", "'U'") + hand)
    assert [len(found.irregularities) for found in findings] == [0, 0, 1]
    for found in findings:
        leaderboard.add(found)
    assert [
        (each.player, each.hands, each.net, each.quartered) for each in leaderboard.ranked()
    ] == [
        ("A", 2, 1000, 0),
        ("C", 2, -400, 0),
        ("B", 2, -600, 2),
    ]


def test_a_hand_or_a_player_may_be_asked_for_and_explained(audit):
    text = HAND + HAND.replace("#9", "#10").replace("C", "Z").replace("ZARDS", "CARDS")
    assert [found.hand for found in audit(text, player="Z")] == ["10"]
    [found] = audit(text, hand="9", explain=True)
    assert found.explanation[-1] == "In all: $12.00 to A + $4.00 to B = $16.00."
    assert not [sentence for sentence in found.explanation if "folded" in sentence]
    assert [found.explanation for found in audit(text, explain=True)] == [None, None]


def test_expected_nets_are_the_average_over_every_way_to_finish_the_board(audit):
    random = Random(1)
    hands = [play(random, stacks=(150, 900), players=(3, 4)) for _ in range(80)]
    findings = audit(WRITERS["pokerstars"].file(hands), players=True)
    for played, found in zip(hands, findings, strict=True):
        last = played.steps[-1].street
        assert found.all_in == (last if played.showing and last != "river" else None)
        assert sum(each.expected_net for each in found.players) == pytest.approx(-found.rake)

    checked = [found for found in findings if found.all_in == "turn"]
    checked += [found for found in findings if found.all_in == "flop"][:3]
    assert len(checked) > 5
    for found in checked:
        showdown = found.showdown
        known = showdown.boards[0][: 3 if found.all_in == "flop" else 4]
        deck = rest_of_deck(sum((p.hole for p in showdown.players), known))
        boards = [known + rest for rest in combinations(deck, 5 - len(known))]
        expected = dict.fromkeys((p.id for p in showdown.players), 0)
        for board in boards:
            for pot in settle(showdown._replace(boards=(board,)), hands="none").pots:
                for award in pot.awards:
                    expected[award.player] += (pot.amount - pot.rake) / award.parts / len(boards)
        nets = {each.player: each.expected_net + each.put_in for each in found.players}
        assert nets == pytest.approx(expected)


def test_a_cash_out_that_is_received_comes_on_top_of_the_pot(audit):
    [found] = audit(changed({"A collected": "A: Receives Cashout ($3)\nA collected"}))
    assert (found.players[0].cash_out, found.players[0].net) == (1500, 800)


@pytest.mark.parametrize(("stack", "live", "dead"), [("$1", 100, 0), ("$200", 0, 100)])
def test_both_blinds_for_less_than_a_big_one_are_live_only_all_in(audit, stack, live, dead):
    post = before_cards("C: posts small & big blinds $1") | {"C ($200": f"C ({stack}"}
    [found] = audit(changed(post | {"C: calls $2\n": ""}))
    assert (found.showdown.players[2].contribution, found.showdown.players[2].dead) == (live, dead)


@pytest.mark.parametrize(("stakes", "betting"), [("", "unchecked"), (" ($1/$2 USD)", "irregular")])
def test_no_fault_rests_on_a_guess_at_the_big_blind(audit, stakes, betting):
    short = {"B ($200": "B ($1.50", "big blind $2": "big blind $1.50", "C: calls $2": "C: calls $3"}
    [found] = audit(changed(short | {" ($1/$2 USD)": stakes}))
    assert found.betting == betting


def test_another_hand_under_one_number_is_repeated_and_counts(audit):
    hand, leaderboard = changed(CHECKED_DOWN), Leaderboard()
    findings = audit(hand + hand.replace("$200", "$300"))
    for found in findings:
        leaderboard.add(found)
    assert ([code for code, _ in irregularities(findings[1])], leaderboard.hands) == (
        ["repeated"],
        2,
    )


@pytest.mark.parametrize(
    ("line", "net"),
    [
        ("A: pay premium of all-in insurance ($4)", 100),
        ("A: get main compensation of all-in insurance ($10.8)", 1580),
    ],
)
def test_insurance_counts_in_the_net(audit, line, net):
    [found] = audit(changed({"*** SHOW": f"{line}\n*** SHOW"}))
    assert (found.verdict, found.players[0].net, found.players[0].cash_out) == ("agrees", net, None)


def test_money_chips_and_tournament_chips_stay_apart_and_a_currency_is_in_cents(audit):
    chips = HAND.replace("$", "").replace(" USD", "")
    tournament = chips.replace("#9: ", "#11: Tournament #5,")
    whole_dollars = WRITERS["phh"].write(
        play(Random(1), seated=[("A", 500), ("Z", 500)], rake_cap=0), write=int
    )
    findings = audit(whole_dollars + "currency = 'USD'\n") + audit(
        HAND + chips.replace("#9", "#10") + tournament
    )
    leaderboard = Leaderboard()
    for found in findings:
        leaderboard.add(found)
    own = {s.played_for: (s.unit, s.net) for s in leaderboard.ranked() if s.player == "A"}
    money = 100, 500 + 100 * findings[0].players[0].net
    assert (findings[0].unit, own) == (1, {"money": money, "chips": (1, 5), "tournament": (1, 5)})


def test_of_two_who_fold_to_a_shorter_all_in_the_last_keeps_their_side_pot(audit):
    changes = {"A ($200": "A ($2", "A: bets $5\nB: calls $5\nC: folds": "B: bets $5\nC: calls $5"}
    changes |= {"*** SHOW DOWN ***": "*** TURN *** [2c 3d 8s] [Kh]\nB: folds\nC: folds"}
    changes |= {
        "B: shows [Ah 4h Qc 7c]\n": "",
        "$12 from": "$6 from",
        "B collected $4": "C collected $10",
    }
    [found] = audit(changed(changes))
    assert (found.verdict, [p.status for p in found.showdown.players]) == (
        "agrees",
        ["live", "folded", "mucked"],
    )
