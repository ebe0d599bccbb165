"""Audit a whole session, with two games, arrivals, changes of name and a wrong payout."""

from collections import Counter
from random import Random

import pytest

from service.histories.audit.finding import AuditOptions
from service.histories.summary import Summary
from tests.support.histories import WRITERS

HANDS, WRONGLY_PAID, RENAMED = 300, 100, 200
BUY_IN = 3000
ARRIVALS = {0: ["ann @ a1", "bob @ b2", "cy @ c3 [ME]"], 50: ["di @ d4"], 120: ["ed @ e5"]}


def session(writer, new_names):
    """Return the hands and each stack's change. The last hundred hands use `new_names`."""
    random, stacks, bought, hands = Random(1), {}, Counter(), []
    for number in range(HANDS):
        stacks |= dict.fromkeys(ARRIVALS.get(number, ()), 0)
        for name in [name for name in stacks if stacks[name] < 150]:
            stacks[name] += BUY_IN
            bought[name] += BUY_IN
        order = random.sample(list(stacks), len(stacks))
        called = {name: new_names.get(name, name) if number >= RENAMED else name for name in order}
        played = writer.play(random, seated=[(called[name], stacks[name]) for name in order])
        if number == WRONGLY_PAID:
            [(winner, won), *_] = played.winners
            other = next(name for name in played.won if name != winner)
            played = played._replace(won=played.won | {winner: 0, other: played.won[other] + won})
        for name in order:
            stacks[name] = played.seats[called[name]].stack + played.gets(called[name])
        hands.append(played.as_holdem() if number % 3 == 2 else played)
    return hands, {new_names.get(name, name): stacks[name] - bought[name] for name in stacks}


def summarize(findings):
    summary = Summary(AuditOptions(players=True))
    for finding in findings:
        summary.add(finding)
    return summary


@pytest.mark.slow
def test_every_hand_is_listed_once_and_each_total_is_the_change_in_a_stack(audit, writer):
    # Only Poker Now says that two names are one player's.
    hands, changes = session(
        writer, {"ann @ a1": "Annie @ a1"} if writer.format == "pokernow" else {}
    )
    findings = audit(writer.file(hands))
    summary = summarize(findings)
    assert [found.hand for found in findings] == [str(n) for n in range(1, HANDS + 1)]
    assert summary.verdicts == {"agrees": 199, "differs": 1, "skipped": 100}
    assert (summary.irregular, summary.leaderboard.hands) == (0, HANDS)
    if writer.format == "bovada":  # Bovada names the other players by their positions
        changes = {"[ME]": changes["cy @ c3 [ME]"]}
    assert {s.player: s.net * 100 // s.unit for s in summary.leaderboard.ranked()} == changes


@pytest.fixture(scope="module")
def log():
    """A log in which one player takes a new name, and another logs in and gets a new id."""
    writer = WRITERS["pokernow"]
    hands, changes = session(writer, {"ann @ a1": "Annie @ a1", "bob @ b2": "bob @ B9"})
    end = f"-- ending hand #{RENAMED} --"
    login = (
        '"The player ""bob @ B9"" changed the ID from b2 to B9 because authenticated login.",,\n'
    )
    return writer.file(hands).replace(end, login + end), changes


def test_a_poker_now_player_who_logs_in_stays_one_player(audit, log):
    text, changes = log
    assert {s.player: s.net for s in summarize(audit(text)).leaderboard.ranked()} == changes


@pytest.mark.parametrize(
    ("player", "hands"), [("DI", 250), ("D4", 250), ("di @ d4", 250), ("a1", 300), ("annie", 300)]
)
def test_a_poker_now_player_is_found_by_name_or_id_in_any_case(audit, log, player, hands):
    assert len(audit(log[0], player=player)) == hands


def test_the_latest_name_goes_by_the_time_whatever_the_order_of_the_files(audit):
    writer = WRITERS["pokernow"]
    earlier, later = (
        writer.write(writer.play(Random(1), seated=[(name, 500), ("bob @ b2", 500)]))
        for name in ("ann @ a1", "Annie @ a1")
    )
    findings = audit(later.replace("2026-01", "2026-02") + earlier, players=True)
    names = {each.player: each.hands for each in summarize(findings).leaderboard.ranked()}
    assert names == {"Annie @ a1": 2, "bob @ b2": 2}
