import json
import re
from random import Random

import pytest

from service.histories.formats.ohh import FORMAT
from tests.support.histories import play
from tests.support.histories.structured import as_ohh

PHH = {
    "variant": "FO/8",
    "antes": [0, 0, 0],
    "blinds_or_straddles": [10, 20, 0],
    "starting_stacks": [60, 60, 60],
    "actions": "d dh p1 As4sKc9h, d dh p2 Ah4hQc7c, d dh p3 ????????, p3 f # gg, p1 cbr 60, p2 cc, "
    "p1 sm -, p2 sm Ah4hQc7c, d db 2c3d8s, d db Kh, d db Td",
    "finishing_stacks": [90, 30, 60],
}
UNKNOWN = [float("inf")] * 3


def phh(more_actions="", **changes):
    fields = {key: value for key, value in (PHH | changes).items() if value is not None}
    fields["actions"] = (fields["actions"] + more_actions).split(", ")
    return "".join(f"{key} = {value!r}\n" for key, value in fields.items())


@pytest.mark.parametrize(
    ("text", "reason", "rake"),
    [
        (phh(), None, 0),
        (phh(finishing_stacks=[87, 29, 60]), None, 4),
        (phh(finishing_stacks=[45, 15, 60]), "unbalanced", 0),
        (phh(finishing_stacks=[91, 30, 60]), "unbalanced", 0),
        (phh(finishing_stacks=None), "no_result", None),
        (phh(finishing_stacks=None, winnings=[0, 0, 0]), "no_result", None),
        (phh(starting_stacks=UNKNOWN, finishing_stacks=UNKNOWN, winnings=[87, 29, 0]), None, 4),
        (phh(antes=[0, 0, 4], finishing_stacks=[93, 31, 56]), None, 0),
        (phh(blinds_or_straddles=[10, 20, -20], finishing_stacks=[105, 35, 40]), None, 0),
        (phh(", d db 2d3c8d, d db Qh, d db Qd", finishing_stacks=[60, 60, 60]), None, 0),
        (phh(seats=[4, 9, 2]), None, 0),
        (phh(", p1 pb"), "unreadable", None),
        (phh(antes=[0]), "unreadable", None),
        (phh(variant="NT"), "unreadable", None),
        (re.sub("Kc9h|Qc7c|(?<= )[?]{4}", "", phh(variant="NT")), "not_omaha", 0),
        (phh(variant="F7S"), "not_omaha", None),
    ],
)
def test_phh(audit, text, reason, rake):
    [found] = audit(text)
    assert (found.reason, found.rake) == (reason, rake), found.detail


def test_a_variant_that_is_typed_otherwise_is_not_taken_for_another_game(audit):
    typed = [phh(variant=variant) for variant in ("FO/8", "fo/8", "", "F7S")]
    findings = audit("".join(f"[{n}]\n{text}" for n, text in enumerate(typed, 1)))
    assert [found.verdict for found in findings] == ["agrees", "agrees", "unknown", "skipped"]


def test_phh_files_may_be_joined_and_a_bad_action_is_named(audit):
    first, second = audit(phh() + phh(", p9 f"))
    assert (first.verdict, second.line) == ("agrees", 7)
    assert second.detail.startswith("Line 11 cannot be read")


def act(player, action, amount=0, **more):
    return {"player_id": player, "action": action, "amount": amount, **more}


def ohh(*actions, streets=(), wins=(9, 3), **pot):
    opening = [act(0, "Post SB", 1), act(1, "Post BB", 2), act(0, "Raise", 5), act(1, "Call", 4)]
    holes = [["As", "4s", "Kc", "9h"], ["Ah", "4h", "Qc", "7c"]]
    shows = [act(n, "Shows Cards", cards=hole) for n, hole in enumerate(holes)]
    board = [("Flop", ["2c", "3d", "8s"]), ("Turn", ["Kh"]), ("River", ["Td"]), *streets]
    paid = [{"player_id": n, "win_amount": won} for n, won in enumerate(wins)]
    hand = {
        "game_type": "OmahaHiLo",
        "players": [{"id": n, "seat": n + 5, "name": "same"} for n in range(2)],
        "rounds": [
            {"street": "Preflop", "cards": "", "actions": [*opening, *actions]},
            {"street": "Showdown", "actions": shows},
            *({"street": street, "cards": cards} for street, cards in board),
        ],
        "pots": [{"amount": 12, "rake": None, "player_wins": paid, **pot}],
    }
    return json.dumps({"ohh": hand})


