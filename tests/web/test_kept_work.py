import pytest
from playwright.sync_api import expect

from tests.support.pages import press, submit

# Seat 1's choice of the button goes where Done is, as it does at some positions of the scroll.
PUT_BUTTON_AT = """({ x, y }) => Object.assign(
  document.querySelector(".seat-actions label").style,
  { position: "fixed", left: `${x}px`, top: `${y}px`, zIndex: 1 },
)"""


def test_an_unsettled_hand_outlasts_a_reload_an_example_and_another_view(page):
    board = page.locator("#board")
    board.fill("Ac Kc")
    page.reload()
    expect(board).to_have_value("Ac Kc")
    expect(page.locator(".error")).to_have_count(0)

    for way_back in (page.go_back, lambda: press(page, "Back to your hand")):
        press(page, "Scoop")
        expect(page.locator(".payout")).to_have_text(["120 chips", "0 chips"])
        way_back()
        expect(board).to_have_value("Ac Kc")

    page.click("#show-practice")
    page.reload()
    page.click("#show-check")
    expect(board).to_have_value("Ac Kc")
    page.get_by_role("link", name="API").click()
    page.go_back()
    expect(board).to_have_value("Ac Kc")


def test_a_double_click_adds_or_removes_one_player(page):
    for _ in range(3):
        page.get_by_role("button", name="Add a player").dblclick()
    expect(page.locator(".player")).to_have_count(5)
    page.get_by_role("button", name="Remove seat 1").dblclick()
    expect(page.locator(".player")).to_have_count(4)


def test_a_second_link_leaves_nothing_of_the_first(page, server):
    press(page, "Scoop")
    press(page, "Copy link")
    link = page.input_value("#copied")
    press(page, "Quartered")
    page.fill("#pot", "x")
    submit(page)
    press(page, "Copy link")
    expect(page.locator(".error")).to_have_count(1)

    page.route("**/v1/**", lambda route: None)  # even before the service answers
    page.goto(link)
    expect(page.locator("#board")).to_have_value("Kd Qs Jd 4c 9h")
    expect(page.locator(".error, .payout")).to_have_count(0)
    expect(page.locator("#copied")).to_be_hidden()
    page.unroute_all(behavior="ignoreErrors")


def test_copying_works_on_plain_http_away_from_localhost(tab, server):
    tab.goto(f"http://poker.test:{server.port}/")
    assert tab.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    for name in ("Copy link", "Copy as curl"):
        press(tab, name)
        expect(tab.locator("#copied-label")).to_have_text("Copied")
        expect(tab.locator("#copied")).to_be_visible()
        copied = tab.input_value("#copied")
        tab.click("#show-audit")
        tab.fill("#pasted", "")
        tab.press("#pasted", "ControlOrMeta+v")
        expect(tab.locator("#pasted")).to_have_value(copied)
        assert "poker.test" in copied
        tab.click("#show-check")


def test_removed_players_are_put_back_where_they_were(page):
    press(page, "Add a player")
    for name in ("Remove seat 1", "Remove seat 2", "Put seat 2 back", "Put seat 1 back"):
        press(page, name)
    holes = [each.input_value() for each in page.locator("[name=hole]").all()]
    assert holes == ["As 4s Kc 9h", "Ah 4h Qc 7c", ""]
    expect(page.locator("#put-back")).to_be_hidden()


def test_a_double_tap_on_pick_picks_no_card(page):
    page.set_viewport_size({"width": 390, "height": 720})
    page.fill("#board", "")
    page.get_by_role("button", name="Pick the board").dblclick(delay=30)
    page.click("#deck [value='Js']")
    expect(page.locator("#board")).to_have_value("Js")


@pytest.mark.parametrize("is_counted", [True, False])
def test_a_double_tap_on_done_presses_nothing_under_it(page, is_counted):
    page.set_viewport_size({"width": 390, "height": 720})
    press(page, "Pick the board")
    box = page.locator("#picker .primary").bounding_box()
    page.evaluate(PUT_BUTTON_AT, box)
    x, y = box["x"] + 10, box["y"] + 10
    if is_counted:
        page.mouse.dblclick(x, y)
    else:
        page.mouse.click(x, y)
        page.mouse.click(x + 4, y)
    expect(page.locator("#picker")).to_be_hidden()
    expect(page.locator("#button")).to_have_value("")
    page.wait_for_timeout(600)  # a tap that is meant
    page.mouse.click(x, y)
    expect(page.locator("#button")).to_have_value("1")


def test_back_closes_the_picker_and_keeps_its_picks(page):
    press(page, "New hand")
    for card, close in (("Js", page.go_back), ("5d", lambda: press(page, "Done"))):
        press(page, "Pick the board")
        page.click(f"#deck [value='{card}']")
        with page.expect_navigation():
            close()
        expect(page.locator("#picker")).to_be_hidden()
    page.reload()
    expect(page.locator("#board")).to_have_value("Js 5d")
    page.go_back()  # the picker has left no step of its own
    expect(page.locator("#board")).to_have_value("2c 3d 8s Kh Td")


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_the_button_stays_on_a_seat_that_was_chosen_while_it_was_already_ticked(page, device):
    press(page, "Add a player")
    radio = page.get_by_role("radio", name="Button at seat 3")
    expect(radio).to_be_checked()
    if device == "mouse":
        radio.click()
    else:
        radio.press("Space")
    page.reload()
    press(page, "Add a player")
    expect(radio).to_be_checked()
    with page.expect_request("**/v1/showdown*") as sent:
        submit(page)
    assert sent.value.post_data_json["button"] == 3


def test_the_arrow_keys_move_the_button(page):
    page.get_by_role("radio", name="Button at seat 2").press("ArrowUp")
    expect(page.locator(".player legend")).to_have_text(["Seat 1, the button", "Seat 2"])


def test_a_picked_card_takes_the_place_of_the_one_that_was_taken_out(page):
    board = page.locator("#board")
    press(page, "Pick the board")
    press(page, "3 of diamonds")
    expect(page.locator("#picked")).to_have_text("2c __ 8s Kh Td")
    press(page, "5 of diamonds")
    expect(board).to_have_value("2c 5d 8s Kh Td")

    for card in ("king of hearts", "2 of clubs", "6 of clubs"):
        press(page, card)
    page.keyboard.press("Escape")  # the gap outlasts closing the picker
    expect(board).to_have_value("6c 5d 8s Td")
    page.get_by_role("button", name="Pick the board").press("Enter")
    page.get_by_role("button", name="jack of hearts").press("Space")
    expect(board).to_have_value("6c 5d 8s Jh Td")


def test_the_picker_forgets_a_gap_once_the_cards_are_retyped(page):
    press(page, "Pick the board")
    press(page, "2 of clubs")
    page.keyboard.press("Escape")
    page.fill("#board", "5c 6c 7d")
    page.get_by_role("button", name="Pick the board").press("Enter")
    page.get_by_role("button", name="jack of hearts").press("Space")
    expect(page.locator("#board")).to_have_value("5c 6c 7d Jh")


def test_the_picker_keeps_a_hands_unseen_cards(page):
    page.fill("#hole-1", "As 4s ?? ??")
    press(page, "Pick seat 1\u2019s cards")
    for card, hole in (
        ("ace of spades", "4s ?? ??"),
        ("ace of diamonds", "Ad 4s ?? ??"),
        ("5 of clubs", "Ad 4s 5c ??"),
    ):
        page.get_by_role("button", name=card).press("Space")
        expect(page.locator("#hole-1")).to_have_value(hole)
