"""Amounts are taken as people type them, and answered in the same money."""

from playwright.sync_api import expect

from tests.support.pages import (
    WRONG,
    expect_errors,
    paste_history,
    press,
    submit,
    type_bets,
    type_hand,
)

THREE_QUARTERS = {
    "20.00": "15.00",
    "$25": "$18.75",
    "1,000": "750 chips",
    "1 000": "750 chips",
    " 120 chips ": "90 chips",
    "12,4": "9.30",
    ".4": "0.30",
    "80¢": "0.60",
    "¢40": "0.30",
    "120 cents": "0.90",
    "40p": "0.30",
    "$4,737.60": "$3,553.20",
    "1.000,40 €": "€750.30",
    "1'000.40 chf": "CHF 750.30",
    "1.000.000": "750,000 chips",
    "1,00,000": "75,000 chips",
    "10 USD": "$7.50",
    "CA$10": "CA$7.50",
    "10 CAD": "CAD 7.50",
    "¥1,000": "¥750",
    "1,000 JPY": "JPY 750",
    "1.2k": "900 chips",
    "\uff14\uff10": "30 chips",
    "0.28": "0.21",  # which a float makes 28.000000000000004 cents
    "90,071,992,547,409.88": "67,553,994,410,557.41",
}
REFUSED = {
    "1.000": "Type 1000 or 1.00.",
    "1234,567": "could mean two things",
    "0.125": "at most two decimals",
    "1,000,50": "Type an amount",
    "12 50": "Type an amount",
    "0.50¢": "Type whole cents",
    "$50¢": "Type whole cents",
    "-5": "Type an amount",
    "1e3": "Type an amount",
    "$": "Type an amount",
    "90,071,992,547,409.92": "too large",
}


def test_a_pot_is_taken_as_it_is_typed(page):
    for typed, payout in THREE_QUARTERS.items():
        page.fill("#pot", typed)
        page.press("#pot", "Enter")
        expect(page.locator("#result:not(.stale) .payout").first).to_have_text(payout)


def test_what_is_not_one_amount_is_refused(page):
    for typed, words in REFUSED.items():
        page.fill("#pot", typed)
        page.press("#pot", "Enter")
        expect_errors(page, pot=words)
    page.fill("#pot", "$10")
    page.fill("#rake", "€1")
    submit(page)
    expect_errors(page, rake="Another amount is in $.")
    page.fill("#rake", "10.01")
    submit(page)
    expect_errors(page, rake="The rake is more than the pots hold.")


def test_a_home_game_is_answered_in_its_money_everywhere(page):
    type_bets(page, "12.50", "$20", "0.25")
    page.select_option("#status-3", "folded")
    page.fill("#rake", "1.25")
    submit(page)
    expect(page.locator(".payout")).to_have_text(["$18.00", "$13.50", "$0.00"])
    expect(page.locator(".winners span")).to_have_text(
        ["A gets $18.00", "B gets $13.50, of which $7.50 is a returned bet"]
    )
    expect(page.locator(".refund")).to_contain_text("$6.00 won, and $7.50 returned")
    expect(page.locator(".pot h2")).to_have_text("Pot: $25.25, less $1.25 rake")
    expect(page.locator(".why")).to_contain_text("$18.00 to A")
    type_hand(page, "2h 7h Kc", "Ah 3h 4c Jd", "Ks Kd Qs 9c")
    expect(page.locator(".worth")).to_have_text(
        ["Worth $13.52 on average.", "Worth $10.48 on average, besides $7.50 returned."]
    )


def test_every_amount_has_a_decimal_keypad(page):
    for name in ("pot", "rake", "chip", "added", "contribution-1", "dead-1"):
        expect(page.locator(f"#{name}")).to_have_attribute("inputmode", "decimal")


def test_a_rake_in_cents_takes_cents(page):
    page.fill("#pot", "$100")
    page.fill("#rake", "50¢")
    submit(page)
    expect(page.locator(".pot h2")).to_have_text("Pot: $100.00, less $0.50 rake")


def test_money_brings_out_the_smallest_chip_and_a_word_on_the_curls_cents(page):
    expect(page.locator("#chip")).to_be_hidden()
    page.fill("#pot", "$1,001")
    page.fill("#chip", "1")
    submit(page)
    expect(page.locator(".why li").last).to_have_text(
        "In all: $751.00 to A + $250.00 to B = $1,001.00."
    )
    press(page, "Copy as curl")
    expect(page.locator("#copied-label")).to_have_text("Copied. Its amounts are in cents.")
    page.reload()
    expect(page.locator("#chip")).to_be_visible()
    expect(page.locator("#board2")).to_be_hidden()


def test_no_setting_is_in_force_out_of_sight(page):
    page.fill("#pot", "$10")
    page.fill("#chip", "0.25")
    page.fill("#pot", "10")
    expect(page.locator("#chip")).to_be_visible()
    page.click("#more summary")
    page.select_option("#odd_chips", "lowest_seat")
    page.fill("#chip", "5")
    page.click("#more summary")
    expect(page.locator("#in-force")).to_have_text(
        "Smallest chip: 5. Odd chips in a tie start: At the lowest seat."
    )


def test_the_checker_writes_a_hands_money_as_the_audit_does(tab, server):
    paste_history(tab, server, WRONG.replace("USD", "CAD"))
    expect(tab.locator(".off td").first).to_have_text("CAD 9.00")
    tab.get_by_role("link", name="Open in the checker").click()
    expect(tab.locator(".payout").first).to_have_text("CAD 13.50")
