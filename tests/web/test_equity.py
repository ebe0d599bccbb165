"""The checker, while cards are to come."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import expect_errors, press, submit, type_bets, type_hand


def test_equity_says_who_leads_and_what_an_out_is(page):
    type_hand(page, "2h 7h Kc", "Ah 3h 4c Jd", "Ks Kd Qs 9c")
    expect(page.locator(".payout")).to_have_text(["56.3%", "43.7%"])
    expect(page.locator(".standing")).to_contain_text(["Behind now", "Leads now"])
    expect(page.locator(".seat").first).to_contain_text("Nut low 73.5%")
    expect(page.locator(".key")).to_contain_text("if the hand ended on it. Other cards move the")


def test_high_only_equity_says_nothing_of_lows(page):
    page.select_option("#game", "omaha")
    type_hand(page, "2h 7h Kc", "Ah 3h 4c Jd", "Ks Kd Qs 9c")
    expect(page.locator(".facts").first).to_contain_text("Wins")
    assert "low" not in page.inner_text("#result").lower()


def test_equity_against_any_hand_or_a_range_has_a_margin(page):
    page.select_option("#holds-2", "any")
    type_hand(page, "", "As 2s 3d Kd")
    expect(page.locator(".payout").first).to_have_text(re.compile(r"62\.\d% ± 0\.2"))
    page.select_option("#holds-2", "range")
    page.fill("#range-2", "AA(")
    submit(page)
    expect(page.locator("#range-2")).to_have_accessible_description(re.compile("at character 3"))


def test_equity_is_in_chips_over_side_pots(page):
    type_bets(page, 100, 350, 400)
    type_hand(page, "2h 7h Kc", "Ah 3h 4c Jd", "Ks Kd Qs 9c", "As 5s 6d 7d")
    expect(page.locator(".worth")).to_contain_text(
        ["164.6 chips", "426.6 chips", "208.8 chips on average, besides 50 returned"]
    )


def test_each_pot_has_its_own_figures_from_one_request(page):
    paths = []
    page.on("request", lambda request: paths.append(request.url.partition("/v1/")[2]))
    type_bets(page, 100, 500, 500)
    type_hand(page, "Kh Kc Qh 9d", "Ks Kd 9s 9c", "Qs Qd Th 8c", "7s 6d 4h 3c")
    first, second, _ = (page.locator(".seat").nth(n) for n in range(3))
    expect(first.locator(".payout")).to_have_text("100.0% of the main pot")
    expect(first.locator(".facts").first).to_contain_text("In the main pot:")
    expect(second.locator(".payout")).to_have_text("72.7% of all the pots")
    expect(second.locator(".in-pot b")).to_have_text(["0.0%", "100.0%"])
    expect(second.locator(".standing")).to_contain_text(["none of this pot", "all of this pot"])
    assert list(filter(None, paths)) == ["equity"]


def test_outs_are_those_of_each_pot(page):
    type_bets(page, 100, 500, 500)
    type_hand(page, "Kh Kc Qh 9d", "Ks Kd 9s 9c", "As Ad 8h 8c", "Jh 6d 4h 3c")
    main, side = (page.locator(".seat").last.locator(".in-pot").nth(n) for n in range(2))
    expect(main).to_contain_text("No outs")
    expect(side.locator(".outs")).to_contain_text("outs for all of this pot")


def test_a_range_is_tapped_and_said_back_with_its_share(page):
    press(page, "Against a range")
    page.get_by_text("How to write a range").last.click()
    expect(page.get_by_text("AA:$ds").last).to_be_visible()
    for example in page.locator(".tap:visible").all():
        example.click()
        submit(page)
        held = page.locator("#result:not(.stale) .range-held")
        said = rf"{re.escape(example.inner_text())}. With the known cards out of .* \d+\.\d% of"
        expect(held).to_have_text(re.compile(said))
    expect(page.locator(".top")).to_have_text("In the top 14.6% of starting hands")
    page.fill("#range-2", "A2s")
    submit(page)
    expect(page.locator("#range-2")).to_have_accessible_description(re.compile("Ax2x"))


@pytest.mark.parametrize("other_seat", ["blank", "removed"])
def test_one_hand_alone_is_given_its_chances(page, other_seat):
    if other_seat == "removed":
        press(page, "Remove seat 2")
    else:
        page.fill("#hole-2", "")
    type_hand(page, "4c 7d 8h", "As 2s Qd Jd")
    expect(page.locator(".facts span")).to_have_text(["Makes a low 100.0%", "Nut low 74.8%"])
    expect(page.locator(".worth")).to_contain_text("Against one random hand, its equity is 58.")
    said = page.inner_text("#result")
    assert said.index("Nut low") < said.index("Exact") < said.index("58.") < said.index("random d")


def test_only_a_hand_that_cannot_lose_reads_100_percent(page):
    page.select_option("#game", "omaha")
    page.select_option("#holds-2", "any")
    type_hand(page, "Ac Ad 9h", "As Ah Kd Kc")  # only a straight flush can come
    expect(page.locator(".payout")).to_contain_text([">99.9%", "<0.1%"])
    type_hand(page, "Ac Ad 9h 2s 7c", "As Ah Kd Kc")
    expect(page.locator(".payout")).to_have_text(["100.0%", "0.0%"])


def test_two_boards_have_their_own_figures_and_dead_cards_count(page, client):
    boards, holes, dead = ["2h 7h Kc 9d", "Qd Jc 5s 8h"], ["Ah 3h 4c Jd", "Ks Kd Qs 9c"], "4h 5h 6h"
    page.click("#more summary")
    page.fill("#board2", boards[1])
    page.fill("#dead_cards", dead)
    type_hand(page, boards[0], *holes)
    asked = {"boards": boards, "players": [{"hole": hole} for hole in holes], "dead_cards": dead}
    answer = client.post("/v1/equity", json=asked).json
    for n in range(2):
        seat = page.locator("#result:not(.stale) .seat").nth(n)
        expect(seat.locator(".payout")).to_have_text(f"{answer['players'][n]['equity']:.1%}")
        expect(seat.locator(".on-board b")).to_have_text(
            [f"{board['players'][n]['equity']:.1%}" for board in answer["boards"]]
        )
    expect(page.locator(".outs").first).to_contain_text("of this board")
    expect(page.locator(".outs [aria-label='4 of hearts']")).to_have_count(0)


def test_the_button_says_whether_it_will_settle_or_give_equity(page):
    for name, text, label in (
        ("#board", "2c 3d 8s", "Work out equity"),
        ("#board", "2c 3d 8s Kh Td", "Settle"),
        ("#hole-2", "Ah 4h ?? ??", "Work out equity"),
    ):
        page.fill(name, text)
        expect(page.locator("#submit")).to_have_text(label)
    press(page, "Scoop")
    expect(page.locator("#submit")).to_have_text("Settle")


def test_each_pot_has_its_own_leader_on_each_board(page):
    type_bets(page, 100, 500, 500)
    page.click("#more summary")
    page.fill("#board2", "Jd Js 9h Tc")
    type_hand(page, "Kh Kc Qh 9d", "Ks Kd Jh Jc", "Qs Qd 9s 9c", "7s 6d 4h 3c")
    boards = page.locator(".seat").nth(1).locator(".on-board")
    for n in range(2):
        expect(boards.nth(n).locator(".standing")).to_contain_text(
            ["Behind now: would get none of the main pot", "Leads now: would get all of side pot 1"]
        )


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        ("omaha", {"Wins on any board": "high_wins", "Ties on any board": "high_ties"}),
        (
            "omaha-hi-lo",
            {
                "Scoops every pot on every board": "scoops",
                "Quartered in any pot on any board": "quarters",
                "Makes a low on any board": "lows",
            },
        ),
    ],
)
def test_each_rate_says_what_it_counts(page, game, counts):
    page.select_option("#game", game)
    type_bets(page, 100, 500, 500)
    page.click("#more summary")
    page.fill("#board2", "5d 6s Jh")
    with page.expect_response("**/v1/equity") as asked:
        type_hand(page, "2h 7h Kc", "Ah 3h 4c Jd", "Kd Qd As 3c", "Ad 3s Qs 9c")
    answer = asked.value.json()
    for words, name in (counts | {"Gets nothing": "losses"}).items():
        rate = answer["players"][2][name] / answer["runouts"]
        said = "<0.1%" if 0 < rate < 0.001 else f"{rate:.1%}"
        expect(page.locator(".seat").nth(2)).to_contain_text(f"{words} {said}")


def test_a_range_of_digits_names_its_cards_and_offers_the_percentage(page):
    press(page, "Against a range")
    for typed, cards in (("228", "two 2s and an 8"), ("25", "a 2 and a 5")):
        page.fill("#range-2", typed)
        submit(page)
        expect(page.locator(".range-held")).to_contain_text(f"Any hand with {cards}.")
        expect(page.locator(".percentage:visible")).to_have_count(int(typed == "25"))
    press(page, "Use the top 25%")
    submit(page)
    expect(page.locator(".range-held")).to_contain_text("The range 25%.")
    expect(page.locator(".digits:visible")).to_have_count(0)


def test_boards_with_the_same_cards_share_one_block(page):
    page.click("#more summary")
    page.fill("#board2", "3d 2c Ks")
    type_hand(page, "2c 3d Ks")
    blocks = page.locator("#result:not(.stale) .seat").last.locator(".on-board")
    expect(blocks).to_have_text([re.compile("^Both boards.*outs for 1/2 of either board")])
    expect(page.locator(".felt > .row")).to_contain_text(["Both boards"])

    page.fill("#board2", "5c 6d Js")
    page.fill("#board3", "2c 3d Ks")
    submit(page)
    expect(blocks).to_have_text([re.compile("^Boards 1 and 3"), re.compile("^Board 2")])


@pytest.mark.parametrize("board", ["", "2c 3d Ks"])
def test_a_hand_is_run_twice_from_any_street_and_stays_so_in_its_link(page, board):
    page.click("#more summary")
    page.select_option("#runs", label="Twice")
    type_hand(page, board)
    expect(page.locator(".on-board")).to_have_count(2)
    with page.expect_response("**/v1/equity") as asked:
        page.reload()
    assert asked.value.request.post_data_json["boards"] == [board, board]
    equities = [f"Both boards{player['equity']:.1%}" for player in asked.value.json()["players"]]
    expect(page.locator(".on-board h4")).to_have_text(equities)


def test_a_mistake_in_a_hand_that_is_run_twice_is_shown_where_it_can_be_fixed(page):
    page.click("#more summary")
    page.select_option("#runs", label="Twice")
    type_hand(page, "2c 3d Kx")
    expect_errors(page, board="'Kx' is not a card")
    type_hand(page, "2c 3d 8s Kh Td")
    expect_errors(page, board2="needs 5")
    page.fill("#board2", "2c 3d 8s 5h 5d")
    page.fill("#board3", "2c 3d 8s 6h 6d")
    submit(page)
    expect_errors(page, runs="more boards than runs")


def test_a_range_that_cannot_be_read_is_told_what_to_type(page):
    press(page, "Against a range")
    for typed, words in (
        ("15 percent", "Write 15% instead."),
        ("AA;KK", "Write AA,KK instead."),
        ("", "such as 15% or AA,KK"),
    ):
        page.fill("#range-2", typed)
        submit(page)
        expect_errors(page, range_2=words)


def test_a_range_is_shown_by_hands_that_it_includes_and_leaves_out(page):
    press(page, "Against a range")
    page.fill("#range-2", "AZ")
    submit(page)
    inside, outside = (page.locator("#result:not(.stale) .range-examples").nth(n) for n in (0, 1))
    expect(page.locator(".range-held")).to_contain_text("The range AZ.")
    aces = page.get_by_role("img", name="ace of")
    expect(inside).to_contain_text("It includes")
    expect(inside.locator(".cards", has=aces)).to_have_count(3)
    expect(outside.locator(".cards", has_not=aces)).to_have_count(3)
