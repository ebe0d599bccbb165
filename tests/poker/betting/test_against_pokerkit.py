"""Play the same random hands here and in pokerkit. They may differ only in the ways named here."""

from collections import Counter
from dataclasses import replace
from random import Random

import pokerkit
import pytest

from service.poker.betting.actions import Action
from tests.support.game import dealer_of
from tests.support.hands import random_action, random_table

pytestmark = pytest.mark.slow

STRUCTURES = {
    "fixed_limit": pokerkit.BettingStructure.FIXED_LIMIT,
    "pot_limit": pokerkit.BettingStructure.POT_LIMIT,
    "no_limit": pokerkit.BettingStructure.NO_LIMIT,
}
BIG_BLIND = 10


class PokerkitHand:
    """This plays the hand of a replay request in pokerkit."""

    def __init__(self, request):
        seated = sorted(
            request["players"], key=lambda p: (p["seat"] <= request["button"], p["seat"])
        )
        self.ids = [player["id"] for player in seated]
        self.fixed = request["betting"] == "fixed_limit"
        game = pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter(
            tuple(pokerkit.Automation),
            False,
            request["ante"],
            (5, BIG_BLIND),
            BIG_BLIND,
            BIG_BLIND * (2 if self.fixed else 1),
            mode=pokerkit.Mode.CASH_GAME,
        )
        game.betting_structure = STRUCTURES[request["betting"]]
        # pokerkit's cap does not count the big blind as a bet.
        caps = [3, 4, 4, 4] if self.fixed else [None] * 4
        game.streets = tuple(
            replace(street, max_completion_betting_or_raising_count=cap)
            for street, cap in zip(game.streets, caps, strict=True)
        )
        self.state = game([player["stack"] for player in seated], len(seated))
        big = seated[0 if len(seated) == 2 else 1]
        self.short_blind = big["stack"] - request["ante"] < BIG_BLIND
        self.short_streets = set()  # On these streets, an all-in was less than a full wager.

    def next_turn(self):
        state = self.state
        if state.actor_index is None:
            return None, None, None, None
        bounds = (
            state.min_completion_betting_or_raising_to_amount,
            state.max_completion_betting_or_raising_to_amount,
        )
        return self.ids[state.actor_index], state.checking_or_calling_amount, *bounds

    def play(self, action):
        state = self.state
        if "to" in action:
            full = max(
                state.completion_betting_or_raising_amount,
                state.street.min_completion_betting_or_raising_amount,
            )
            if action["to"] - max(state.bets) < full:
                self.short_streets.add(state.street_index)
            state.complete_bet_or_raise_to(action["to"])
        elif action["action"] == "fold":
            state.fold()
        else:
            state.check_or_call()


def next_turn(our_state):
    """Return who is to act, what a call costs, and the bounds of a bet or raise."""
    if not our_state.to_act:
        return None, None, None, None
    _, call, *_ = our_state.legal
    return our_state.to_act, call.amount or 0, our_state.legal[-1].min, our_state.legal[-1].max


def a_short_big_blind_is_still_called_in_full(kit, our_state):
    return kit.short_blind and our_state.stage == "preflop"


def no_one_checks_against_all_in_players_alone(kit, our_state):
    state = kit.state
    with_chips = [n for n in state.player_indices if state.statuses[n] and state.stacks[n]]
    return len(with_chips) == 1 and state.checking_or_calling_amount == 0


def a_player_acts_while_an_opponent_has_chips_however_few(kit, our_state):
    state, ours = kit.state, next_turn(our_state)
    if ours[0] is None:
        return False
    actor = kit.ids.index(ours[0])
    if our_state.stage == "preflop" and ours[0] != kit.next_turn()[0]:
        live = [seat for seat in our_state.seats if seat.status == "live"]
        *others, own = sorted(live, key=lambda seat: seat.player.id == ours[0])
        return all(seat.contribution + seat.stack <= own.contribution for seat in others)
    others = [n for n in state.player_indices if state.statuses[n] and n != actor]
    covered = all(state.bets[n] + state.stacks[n] <= max(state.bets) for n in others)
    return covered and kit.next_turn() == (*ours[:2], None, None)


def in_fixed_limit_half_a_bet_counts_and_less_may_be_completed(kit, our_state):
    same_turn = kit.next_turn()[:2] == next_turn(our_state)[:2]
    return same_turn and kit.fixed and kit.state.street_index in kit.short_streets


def only_a_full_raise_reopens_the_betting(kit, our_state):
    ours, theirs = next_turn(our_state), kit.next_turn()
    closed_here = ours == (*theirs[:2], None, None)
    return closed_here and not kit.fixed and kit.state.street_index in kit.short_streets


DIFFERENCES = [
    a_short_big_blind_is_still_called_in_full,
    no_one_checks_against_all_in_players_alone,
    a_player_acts_while_an_opponent_has_chips_however_few,
    in_fixed_limit_half_a_bet_counts_and_less_may_be_completed,
    only_a_full_raise_reopens_the_betting,
]


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
def test_who_acts_and_the_bounds_agree_but_for_the_named_differences():
    random = Random(5)
    tally = Counter()
    for _ in range(500):
        # pokerkit takes a big-blind ante before the blind, and this service takes it after.
        request = random_table(random) | {"big_blind_ante": 0}
        kit, dealer = PokerkitHand(request), dealer_of(request)
        while next_turn(our_state := dealer.state()) == kit.next_turn() and our_state.to_act:
            legal = [option._asdict() for option in our_state.legal]
            request["actions"].append(random_action(random, our_state.to_act, legal))
            dealer.take(Action(**request["actions"][-1]))
            kit.play(request["actions"][-1])
        if next_turn(our_state) == kit.next_turn():
            tally["hands that agree"] += 1
        else:
            named = [differs for differs in DIFFERENCES if differs(kit, our_state)]
            assert named, (request, next_turn(our_state), kit.next_turn())
            tally[named[0].__name__] += 1
    assert all(tally[differs.__name__] for differs in DIFFERENCES), tally
    assert tally["hands that agree"] > 300, tally
