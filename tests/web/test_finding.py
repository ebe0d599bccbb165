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
