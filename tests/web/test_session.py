"""The audit's totals, its chart, and what it saves for a spreadsheet."""

import csv
import re
from decimal import Decimal
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.histories import WRITERS
from tests.support.pages import RIGHT, SAMPLE, WRONG, choose_files, press


def saved(tab, button):
    with tab.expect_download() as download:
        press(tab, button)
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def in_holdem(hand):
    """A hand that was won without a showdown, as one of hold'em."""
    return hand.replace("Omaha Hi/Lo Pot Limit", "Hold'em No Limit")


def several_nights(*, has_holdem):
    random, files = Random(24), {}
    for name in ("pokerstars", "bovada", "winamax"):
        hands = [WRITERS[name].play(random) for _ in range(25)]
        files |= {name: WRITERS[name].file(hands), f"{name}_part": WRITERS[name].file(hands[:9])}
    if has_holdem:
        files["mixed"] = f"\n\n{in_holdem(RIGHT).replace('east', 'guest')}\n\n{WRONG}"
    return files


@pytest.mark.parametrize("game", ["", "omaha_"])
def test_totals_over_several_files_are_the_services_over_one(tab, server, client, game):
    files = several_nights(has_holdem=bool(game))
    choose_files(tab, server, **files)
    expect(tab.locator("#findings h2")).to_have_text("77 hands" if game else "75 hands")
    press(tab, "Players")
    rows = saved(tab, "Save totals as CSV")
    found = {(row["player"].removeprefix("'"), row["money"]): row for row in rows}

    totals = client.post("/v1/audit?players=true", data="".join(files.values())).json["players"]
    assert len(rows) == len(totals) > 20
    for total in totals:
        row = found[total["player"], total["currency"]]
        amounts = {"net": total["net"], "expected": total["expected_net"], "rake": total["rake"]}
        counts = {game + n: total[n] for n in ("showdowns", "scoops", "quartered", "all_ins")}
        if total["omaha_hands"]:
            amounts[f"{game}luck"] = total["net"] - total["expected_net"]
        else:
            counts = dict.fromkeys([*counts, "omaha_luck"], "-")
        for name, wanted in (counts | {"hands": total["hands"]}).items():
            assert row[name] == str(wanted)
        for name, wanted in amounts.items():
            assert float(Decimal(row[name]) * 100) == pytest.approx(wanted, abs=0.5001)
    while (more := tab.get_by_role("button", name="Show all")).count():
        more.first.click()
    expect(tab.locator(".totals tbody tr")).to_have_count(len(totals))


def test_in_a_mixed_night_luck_and_showdowns_are_said_to_be_omahas(tab, server):
    choose_files(tab, server, a=in_holdem(RIGHT).replace("south", "guest"), b=WRONG)
    press(tab, "Players")
    expect(tab.locator(".totals thead th", has_text="Omaha")).to_have_count(5)
    dash = "\u2013"
    expect(tab.locator(".totals tr", has_text="guest").locator("td")).to_have_text(
        ["+$1.50", "+$1.50", dash, "1", "$0.00", dash, dash, dash, dash]
    )
    for player, words in (("guest", "only for Omaha"), ("north", "There was no Omaha all-in")):
        tab.select_option("#charted", label=player)
        expect(tab.locator(".chart figcaption")).to_contain_text(words)


def test_a_players_chart_has_both_lines_and_is_told_in_words_and_a_table(tab, server):
    street = WRONG[WRONG.index("south: bets") : WRONG.index("*** TURN")]
    all_in = (
        WRONG.replace(street, "south: bets $6 and is all-in\nnorth: calls $6\n")
        .replace("south ($101.50", "south ($9")
        .replace("south: checks\nnorth: checks\n", "")
        .replace("north collected $9", "north collected $13.50")
        .replace("south collected $9", "south collected $4.50")
    )
    choose_files(tab, server, a=RIGHT, b=all_in)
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


def test_the_winner_is_first_and_charted_and_the_totals_say_what_they_cover(tab, server):
    regulars = [
        RIGHT.replace("#7001", f"#{n}").replace("south", f"guest{n % 13}") for n in range(26)
    ]
    windfall = re.sub(r"\$([\d.]+)", lambda m: f"${Decimal(m[1]) * 10}", RIGHT)
    cut_off = WRONG[: WRONG.index("*** TURN")]
    hands = [*regulars, windfall.replace("south", "visitor"), cut_off]
    choose_files(tab, server, night="\n\n".join(hands))
    press(tab, "Players")
    expect(tab.locator(".totals tbody tr").first).to_contain_text("visitor+$15.00")
    expect(tab.locator(".chart figcaption")).to_contain_text("visitor is +$15.00 after 1 hand")
    expect(tab.locator(".covered")).to_contain_text("cover 27 of the 28 hands")


def test_the_chart_follows_the_hands_times_and_not_the_files_names(tab, server):
    choose_files(tab, server, a=WRONG, b=RIGHT)
    press(tab, "Players")
    tab.get_by_text("The chart as a table").click()
    expect(tab.locator(".steps tbody th")).to_have_text(["Hand 7001", "Hand 7002"])


def test_chips_and_money_are_apart_on_the_screen_and_in_the_same_columns_saved(tab, server):
    in_cents = re.sub(r"\$([\d.]+)", lambda m: str(int(Decimal(m[1]) * 100)), RIGHT)
    chips = in_cents.replace(" USD", "").replace("#7001", "#1")
    tournament = chips.replace("#1: ", "#2: Tournament #5, $1+$0.10 USD")
    choose_files(tab, server, a=SAMPLE, b=chips, c=tournament)
    press(tab, "Players")
    expect(tab.locator("#findings h3:visible")).to_have_text(
        ["In USD", "In chips", "In tournament chips"]
    )
    rows = saved(tab, "Save totals as CSV")
    heads = tab.locator(".totals").first.locator("thead th").all_text_contents()
    assert [name for name in rows[0] if name != "money"] == [
        head.lower().replace("-", "_") for head in heads
    ]
    assert [(row["money"], row["net"]) for row in rows if row["player"] == "south"] == [
        ("USD", "1.50"),
        ("chips", "150"),
        ("tournament chips", "150"),
    ]


@pytest.mark.parametrize("width", [360, 1280])
def test_no_player_is_hidden_in_a_box_when_names_wrap(tab, server, width):
    tab.set_viewport_size({"width": width, "height": 800})
    hands = [
        RIGHT.replace("#7001", f"#{n}").replace("south", f"A guest with a long name {n}")
        for n in range(10)
    ]
    choose_files(tab, server, night="\n\n".join(hands))
    press(tab, "Players")
    expect(tab.locator(".totals tbody tr")).to_have_count(12)
    box = tab.get_by_role("group", name="Totals in USD").bounding_box()
    last = tab.locator(".totals tbody tr").last.bounding_box()
    assert last["y"] + last["height"] <= box["y"] + box["height"] + 1
