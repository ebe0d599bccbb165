"""Mistakes are told together, in plain words, where they are, and only until they are mended."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import expect_errors, press, submit, type_hand


def test_every_mistake_is_shown_at_once(page):
    page.fill("#id-1", "x" * 65)
    page.fill("#pot", "1.000")
    page.fill("#rake", "9" * 20)
    type_hand(page, "2c 3d 8s Kh Td", "As 4x", "Ah 4h Qc Kh")
    expect_errors(
        page,
        id_1="at most 64 characters",
        hole_1="'4x' is not a card",
        hole_2="Kh appears twice: in the board and in the hand of 'B'.",
        pot="Type 1000 or 1.00.",
        rake="too large",
    )
    expect(page.locator("#hole-1")).to_be_focused()
    expect(page.locator("#result")).to_be_empty()


def test_an_error_goes_when_its_field_or_its_cause_is_mended(page):
    page.fill("#pot", "x")
    page.fill("#rake", "x")
    type_hand(page, "2c 3d 8s Kh Td", "As 4s Kc 9h", "Ah 4h Qc Kh")
    expect_errors(page, hole_2="twice", pot="an amount", rake="an amount")
    page.fill("#pot", "5")
    expect_errors(page, hole_2="twice", rake="an amount")
    page.fill("#board", "2c 3d 8s Ks Td")
    expect_errors(page, rake="an amount")


def test_an_error_is_reworded_when_another_field_changes_its_cause(page):
    type_hand(page, "2c 3d 8s Kh Td", "As 4s Kc 9h", "As 4h Qc 7c")
    expect_errors(page, hole_2="As appears twice")
    page.fill("#pot", "x")  # a new mistake waits until the hand is settled again
    page.fill("#hole-1", "Ad 4h Kc 9h")
    expect_errors(page, hole_2="4h appears twice")
    expect(page.locator("#hole-1")).to_be_focused()


@pytest.mark.parametrize("width", [360, 1280])
def test_several_mistakes_are_counted_and_each_can_be_reached(page, width):
    page.set_viewport_size({"width": width, "height": 600})
    bar = page.locator("#hand .mistakes")
    type_hand(page, "2c 3d 8s Kh Tx")
    expect_errors(page, board="'Tx'")
    expect(bar).to_be_hidden()

    page.click("#more summary")
    page.fill("#button", "x")
    page.fill("#pot", "x")
    submit(page)
    expect(bar).to_contain_text("3 mistakes")
    page.click("#more summary")
    for name in ("pot", "button", "board"):
        expect(bar).to_be_in_viewport(ratio=1)
        bar.get_by_role("button").press("Enter")
        expect(page.locator(f"#{name}")).to_be_focused()
        expect(page.locator(f"#{name}-error")).to_be_in_viewport(ratio=1)

    page.fill("#board", "2c 3d 8s Kh Td")
    page.fill("#pot", "5")
    expect(bar).to_contain_text("1 mistake to fix")
    press(page, "Next mistake")
    expect(page.locator("#button")).to_be_focused()
    page.fill("#button", "1")
    expect(bar).to_be_hidden()


def test_a_blank_amount_is_never_taken_for_0(page):
    page.fill("#pot", "")
    page.fill("#rake", "2")
    submit(page)
    expect_errors(page, pot="Type the pot")
    page.fill("#rake", "")
    page.select_option("#money", "contributions")
    page.select_option("#status-2", "folded")
    page.fill("#contribution-1", "5")
    submit(page)
    expect_errors(page, contribution_2="Type what this seat bet")


@pytest.mark.parametrize(
    ("hole", "words"), [("As 5d 5h 5c", "As appears twice"), ("5x", "not a card")]
)
def test_on_a_flop_a_folded_seats_mistake_is_at_that_seat(page, hole, words):
    press(page, "Add a player")
    page.select_option("#status-3", "folded")
    type_hand(page, "2c 3d 8s", "As 4s Kc 9h", "Ah 4h Qc 7c", hole)
    expect_errors(page, hole_3=words)


@pytest.mark.parametrize("board", ["2c 3d 8s", "2c 3d 8s Kh Td"])
def test_the_hand_whose_size_is_the_odd_one_out_is_blamed(page, board):
    type_hand(page, board, "As 4s Kc 9h 9d", "Ah 4h Qc 7c")
    same = "Every hand needs the same number."
    expect_errors(page, hole_1=same, hole_2=same)  # either may be the slip
    press(page, "Add a player")
    page.fill("#hole-3", "5s 5h 6s 6h 6d")
    submit(page)
    expect_errors(page, hole_2="has 4 cards, and needs 5")


@pytest.mark.parametrize("board", ["2c 3d 8s", "2c 3d 8s Kh Td"])
def test_a_part_of_a_hand_hears_of_unseen_cards_and_bare_ranks_of_a_range(page, board):
    type_hand(page, board, "As 4s", "A-2-3-K")
    expect_errors(page, hole_1="Type ?? for each card", hole_2="hold a range, and type A23K.")


def test_a_second_board_that_shares_two_cards_hears_once_what_boards_may_share(page):
    page.click("#more summary")
    page.fill("#board2", "8s 2c 5d Qh Qd")
    submit(page)
    expect_errors(page, board2="share no card, the flop, or the flop and the turn")
    assert page.inner_text(".error").count("share no card") == 1


def test_the_page_does_not_depend_on_the_wording_of_details(page):
    def reword(route):
        response = route.fetch()
        errors = [error | {"detail": "reworded"} for error in response.json()["errors"]]
        route.fulfill(response=response, json={"errors": errors})

    page.route("**/v1/**", reword)
    type_hand(page, "2c 3d 8s", "As 4x", "Ah 4h Qc 8s")
    expect_errors(page, hole_1="'4x' is not a card", hole_2="8s appears twice")


def test_a_slow_service_shows_as_busy_and_then_times_out(page):
    page.clock.install()
    page.route("**/v1/**", lambda route: None)
    submit(page)
    expect(page.locator("#busy")).to_have_text("Working…")
    page.clock.fast_forward(31_000)
    expect(page.locator("#notice")).to_contain_text("did not answer within 30 seconds")
    expect(page.locator("#busy")).to_be_hidden()
    page.unroute_all(behavior="ignoreErrors")
    submit(page)
    expect(page.locator("#notice")).to_be_hidden()


def test_a_sound_second_board_is_never_blamed(page):
    page.click("#more summary")
    page.fill("#board2", "5c 6d Js Qh Qd")
    for board, words in (("2c 3d 8s Kh", "has 4 cards, and needs 5"), ("2c 3d 8s Kh Tx", "'Tx'")):
        type_hand(page, board)
        expect_errors(page, board=words)
    type_hand(page, "2c 3d 8s Kh Td", "As 4s Kc ??")
    expect(page.locator(".on-board")).to_have_count(4)
    expect_errors(page)


@pytest.mark.parametrize("board", ["2c 3d 8s", "2c 3d 8s Kh Td"])
def test_a_dead_card_that_was_dealt_is_a_mistake(page, board):
    page.click("#more summary")
    page.fill("#dead_cards", "5s 8s")
    type_hand(page, board)
    expect_errors(page, dead_cards="8s")
