import pytest
from playwright.sync_api import expect

from tests.support.hands import payouts
from tests.support.pages import answer_practice, press
from tests.support.servers import send


@pytest.fixture
def right(tab, server):
    """Open Practice on a deal whose board allows a low, and give its payouts."""
    deal = send(server.port, "/v1/deal?seed=7").json
    tab.route("**/v1/deal*", lambda route: route.fulfill(json=deal))
    tab.goto(f"{server.url}/#practice")
    return list(payouts(send(server.port, "/v1/showdown", deal).json).values())


def test_a_round_is_marked_and_a_changed_answer_loses_its_mark(tab, right):
    answer_practice(tab, *right[:2], 999)
    expect(tab.locator(".mark")).to_have_text([*["✓ Right"] * 3, f"✗ Answer: {right[2]}"])
    expect(tab.locator("#score")).to_have_text("3 of 4 right.")
    tab.fill("#gets-A", "7")
    expect(tab.locator(".mark")).to_have_text([""] * 4)
    expect(tab.locator("#score")).to_be_hidden()


def test_enter_marks_no_blank_answer(tab, right):
    tab.fill("#gets-A", "60")
    tab.press("#gets-A", "Enter")
    expect(tab.locator("#quiz .error")).to_contain_text(["yes or no", "or 0", "or 0"])
    expect(tab.locator(".mark")).to_have_text([""] * 4)
    tab.check("#low-no")
    expect(tab.locator("#quiz .error")).to_have_count(2)


def test_the_round_and_the_running_score_outlast_a_reload(tab, right):
    answer_practice(tab, 999, *right[1:])
    expect(tab.locator("#score")).to_have_text("3 of 4 right.")
    answer_practice(tab, *right)  # a second try does not count
    expect(tab.locator("#score")).to_have_text("4 of 4 right.")
    press(tab, "Deal again")
    expect(tab.locator("#gets-A")).to_have_value("")
    tab.fill("#gets-B", "42")
    tab.unroute_all()
    tab.reload()
    expect(tab.locator("#gets-B")).to_have_value("42")
    answer_practice(tab, *right)
    expect(tab.locator("#running-score")).to_contain_text("7 of 8 at the first try, over 2 deals")


def test_a_double_click_deals_once(tab, right):
    expect(tab.locator("#gets-A")).to_be_visible()
    deals = []
    tab.on("request", lambda request: "/v1/deal" in request.url and deals.append(request))
    tab.get_by_role("button", name="Deal again").dblclick(delay=100)
    answer_practice(tab, *right)
    expect(tab.locator("#score")).to_have_text("4 of 4 right.")
    assert len(deals) == 1


def test_the_score_is_reset_for_good(tab, right):
    expect(tab.locator("#quiz-board")).to_contain_text("C has the button")
    answer_practice(tab, f"{right[0]}.00", *right[1:])
    expect(tab.locator("#running-score")).to_contain_text("4 of 4")
    press(tab, "Reset the score")
    tab.reload()
    expect(tab.locator("#score")).to_be_visible()
    expect(tab.locator("#running-score")).to_be_empty()


def test_a_failed_first_deal_asks_no_question_and_can_be_tried_again(tab, server):
    tab.route("**/v1/deal*", lambda route: route.abort(), times=1)
    tab.goto(f"{server.url}/#practice")
    expect(tab.locator("#no-deal")).to_be_visible()
    expect(tab.locator("#low-yes")).to_be_hidden()
    press(tab, "Try again")
    expect(tab.locator("#gets-A")).to_be_visible()
    expect(tab.locator("#no-deal")).to_be_hidden()
    expect(tab.locator("#notice")).to_be_hidden()
