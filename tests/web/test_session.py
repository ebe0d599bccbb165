"""The audit's totals, its chart, and what it saves for a spreadsheet."""

import csv
from decimal import Decimal
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.histories import WRITERS
from tests.support.pages import SAMPLE, choose_files, press


def saved(tab, button):
    with tab.expect_download() as download:
        press(tab, button)
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_totals_over_several_files_are_the_services_over_one(tab, server, client):
    random, files = Random(24), {}
    for name in ("pokerstars", "bovada", "winamax"):
        hands = [WRITERS[name].play(random) for _ in range(25)]
        files |= {name: WRITERS[name].file(hands), f"{name}_part": WRITERS[name].file(hands[:9])}
    choose_files(tab, server, **files)
    expect(tab.locator("#findings h2")).to_have_text("75 hands")
    press(tab, "Players")
    rows = saved(tab, "Save totals as CSV")
    found = {(row["player"].removeprefix("'"), row["currency"]): row for row in rows}

    totals = client.post("/v1/audit?players=true", data="".join(files.values())).json["players"]
    assert len(rows) == len(totals) > 20
    for total in totals:
        row = found[total["player"], total["currency"]]
        for name in ("hands", "showdowns", "scoops", "quartered", "all_ins"):
            assert int(row[name]) == total[name]
        for name in ("net", "expected_net", "rake"):
            assert float(Decimal(row[name]) * 100) == pytest.approx(total[name], abs=0.5001)
    press(tab, f"Show all {len(totals)} players")
    expect(tab.locator(".totals tbody tr")).to_have_count(len(totals))


def test_a_players_chart_has_both_lines_and_is_told_in_words_and_a_table(tab, server):
    right, wrong = SAMPLE.split("\n\n")
    street = wrong[wrong.index("south: bets") : wrong.index("*** TURN")]
    all_in = (
        wrong.replace(street, "south: bets $6 and is all-in\nnorth: calls $6\n")
        .replace("south ($101.50", "south ($9")
        .replace("south: checks\nnorth: checks\n", "")
        .replace("north collected $9", "north collected $13.50")
        .replace("south collected $9", "south collected $4.50")
    )
    choose_files(tab, server, a=right, b=all_in)
    press(tab, "Players")
    tab.select_option("#charted", label="south")
    caption = "south is -$3.00 after 2 hands, having been between -$3.00 and +$1.50. With 1 all-in"
    expect(tab.locator(".chart figcaption")).to_contain_text(caption.replace("-$", "\u2212$"))
    expect(tab.locator("polyline.net")).to_have_attribute("points", "0,33.33 1,0.00 2,100.00")
    assert tab.get_attribute("polyline.expected", "points").startswith("0,33.33 1,0.00 2,")
    tab.get_by_text("The chart as a table").click()
    expect(tab.locator(".steps td:nth-child(3)")).to_have_text(["+$1.50", "\u2212$3.00"])
    assert tab.locator(".steps td").last.inner_text() != "\u2212$3.00"


@pytest.mark.parametrize(
    ("name", "cell"),
    [('Åsa, "A"', 'Åsa, "A"'), ("=1+1;@A1", "'=1+1;'@A1"), ("007", "'007"), ("Dec 25", "'Dec 25")],
)
def test_a_name_stays_text_in_a_spreadsheet(tab, server, name, cell):
    choose_files(tab, server, hands=SAMPLE.replace("north", name))
    press(tab, "1 paid wrongly")
    first, second, _ = saved(tab, "Save as CSV")
    wanted = {"hand": "#7002", "player": cell, "paid": "9.00", "owed": "13.50"}
    assert {column: first[column] for column in wanted} == wanted
    assert second["net"] == "-0.50"
