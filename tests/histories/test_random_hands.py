from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from service.histories.files import UnknownFormatError
from service.poker.settlement.settle import settle
from tests.support.game import showdown_of
from tests.support.histories import WRITERS, mangled, play

every_format = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)


@pytest.fixture(scope="module")
def hands():
    random = Random(1)
    return [play(random) for _ in range(300)]


def joined(write, hands):
    return "".join(write(played, number) for number, played in enumerate(hands, 1))


@every_format
def test_hands_that_were_paid_right_agree(audit, hands, write):
    findings = audit(joined(write, hands))
    for number, (played, found) in enumerate(zip(hands, findings, strict=True), 1):
        assert (found.hand, found.verdict) == (str(number), "agrees"), write(played)
        cents = 100 // found.unit
        assert found.rake * cents == played.rake
        owed = {payout.player: payout.owed * cents for payout in found.payouts}
        assert owed == {name: won for name, won in played.won.items() if won}


@every_format
def test_chips_moved_to_another_player_differ(audit, hands, write):
    random, changed = Random(2), []
    for played in hands:
        winner = max(played.won, key=played.won.get)
        other = random.choice([name for name in played.won if name != winner])
        moved = random.randint(min(played.rake + 30, played.won[winner]), played.won[winner])
        won = {winner: played.won[winner] - moved, other: played.won[other] + moved}
        changed.append(played._replace(won=played.won | won))
    findings = audit(joined(write, changed))
    assert Counter((found.verdict, found.reason) for found in findings) == {
        ("differs", "payout"): 300
    }


@every_format
def test_swapped_cards_differ_whenever_they_change_who_wins(audit, hands, write):
    changed = []
    for played in (deepcopy(played) for played in hands if len(played.staying) > 1):
        first, second, *_ = played.staying
        first["hole"], second["hole"] = second["hole"], first["hole"]
        players = [
            player | {"status": seat.status, "contribution": seat.contribution}
            for player, seat in zip(played.hand["players"], played.seats.values(), strict=True)
        ]
        outcomes = settle(showdown_of(played.hand | {"players": players})).outcomes
        if max(abs(each.won - played.won[each.player.id]) for each in outcomes) > played.rake + 30:
            changed.append(played)
    assert len(changed) > 100
    assert {found.reason for found in audit(joined(write, changed))} == {"payout"}


@every_format
def test_a_hand_cut_off_anywhere_raises_no_alarm(audit, hands, write):
    played = next(each for each in hands if len(each.staying) > 2 and each.rake)
    first, second = write(hands[0], 1), write(played, 2)
    for length in range(len(second)):
        whole, *rest = audit(first + second[:length])
        assert whole.verdict == "agrees"
        assert [found.verdict for found in rest] in ([], ["unknown"], ["agrees"]), second[:length]


@every_format
def test_a_broken_hand_never_hides_its_neighbours(audit, hands, write):
    random = Random(3)
    for _ in range(1500):
        before, broken, after = (write(p, n) for n, p in enumerate(random.sample(hands, 3), 1))
        start = broken.index("\n", 12) + 1  # without its first line, it is part of the hand before
        text = before + broken[:start] + mangled(random, broken[start:]) + "\n" + after
        first, *_, last = audit(text)
        assert (first.verdict, last.verdict, last.hand) == ("agrees", "agrees", "3"), text


@every_format
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_is_read_as_it_was_saved(audit, hands, write, encoding, line_end):
    plain = [p for p in hands if "é said" in p.won and "[龍] (2)" not in p.won][:5]
    text = "My hands, 2026\n\n" + joined(write, plain)
    saved = text.replace("\n", line_end).encode(encoding) + b"\0" * encoding.startswith("utf-16")
    assert audit(saved) == audit(text)
    assert [found.verdict for found in audit(saved)] == ["agrees"] * 5
    assert audit(saved)[0].line == 3


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "It is empty"),
        (b"eggs\nmilk", "It is other text"),
        (b"PK\x03\x04\0\0", "ZIP"),
        (b"\x1f\x8b\x08\0", "gzip"),
        (b"--x\r\nContent-Disposition: form-data\r\n\r\nPokerStars Hand #1: Omaha", "curl -F"),
        (b"Stage #1: Omaha Hi/Lo Pot Limit $1", "Absolute"),
        (b"Full Tilt Poker Game #1: Table A - $1/$2 - Pot Limit Omaha H/L", "Full Tilt"),
        (b"***** History for hand R5-1 *****", "Ongame"),
    ],
)
def test_a_refused_file_is_told_why(audit, file, cause):
    with pytest.raises(
        UnknownFormatError, match=f"{cause}.*Open Hand History.*the PokerStars layout"
    ):
        audit(file)


def test_lost_line_ends_are_named_where_they_matter(audit, hands):
    for name in ("pokerstars", "phh"):
        with pytest.raises(UnknownFormatError, match="curl -d"):
            audit(joined(WRITERS[name], hands[:2]).replace("\n", ""))
    findings = audit(joined(WRITERS["ohh"], hands[:2]).replace("\n", ""))
    assert [found.verdict for found in findings] == ["agrees"] * 2
