"""Things that a person does on the page."""

import re

from playwright.sync_api import expect

from tests.support.contract import ROOT

SAMPLE = (ROOT / "service/web/sample-hands.txt").read_text()
RIGHT, WRONG = SAMPLE.split("\n\n")  # as they were paid
OVERBET = RIGHT.replace("$2 to $3", "$49 to $50").replace("($2) ret", "($49) ret")
SCREENS = {"desktop": (1280, 800), "phone": (390, 720), "small phone": (320, 568)}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def submit(page):
    """Press the button that settles the hand, or gives its equity."""
    page.click("#submit")


def type_hand(page, board, *holes):
    page.fill("#board", board)
    for seat, hole in enumerate(holes, 1):
        page.fill(f"#hole-{seat}", hole)
    submit(page)


def type_bets(page, *bets):
    """With as many seats as there are bets."""
    for _ in bets[2:]:
        press(page, "Add a player")
    page.select_option("#money", "contributions")
    for seat, bet in enumerate(bets, 1):
        page.fill(f"#contribution-{seat}", str(bet))


def expect_errors(page, **wanted):
    """Just these inputs have errors, with these words, and none of a programmer's."""
    for name, words in wanted.items():
        field = page.locator("#" + re.sub(r"_(?=\d)", "-", name))
        expect(field).to_have_accessible_description(re.compile(re.escape(words)))
    expect(page.locator("[aria-invalid]")).to_have_count(len(wanted))
    assert not re.search(
        "Send|string|integer|/", " ".join(page.locator(".error").all_inner_texts())
    )


def paste_history(tab, server, text):
    tab.goto(f"{server.url}/#audit")
    tab.fill("#pasted", text)
    press(tab, "Audit")


def choose_files(tab, server, **texts):
    """Each is named NAME.txt."""
    tab.goto(f"{server.url}/#audit")
    files = [
        {"name": f"{name}.txt", "mimeType": "text/plain", "buffer": text.encode()}
        for name, text in texts.items()
    ]
    tab.set_input_files("#files", files)


def answer_practice(page, *chips):
    page.check("#low-yes")
    for name, amount in zip("ABC", chips, strict=True):
        page.fill(f"#gets-{name}", str(amount))
    press(page, "Mark my answers")
