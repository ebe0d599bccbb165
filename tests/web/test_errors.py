"""Mistakes are told together, in plain words, where they are, and only until they are mended."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import press, type_hand


def expect_errors(page, **wanted):
    for name, words in wanted.items():
        field = page.locator(f"#{name.replace('_', '-')}")
        expect(field).to_have_accessible_description(re.compile(re.escape(words)))
    expect(page.locator("[aria-invalid]")).to_have_count(len(wanted))
    assert not re.search(
        "Send|string|integer|/", " ".join(page.locator(".error").all_inner_texts())
    )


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
        pot="digits only",
        rake="too large",
    )
    expect(page.locator("#hole-1")).to_be_focused()
    expect(page.locator("#result")).to_be_empty()


def test_an_error_goes_when_its_field_or_its_cause_is_mended(page):
    page.fill("#pot", "x")
    page.fill("#rake", "x")
    type_hand(page, "2c 3d 8s Kh Td", "As 4s Kc 9h", "Ah 4h Qc Kh")
    expect_errors(page, hole_2="twice", pot="digits", rake="digits")
    page.fill("#pot", "5")
    expect_errors(page, hole_2="twice", rake="digits")
    page.fill("#board", "2c 3d 8s Ks Td")
    expect_errors(page, rake="digits")


def test_a_blank_amount_is_never_taken_for_0(page):
    page.fill("#pot", "")
    press(page, "Settle")
    expect_errors(page, pot="Type the pot")
    page.select_option("#money", "contributions")
    page.select_option("#status-2", "folded")
    page.fill("#contribution-1", "5")
    press(page, "Settle")
    expect_errors(page, contribution_2="Type what this seat bet")


@pytest.mark.parametrize(
    ("hole", "words"), [("As 5d 5h 5c", "As appears twice"), ("5x", "not a card")]
)
def test_on_a_flop_a_folded_seats_mistake_is_at_that_seat(page, hole, words):
    press(page, "Add a player")
    page.select_option("#status-3", "folded")
    type_hand(page, "2c 3d 8s", "As 4s Kc 9h", "Ah 4h Qc 7c", hole)
    expect_errors(page, hole_3=words)


def test_a_slow_service_shows_as_busy_and_then_times_out(page):
    page.clock.install()
    page.route("**/v1/**", lambda route: None)
    press(page, "Settle")
    expect(page.locator("#busy")).to_have_text("Working…")
    page.clock.fast_forward(31_000)
    expect(page.locator("#notice")).to_contain_text("did not answer within 30 seconds")
    expect(page.locator("#busy")).to_be_hidden()
    page.unroute_all(behavior="ignoreErrors")
    press(page, "Settle")
    expect(page.locator("#notice")).to_be_hidden()
