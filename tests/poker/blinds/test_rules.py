import random
from collections import Counter

import pytest

from service.poker.blinds.rules import Lineup, assign_blinds
from service.poker.blinds.state import decode_state, encode_state
from service.poker.table import Player
from tests.support.blinds import SEATED, random_lineups
from tests.support.game import dealer_of, errors_of


class Table:
    """This acts as a client, which keeps only the encoded state from one hand to the next."""

    def __init__(self, *, willing=True, tournament=False):
        self.state, self.willing, self.tournament = None, willing, tournament

    def deal(self, seats, button=None, willing=None):
        if willing is None:
            willing = seats if self.willing else ()
        players = [Player(name, seat) for name, seat in seats.items()]
        state = self.state and decode_state(self.state)
        blinds = assign_blinds(Lineup(players, state, button, willing, self.tournament))
        self.state = encode_state(blinds.state)
        return blinds

    def play(self, *lineups):
        """Deal a hand to each lineup, and describe the last hand."""
        *_, last = map(self.deal, lineups)
        return describe(last)


def describe(blinds):
    posts = ", ".join(f"{post.player} {post.kind}" for post in blinds.posts)
    return blinds.button, posts, blinds.waiting


def without(*names):
    return {name: seat for name, seat in SEATED.items() if name not in names}


def test_a_newcomer_and_a_returning_player_over_five_hands():
    table, ed = Table(), {"ed": 2}
    assert table.play(SEATED) == (7, "ann small_blind, bob big_blind", [])
    assert table.play(SEATED | ed) == (1, "bob small_blind, cy big_blind", ["ed"])
    assert table.play(without("cy") | ed) == (3, "di big_blind, ed entry", [])
    assert table.play(SEATED | ed) == (5, "di small_blind, ann big_blind", ["cy"])
    assert table.play(SEATED | ed) == (7, "ann small_blind, ed big_blind, cy dead", [])


def test_the_first_button_may_be_chosen():
    assert describe(Table().deal(SEATED, button=5)) == (5, "di small_blind, ann big_blind", [])
    heads_up = without("cy", "di")
    assert describe(Table().deal(heads_up)) == (3, "bob small_blind, ann big_blind", [])
    assert describe(Table().deal(heads_up, button=1)) == (1, "ann small_blind, bob big_blind", [])


def test_a_player_who_sits_out_for_the_blinds_pays_both_on_returning():
    hands = [SEATED, without("cy"), without("cy"), SEATED]
    assert Table().play(*hands) == (7, "ann small_blind, bob big_blind, cy entry, cy dead", [])


def test_a_player_who_will_not_post_waits_for_the_big_blind_and_then_owes_nothing():
    table = Table(willing=False)
    assert table.play(SEATED, without("cy"), without("cy"), SEATED)[2] == ["cy"]
    assert table.play(SEATED) == (1, "bob small_blind, cy big_blind", [])
    assert table.play(SEATED) == (3, "cy small_blind, di big_blind", [])


def test_a_player_who_sits_out_between_blinds_owes_nothing():
    hands = [SEATED, without("ann"), SEATED]
    assert Table().play(*hands) == (3, "cy small_blind, di big_blind", [])


@pytest.mark.parametrize(("seat", "waits"), [(0, False), (1, True), (2, True), (3, True)])
def test_a_newcomer_cannot_start_from_the_button_to_the_small_blind(seat, waits):
    stayers = {name: place for name, place in SEATED.items() if place != seat}
    blinds = Table().play(SEATED, stayers | {"ed": seat})
    assert blinds[2] == (["ed"] if waits else [])


def test_a_new_player_owes_only_an_entry_however_long_they_were_absent():
    waited = SEATED | {"ed": 2}
    hands = [SEATED, waited, SEATED, SEATED, SEATED, SEATED, waited]
    assert Table().play(*hands) == (3, "cy small_blind, di big_blind, ed entry", [])


def test_a_player_is_new_after_moving_or_after_losing_their_seat():
    moved = SEATED | {"di": 8}
    assert Table().play(SEATED, moved) == (1, "bob small_blind, cy big_blind, di entry", [])
    taken = without("ann") | {"ed": 1}
    assert Table().play(SEATED, taken, SEATED) == (3, "cy small_blind, di big_blind, ann entry", [])


