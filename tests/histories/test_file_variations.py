"""The ways in which sound files vary, and the ways in which they are cut off."""

import json
import re
from random import Random

import pytest

from service.histories.hand_text import TRUNCATION_NOTE
from tests.support.histories import WRITERS, play
from tests.support.pokerstars_cases import HAND, before_cards, changed, paying

THREE = [("ann", 900), ("bob", 700), ("cy", 500)]


def shuffled(random, value):
    if isinstance(value, list):
        return [shuffled(random, each) for each in value]
    if not isinstance(value, dict):
        return value
    return {key: shuffled(random, value[key]) for key in random.sample(list(value), len(value))}


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("before", ["", HAND, WRITERS["phh"].write(play(Random(1), rake_cap=0))])
def test_the_order_of_json_members_never_matters(audit, indent, before):
    random = Random(1)
    for _ in range(8):
        text = "".join(WRITERS["ohh"].write(play(random), n) for n in (1, 2))
        hands = [
            json.loads(each) | {"id": "7", "tags": {"a": 1}} for each in text.split("\n\n")[:2]
        ]
        mixed = "\n".join(json.dumps(shuffled(random, hand), indent=indent) for hand in hands)
        expected, found = audit(before + text), audit(before + mixed)
        assert [(f.verdict, f.players) for f in found] == [(f.verdict, f.players) for f in expected]
        assert {each.verdict for each in found} == {"agrees"}


def test_open_hand_history_may_give_calls_and_raises_as_street_totals(audit):
    random, texts, nets = Random(1), [], []
    for number in range(150):
        played = play(random, folds=0)
        steps = [step._replace(added=step.total) for step in played.steps]
        texts.append(WRITERS["ohh"].write(played._replace(steps=steps), number))
        nets.append([played.gets(name) - seat.contribution for name, seat in played.seats.items()])
    findings = audit("".join(texts))
    assert {(found.verdict, found.betting) for found in findings} == {("agrees", "legal")}
    assert [[each.net for each in found.players] for found in findings] == nets


@pytest.mark.parametrize(
    ("code", "betting"), [("L", "fixed_limit"), ("LP", "pot_limit"), ("SL", "no_limit")]
)
def test_ipokers_limit_codes_are_read_as_the_english_ones(audit, code, betting):
    random = Random(1)
    text = WRITERS["ipoker"].file([play(random, betting="no_limit") for _ in range(20)])
    english = text.replace(" NL ", f" {betting[0].upper()}L ")
    assert audit(text.replace(" NL ", f" {code} ")) == audit(english)


ANTES = before_cards("\n".join(f"{name}: posts the ante $1" for name in "ABCD"))
CHECKS = "*** TURN ***\nA: checks\nB: checks\n*** RIVER ***\nA: checks\nB: checks\n*** SHOW"


def test_an_ante_stays_in_the_pot_when_its_player_sits_out(audit):
    changes = ANTES | paying(15, 5) | {"pot $16": "pot $20", "*** SHOW": CHECKS}
    [found] = audit(changed(changes))
    assert (found.verdict, found.betting) == ("agrees", "legal")
    assert (found.players[3].net, found.players[3].saw_showdown) == (-100, False)
    [skipped] = audit(changed(changes | {" is sitting out": ""}))
    assert [each.code for each in skipped.irregularities] == ["out_of_turn"]


@pytest.mark.parametrize(
    ("layout", "seat", "lines"),
    [
        ("winning", "Seat 9: di ($5)", "di posts ante $0.05\ndi sits out"),
        ("partypoker", "Seat 9: di ($5)", "di posts ante (0.05)\ndi is sitting out"),
        ("bovada", "Seat 9: di ($5 in chips)", "di : Ante chip $0.05\ndi : Seat sit out"),
    ],
)
def test_every_sites_word_for_sitting_out_is_known(audit, layout, seat, lines):
    random = Random(1)
    hands = (play(random, rake_cap=0, seated=THREE, folds=9) for _ in range(99))
    played = next(each for each in hands if each.antes and not each.showing)
    [(winner, won)] = played.winners
    text = WRITERS[layout].write(played._replace(won=played.won | {winner: won + 5}))
    [found] = audit(re.sub(r"(Seat 3: cy \(.*\n)", rf"\1{seat}\n{lines}\n", text, count=1))
    assert (found.verdict, found.betting, found.players[-1].net) == ("agrees", "legal", -5)


def test_a_file_that_ends_in_a_hand_says_so(audit, writer):
    random = Random(3)
    hands = [writer.play(random, seated=THREE) for _ in range(6)]
    first, second = writer.write(hands[0], 1), writer.write(hands[-1], 2)
    second = second.removeprefix("entry,at,order\n")
    lengths = range(0, len(second), 1 + len(second) // 60)
    details = [
        found.detail
        for length in lengths
        for found in audit(first + second[:length])
        if found.verdict != "agrees"
    ]
    assert len(details) > 30
    assert [detail for detail in details if not detail.startswith(TRUNCATION_NOTE)] == []


def test_a_hand_that_is_not_the_last_or_is_whole_does_not_blame_the_file(audit):
    cut_off, _ = audit(HAND[: HAND.index("C: folds")] + HAND)
    hand = json.loads(WRITERS["ohh"].write(play(Random(1))))
    [unpaid] = audit(json.dumps({"ohh": hand["ohh"] | {"pots": []}}))
    for found in (cut_off, unpaid):
        assert (found.verdict, TRUNCATION_NOTE in found.detail) == ("unknown", False)


NAMES = ["Ann\u00a0Lee", "山田\u3000太郎", "می\u200cخواهم", "👨\u200d👩\u200d👧", "J.\u202fB."]


@pytest.mark.parametrize("layout", [name for name in WRITERS if "bovada" not in name])
def test_a_name_in_any_script_is_read_as_it_is_written(audit, layout):
    writer = WRITERS[layout]  # Bovada has positions, and no names
    played = writer.play(Random(1), seated=[(name, 900) for name in NAMES])
    text = writer.write(played)
    if writer.format == "ohh":
        text = json.dumps(json.loads(text), ensure_ascii=False)
    [found] = audit(text, player=NAMES[0])
    assert (found.verdict, found.betting) == ("agrees", "legal")
    assert [each.player for each in found.players] == NAMES


def test_open_hand_history_may_give_only_its_calls_as_street_totals(audit):
    random = Random(1)
    hands = [play(random, folds=0, betting="fixed_limit", stacks=(9000, 9900)) for _ in range(30)]
    for played in hands:
        steps = [s._replace(added=s.total) if s.move == "call" else s for s in played.steps]
        [found] = audit(WRITERS["ohh"].write(played._replace(steps=steps)))
        assert (found.verdict, found.betting) == ("agrees", "legal")
