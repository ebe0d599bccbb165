"""Random hands in every format, paid right and wrongly."""

from collections import Counter
from copy import deepcopy
from itertools import product
from random import Random

import numpy as np
import pytest

from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Pot
from tests.support.game import showdown_of


def resettled(played, **changes):
    players = [
        player | {"status": seat.status, "contribution": seat.contribution}
        for player, seat in zip(played.hand["players"], played.seats.values(), strict=True)
    ]
    outcomes = settle(showdown_of(played.hand | {"players": players})._replace(**changes)).outcomes
    return played._replace(won={each.player.id: each.won for each in outcomes})


def rake_splits(played, is_stated):
    """Return every way to split the rake among the pots."""
    most = [pot.amount if is_stated else max(pot.amount // 4, pot.rake) for pot in played.pots]
    for start in product(*(range(min(limit, played.rake) + 1) for limit in most[:-1])):
        if 0 <= played.rake - sum(start) <= most[-1]:
            yield *start, played.rake - sum(start)


def least_error(played, is_stated):
    """Return how near the payouts come to the exact shares, under the best split of the rake."""
    shares = np.zeros((len(played.pots), len(played.won)))
    for row, pot in zip(shares, played.pots, strict=True):
        for award in pot.awards:
            row[list(played.won).index(award.player)] += 1 / award.parts
    stakes = np.array([pot.amount for pot in played.pots]) - list(rake_splits(played, is_stated))
    return np.abs(stakes @ shares - list(played.won.values())).max(axis=1).min()


def moved(played, source, target, chips):
    won = {source: played.won[source] - chips, target: played.won[target] + chips}
    return played._replace(won=played.won | won)


def test_hands_that_were_played_and_paid_right_agree(audit, hands, writer):
    findings = audit(writer.file(hands))
    for number, (played, found) in enumerate(zip(hands, findings, strict=True), 1):
        assert (found.format, found.hand) == (writer.format, str(number))
        assert (found.verdict, found.betting) == ("agrees", "legal"), writer.write(played)
        assert not found.irregularities
        cents = 100 // found.unit
        assert found.rake * cents == played.rake
        assert {p.player: p.owed * cents for p in found.payouts} == dict(played.winners)
        nets = {name: played.gets(name) - seat.contribution for name, seat in played.seats.items()}
        assert {each.player: each.net * cents for each in found.players} == nets
        assert sum(each.net for each in found.players) == -found.rake
        assert sum(each.rake for each in found.players) == found.rake


@pytest.mark.slow
def test_chips_moved_in_a_way_that_no_rake_split_explains_differ(audit, hands, writer):
    random, changed = Random(2), []
    for played in (each for each in hands * 2 if len(each.pots) <= 3):
        odd_chips = sum(len(pot.awards) - 1 for pot in played.pots)
        source = random.choice(played.winners)[0]
        others = [name for name, _ in played.winners if name != source]
        target = random.choice(others or [name for name in played.won if name != source])
        wrong = moved(played, source, target, odd_chips + random.randint(1, played.rake + 3))
        is_larger_chip = sum(won % 5 != 0 for won in wrong.won.values()) <= 1
        is_unexplained = least_error(wrong, writer.rake == "stated") > odd_chips
        looks_like_a_refund = wrong.won[target] == wrong.refunds[target]
        if wrong.won[source] > 0 and is_unexplained and not (is_larger_chip or looks_like_a_refund):
            changed.append(wrong)
    if writer.rake != "none":
        assert sum(len(each.pots) > 1 and each.rake > 0 for each in changed) > 20
    findings = audit(writer.file(changed))
    assert Counter((f.verdict, f.reason) for f in findings) == {("differs", "payout"): len(changed)}


@pytest.mark.slow
def test_any_split_of_the_rake_that_the_pots_allow_rounds_or_agrees(audit, hands, writer):
    random, changed = Random(3), []
    for played in (each for each in hands if len(each.pots) <= 3):
        rake_split = random.choice(list(rake_splits(played, writer.rake == "stated")))
        pots = zip(played.pots, rake_split, strict=True)
        money = tuple(Pot(pot.amount - rake, pot.eligible) for pot, rake in pots)
        changed.append(resettled(played, money=money, rake=0))
    verdicts = {found.verdict for found in audit(writer.file(changed))}
    assert verdicts == ({"agrees"} if writer.rake == "none" else {"agrees", "rounding"})


def test_swapped_cards_differ_whenever_they_change_who_wins(audit, hands, writer):
    changed = []
    for played in (each for each in hands if each.showing):
        swapped = played._replace(hand=deepcopy(played.hand))
        first, second, *_ = swapped.staying
        first["hole"], second["hole"] = second["hole"], first["hole"]
        due = resettled(swapped).won
        if max(abs(due[name] - won) for name, won in played.won.items()) > played.rake + 30:
            changed.append(swapped)
    assert len(changed) > 80
    assert {found.reason for found in audit(writer.file(changed))} == {"payout"}
