import re
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from random import Random

import pytest

from service.api.answers import showdown
from tests.support import oracle
from tests.support.hands import payouts, random_showdown


@pytest.fixture(scope="module")
def settled():
    random = Random(2)
    requests = [random_showdown(random) for _ in range(1500)]
    return [(request, showdown(request, explain=True)) for request in requests]


def put_in(request):
    pots = sum(pot["amount"] for pot in request.get("pots", []))
    bets = sum(p.get("contribution", 0) + p.get("dead", 0) for p in request["players"])
    return request.get("pot", 0) + request.get("added", 0) + pots + bets


def test_chips_are_conserved(settled):
    for request, answer in settled:
        totals = answer["totals"]
        assert totals["in"] == put_in(request) == sum(payouts(answer).values()) + request["rake"]
        assert totals["in"] == totals["won"] + totals["refunded"] + totals["rake"]
        assert sum(pot["rake"] for pot in answer["pots"]) == request["rake"]
        won = Counter()
        for pot in answer["pots"]:
            assert sum(award["amount"] for award in pot["awards"]) + pot["rake"] == pot["amount"]
            assert sum(Fraction(award["share"]) for award in pot["awards"]) == 1
            for award in pot["awards"]:
                assert award["amount"] >= 0
                won[award["player"]] += award["amount"]
        assert all(player["won"] == won[player["id"]] for player in answer["players"])


def test_no_one_wins_from_a_pot_that_they_are_not_eligible_for(settled):
    for request, answer in settled:
        players = {player["id"]: player for player in request["players"]}
        for pot in answer["pots"]:
            for award in pot["awards"]:
                assert award["player"] in pot["eligible"]
                assert players[award["player"]]["status"] == "live"
        if "pots" in request:
            listed = [pot["eligible"] for pot in request["pots"]]
            assert [list(pot["eligible"]) for pot in answer["pots"]] == listed
        if "added" in request:
            dead = request["added"] + sum(player["dead"] for player in players.values())
            for name, payout in payouts(answer).items():
                own = players[name]["contribution"]
                assert payout <= dead + sum(min(own, p["contribution"]) for p in players.values())


def expected_shares(request, holes):
    """Each hole's fraction of a pot, by the oracle."""
    values = [oracle.high_value, oracle.low_value if request["game"] != "omaha" else lambda _: []]
    boards = request["boards"]
    contests = [boards] if request["rules"]["boards"] == "best_of" else [[b] for b in boards]
    shares = [Fraction()] * len(holes)
    for contest in contests:
        sides = []
        for value in values:
            best = [max(oracle.best(value, hole, board) for board in contest) for hole in holes]
            sides.append([n for n, found in enumerate(best) if found and found == max(best)])
        for n, parts in enumerate(oracle.shares(*sides, len(holes))):
            shares[n] += Fraction(sum(parts)) / len(contests)
    return shares


def test_each_pot_goes_to_its_best_hands_to_within_the_odd_chips(settled):
    for request, answer in settled[:300]:
        live = {p["id"]: p["hole"] for p in request["players"] if p["status"] == "live"}
        contested = {name: [] for name in payouts(answer)}
        for pot in answer["pots"]:
            holes = {name: live[name] for name in pot["eligible"] if name in live}
            for name, share in zip(holes, expected_shares(request, holes.values()), strict=True):
                awards = [award for award in pot["awards"] if award["player"] == name]
                assert sum(Fraction(award["share"]) for award in awards) == share
                off = sum(a["amount"] for a in awards) - share * (pot["amount"] - pot["rake"])
                assert abs(off) <= request["rules"]["chip"] * len(awards) * (len(holes) + 1)
                contested[name] += [share] if len(holes) > 1 else []
        for player in answer["players"]:
            assert player["scooped"] == (set(contested[player["id"]]) == {1})
            assert player["quartered"] == (Fraction(1, 4) in contested[player["id"]])


def permute_suits(request, random):
    suits = str.maketrans("cdhs", "".join(random.sample("cdhs", 4)))
    for cards in [*request["boards"], *(player["hole"] for player in request["players"])]:
        cards[:] = [card.translate(suits) for card in cards]


def permute_cards(request, random):
    for player in request["players"]:
        random.shuffle(player["hole"])
    if len(request["boards"]) == 1:  # several boards must keep their shared cards first
        random.shuffle(request["boards"][0])


def permute_players(request, random):
    random.shuffle(request["players"])
    for pot in request.get("pots", []):
        random.shuffle(pot["eligible"])


@pytest.mark.parametrize("permute", [permute_suits, permute_cards, permute_players])
def test_a_permutation_changes_no_payout(settled, permute):
    random = Random(3)
    for request, answer in settled:
        permuted = deepcopy(request)
        permute(permuted, random)
        assert payouts(showdown(permuted)) == payouts(answer)


def test_the_explanation_gives_every_award_and_a_true_sum(settled):
    for request, answer in settled:
        *sentences, last = answer["explanation"]
        text = " ".join(sentences)
        for award in (award for pot in answer["pots"] for award in pot["awards"]):
            said = "uncontested" if award["side"] == "uncontested" else f"wins {award['amount']}"
            assert said in text
        if put_in(request):
            *terms, total = map(int, re.findall(r"[:+=] (\d+)", last))
            assert sum(terms) == total == put_in(request)