def test_no_one_owes_blinds_in_a_tournament():
    table = Table(willing=False, tournament=True)
    hands = [SEATED, without("cy"), without("cy"), SEATED | {"ed": 6}]
    assert table.play(*hands) == (7, "ann small_blind, bob big_blind", [])
    assert table.play(SEATED | {"flo": 2}) == (1, "bob small_blind, cy big_blind", ["flo"])


def test_everyone_plays_if_there_would_be_no_game():
    newcomers = {"ed": 2, "flo": 4, "gus": 6, "hal": 8}
    assert Table(willing=False).play(SEATED, newcomers) == (8, "ed small_blind, flo big_blind", [])


def test_heads_up_the_button_posts_the_small_blind_and_no_debts_are_posted():
    assert Table().play(SEATED, without("cy", "di")) == (3, "bob small_blind, ann big_blind", [])
    assert Table().play(SEATED, {"cy": 5, "ed": 6}) == (6, "ed small_blind, cy big_blind", [])


def test_an_impossible_lineup_is_rejected():
    assert errors_of(Table().deal, SEATED, 2) == [(("button",), "conflict")]
    two_in_seat_1 = SEATED | {"ed": 1}
    assert errors_of(Table().deal, two_in_seat_1) == [(("players", 4, "seat"), "duplicate_seat")]
    table = Table()
    table.deal(SEATED)
    assert errors_of(table.deal, SEATED, 1) == [(("button",), "conflict")]


@pytest.mark.parametrize("tournament", [False, True])
@pytest.mark.parametrize("size", [4, 6, 9, 11])
def test_the_blinds_stay_fair_while_players_come_and_go(size, tournament):
    table, seen = Table(tournament=tournament), Counter()
    last_big_blind = None
    watched = {}  # This lists where the big blind has been since each waiting player began to wait.
    for seats, willing in random_lineups(random.Random(size), size, hands=1000):
        blinds = table.deal(seats, willing=willing)
        assert sorted(blinds.dealt_in + blinds.waiting) == sorted(seats)
        dealer = dealer_of(
            {"betting": "pot_limit", "small_blind": 1, "big_blind": 2, "button": blinds.button}
            | {"posts": [post._asdict() for post in blinds.posts]}
            | {"players": [{"id": n, "seat": seats[n], "stack": 50} for n in blinds.dealt_in]}
        )
        assert [(paid.player, paid.kind) for paid in dealer.paid_posts] == [
            (post.player, post.kind) for post in blinds.posts
        ]

        # A player who changes seats is a new player, and may have moved into the big blind.
        [big_blind] = [(p.player, seats[p.player]) for p in blinds.posts if p.kind == "big_blind"]
        assert big_blind != last_big_blind
        last_big_blind = big_blind

        waiting = [(name, seats[name]) for name in blinds.waiting]
        watched = {player: [*watched.get(player, []), big_blind[1]] for player in waiting}
        for (_, seat), big_blinds in watched.items():
            distances = [(seat - each) % size for each in big_blinds]
            assert distances == sorted(set(distances), reverse=True)  # The blind never moves away.

        seen.update(post.kind for post in blinds.posts)
        seen.update(waiting=len(waiting), heads_up=len(blinds.dealt_in) == 2)
    assert seen["waiting"]
    assert seen["small_blind"] < seen["big_blind"]
    assert bool(seen["entry"] and seen["dead"]) == (not tournament)


@pytest.mark.parametrize("hands_out", [1, 2, 3])
def test_sitting_out_when_a_blind_is_due_saves_nothing(hands_out):
    seats = {name: seat for seat, name in enumerate("abcdef")}
    price = {"small_blind": 1, "dead": 1, "big_blind": 2, "entry": 2}
    table, paid, played, absences = Table(), Counter(), Counter(), 0
    for _ in range(600):
        blinds = table.deal({n: s for n, s in seats.items() if n != "f" or not absences})
        absences = max(absences - 1, 0)
        if ("e", "big_blind", None) in blinds.posts:
            absences = hands_out
        played.update(blinds.dealt_in)
        for post in blinds.posts:
            paid[post.player] += price[post.kind]
    assert played["f"] > 100
    assert paid["f"] / played["f"] >= max(paid[name] / played[name] for name in "abcde")
