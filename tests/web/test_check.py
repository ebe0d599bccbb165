"""The checker: what it says of a hand."""

import json
import re
import subprocess
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.hands import payouts
from tests.support.pages import press, submit, type_bets, type_hand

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
    submit(page)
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
    type_bets(page, 40, 100, 100)
    page.fill("#hole-3", "Js Jd 9d 9c")
    page.fill("#id-3", "W" * 64)
    submit(page)
    expect(page.locator(".pot h2")).to_have_text(["Main pot: 120", "Side pot 1: 120"])
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_a_payout_includes_the_refund_and_so_does_the_summary(page):
    type_bets(page, 285, 60, 0)
    page.select_option("#status-3", "folded")
    submit(page)
    expect(page.locator(".payout").first).to_have_text("315 chips")
    expect(page.locator(".refund")).to_contain_text("That is 90 won, and 225 returned")
    expect(page.locator(".winners span")).to_have_text(
        ["A gets 315, of which 225 is a returned bet", "B gets 30"]
    )


@pytest.mark.parametrize("pot", ["", "0"])
def test_a_hand_with_no_pot_shows_each_players_share(page, pot):
    page.fill("#pot", pot)
    press(page, "Add a player")
    type_hand(page, "2c 3d 8s Kh Td", "As 4s Kc 9h", "Ah 4h Qc 7c", "Js 9d 7d 6h")
    shares = ["3/4 of the pot", "1/4 of the pot", "none of the pot"]
    expect(page.locator(".payout")).to_have_text(shares)
    expect(page.locator(".winners span")).to_have_text(
        ["A gets 3/4 of the pot", "B gets 1/4 of the pot"]
    )
    expect(page.locator(".awards li")).to_contain_text(["A: 1/2", "A: 1/4", "B: 1/4"])
    expect(page.locator(".why")).to_contain_text("wins 1/2 of the pot")


@pytest.mark.parametrize(("board", "first"), [("2c 3d 8s Kh Td", "90 chips"), ("2c 3d 8s Kh", "%")])
def test_a_folded_player_may_have_shown_two_cards(page, board, first):
    press(page, "Add a player")
    page.select_option("#status-3", "folded")
    type_hand(page, board, "As 4s Kc 9h", "Ah 4h Qc 7c", "5s 5d")
    expect(page.locator("#result:not(.stale) .payout").first).to_contain_text(first)
    page.fill("#hole-3", "5s 4s")
    submit(page)
    expect(page.locator(".error")).to_contain_text("4s appears twice")


def test_the_button_is_chosen_at_a_seat_and_is_named_when_its_seat_is_empty(page):
    page.fill("#pot", "122")
    page.get_by_role("radio", name="Button at seat 1").check()
    expect(page.locator(".player legend")).to_have_text(["Seat 1, the button", "Seat 2"])
    submit(page)
    expect(page.locator(".payout")).to_have_text(["91 chips", "31 chips"])
    page.click("#more summary")
    page.fill("#button", "5")
    submit(page)
    expect(page.get_by_text("The button is at seat 5, which is empty.")).to_have_count(2)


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
        submit(page)
        expect(page.locator("#result:not(.stale) .payout")).to_have_text(
            [f"{n} chips" for n in chips]
        )
    expect(page.locator(".seat").first.locator(".tag").first).to_have_text("button")
    expect(page.locator(".player legend")).to_have_text(["Seat 1, the button", "Seat 2"])


def test_a_right_to_left_name_leaves_the_amounts_in_order(page):
    page.fill("#id-1", "אבי")
    page.fill("#id-2", "\u202eדן")
    submit(page)
    expect(page.locator(".why li").last).to_contain_text("90 to אבי + 30")
    lefts = page.locator(".why li").last.evaluate(PLACES_OF_DIGITS)
    assert len(lefts) == len("9030120")
    assert lefts == sorted(lefts)


def test_a_new_hand_is_empty_and_looks_it(page):
    press(page, "New hand")
    expect(page.locator("#result")).to_be_empty()
    expect(page.locator("input[placeholder]")).to_have_count(0)
    inputs = page.locator("#hand input:visible:not([type=radio])").all()
    assert {each.input_value() for each in inputs} == {""}


def test_a_link_of_an_earlier_release_opens(tab, server):
    players = [{"id": "", "hole": hole, "status": "live"} for hole in ("As4sKc9h", "Ah4hQc7c")]
    hand = {"board": "2c3d8sKhTd", "money": "pot", "pot": "40", "rake": "", "players": players}
    tab.goto(f"{server.url}/#{quote(json.dumps(hand))}")
    expect(tab.locator(".payout")).to_have_text(["30 chips", "10 chips"])


def test_a_folded_big_o_seat_may_have_shown_four(page):
    press(page, "Add a player")
    page.select_option("#status-3", "folded")
    type_hand(page, "2c 3d 8s Kh Td", "As 4s Kc 9h 9d", "Ah 4h Qc 7c 7d", "5s 5h 6s 6h")
    expect(page.locator(".payout")).to_have_text(["90 chips", "30 chips", "0 chips"])


def test_a_mucked_hand_is_read_out_if_it_lost_and_is_never_called_uncontested(page):
    page.select_option("#status-2", "mucked")
    type_hand(page, "2c 3d 8s Kh Td", "As 4s Kc 9h", "Qh Qs 9c 7c")
    expect(page.locator(".seat").last).to_contain_text(re.compile("mucked.*pair of queens", re.I))
    expect(page.locator(".why li").first).to_contain_text("Showing would have changed no payout")

    type_hand(page, "2c 3d 8s Kh Td", "As 4s Kc 9h", "Ah 4h Qc 7c")  # it had a share of the low
    expect(page.locator(".why")).to_contain_text("since B mucked")
    expect(page.locator(".payout")).to_have_text(["120 chips", "0 chips"])
    assert "uncontested" not in page.inner_text("#result").lower()


def test_the_picker_marks_another_boards_cards_and_lets_them_be_shared(page):
    page.click("#more summary")
    press(page, "Pick the second board")
    expect(page.locator("#deck .shared")).to_have_count(5)
    press(page, "2 of clubs, on another board")
    expect(page.locator("#board2")).to_have_value("2c")


@pytest.mark.parametrize("pot", ["0", "120"])
def test_a_mucked_winner_is_never_shown_to_win(page, pot):
    page.fill("#pot", pot)
    page.select_option("#status-1", "mucked")
    type_hand(page, "Kd Qs Jd 4c 9h", "As Ts 8h 7c", "2c 3c 5h 6h")
    expect(page.locator("#result:not(.stale) .awards bdi")).to_have_text(["B"])
    expect(page.locator(".seat").first).not_to_contain_text("scoops")
