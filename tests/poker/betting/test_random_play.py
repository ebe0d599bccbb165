from copy import deepcopy
from random import Random

import pytest

from service.poker.betting.actions import Action
from service.poker.settlement.settle import settle
from tests.support.game import dealer_of, errors_of, paid, showdown_of
from tests.support.hands import random_action, random_forced_bets, random_table


@pytest.fixture(scope="module")
def played():
    """Play random hands. Return each request with a copy of its dealer after every action."""
    random = Random(4)
    hands = []
    for _ in range(600):
        hand = random_table(random)
        hand |= random_forced_bets(random, hand)
        steps = [dealer_of(hand)]
        while (now := steps[-1].state()).to_act and len(steps) < 200:
            legal = [option._asdict() for option in now.legal]
            steps.append(after(steps[-1], **random_action(random, now.to_act, legal)))
        hands.append((hand, steps))
    return hands


def after(dealer, *action, **fields):
    dealer = deepcopy(dealer)
    dealer.take(Action(*action, **fields))
    return dealer


def error_code(dealer, *action, **fields):
    [((field, _), code)] = errors_of(dealer.take, Action(*action, **fields))
    assert field == "actions"
    return code


def test_every_kind_of_forced_bet_is_played(played):
    kinds = {post["kind"] for hand, _ in played for post in hand.get("posts", ())}
    assert kinds == {"small_blind", "big_blind", "entry", "dead", "straddle", "kill"}
    assert any("bomb_pot" in hand for hand, _ in played)


def test_legal_play_always_finishes_and_loses_no_chip(played):
    for hand, steps in played:
        chips = sum(player["stack"] for player in hand["players"])
        for now in (dealer.state() for dealer in steps[:-1]):
            assert now.pot + sum(seat.stack for seat in now.seats) == chips
            assert now.pot == sum(pot.amount for pot in now.pots) + sum(s.bet for s in now.seats)
            assert min(seat.stack for seat in now.seats) >= 0
            assert now.last_street is None
        end = steps[-1].state()
        assert end.stage == "finished"
        assert not any(seat.bet for seat in end.seats)
        assert sum(paid(end.settlement).values()) + sum(s.stack for s in end.seats) == chips
        assert end.pot == sum(pot.amount for pot in end.pots) + end.settlement.refunded
        assert [(pot.amount, pot.eligible) for pot in end.pots] == [
            (pot.amount, pot.eligible) for pot in end.settlement.pots
        ]


def test_a_hand_ends_as_its_showdown_would(played):
    for hand, steps in played:
        end = steps[-1].state(hands="all")
        players = [
            player | {"status": seat.status, "contribution": seat.contribution, "dead": seat.dead}
            for player, seat in zip(hand["players"], end.seats, strict=True)
        ]
        expected = settle(showdown_of(hand | {"players": players}))
        assert (end.settlement.outcomes, end.settlement.pots) == (expected.outcomes, expected.pots)


def test_each_listed_action_is_accepted_at_its_bounds_and_nothing_else_is(played):
    for dealer in (dealer for _, steps in played[:150] for dealer in steps[:-1]):
        now = dealer.state()
        actor, legal = now.to_act, {option.action: option for option in now.legal}
        for name in ("fold", "check", "call", "bet", "raise", "muck"):
            option = legal.get(name)
            if option is None:
                to = (now.legal[-1].min or 10) if name in ("bet", "raise") else 0
                assert error_code(dealer, actor, name, to) == "illegal_action"
            elif option.min:
                for inside, outside in ((option.min, option.min - 1), (option.max, option.max + 1)):
                    assert after(dealer, actor, name, inside).state().pot > now.pot
                    assert error_code(dealer, actor, name, outside) == "illegal_action"
            else:
                later = after(dealer, actor, name, amount=option.amount).state()
                assert later.pot - now.pot == (option.amount or 0)
                wrong = (option.amount or 0) + 1
                assert error_code(dealer, actor, name, amount=wrong) == "illegal_action"
        other = next(seat.player.id for seat in now.seats if seat.player.id != actor)
        assert error_code(dealer, other, "fold") == "out_of_turn"
        assert dealer.state().legal == now.legal  # The rejected actions changed nothing.


def test_all_in_bets_the_whole_stack_or_calls_if_every_opponent_is_all_in(played):
    for dealer in (dealer for _, steps in played[:300] for dealer in steps[:-1]):
        now = dealer.state()
        [own] = [seat for seat in now.seats if seat.player.id == now.to_act]
        _, call, *wager = now.legal
        if call.amount == own.stack or sum(seat.can_bet for seat in now.seats) == 1:
            added = call.amount
        elif wager and wager[0].max == own.bet + own.stack:
            added = own.stack
        else:
            assert error_code(dealer, now.to_act, "all_in") == "illegal_action"
            continue
        assert after(dealer, now.to_act, "all_in").state().pot == now.pot + added