@pytest.mark.parametrize(
    ("text", "reason", "rake"),
    [
        (ohh(), None, 0),
        (ohh(wins=(6, 2), rake=3, jackpot=1), None, 400),
        (ohh(wins=(6, 2)), "unbalanced", 0),
        (ohh(wins=(9.000000000000002, 3)), None, 0),
        (ohh(wins=()), "no_result", None),
        (ohh(act(None, "Add to Pot", 4), wins=(12, 4), amount=16), None, 0),
        (ohh(act(1, "Post Dead", 4), wins=(12, 4), amount=16), None, 0),
        (ohh(act(1, "Added Chips", 50)), None, 0),
        (ohh(act(1, "Fold"), wins=(12, 0)), None, 0),
        (ohh(streets=[("Turn", ["Qh"]), ("River", ["Qd"])], wins=(6, 6)), None, 0),
        (ohh(act(1, "Payout", 4)), "unreadable", None),
        (ohh(act(7, "Call", 4)), "unreadable", None),
        (ohh().replace("OmahaHiLo", "Holdem"), "unreadable", None),
        (ohh().replace("OmahaHiLo", "Stud"), "not_omaha", None),
    ],
)
def test_ohh(audit, text, reason, rake):
    [found] = audit(text)
    assert (found.reason, found.rake) == (reason, rake), found.detail


def test_ohh_hands_may_be_one_a_line_or_in_a_list(audit):
    assert [found.line for found in audit(f"{ohh()}\n{ohh()}\n")] == [1, 2]
    assert [found.verdict for found in audit(f"[{ohh()}, {ohh()}]")] == ["agrees"] * 2


def test_an_unknown_ohh_action_is_named_with_its_line(audit):
    [found] = audit(ohh(act(1, "Payout", 4)).replace('"action": "Payout"', '\n"action": "Payout"'))
    assert found.detail.startswith("""Line 2 cannot be read: '"action": "Payout\"""")


def test_ohh_hands_are_never_longer_than_their_file():
    lines = ['{"ohh": {"', *["\n", '"ohh":\n'] * 1000]
    assert sum(len(hand_text.lines) for hand_text in FORMAT.split(enumerate(lines, 1))) < 3 * len(
        lines
    )


@pytest.mark.parametrize(("after", "verdict"), [([81, 27], "agrees"), ([80, 27], "differs")])
def test_a_rake_that_is_not_stated_is_at_most_a_tenth(audit, after, verdict):
    [found] = audit(phh(finishing_stacks=[*after, 60]))
    assert found.verdict == verdict


def test_a_large_phh_hand_is_not_parsed(audit):
    [found] = audit(phh() + "".join(f"[k{n}.a.b.c]\n" for n in range(4000)))
    assert (found.verdict, "over 32 KiB" in found.detail) == ("unknown", True)


def test_half_cents_are_rounding(audit):
    [found] = audit(phh(antes=[0, 0, 0.01], finishing_stacks=[90.0075, 30.0025, 59.99]))
    assert (found.verdict, "fractions of a cent" in found.detail) == ("rounding", True)


def test_six_flop_cards_are_a_double_board(audit):
    actions = PHH["actions"].partition(", d db")[0] + ", d db 2c3d8sQhQdJs, d db KhJh, d db Td9d"
    [found] = audit(phh(actions=actions, finishing_stacks=[45, 75, 60]))
    assert (found.verdict, len(found.showdown.boards)) == ("agrees", 2)


