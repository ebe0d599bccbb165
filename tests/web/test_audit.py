"""The audit: what is read, and finding a hand in it."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.histories import WRITERS, play
from tests.support.pages import (
    OVERBET,
    RIGHT,
    SAMPLE,
    WRONG,
    choose_files,
    paste_history,
    press,
    submit,
)
from tests.support.pokerstars_cases import CASES, changed

DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "<b>hands.txt"));
  dataTransfer.items.add(new File(["milk"], "notes.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def cases(*names):
    return "".join(changed(CASES[name][0]).replace("#9:", f"#{n}:") for n, name in enumerate(names))


def many(count):
    """Hands numbered from 1. Every tenth is paid wrongly, and each has a player of its own."""
    hands = [
        (RIGHT if n % 10 else WRONG).replace("east", f"guest{n}x") for n in range(1, count + 1)
    ]
    return "\n\n".join(
        hand.replace("#7001", f"#{n}").replace("#7002", f"#{n}") for n, hand in enumerate(hands, 1)
    )


def test_a_wrong_hand_comes_first_and_opens_into_its_detail(tab, server):
    paste_history(tab, server, SAMPLE.replace("north", "<img src=x>"))
    expect(tab.locator(".counts button")).to_have_text(["1 paid wrongly", "1 paid right"])
    expect(tab.locator(".finding .title")).to_have_text(["Hand 7002", "Hand 7001"])
    tab.click(".finding summary")
    expect(tab.locator(".off td")).to_have_text(
        ["$9.00", "$13.50", "$0.00", "$9.00", "$4.50", "$0.00"]
    )
    expect(tab.locator(".finding .card")).to_have_count(5 + 4 + 4)
    expect(tab.locator(".finding .why")).to_contain_text("13.50 to <img src=x>")
    expect(tab.locator("img")).to_have_count(0)
    tab.reload()
    assert "7002" in tab.input_value("#pasted")


def test_a_hand_opens_in_the_checker_in_its_money_and_is_labelled_until_it_is_changed(tab, server):
    paste_history(tab, server, WRONG)
    tab.get_by_role("link", name="Open in the checker").click()
    expect(tab.locator(".payout")).to_have_text(["$13.50", "$0.00", "$4.50"])
    expect(tab.locator(".origin h2")).to_have_text("Hand 7002, from the audit: paid wrongly.")
    expect(tab.locator(".origin p").first).to_have_text("north was paid $9.00 and is owed $13.50.")
    tab.fill("#hole-1", "As 5s Kc 9h")
    expect(tab.locator(".origin")).to_have_count(0)
    submit(tab)
    expect(tab.locator(".payout")).to_have_text(["$9.00", "$0.00", "$9.00"])
    assert "audit" not in tab.inner_text("#check") + tab.url


def test_any_hand_that_agrees_gives_the_same_payouts_in_the_checker(tab, server):
    names = ["house money", "a missed blind", "run twice, in short", "an odd cent by a house rule"]
    names += ["the site's spread of the rake", "half a show"]
    paste_history(tab, server, cases(*names))
    expect(tab.locator(".finding")).to_have_count(len(names))
    for finding in tab.locator(".finding").all():
        finding.locator("summary").click()
        expect(finding.locator(".why")).to_be_visible()
        owed = finding.locator("td:nth-child(3)").all_inner_texts()
        finding.get_by_role("link").click()
        expect(tab.locator(".winners span")).to_contain_text(
            [f" gets {amount}" for amount in owed if amount != "$0.00"]
        )
        tab.go_back()


def test_one_hand_that_was_paid_right_is_shown_at_once_with_its_why(tab, server):
    paste_history(tab, server, RIGHT)
    expect(tab.locator(".finding .tag")).to_have_text("Paid right")
    expect(tab.locator(".why")).to_contain_text("2.50 to south")
    expect(tab.locator(".why")).to_be_visible()


def test_each_count_filters_and_says_what_its_hands_are(tab, server):
    choose_files(tab, server, odd=cases("a cash-out", "a card twice"), over=OVERBET)
    for count, words in (
        ("1 cannot have been dealt", "As appears twice"),
        ("1 with a cash-out", "cashed out for $9.00"),
    ):
        press(tab, count)
        expect(tab.locator(".finding")).to_contain_text([words])
    press(tab, "0 paid wrongly")
    expect(tab.locator(".hands")).to_contain_text("No hand matches.")
    press(tab, "Show 3 other hands")
    tab.fill("#search", "#7001")
    expect(tab.locator(".irregularity")).to_contain_text("the pot limit is $3.50")
    expect(tab.locator(".finding")).to_contain_text("Read as the PokerStars layout")


def test_a_finding_is_copied_as_text(tab, server):
    paste_history(tab, server, WRONG)
    press(tab, "Copy as text")
    expect(tab.locator("#copied")).to_be_visible()
    lines = tab.input_value("#copied").splitlines()
    assert lines[:2] == ["Hand 7002: paid wrongly", "In the pasted text, line 1."]
    assert {"Seat 1, north: As 4s Kc 9h", "south was paid $9.00 and is owed $4.50."} < set(lines)
    assert lines[-1].endswith("= $18.50.")


def test_audit_reads_what_was_given_last_and_says_what_that_was(tab, server):
    paste_history(tab, server, RIGHT)
    expect(tab.locator(".whence")).to_have_text("From the pasted text.")
    choose_files(tab, server, tonight=WRONG)
    with tab.expect_response("**/v1/audit*"):
        press(tab, "Audit")
    expect(tab.locator(".whence")).to_have_text("From tonight.txt.")
    expect(tab.locator(".counts")).to_contain_text("1 paid wrongly")
    tab.fill("#pasted", SAMPLE)
    press(tab, "Audit")
    expect(tab.locator(".whence")).to_have_text("From the pasted text.")


def test_dropped_files_are_audited_and_one_that_is_no_history_is_named(tab, server):
    tab.goto(f"{server.url}/#audit")
    tab.evaluate(DROP, SAMPLE)
    expect(tab.locator(".whence")).to_have_text("From <b>hands.txt.")
    expect(tab.locator("#findings .error")).to_contain_text("notes.txt: No hand history was found")


def test_a_dropped_folder_is_read_with_repeats_once_and_refusals_in_one_note(tab, server, tmp_path):
    folder = tmp_path / "hands"
    (folder / "old").mkdir(parents=True)
    files = {"a.txt": SAMPLE, "old/b.txt": WRONG, ".DS_Store": "x"}
    for name, text in (files | {f"note{n}.txt": "milk" for n in range(110)}).items():
        (folder / name).write_text(text)
    tab.goto(f"{server.url}/#audit")
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    mouse = tab.context.new_cdp_session(tab)
    for kind in ("dragEnter", "dragOver", "drop"):
        mouse.send("Input.dispatchDragEvent", {"type": kind, "x": 800, "y": 300, "data": data})
    expect(tab.locator("#findings h2")).to_have_text("2 hands")
    expect(tab.locator(".whence")).to_contain_text("hands/a.txt, hands/old/b.txt.")
    expect(tab.locator(".whence")).to_contain_text("1 repeat left out")
    expect(tab.locator(".refused b")).to_have_text("110 files were not audited")
    expect(tab.locator(".refused p")).to_have_count(1)


def test_a_file_that_has_gone_is_not_blamed_on_the_service(tab, server, tmp_path):
    (file := tmp_path / "gone.txt").write_text(SAMPLE)
    tab.goto(f"{server.url}/#audit")
    tab.set_input_files("#files", file)
    expect(tab.locator("#findings h2")).to_have_text("2 hands")
    file.unlink()
    press(tab, "Audit")
    expect(tab.locator(".refused")).to_contain_text("gone.txt: The browser cannot read it.")


def test_thousands_of_hands_are_searched_and_paged_and_back_keeps_the_place(tab, server):
    choose_files(tab, server, many=many(5000))
    expect(tab.locator("#findings h2")).to_have_text("5,000 hands", timeout=60_000)
    for typed, first, count in (("261", 261, "15 hands"), ("GUEST4321X", 4321, "1 hand")):
        tab.fill("#search", typed)
        expect(tab.locator(".finding .title").first).to_have_text(f"Hand {first}")
        expect(tab.locator(".listed")).to_have_text(count)

    tab.fill("#search", "")
    press(tab, "500 paid wrongly")
    press(tab, "Next")
    expect(tab.locator(".pager")).to_contain_text("26 to 50 of 500")
    expect(tab.locator(".finding").first).to_be_in_viewport()
    finding = tab.locator(".finding").nth(20)
    finding.locator("summary").click()
    expect(finding.locator(".why")).to_be_visible()
    finding.get_by_role("link").click()
    expect(tab.locator(".origin")).to_contain_text("Hand 460")
    tab.go_back()
    expect(finding.get_by_role("link")).to_be_focused()
    expect(finding.get_by_role("link")).to_be_in_viewport()


@pytest.mark.parametrize("seats", ["312", "321"])
def test_each_player_has_their_own_cards_however_the_seats_are_listed(tab, server, seats):
    hands = (play(Random(n), players=(3, 3), folds=0, rake_cap=0) for n in range(9))
    played = next(hand for hand in hands if len(hand.showing) == 3)
    for player, seat in zip(played.hand["players"], seats, strict=True):
        player["seat"] = seat
    paste_history(tab, server, WRITERS["bovada"].write(played))
    for player in played.hand["players"]:
        row = tab.locator(".payouts tr", has_text=f"Seat {player['seat']}: ")
        ranks = [re.compile(f"^{card[0].replace('T', '10')}") for card in player["hole"]]
        expect(row.locator(".card")).to_have_text(ranks)


def test_a_hands_line_names_its_fault_and_only_otherwise_its_winner(tab, server):
    unbalanced = RIGHT.replace("#7001", "#3").replace("collected $2.50", "collected $2.75")
    over = OVERBET.replace("#7001", "#4")
    choose_files(tab, server, night="\n\n".join([SAMPLE, unbalanced, over]))
    expect(tab.locator(".finding > summary .hint")).to_contain_text(
        ["north is $4.50 short.", "was paid out", "the pot limit is", "south +$1.50"]
    )


def test_why_each_file_was_refused_is_in_sight(tab, server):
    choose_files(tab, server, night=SAMPLE, notes="milk", nothing="")
    reasons = tab.locator(".refused .error:visible")
    expect(reasons.filter(has_text="notes.txt")).to_contain_text("No hand history was found")
    expect(reasons.filter(has_text="nothing.txt")).to_have_count(1)


def test_the_sample_takes_the_place_of_the_chosen_file(tab, server):
    choose_files(tab, server, tonight=WRONG)
    press(tab, "Try a sample")
    expect(tab.locator("#chosen")).to_have_text("Chosen: the sample")
    with tab.expect_response("**/v1/audit*"):
        press(tab, "Audit")
    expect(tab.locator(".whence")).to_have_text("From the sample.")


def test_a_number_is_found_among_the_marks_around_it(tab, server):
    choose_files(tab, server, many=many(450))
    for typed in ("#44,", "(#44)", "#44.", "Hand 44,", "see hand #44, please", "Hand #44:"):
        tab.fill("#search", typed)
        expect(tab.locator(".finding .title")).to_have_text(["Hand 44"])
        tab.fill("#search", "")


@pytest.mark.parametrize("name", WRITERS)
def test_a_line_with_a_hands_number_is_found_as_it_is_pasted_from_any_format(
    tab, server, client, name
):
    random = Random(5)
    text = WRITERS[name].file([WRITERS[name].play(random) for _ in range(12)])
    hand = client.post("/v1/audit?text=true", data=text).json["hands"][7]
    header = next(line["text"] for line in hand["text"] if hand["hand"] in line["text"])
    choose_files(tab, server, night=text)
    tab.fill("#search", header)
    expect(tab.locator(".finding .title")).to_have_text([f"Hand {hand['hand']}"])


def test_the_checker_says_how_much_of_an_audited_payout_is_a_returned_bet(tab, server):
    paste_history(tab, server, RIGHT)
    tab.get_by_role("link", name="Open in the checker").click()
    expect(tab.locator(".origin")).to_contain_text("south was paid $2.50, as owed.")
    expect(tab.locator(".winners")).to_have_text(
        "south gets $4.50, of which $2.00 is a returned bet"
    )


def test_a_file_that_the_service_would_refuse_is_told_the_limit(tab, server, client):
    largest = RIGHT.ljust(8 * 2**20, "\n")
    assert client.post("/v1/audit", data=largest + "\n").status_code == 413
    choose_files(tab, server, fits=largest, over=largest + "\n")
    expect(tab.locator(".whence")).to_have_text("From fits.txt.", timeout=60_000)
    expect(tab.locator(".refused")).to_contain_text("over.txt: It is over the limit of 8 MiB.")


def test_a_file_that_ends_in_the_middle_of_a_hand_says_so_in_its_line(tab, server):
    paste_history(tab, server, "\n".join(SAMPLE.splitlines()[:44]))
    expect(tab.locator(".finding .fault")).to_contain_text("The file may end in the middle")
