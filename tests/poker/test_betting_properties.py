from random import Random

import pytest

from service.api.answers import replay, showdown
from service.poker.faults import InvalidHandError
from tests.support.hands import random_action, random_table


@pytest.fixture(scope="module")
def played():
    """Each hand as a list of (request, position), from the blinds to the end."""
    random = Random(4)
    hands = []
    for _ in range(400):
        request = random_table(random)
        steps = [(request, replay(request))]
        while steps[-1][1]["to_act"] and len(steps) < 200:
            request = after(request, random_action(random, steps[-1][1]))
            steps.append((request, replay(request)))
        hands.append(steps)
    return hands


def after(request, action):
    return {**request, "actions": [*request["actions"], action]}


def refusal(request, action):
    with pytest.raises(InvalidHandError) as raised:
        replay(after(request, action))
    [fault] = raised.value.faults
    assert fault.path == ("actions", len(request["actions"]))
    return fault.code


def test_legal_play_always_finishes_and_conserves_chips(played):
    for steps in played:
        request, end = steps[-1]
        chips = sum(player["stack"] for player in request["players"])
        for _, position in steps:
            assert position["pot"] + sum(p["stack"] for p in position["players"]) == chips
            assert min(p["stack"] for p in position["players"]) >= 0
        assert end["stage"] == "finished"
        assert sum(player["payout"] for player in end["settlement"]["players"]) == end["pot"]


def test_a_hand_ends_as_its_showdown_would(played):
    for *_, (request, end) in played:
        players = [
            {key: {**seated, **now}[key] for key in "id seat hole status contribution dead".split()}
            for seated, now in zip(request["players"], end["players"], strict=True)
        ]
        table = {"board": request["board"], "button": request["button"], "players": players}
        assert end["settlement"] == showdown(table)


def test_each_listed_action_is_accepted_at_its_bounds_and_nothing_else_is(played):
    for request, position in (step for steps in played[:150] for step in steps[:-1]):
        actor = {"player": position["to_act"]}
        legal = {option["action"]: option for option in position["legal"]}
        for name in ("fold", "check", "call", "bet", "raise", "muck"):
            action = {**actor, "action": name}
            if name not in legal:
                to = max(option.get("min", 10) for option in legal.values())
                amount = {"to": to} if name in ("bet", "raise") else {}
                assert refusal(request, action | amount) == "illegal_action"
            elif "min" in legal[name]:
                least, most = legal[name]["min"], legal[name]["max"]
                for inside, outside in ((least, least - 1), (most, most + 1)):
                    assert replay(after(request, action | {"to": inside}))["pot"] > position["pot"]
                    assert refusal(request, action | {"to": outside}) == "illegal_action"
            else:
                added = replay(after(request, action))["pot"] - position["pot"]
                assert added == legal[name].get("amount", 0)
        other = next(p["id"] for p in position["players"] if p["id"] != position["to_act"])
        assert refusal(request, {"player": other, "action": "fold"}) == "out_of_turn"
