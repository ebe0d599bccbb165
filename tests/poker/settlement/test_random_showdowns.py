import re
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from random import Random

import pytest

from service.poker.settlement.explanation import explain
from service.poker.settlement.settle import resettle, settle
from tests.support.game import paid, showdown_of
from tests.support.hands import random_showdown
from tests.support.payout_oracle import pay


@pytest.fixture(scope="module")
def settled():
    random = Random(2)
    hands = [random_showdown(random) for _ in range(1500)]
    return [(hand, settle(showdown_of(hand))) for hand in hands]


def put_in(hand):
    pots = sum(pot["amount"] for pot in hand.get("pots", []))
    bets = sum(p.get("contribution", 0) + p.get("dead", 0) for p in hand["players"])
    return hand.get("pot", 0) + hand.get("added", 0) + pots + bets


def test_chips_are_conserved(settled):
    for hand, result in settled:
        assert result.total == put_in(hand) == sum(paid(result).values()) + result.rake
        assert result.total == result.won + result.refunded + result.rake
        assert sum(pot.rake for pot in result.pots) == result.rake == hand.get("rake", result.rake)
        for pot in result.pots:
            assert sum(award.amount for award in pot.awards) + pot.rake == pot.amount
            assert sum(Fraction(1, award.parts) for award in pot.awards) == 1
            assert all(award.amount >= 0 for award in pot.awards)


def test_every_award_matches_the_oracle_under_every_house_rule(settled):
    for hand, result in settled:
        refunds, pots, awards = pay(hand)
        assert [(pot.amount, pot.rake, list(pot.eligible)) for pot in result.pots] == pots
        assert awards == [
            [(a.player, a.side, Fraction(1, a.parts), a.amount) for a in pot.awards]
            for pot in result.pots
        ]
        for outcome in result.outcomes:
            player = outcome.player
            won = sum(award[-1] for pot in awards for award in pot if award[0] == player.id)
            assert (outcome.won, outcome.refund) == (won, refunds.get(player.id, 0))
            net = won + outcome.refund - player.contribution - player.dead
            assert outcome.net == (net if "added" in hand else None)


def test_scoops_and_quarters_follow_the_shares_of_contested_pots(settled):
    for hand, result in settled:
        live = {player["id"] for player in hand["players"] if player["status"] == "live"}
        for outcome in result.outcomes:
            name = outcome.player.id
            shares = [
                sum(Fraction(1, award.parts) for award in pot.awards if award.player == name)
                for pot in result.pots
                if {name} < live.intersection(pot.eligible)
            ]
            assert outcome.scooped == (set(shares) == {1})
            boards = len(result.strengths) if hand["rules"]["boards"] == "separate" else 1
            by_board = Counter()
            for n, pot in enumerate(result.pots):
                for award in pot.awards:
                    by_board[n, award.board, award.player] += Fraction(boards, award.parts)
            own = [share for (_, _, player), share in by_board.items() if player == name]
            assert outcome.quartered == (Fraction(1, 4) in own)


def test_payouts_are_whole_chips_if_every_amount_is(settled):
    def in_chips(value, chip):
        if isinstance(value, list):
            return [in_chips(item, chip) for item in value]
        if not isinstance(value, dict):
            return value
        amounts = {"pot", "amount", "added", "contribution", "dead", "rake", "cap"}
        return {k: v * chip if k in amounts else in_chips(v, chip) for k, v in value.items()}

    raked_side_pots = 0
    for hand, result in settled:
        if result.total < 10**14:
            chip = hand["rules"]["chip"]
            scaled = settle(showdown_of(in_chips(hand, chip)))
            assert [chips % chip for chips in paid(scaled).values()] == [0] * len(hand["players"])
            raked_side_pots += chip > 1 and scaled.rake > 0 and len(scaled.pots) > 1
    assert raked_side_pots > 100


def test_no_one_wins_more_from_another_than_they_bet_themselves(settled):
    for hand, result in settled:
        if "added" in hand:
            bets = Counter({player["id"]: player["contribution"] for player in hand["players"]})
            dead = put_in(hand) - bets.total()
            for name, payout in paid(result).items():
                assert payout <= dead + sum(min(bets[name], bet) for bet in bets.values())


def permute_suits(hand, random):
    suits = str.maketrans("cdhs", "".join(random.sample("cdhs", 4)))
    for cards in [*hand["boards"], *(player["hole"] for player in hand["players"])]:
        cards[:] = [card.translate(suits) for card in cards]


def permute_cards(hand, random):
    for player in hand["players"]:
        random.shuffle(player["hole"])
    if len(hand["boards"]) == 1:  # Several boards must keep their shared cards first.
        random.shuffle(hand["boards"][0])


def permute_players(hand, random):
    random.shuffle(hand["players"])
    for pot in hand.get("pots", []):
        random.shuffle(pot["eligible"])


@pytest.mark.parametrize("permute", [permute_suits, permute_cards, permute_players])
def test_a_permutation_changes_no_payout(settled, permute):
    random = Random(3)
    for hand, result in settled:
        permuted = deepcopy(hand)
        permute(permuted, random)
        assert paid(settle(showdown_of(permuted))) == paid(result)


def test_the_explanation_gives_every_award_and_a_true_sum(settled):
    for hand, result in settled:
        *sentences, last = explain(result)
        text = " ".join(sentences)
        for award in (award for pot in result.pots for award in pot.awards):
            phrase = "takes it" if award.side == "uncontested" else f"wins {award.amount:,}"
            assert phrase in text or not award.amount
        assert not re.search(r"(wins?|gets|takes all) 0\b", text)
        if put_in(hand):
            *terms, total = map(int, re.findall(r"[:+=] (\d+)", last.replace(",", "")))
            assert sum(terms) == total == put_in(hand)


def test_hiding_the_hands_or_resettling_changes_no_payout(settled):
    for _, result in settled:
        hidden = settle(result.showdown, hands="none")
        assert hidden.pots == resettle(result, result.showdown).pots == result.pots
        assert not any(outcome.hands for outcome in hidden.outcomes)
