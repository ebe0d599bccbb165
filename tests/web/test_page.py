import json
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.gateway import gateway
from tests.support.hands import payouts
from tests.support.servers import running, send

MARKUP = "<img src=x>"


@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def tab(browser):
    """A tab that must see no script error, policy violation or request to another host."""
    faults, urls = [], []
    tab = browser.new_page()
    tab.on("pageerror", faults.append)
    tab.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    tab.on("request", lambda request: urls.append(request.url))
    yield tab
    tab.close()
    assert not faults
    assert all(url.startswith("http://127.0.0.1:") for url in urls)


@pytest.fixture
def page(tab, server):
    tab.goto(server.url)
    expect(tab.locator(".payout")).to_have_count(2)
    return tab


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_the_examples_are_settled(page):
    for example, chips in (("Half each", (60, 60)), ("Scoop", (120, 0)), ("Quartered", (90, 30))):
        press(page, example)
        expect(page.locator(".payout")).to_have_text([f"{each} chips" for each in chips])
    expect(page.locator(".tag")).to_have_text(["quartered"])
    expect(page.locator(".part")).to_have_text(["A60", "A30", "B30"])
    expect(page.locator(".why li").last).to_have_text("In all: 90 to A + 30 to B = 120.")
    high = page.locator(".made").first
    marked = [card.get_attribute("aria-label") for card in high.locator(".plays").all()]
    cards = ["ace of spades", "king of clubs", "8 of spades", "king of hearts", "10 of diamonds"]
    assert marked == [f"{card}, plays" for card in cards]


def test_a_practice_round_is_marked(page, server):
    with page.expect_response("**/v1/deal*") as dealt:
        press(page, "Practice")
    deal = dealt.value.json()
    right = payouts(send(server.port, "/v1/showdown", deal).json)
    low_possible = send(server.port, "/v1/board", {"board": deal["board"]}).json["low_possible"]
    for name, chips in (right | {"C": 999}).items():
        page.get_by_label(f"{name} gets").fill(str(chips))
    page.get_by_label("Yes" if low_possible else "No", exact=True).check()
    press(page, "Mark my answers")
    expect(page.locator(".mark")).to_have_text([*["✓ Right"] * 3, f"✗ Answer: {right['C']}"])
    expect(page.locator("#score")).to_have_text("3 of 4 right.")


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


def test_an_error_appears_beside_its_field(page):
    page.fill("#hole-2", "Ah 4h Qc Kh")
    press(page, "Settle")
    field = page.locator("#hole-2")
    expect(field).to_have_accessible_description(
        "⚠︎ Kh appears twice: in the board and in seat 2’s hole."
    )
    expect(field).to_be_focused()
    page.fill("#pot", "1.000")
    press(page, "Settle")
    expect(page.locator("#pot-field .error")).to_contain_text("digits only")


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


def test_a_damaged_link_says_so(tab, server):
    tab.goto(f"{server.url}/#%7B%22players")
    expect(tab.locator("#hand .form-error")).to_contain_text("link is damaged")


def test_the_page_and_the_docs_work_under_a_prefix(tab, program):
    nginx = program("nginx")
    with running("--workers", "1", "--trust-proxy") as replica:
        with gateway(nginx, replica.port, replica.port) as port:
            tab.goto(f"http://127.0.0.1:{port}/poker")
            expect(tab.locator(".payout")).to_have_text(["90 chips", "30 chips"])
            tab.get_by_role("link", name="API").click()
            tab.get_by_text("Find the best low").click()
            with tab.expect_response("**/poker/v1/low") as tried:
                press(tab, "Execute")
            assert tried.value.json()["low"]["description"] == "8-4-3-2-A"


def test_the_page_is_served_with_a_strict_policy(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert client.get("/static/..%2Fversion.py").status_code == 404
