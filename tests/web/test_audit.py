from playwright.sync_api import expect

from tests.support.contract import ROOT
from tests.support.pages import press
from tests.support.pokerstars_cases import CASES, changed

SAMPLE = (ROOT / "service/web/sample-hands.txt").read_text()
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "<b>hands.txt"));
  dataTransfer.items.add(new File(["milk"], "notes.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def paste(tab, server, text):
    tab.goto(f"{server.url}/#audit")
    tab.fill("#pasted", text)
    press(tab, "Audit")


def test_a_wrong_hand_is_shown_with_its_cards_and_opens_in_the_checker(tab, server):
    paste(tab, server, SAMPLE.replace("north", "<img src=x>"))
    expect(tab.locator(".counts b")).to_have_text(["1", "0", "0", "1", "0"])
    expect(tab.locator(".payouts td")).to_have_text(["9.00", "13.50", "9.00", "4.50"])
    expect(tab.locator(".finding .card")).to_have_count(5 + 4 + 4)
    tab.click(".finding summary")
    expect(tab.locator(".finding .why")).to_contain_text("south is quartered")
    expect(tab.locator("img")).to_have_count(0)

    tab.get_by_role("link", name="Open in the checker").click()
    expect(tab.locator(".payout")).to_have_text(["1,350 chips", "0 chips", "450 chips"])
    expect(tab.locator("#origin")).to_contain_text("in cents")
    tab.go_back()
    expect(tab.locator(".finding")).to_be_visible()
    tab.reload()
    assert "7002" in tab.input_value("#pasted")


def test_any_hand_that_agrees_gives_the_same_payouts_in_the_checker(tab, server):
    names = ["house money", "a missed blind", "run twice, in short", "an odd cent by a house rule"]
    names += ["the site's spread of the rake", "half a show"]
    paste(tab, server, "".join(changed(CASES[name][0]) for name in names))
    tab.select_option("#verdicts", "agrees")
    expect(tab.locator(".finding")).to_have_count(len(names))
    for finding in tab.locator(".finding").all():
        owed = [
            int(text.replace(".", ""))
            for text in finding.locator("td:last-child").all_inner_texts()
        ]
        finding.get_by_role("link").click()
        expect(tab.locator(".winners span")).to_contain_text([f" wins {n:,}" for n in owed if n])
        tab.go_back()


def test_dropped_files_are_audited_and_one_that_is_no_history_is_named(tab, server):
    tab.goto(f"{server.url}/#audit")
    tab.evaluate(DROP, SAMPLE)
    expect(tab.locator(".finding .hint").first).to_have_text("<b>hands.txt, line 18")
    expect(tab.locator("#findings .error")).to_contain_text("notes.txt: No hand history was found")


def test_thousands_of_hands_come_a_page_at_a_time(tab, server):
    tab.goto(f"{server.url}/#audit")
    file = {"name": "many.txt", "mimeType": "text/plain", "buffer": SAMPLE.encode() * 1500}
    tab.set_input_files("#files", file)
    expect(tab.locator("#findings h2")).to_have_text("3,000 hands", timeout=60_000)
    press(tab, "Later hands")
    expect(tab.locator(".finding")).to_have_count(20)
    expect(tab.locator("#findings")).to_contain_text("21 to 40 of 1,500")
    expect(tab.locator(".finding").first).to_be_in_viewport()