@pytest.mark.parametrize(
    "text",
    [
        ohh(wins=(9.000000953674316, 2.999999761581421)),
        ohh(act(None, "Added To Pot", 4), wins=(12, 4), amount=16),
        ohh().replace('"Raise", "amount": 5', '"Raise", "amount": 6'),
        ohh().replace("OmahaHiLo", "Omaha Hi-Lo"),
        re.sub(r": (\d+)", r': "\1"', ohh()),
        re.sub(r": (\d+)", r": \1.0", ohh()),
        ohh()
        .replace('"Shows Cards"', '"Sits Down"')
        .replace('"seat": 5', '"seat": 5, "cards": "As4sKc9h"')
        .replace('"seat": 6', '"seat": 6, "cards": "Ah4hQc7c"'),
    ],
    ids=[
        "32-bit floats",
        "Added To Pot",
        "raise to",
        "another name",
        "quoted numbers",
        "whole floats",
        "holes by the players",
    ],
)
def test_what_writers_of_ohh_really_write(audit, text):
    [found] = audit(text)
    assert (found.verdict, found.payouts[0].paid >= 900) == ("agrees", True), found.detail


def test_an_action_that_is_not_understood_is_no_fault_in_the_betting(audit):
    played = play(Random(1), players=(6, 6), folds=9)
    [found] = audit(as_ohh(played).replace('"Fold"', '"Passes"'))
    assert (found.betting, found.irregularities) == ("unchecked", [])


@pytest.mark.parametrize(
    "won", [1, 2, 3], ids=["the small blind", "both halves", "with the refund"]
)
def test_a_walk_however_its_pot_is_counted(audit, won):
    hand = json.loads(ohh(wins=(0, won), amount=won))
    moves = [act(0, "Post SB", 1), act(1, "Post BB", 2), act(0, "Fold")]
    hand["ohh"]["rounds"] = [{"street": "Preflop", "actions": moves}]
    [found] = audit(json.dumps(hand))
    assert (found.verdict, [each.net for each in found.players]) == ("agrees", [-100, 100])


def test_phh_may_be_pasted_in_a_code_fence(audit):
    assert [found.verdict for found in audit(f"```toml\n{phh()}```\n")] == ["agrees"]


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [({}, "agrees"), ({"low_remainder": "high"}, "agrees"), ({"odd_chips": "reverse"}, "rounding")],
)
def test_a_history_that_states_a_rule_is_judged_by_that_rule_alone(audit, rules, verdict):
    random = Random(1)
    while True:  # for a tie for high with an odd chip, and no low
        played = play(random, rake_cap=0)
        [first, *others] = [award for pot in played.pots for award in pot.awards]
        if [(each.side, first.amount - each.amount) for each in others] == [("high", 1)]:
            break
    history = json.loads(as_ohh(played))
    history["ohh"]["omaha_hilo"] = rules
    assert [found.verdict for found in audit(json.dumps(history))] == [verdict]


def test_an_adjustment_is_in_the_net_and_outside_the_pot(audit):
    history = json.loads(as_ohh(play(Random(1))))
    [before] = audit(json.dumps(history))
    adjustment = {"player_id": history["ohh"]["players"][0]["id"], "action": "Player Adjustment"}
    history["ohh"]["rounds"][-1]["actions"].append(adjustment | {"amount": -1.5})
    [after] = audit(json.dumps(history))
    assert (after.verdict, after.players[0].net) == ("agrees", before.players[0].net - 150)


@pytest.mark.parametrize(("paid", "verdict"), [((100, 50), "rounding"), ((90, 60), "differs")])
def test_the_manuals_example_of_rounding(audit, paid, verdict):
    actions = "d dh p1 AsKsQh9h, d dh p2 AdKdQc9c, d dh p3 ????????, p3 f, p1 cc, p2 cc, "
    actions += "d db 2c3dJs, d db Kh, d db Td, p1 sm -, p2 sm -"
    stakes = {"antes": [0, 0, 50], "blinds_or_straddles": [50, 50, 0], "starting_stacks": [50] * 3}
    [found] = audit(phh(actions=actions, finishing_stacks=[*paid, 0], **stakes))
    assert (found.verdict, [payout.owed for payout in found.payouts]) == (verdict, [75, 75])
