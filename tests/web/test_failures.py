"""A service that is busy or fails loses no work, and is never taken for a verdict."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.gateway import gateway
from tests.support.pages import RIGHT, SAMPLE, choose_files, press, submit, type_hand
from tests.support.servers import running


def refuse(page, status, times=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    page.route("**/v1/**", lambda route: route.fulfill(status=status, headers=headers), times=times)


def test_200_small_files_are_all_audited_behind_our_nginx(tab, program):
    statuses = []
    tab.on("response", lambda response: statuses.append(response.status))
    # A small burst, so that even a slow machine meets the limit.
    limit = [("rate=10r/s", "rate=20r/s"), ("burst=50", "burst=20")]
    with running("--workers", "1", "--trust-proxy") as replica:
        with gateway(program("nginx"), replica.port, replica.port, limit) as port:
            tab.goto(f"http://127.0.0.1:{port}/poker/#audit")
            texts = [RIGHT.replace("#7001", f"#{n}").encode() for n in range(200)]
            files = [
                {"name": f"{n}.txt", "mimeType": "text/plain", "buffer": text}
                for n, text in enumerate(texts)
            ]
            tab.set_input_files("#files", files)
            expect(tab.locator("#busy")).to_contain_text("busy. Trying again in 1 second")
            expect(tab.locator("#findings .waiting")).to_contain_text("of 200 files")
            expect(tab.locator("#findings h2")).to_have_text("200 hands", timeout=90_000)
    assert 429 in statuses
    expect(tab.locator(".refused")).to_have_count(0)


@pytest.mark.parametrize("status", [429, 503])
def test_a_request_is_sent_again_after_the_pause_that_is_asked_for(page, status):
    page.clock.install()
    refuse(page, status, times=1, Retry_After="30")
    page.fill("#pot", "40")
    submit(page)
    expect(page.locator("#busy")).to_have_text(re.compile(r"Trying again in (30|2\d) seconds"))
    page.clock.run_for(30_000)
    expect(page.locator("#result:not(.stale) .payout")).to_have_text(["30 chips", "10 chips"])


@pytest.mark.parametrize(
    ("status", "headers", "words"),
    [
        (429, {"Retry_After": "3600"}, "The service is busy."),
        (503, {}, "The service is busy."),
        (502, {}, "failed, with status 502"),
        (403, {}, "was refused, with status 403"),
    ],
)
def test_a_failure_is_named_and_erases_no_payout(page, status, headers, words):
    refuse(page, status, **headers)
    for act in ("Settle", "Copy as curl"):
        press(page, act)
        expect(page.locator("#notice")).to_contain_text(words)
        expect(page.locator("#result:not(.stale) .payout")).to_have_text(["90 chips", "30 chips"])
        press(page, "Dismiss")


def test_payouts_outlast_a_visit_to_another_view_but_not_a_change_of_hand(page):
    refuse(page, 502)
    page.click("#show-audit")
    page.click("#show-check")
    expect(page.locator("#notice")).to_be_visible()
    expect(page.locator("#result:not(.stale) .payout")).to_have_count(2)
    page.fill("#pot", "40")
    submit(page)
    expect(page.locator("#result.stale")).to_be_visible()
    press(page, "Scoop")
    expect(page.locator("#result")).to_be_empty()


def test_findings_outlast_a_failed_audit_of_the_same_files_only(tab, server):
    choose_files(tab, server, tonight=SAMPLE)
    expect(tab.locator("#findings h2")).to_have_text("2 hands")
    refuse(tab, 502)
    press(tab, "Audit")
    expect(tab.locator("#notice")).to_contain_text("from the last audit of the same hands")
    expect(tab.locator("#findings h2")).to_have_text("2 hands")
    choose_files(tab, server, other=RIGHT)
    expect(tab.locator("#findings h2")).to_have_text("Nothing was audited")
    expect(tab.locator(".refused")).to_contain_text("other.txt: The request failed")


@pytest.mark.parametrize("game", ["omaha-hi-lo", "omaha"])
def test_a_lone_hand_says_when_its_second_request_fails(page, game):
    def fail_against_a_range(route):
        return route.abort() if "range" in route.request.post_data else route.continue_()

    page.route("**/v1/equity", fail_against_a_range)
    page.select_option("#game", game)
    type_hand(page, "4c 7d 8h", "As 2s Qd Jd", "")
    expect(page.locator(".failed")).to_contain_text("could not be worked out. The service did not")
