"""The checker: what it says of a hand."""

import json
import re
import subprocess
from urllib.parse import quote

from playwright.sync_api import expect

from tests.support.hands import payouts
from tests.support.pages import press, type_hand

MARKUP = "<img src=x>"
PLACES_OF_DIGITS = """(line) => [...line.childNodes].flatMap((node) =>
  [...(node.data ?? "").matchAll(/\\d/g)].map(({ index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + 1);
    return range.getBoundingClientRect().left;
  }))"""


def test_the_examples_are_settled(page):
    for example, chips in (("Half each", (60, 60)), ("Scoop", (120, 0)), ("Quartered", (90, 30))):
        press(page, example)
        expect(page.locator(".payout")).to_have_text([f"{each} chips" for each in chips])
    expect(page.locator(".tag")).to_have_text(["button", "quartered"])
    expect(page.locator(".part")).to_have_text(["A60", "A30", "B30"])
    expect(page.locator(".why li").last).to_have_text("In all: 90 to A + 30 to B = 120.")
    high = page.locator(".made").first
    marked = [card.get_attribute("aria-label") for card in high.locator(".plays").all()]
    cards = ["ace of spades", "king of clubs", "8 of spades", "king of hearts", "10 of diamonds"]
    assert marked == [f"{card}, plays" for card in cards]


def test_a_name_stays_text_on_the_page_in_its_link_and_in_its_curl(page, program):
    name = f"{MARKUP}'$(id)"
    page.fill("#id-1", name)
    page.fill("#pot", "400")
    press(page, "Settle")
    expect(page.locator(".why")).to_contain_text(f"300 to {name}")

    press(page, "Copy link")
    link = page.input_value("#copied")
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(".who")).to_have_text([name, "B"])
    expect(page.locator("img")).to_have_count(0)

    program("curl")
    press(page, "Copy as curl")
    expect(page.locator("#copied")).to_have_value(re.compile("^curl"))
    answer = subprocess.check_output(page.input_value("#copied"), shell=True)
    assert payouts(json.loads(answer)) == {name: 300, "B": 100}


def test_cards_are_picked_by_keyboard_and_a_short_board_gives_equity(page):
    page.fill("#board", "2c 3d")
    # The deck opens on the ace of spades, which a player holds.
    for key in ("Tab", "Enter", "Space", "ArrowRight", "Space", "Escape"):
        page.keyboard.press(key)
    expect(page.locator("#board")).to_have_value("2c 3d Ks")
    page.press("#board", "Enter")
    expect(page.locator("#result")).to_contain_text("all 820 ways")
    expect(page.locator(".outs").first).to_be_visible()


def test_side_pots_fit_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 700})
    press(page, "Add a player")
    page.fill("#hole-3", "Js Jd 9d 9c")
    page.fill("#id-3", "W" * 64)
    page.select_option("#money", "contributions")
    for seat, chips in enumerate(["40", "100", "100"], 1):
        page.fill(f"#contribution-{seat}", chips)
    press(page, "Settle")
    expect(page.locator(".pot h2")).to_have_text(["Main pot: 120", "Side pot 1: 120"])
    assert page.evaluate("document.documentElement.scrollWidth") == 340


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
    press(page, "Add a player")
    page.select_option("#money", "contributions")
    for seat, chips in enumerate(["100", "350", "400"], 1):
        page.fill(f"#contribution-{seat}", chips)
    type_hand(page, "2h 7h Kc", "Ah 3h 4c Jd", "Ks Kd Qs 9c", "As 5s 6d 7d")
    expect(page.locator(".worth")).to_contain_text(
        ["164.6 chips", "426.6 chips", "208.8 chips on average, besides 50 returned"]
    )


def test_a_payout_says_that_it_includes_the_refund(page):
    page.select_option("#money", "contributions")
    page.fill("#contribution-1", "285")
    page.fill("#contribution-2", "60")
    press(page, "Settle")
    expect(page.locator(".payout").first).to_have_text("315 chips")
    expect(page.locator(".refund")).to_contain_text("That is 90 won, and 225 returned")


def test_a_second_board_the_button_and_the_rules_wait_until_wanted(page):
    expect(page.locator("#board2")).to_be_hidden()
    page.fill("#pot", "122")
    page.click("#more summary")
    for change, chips in (
        (lambda: None, (92, 30)),
        (lambda: page.fill("#button", "1"), (91, 31)),
        (lambda: page.select_option("#odd_chips", "lowest_seat"), (92, 30)),
        (lambda: page.fill("#board2", "2c 3d 8s Qh Qd"), (61, 61)),
    ):
        change()
        press(page, "Settle")
        expect(page.locator("#result:not(.stale) .payout")).to_have_text(
            [f"{n} chips" for n in chips]
        )
    expect(page.locator(".seat").first.locator(".tag").first).to_have_text("button")
    expect(page.locator(".player legend")).to_have_text(["Seat 1, the button", "Seat 2"])


def test_a_right_to_left_name_leaves_the_amounts_in_order(page):
    page.fill("#id-1", "אבי")
    page.fill("#id-2", "\u202eדן")
    press(page, "Settle")
    expect(page.locator(".why li").last).to_contain_text("90 to אבי + 30")
    lefts = page.locator(".why li").last.evaluate(PLACES_OF_DIGITS)
    assert len(lefts) == len("9030120")
    assert lefts == sorted(lefts)


def test_a_new_hand_is_empty_and_looks_it(page):
    press(page, "New hand")
    expect(page.locator("#result")).to_be_empty()
    expect(page.locator("input[placeholder]")).to_have_count(0)
    assert {each.input_value() for each in page.locator("#hand input:visible").all()} == {""}


def test_a_link_of_an_earlier_release_opens(tab, server):
    players = [{"id": "", "hole": hole, "status": "live"} for hole in ("As4sKc9h", "Ah4hQc7c")]
    hand = {"board": "2c3d8sKhTd", "money": "pot", "pot": "40", "rake": "", "players": players}
    tab.goto(f"{server.url}/#{quote(json.dumps(hand))}")
    expect(tab.locator(".payout")).to_have_text(["30 chips", "10 chips"])
