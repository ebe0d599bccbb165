"""Finding one audited hand, and what is shown of it."""

from playwright.sync_api import expect

from tests.support.archives import zipped
from tests.support.pages import OVERBET, RIGHT, SAMPLE, WRONG, choose_files, paste_history, press
from tests.support.pokerstars_cases import ALL_TO_A, changed


def expect_found(tab, typed, *numbers):
    tab.fill("#search", typed)
    expect(tab.locator(".finding .title")).to_have_text([f"Hand {n}" for n in numbers])


def test_a_zip_file_is_read_and_each_hand_names_its_file(tab, server):
    archive = zipped({"march/a.txt": RIGHT, "b.txt": WRONG, "notes.txt": "milk"})
    tab.goto(f"{server.url}/#audit")
    tab.set_input_files("#files", {"name": "all.zip", "mimeType": "", "buffer": archive})
    expect(tab.locator("#findings h2")).to_have_text("2 hands")
    expect(tab.locator(".refused")).to_contain_text("all.zip/notes.txt: Passed over.")
    tab.click(".finding summary")
    expect(tab.locator(".where")).to_have_text("In all.zip/b.txt, line 1.")


def test_a_number_is_found_as_a_file_or_the_page_writes_it(tab, server):
    hands = [RIGHT.replace("#7001", f"#{number}") for number in ("70", "7", "OM17")]
    choose_files(tab, server, night="\n\n".join(hands).replace("east", "#1fan"))
    for typed in ("#7", "Hand 7", " hand #7: ", hands[1].splitlines()[0]):
        expect_found(tab, typed, 7)
        expect_found(tab, "#8")
    for typed in ("#OM17", "Hand OM17", "om17", "Hand #om17:"):
        expect_found(tab, typed, "OM17")
        expect_found(tab, "#OM1")
    expect_found(tab, "7", 7, 70, "OM17")
    expect_found(tab, "#1fan", 70, 7, "OM17")  # a name that looks like a number


def test_a_player_is_found_in_a_hand_that_has_no_verdict(tab, server):
    cut_off = WRONG[: WRONG.index("*** TURN")].replace("east", "Zoë")
    choose_files(tab, server, a=RIGHT, b=cut_off)
    expect(tab.locator(".counts")).to_contain_text("1 cannot be judged")
    expect_found(tab, "zoe", 7002)


def test_a_hands_own_text_is_shown_with_the_irregular_line_marked(tab, server):
    paste_history(tab, server, f"{WRONG}\n\n{OVERBET}".replace("north", "<b>north"))
    expect(tab.locator(".overlap")).to_have_text(
        "A hand that is irregular is also counted under its verdict."
    )
    press(tab, "1 irregular")
    expect(tab.locator(".irregularity")).to_contain_text("Line 41: south raises to $50.00")
    marked = tab.locator(".source-line", has=tab.locator("mark"))
    expect(marked.locator("> *")).to_have_text(["41", "south: raises $49 to $50"])
    expect(marked).to_be_visible()
    expect(tab.locator(".source")).to_contain_text("Seat 1: <b>north ($100 in chips)")


def test_a_failed_explanation_is_tried_again(tab, server):
    tab.route("**/v1/showdown*", lambda route: route.abort(), times=1)
    paste_history(tab, server, WRONG)
    expect(tab.locator(".finding .error")).to_contain_text("It could not be explained.")
    press(tab, "Try again")
    expect(tab.locator(".why")).to_contain_text("$13.50 to north")
    expect(tab.locator(".finding .error")).to_have_count(0)
    press(tab, "Copy as text")
    assert "$13.50 to north" in tab.input_value("#copied")


def test_a_loser_who_mucked_sees_their_cards_and_what_beat_them(tab, server):
    muck = {"B: shows [Ah 4h Qc 7c]": "B: mucks hand"} | ALL_TO_A
    paste_history(tab, server, changed(muck) + "Seat 2: B (big blind) mucked [Qh Qs 9c 7c]\n")
    expect(tab.locator(".payouts tr", has_text="mucked").locator(".card")).to_have_count(4)
    why = tab.locator(".why:visible")
    expect(why).to_contain_text("A has the best high (pair of kings)")
    expect(why).to_contain_text("pair of queens")
    assert "uncontested" not in why.inner_text()

    paste_history(tab, server, changed(muck))  # the record does not have them
    expect(why).to_contain_text("A takes it at the showdown, since B mucked.")


def test_an_old_verdict_is_set_back_beside_newly_pasted_text(tab, server):
    paste_history(tab, server, RIGHT)
    verdict = tab.locator("#findings > section").first
    expect(verdict).to_have_css("opacity", "1")
    tab.fill("#pasted", SAMPLE)
    expect(verdict).to_have_css("opacity", "0.4")
    press(tab, "Audit")
    expect(tab.locator("#findings h2")).to_have_text("2 hands")
    expect(verdict).to_have_css("opacity", "1")


def test_a_verdict_that_comes_after_the_text_has_changed_is_set_back_too(tab, server):
    held = []
    tab.route("**/v1/audit*", lambda route: held.append(route))
    with tab.expect_request("**/v1/audit*"):
        paste_history(tab, server, RIGHT)
    tab.fill("#pasted", WRONG)
    held[0].continue_()
    expect(tab.locator("#findings.stale h2")).to_have_text("1 hand")
    expect(tab.locator("#pasted")).to_be_focused()


def test_a_search_takes_a_name_with_a_number_stray_punctuation_a_file_or_a_date(tab, server):
    later = RIGHT.replace("#7001", "#7003").replace("03/14", "03/15").replace("east", "Fri")
    choose_files(tab, server, friday=SAMPLE, saturday=later)
    for typed, numbers in {
        "north #7002": [7002],
        "7002,": [7002],
        "Hand 7001 north": [7001],
        "(7002)": [7002],
        "friday.txt": [7002, 7001],
        "saturday north": [7003],
        "fri": [7003],  # a player comes before a file
        "2026-03-14": [7002, 7001],
    }.items():
        expect_found(tab, "nobody")
        expect_found(tab, typed, *numbers)


def test_hands_with_one_number_are_told_apart_by_date_and_file(tab, server):
    days = {"monday": "03/16", "tuesday": "03/17"}
    nights = {
        name: RIGHT.replace("#7001", "#44").replace("03/14", day).replace("east", f"{name[0]}x")
        for name, day in days.items()
    }
    choose_files(tab, server, **nights)
    lines = ["2026-03-16 20:05 · monday.txt", "2026-03-17 20:05 · tuesday.txt"]
    expect(tab.locator(".provenance")).to_have_text(lines)
    tab.fill("#search", "tuesday #44")
    expect(tab.locator(".provenance")).to_have_text(lines[1:])


def test_a_hand_with_no_number_is_not_listed_above_a_wrongly_paid_one(tab, server):
    unnumbered = """variant = 'PO'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [50, 50]
actions = ['d dh p1 ????????', 'd dh p2 ????????', 'p2 f']
finishing_stacks = [51, 49]
"""
    choose_files(tab, server, a=unnumbered, b=WRONG)
    expect(tab.locator(".finding .title")).to_have_text(["Hand 7002", "The hand at line 1"])
    expect(tab.locator(".finding .tag")).to_have_text(["Paid wrongly", "Paid right"])
