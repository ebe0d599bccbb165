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


class Twin:
    """The same hand in pokerkit."""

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
        self.short_streets = set()  # where someone went all-in for less than a full bet or raise

    def view(self):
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


def view(position):
    """Who acts, what a call costs, and the bounds of a bet or raise."""
    if not position.to_act:
        return None, None, None, None
    _, call, *_ = position.legal
    return position.to_act, call.amount or 0, position.legal[-1].min, position.legal[-1].max


def a_short_big_blind_is_still_called_in_full(twin, position):
    return twin.short_blind and position.stage == "preflop"


def no_one_checks_against_all_in_players_alone(twin, position):
    state = twin.state
    with_chips = [n for n in state.player_indices if state.statuses[n] and state.stacks[n]]
    return len(with_chips) == 1 and state.checking_or_calling_amount == 0


def a_player_acts_while_an_opponent_has_chips_however_few(twin, position):
    state, ours = twin.state, view(position)
    if ours[0] is None:
        return False
    actor = twin.ids.index(ours[0])
    if position.stage == "preflop" and ours[0] != twin.view()[0]:
        live = [seat for seat in position.seats if seat.status == "live"]
        *others, own = sorted(live, key=lambda seat: seat.player.id == ours[0])
        return all(seat.contribution + seat.stack <= own.contribution for seat in others)
    others = [n for n in state.player_indices if state.statuses[n] and n != actor]
    covered = all(state.bets[n] + state.stacks[n] <= max(state.bets) for n in others)
    return covered and twin.view() == (*ours[:2], None, None)


def in_fixed_limit_half_a_bet_counts_and_less_may_be_completed(twin, position):
    same_turn = twin.view()[:2] == view(position)[:2]
    return same_turn and twin.fixed and twin.state.street_index in twin.short_streets


def only_a_full_raise_reopens_the_betting(twin, position):
    ours, theirs = view(position), twin.view()
    closed_here = ours == (*theirs[:2], None, None)
    return closed_here and not twin.fixed and twin.state.street_index in twin.short_streets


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
        # pokerkit takes a big-blind ante before the blind, and the contract after it.
        request = random_table(random) | {"big_blind_ante": 0}
        twin, dealer = Twin(request), dealer_of(request)
        while view(position := dealer.state()) == twin.view() and position.to_act:
            legal = [option._asdict() for option in position.legal]
            request["actions"].append(random_action(random, position.to_act, legal))
            dealer.take(Action(**request["actions"][-1]))
            twin.play(request["actions"][-1])
        if view(position) == twin.view():
            tally["hands that agree"] += 1
        else:
            named = [differs for differs in DIFFERENCES if differs(twin, position)]
            assert named, (request, view(position), twin.view())
            tally[named[0].__name__] += 1
    assert all(tally[differs.__name__] for differs in DIFFERENCES), tally
    assert tally["hands that agree"] > 300, tally
