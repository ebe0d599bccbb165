"""Whatever the screen, the input or the gateway, what matters can be seen and reached."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.gateway import gateway
from tests.support.pages import (
    SAMPLE,
    SCREENS,
    answer_practice,
    choose_files,
    press,
    submit,
    type_bets,
    type_hand,
)
from tests.support.pokerstars_cases import CASH_OUT, changed
from tests.support.servers import running


@pytest.fixture(params=SCREENS.values(), ids=SCREENS)
def screen(request, page):
    page.set_viewport_size(dict(zip(("width", "height"), request.param, strict=True)))
    return page


def expect_in_sight(page, selector):
    expect(page.locator(selector).first).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_results_and_messages_come_into_sight(screen, server):
    screen.click("#more summary")
    screen.locator("#copy-link").scroll_into_view_if_needed()
    submit(screen)
    expect_in_sight(screen, ".payout")

    link = screen.url
    screen.goto("about:blank")
    screen.goto(link)
    expect_in_sight(screen, ".payout")

    press(screen, "Pick the board")
    expect_in_sight(screen, "dialog .primary")
    press(screen, "Done")

    screen.route("**/v1/**", lambda route: route.abort(), times=1)
    submit(screen)
    expect(screen.locator("#notice")).to_contain_text("The service did not answer")
    expect_in_sight(screen, "#notice")

    screen.goto(f"{server.url}/#%7B%22players")
    expect(screen.locator("#notice")).to_contain_text("link is damaged")
    expect_in_sight(screen, "#notice")

    screen.goto(f"{server.url}/#practice")
    answer_practice(screen, 0, 0, 0)
    expect_in_sight(screen, "#score")

    screen.click("#show-audit")
    press(screen, "Try a sample")
    expect_in_sight(screen, ".counts")
    screen.click(".finding summary")
    expect_in_sight(screen, ".finding summary")
    press(screen, "Players")
    expect_in_sight(screen, ".totals tbody th")

    choose_files(screen, server, large=re.sub(r"\$\d+", r"\g<0>000000", changed({})))
    expect(screen.locator(".payouts")).to_be_visible()
    expect_in_sight(screen, ".counts")


def test_more_boards_opens_in_sight(screen):
    screen.locator("#more summary").evaluate("(summary) => summary.scrollIntoView(false)")
    screen.click("#more summary")
    expect_in_sight(screen, "#board2")
    screen.focus("#board2")
    assert screen.evaluate(IS_UNCOVERED)


def test_the_api_reference_keeps_to_a_phones_width(tab, server):
    tab.set_viewport_size({"width": 320, "height": 568})
    tab.goto(f"{server.url}/docs")
    for summary in ("Settle a showdown", "Audit a hand history", "Calculate equity"):
        tab.get_by_text(summary, exact=True).click()
    tab.get_by_role("button", name="Execute").first.click()
    expect(tab.locator(".live-responses-table")).to_be_visible()
    tab.get_by_role("tab", name="Schema").first.click()
    for n in range(3):
        tab.get_by_role("button", name="Expand all").nth(-n).click()
    assert tab.evaluate("document.documentElement.scrollWidth") == 320


def tab_to(page, selector):
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            assert page.evaluate(IS_UNCOVERED)
            return page.keyboard
    raise AssertionError(f"{selector} cannot be reached")


IS_UNCOVERED = """() => {
  const { x, y, width, height } = document.activeElement.getBoundingClientRect();
  return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def test_every_view_works_by_keyboard_alone(screen):
    tab_to(screen, "#new-hand").press("Enter")
    screen.keyboard.type("2c 3d 8s Kh Td")
    tab_to(screen, "#hole-1").type("As 4s Kc 9h")
    tab_to(screen, "#hole-2").type("Ah 4h Qc 7c")
    tab_to(screen, ".remove").press("Enter")
    screen.keyboard.press("Enter")  # puts the seat back
    tab_to(screen, "#pot").type("122")
    tab_to(screen, "#more summary").press("Enter")
    tab_to(screen, "#button").type("1\n")
    expect(screen.locator(".payout")).to_have_text(["91 chips", "31 chips"])

    tab_to(screen, "#show-audit").press("Enter")
    tab_to(screen, "#sample").press("Enter")
    expect(screen.locator("#findings")).to_be_focused()
    tab_to(screen, "#findings [aria-pressed=false]").press("Enter")
    # The totals are fitted to the screen a frame after they appear, which moves what is below.
    for _ in range(3):
        screen.evaluate("new Promise(requestAnimationFrame)")
    tab_to(screen, "#charted").press("ArrowDown")
    tab_to(screen, ".chart summary").press("Enter")
    expect(screen.locator(".steps")).to_be_visible()
    tab_to(screen, "#findings .apart [aria-pressed=false]").press("Enter")
    tab_to(screen, ".counts button").press("Space")
    expect(screen.locator(".why:visible")).to_be_visible()
    tab_to(screen, "#search").type("north")
    expect(screen.locator(".why:visible")).to_be_visible()
    tab_to(screen, ".finding a").press("Enter")
    expect(screen.locator(".payout").first).to_have_text("$13.50")

    tab_to(screen, "#show-practice").press("Enter")
    expect(screen.locator("#gets-A")).to_be_visible()
    tab_to(screen, "#low-yes").press("Space")
    for name in "ABC":
        tab_to(screen, f"#gets-{name}").type("40")
    screen.keyboard.press("Enter")
    expect(screen.locator("#score")).to_contain_text("of 4 right")


def test_axe_finds_nothing_serious_in_any_view(page, server):
    def check(selector):
        expect(page.locator(selector).first).to_be_visible()
        found = Axe().run(page).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []

    page.click("#more summary")
    check(".payout")
    type_hand(page, "2h 7h Kc", "Ah 3h 4c Jd", "Ks Kd Qs 9c")
    check(".outs")
    press(page, "Against a range")
    page.fill("#range-2", "AAds")
    page.get_by_text("How to write a range").last.click()
    type_bets(page, 100, 500, 500)
    page.fill("#hole-3", "Qs Qd Jh Jc")
    submit(page)
    check(".in-pot")
    page.fill("#rake", "x")
    check(".stale")
    submit(page)
    check(".error")
    page.fill("#rake", "")
    page.click("#more summary")
    page.fill("#board2", "2d 7s Jd")
    page.fill("#dead_cards", "5h")
    submit(page)
    check(".on-board")
    press(page, "Pick the board")
    check("#deck .shared")
    press(page, "Done")
    page.click("#show-audit")
    choose_files(page, server, a=SAMPLE, b=changed(CASH_OUT), c="milk", d="eggs")
    page.click(".finding summary")
    page.click(".source summary")
    check(".finding .why")
    check(".source-line")
    press(page, "Players")
    page.get_by_text("The chart as a table").click()
    check(".steps")
    page.set_viewport_size({"width": 390, "height": 720})
    check(".totals")
    press(page, "Hands")
    page.click(".finding a")
    check(".origin")
    page.click("#show-practice")
    answer_practice(page, 0, 0, 0)
    check("#score")


def test_the_page_and_the_docs_work_under_a_prefix(tab, program):
    nginx = program("nginx")
    with running("--workers", "1", "--trust-proxy") as replica:
        with gateway(nginx, replica.port, replica.port) as port:
            # As a gateway would that serves /poker itself, and does not redirect it.
            address = f"http://127.0.0.1:{port}/poker"
            tab.route(address, lambda route: route.fulfill(response=route.fetch(url=f"{address}/")))
            tab.goto(address)
            expect(tab.locator(".payout")).to_have_text(["90 chips", "30 chips"])
            tab.get_by_role("link", name="API").click()
            tab.get_by_text("Find the best low", exact=True).click()
            with tab.expect_response("**/poker/v1/low?*") as tried:
                press(tab, "Execute")
            assert tried.value.json()["low"]["description"] == "8-4-3-2-A"
            tab.get_by_role("link", name="Back to Omaha Hi/Lo").click()
            expect(tab.locator(".payout")).to_have_count(2)


def test_the_page_is_served_with_a_strict_policy(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self' 'sha256-")
    assert "unsafe" not in policy
    assert client.get("/static/..%2Fversion.py").status_code == 404
