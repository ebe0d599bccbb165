import pytest

from tests.support.pokerstars_cases import CASES, HAND, before_cards, changed, paying


@pytest.mark.parametrize(("changes", "verdict", "reason"), CASES.values(), ids=CASES)
def test_verdict(audit, changes, verdict, reason):
    [found] = audit(changed(changes))
    assert (found.verdict, found.reason) == (verdict, reason), found.detail


def test_a_line_that_is_not_understood_is_named(audit):
    [found] = audit("A title\n" + changed(before_cards("C: posts a tip of $4")))
    assert found.detail.startswith("Line 10 cannot be read: 'C: posts a tip of $4'.")


def test_chips_are_counted_whole_and_money_in_cents(audit):
    [money], [chips] = audit(HAND), audit(HAND.replace("$", ""))
    assert (money.unit, money.payouts[0].paid) == (100, 1200)
    assert (chips.unit, chips.payouts[0].paid) == (1, 12)


def test_the_fewest_house_rules_that_give_the_payouts_are_kept(audit):
    odd = {"Seat #3 is": "Seat #1 is"} | paying("11.99", "3.99", "0.02")
    rules = audit(changed(odd))[0].showdown.rules
    assert sum(ours != usual for ours, usual in zip(rules, type(rules)(), strict=True)) == 1


def test_a_hand_that_stops_in_mid_line_does_not_hide_the_next(audit):
    findings = audit(HAND[: HAND.index("calls $5")] + HAND)
    assert [found.verdict for found in findings] == ["unknown", "agrees"]


def test_a_hand_whose_header_is_damaged_is_not_lost_in_the_one_before(audit):
    damaged = HAND.replace("Hand #9", "Hnd 9")
    findings = audit(damaged + HAND + damaged + HAND.partition("\n")[2])
    assert [(found.hand, found.verdict) for found in findings] == [
        (None, "agrees"),
        ("9", "agrees"),
        (None, "agrees"),
        (None, "unknown"),
    ]


def test_text_copied_from_a_web_page_is_read(audit):
    assert audit(HAND.replace(" ", "\u00a0")) == audit(HAND)
