"""The checker, while cards are to come."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import press, type_bets, type_hand


def test_equity_says_who_leads_and_what_an_out_is(page):
    type_hand(page, "2h 7h Kc", "Ah 3h 4c Jd", "Ks Kd Qs 9c")
    expect(page.locator(".payout")).to_have_text(["56.3%", "43.7%"])
    expect(page.locator(".standing")).to_contain_text(["Behind now", "Leads now"])
    expect(page.locator(".seat").first).to_contain_text("Nut low 73.5%")
    expect(page.locator(".key")).to_contain_text("if the hand ended on it. Other cards move the")


def test_high_only_equity_says_nothing_of_lows(page):
    page.select_option("#game", "omaha")
    type_hand(page, "2h 7h Kc", "Ah 3h 4c Jd", "Ks Kd Qs 9c")
    expect(page.locator(".facts").first).to_contain_text("Wins")
    assert "low" not in page.inner_text("#result").lower()


def test_equity_against_any_hand_or_a_range_has_a_margin(page):
    page.select_option("#holds-2", "any")
    type_hand(page, "", "As 2s 3d Kd")
    expect(page.locator(".payout").first).to_have_text(re.compile(r"62\.\d% ± 0\.2"))
    page.select_option("#holds-2", "range")
    page.fill("#range-2", "AA(")
    press(page, "Settle")
    expect(page.locator("#range-2")).to_have_accessible_description(re.compile("at character 3"))


def test_equity_is_in_chips_over_side_pots(page):
    type_bets(page, 100, 350, 400)
    type_hand(page, "2h 7h Kc", "Ah 3h 4c Jd", "Ks Kd Qs 9c", "As 5s 6d 7d")
    expect(page.locator(".worth")).to_contain_text(
        ["164.6 chips", "426.6 chips", "208.8 chips on average, besides 50 returned"]
    )


def test_each_pot_has_its_own_figures_from_one_request(page):
    paths = []
    page.on("request", lambda request: paths.append(request.url.partition("/v1/")[2]))
    type_bets(page, 100, 500, 500)
    type_hand(page, "Kh Kc Qh 9d", "Ks Kd 9s 9c", "Qs Qd Th 8c", "7s 6d 4h 3c")
    second = page.locator(".seat").nth(1)
    expect(second.locator(".payout")).to_have_text("72.7% of all the pots")
    expect(second.locator(".in-pot b")).to_have_text(["0.0%", "100.0%"])
    expect(second.locator(".standing")).to_contain_text(["none of this pot", "all of this pot"])
    assert list(filter(None, paths)) == ["equity"]


def test_outs_are_those_of_each_pot(page):
    type_bets(page, 100, 500, 500)
    type_hand(page, "Kh Kc Qh 9d", "Ks Kd 9s 9c", "As Ad 8h 8c", "Jh 6d 4h 3c")
    main, side = (page.locator(".seat").last.locator(".in-pot").nth(n) for n in range(2))
    expect(main).to_contain_text("No outs")
    expect(side.locator(".outs")).to_contain_text("outs for all of this pot")


def test_a_range_is_tapped_and_said_back_with_its_share_and_any_note(page):
    press(page, "Against a range")
    page.get_by_text("How to write a range").last.click()
    expect(page.get_by_text("AA:$ds").last).to_be_visible()
    for example in page.locator(".tap:visible").all():
        example.click()
        press(page, "Settle")
        held = page.locator("#result:not(.stale) .range-held")
        expect(held).to_have_text(
            re.compile(rf"{re.escape(example.inner_text())}: \d+\.\d% of all")
        )
    expect(page.locator(".top")).to_have_text("In the top 14.6% of starting hands")
    page.fill("#range-2", "AAds")
    press(page, "Settle")
    expect(page.locator(".range-note")).to_contain_text("For double-suited, write AA:$ds.")


@pytest.mark.parametrize("other_seat", ["blank", "removed"])
def test_one_hand_alone_is_given_its_chances(page, other_seat):
    if other_seat == "removed":
        press(page, "Remove seat 2")
    else:
        page.fill("#hole-2", "")
    type_hand(page, "4c 7d 8h", "As 2s Qd Jd")
    expect(page.locator(".facts span")).to_have_text(["Makes a low 100.0%", "Nut low 74.8%"])
    expect(page.locator(".worth")).to_contain_text("Against one random hand, its equity is 58.")


def test_only_a_hand_that_cannot_lose_reads_100_percent(page):
    page.select_option("#game", "omaha")
    page.select_option("#holds-2", "any")
    type_hand(page, "Ac Ad 9h", "As Ah Kd Kc")  # only a straight flush can come
    expect(page.locator(".payout")).to_contain_text([">99.9%", "<0.1%"])
    type_hand(page, "Ac Ad 9h 2s 7c", "As Ah Kd Kc")
    expect(page.locator(".payout")).to_have_text(["100.0%", "0.0%"])
