"""Run a game server that keeps the deck, stacks and seats, and leaves every rule to the service."""

import copy
from random import Random

import pytest

from tests.support.finished import cards_in
from tests.support.hands import random_action
from tests.support.oracle import DECK
from tests.support.servers import send


class Table:
    def __init__(self, port, random, is_tournament=False, **house):
        self.port, self.random, self.is_tournament = port, random, is_tournament
        self.house = {"betting": "pot_limit", "small_blind": 5, "big_blind": 10} | house
        self.seats, self.stacks, self.state = {}, {}, None
        self.big_blinds, self.runs_twice = [], 0

    def sit(self, name, stack):
        self.seats[name] = self.random.choice(sorted(set(range(1, 10)) - set(self.seats.values())))
        self.stacks[name] = stack

    def leave(self, name):
        del self.seats[name]
        return self.stacks.pop(name)

    def play(self):
        """Play a hand, and return its rake."""
        blinds = self.next_blinds()
        deck = self.random.sample(DECK, 52)
        players = [
            {"id": name, "seat": seat, "stack": self.stacks[name], "hole": deal(deck, 4)}
            for name, seat in self.seats.items()
            if name in blinds["dealt_in"]
        ]
        hand = self.house | {"players": players, "boards": [deal(deck, 5)], "actions": []}
        hand |= {"button": blinds["button"], "posts": blinds["posts"], "pause_at_all_in": True}
        while (state := self.relayed("/v1/replay", hand))["to_act"]:
            hand["actions"].append(random_action(self.random, state["to_act"], state["legal"], 3))
        del hand["pause_at_all_in"]
        if not state["settlement"] and self.random.random() < 0.5:
            [out] = state["boards"]
            hand["boards"].append(out + deal(deck, 5 - len(out)))
            self.runs_twice += 1
        end = self.relayed("/v1/replay?explain=true", hand)
        for path in ("/v1/history", "/v1/history/text"):
            self.relayed(path, hand | {"record": {"started": "2026-03-14T20:05:11Z"}})

        self.big_blinds += [
            name for name, seat in self.seats.items() if seat == end["big_blind_seat"]
        ]
        for player in end["players"]:
            self.stacks[player["id"]] = player["final_stack"]
            if not player["final_stack"]:
                self.leave(player["id"])
        return end["settlement"]["totals"]["rake"]

    def next_blinds(self):
        players = [
            {"id": name, "seat": seat, "post_to_enter": self.random.random() < 0.5}
            for name, seat in self.seats.items()
        ]
        request = {"players": players, "state": self.state, "tournament": self.is_tournament}
        blinds = send(self.port, "/v1/blinds", request).json
        self.state = blinds["state"]
        return blinds

    def relayed(self, path, hand):
        """Send a hand, and check that the response does not depend on any hidden card."""
        response = send(self.port, path, hand)
        assert response.status == 200, response.body
        state = send(
            self.port, "/v1/replay", {key: hand[key] for key in hand.keys() - {"record"}}
        ).json
        assert (
            send(self.port, path, self.with_other_hidden_cards(hand, state)).body == response.body
        )
        return response.json if "replay" in path else None

    def with_other_hidden_cards(self, hand, state):
        # A hand that lost unseen at a showdown is kept, since other cards might have won.
        losers = [p["hole"] for p in hand["players"] if p["id"] in state["show_order"]]
        kept = cards_in([state, losers])
        hidden = [card for card in DECK if card not in kept]
        swaps = dict(zip(hidden, self.random.sample(hidden, len(hidden)), strict=True))
        other = copy.deepcopy(hand)
        for cards in (*other["boards"], *(player["hole"] for player in other["players"])):
            cards[:] = [swaps.get(card, card) for card in cards]
        return other

    def has_a_big_blind_twice_in_a_row(self):
        return any(map(str.__eq__, self.big_blinds, self.big_blinds[1:]))


def deal(deck, count):
    return [deck.pop() for _ in range(count)]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
def test_a_tournament_runs_to_its_winner(server, seed):
    table = Table(server.port, Random(seed), is_tournament=True, show_all_ins=True, ante=1)
    for name in "abcdef":
        table.sit(name, 100)
    while len(table.seats) > 1:
        assert table.play() == 0
    assert list(table.stacks.values()) == [600]
    assert not table.has_a_big_blind_twice_in_a_row()


@pytest.mark.slow
def test_a_cash_game_runs_while_players_come_and_go(server):
    random, house = Random(1), 0
    table = Table(server.port, random, rake_rule={"basis_points": 500, "cap": 30})
    for number in range(300):
        if len(table.seats) > 2 and random.random() < 0.3:
            house += table.leave(random.choice(list(table.seats)))
        while len(table.seats) < 2 or (len(table.seats) < 6 and random.random() < 0.3):
            table.sit(f"p{number}-{len(table.seats)}", 200)
            house -= 200
        house += table.play()
    assert (house + sum(table.stacks.values()), table.runs_twice > 10) == (0, True)
    assert not table.has_a_big_blind_twice_in_a_row()
