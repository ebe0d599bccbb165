"""Every figure, held to what settling each deal as a showdown gives."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random
from statistics import stdev

import pytest

from service.poker.cards import BOARD_SIZE, DECK, names
from service.poker.equity import calculator
from service.poker.equity.calculator import calculate_equity
from service.poker.equity.query import EquityQuery
from service.poker.settlement.pots import build_pots
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Contributions, Pot, Rules
from service.poker.table import Player
from tests.support import oracle
from tests.support.game import errors_of, query_of
from tests.support.hands import draw

LOW_AND_TIED = [card for card in DECK if card // 4 in (0, 1, 2, 3, 4, 6, 11, 12)]


def random_query(random, boards, size):
    """Known hands with side pots, and so few cards left that every deal can be settled."""
    deck = random.sample(LOW_AND_TIED, len(LOW_AND_TIED))
    shared = tuple(draw(deck, random.choice([n for n in (0, 3, 4) if n <= min(size, 4)])))
    laid = tuple(shared + tuple(draw(deck, size - len(shared))) for _ in range(boards))
    deck += [card for card in DECK if card not in LOW_AND_TIED]
    deck.reverse()
    players = [
        Player(name, seat, tuple(draw(deck, 4)), contribution=120 * random.randint(1, 3))
        for seat, name in enumerate("ABCD"[: random.randint(2, 4)], 1)
    ]
    if len(players) > 2 and random.random() < 0.3:
        players[0] = replace(players[0], status="folded")
    draw(deck, boards * (BOARD_SIZE - size) + (3 if size else 0))
    rules = Rules(boards=random.choice(["separate", "separate", "best_of"]))
    money, rake = Contributions(), random.choice([0, 25])
    return EquityQuery(tuple(players), {}, laid, tuple(deck), money=money, rake=rake, rules=rules)


def finished(boards, deck):
    if not boards:
        yield ()
        return
    for runout in combinations(deck, BOARD_SIZE - len(boards[0])):
        left = [card for card in deck if card not in runout]
        yield from ((boards[0] + runout, *rest) for rest in finished(boards[1:], left))


def fraction_won(name, pots, wanted=lambda award: True):
    """Of the pots that a player plays for, after rake."""
    own = [(pot.amount - pot.rake, pot.awards) for pot in pots if name in pot.eligible]
    won = sum(
        Fraction(chips, award.parts)
        for chips, awards in own
        for award in awards
        if award.player == name and wanted(award)
    )
    return Fraction(won, sum(chips for chips, _ in own) or 1)


def averages(query):
    """Each player's figures, by settling every deal."""
    deals = list(finished(query.boards, query.deck))
    sums = [Counter() for _ in query.players]
    for boards in deals:
        showdown = query.showdown._replace(boards=boards)
        settled = settle(showdown, "none")
        for own, outcome in zip(sums, settled.outcomes, strict=True):
            name = outcome.player.id
            own["equity"] += fraction_won(name, settled.pots) / len(deals)
            own["low"] += fraction_won(name, settled.pots, lambda a: a.side == "low") / len(deals)
            own.update(scoops=outcome.scooped, quarters=outcome.quartered)
            for n, pot in enumerate(settled.pots):
                share = fraction_won(name, [pot])
                own["ev"] += (pot.amount - pot.rake) * share / len(deals)
                own[n, "equity"] += share / len(deals)
                own[n, "scoops"] += share == 1 and len(pot.claimants) > 1
                own[n, "quarters"] += name in dict(pot.quarterings())
            for n, board in enumerate(boards):
                alone = settle(showdown._replace(boards=(board,)), "none")
                own["board", n] += fraction_won(name, alone.pots) / len(deals)
                for m, pot in enumerate(alone.pots):
                    own["board", n, m] += fraction_won(name, [pot]) / len(deals)
            own["losses"] += all(a.player != name for pot in settled.pots for a in pot.awards)
    return len(deals), sums


@pytest.mark.parametrize(
    ("boards", "size"), [(1, 3), (1, 4), (2, 0), (2, 3), (2, 4), (2, 5), (3, 4)]
)
def test_every_figure_is_what_the_showdowns_give(boards, size):
    random = Random(f"{boards} {size}")
    for _ in range(3 if size in (0, 3) else 8):
        query = random_query(random, boards, size)
        found, (deals, sums) = calculate_equity(query), averages(query)
        assert (found.exact, found.runouts) == (True, deals)
        for place, (player, own) in enumerate(zip(found.players, sums, strict=True)):
            equity, margin, high, low, *counts = player.figures
            assert (equity, margin, counts) == (
                float(own["equity"]),
                0,
                [own["scoops"], own["quarters"]],
            )
            assert (high + low, player.ev) == pytest.approx((equity, own["ev"]))
            if all(len(each.pot.contenders) > 1 for each in found.pots):
                assert low == float(own["low"])  # a showdown gives a lone side pot to neither side
            for n, board in enumerate(found.boards or ()):
                assert board.players[place].equity == float(own["board", n])
                for m, (_, players) in enumerate(board.pots):
                    in_pot = [p.equity for p in players if p.id == player.id]
                    assert in_pot in ([], [float(own["board", n, m])])
            assert player.losses == own["losses"]
            for n, pot in enumerate(found.pots):
                for equity, *_, scoops, quarters in (
                    p.figures for p in pot.players if p.id == player.id
                ):
                    assert equity == float(own[n, "equity"])
                    assert (scoops, quarters) == (own[n, "scoops"], own[n, "quarters"])


def shares_on(query, board):
    """Each pot's shares by player, from the oracle's values of the hands on part of a board."""
    cards, live = names(board), [p for p in query.players if p.status == "live"]
    for pot in build_pots(query.showdown)[0]:
        sides = []
        for value in (oracle.high_value, oracle.low_value):
            made = {
                p.id: oracle.best(value, names(p.hole), cards) for p in live if p.id in pot.eligible
            }
            if best := max(filter(None, made.values()), default=None):
                sides.append([name for name, hand in made.items() if hand == best])
        yield {
            name: sum(Fraction(name in side, len(side) * len(sides)) for side in sides)
            for name in pot.eligible
        }


@pytest.mark.parametrize("size", [3, 4])
def test_each_pots_lead_and_outs_on_each_board_are_those_of_each_next_card(size):
    random = Random(size)
    for _ in range(8):
        query = random_query(random, 2, size)
        for board, found in zip(query.boards, calculate_equity(query).boards, strict=True):
            later = {card: list(shares_on(query, (*board, card))) for card in query.deck}
            for n, ((_, players), now) in enumerate(
                zip(found.pots, shares_on(query, board), strict=True)
            ):
                for name, _, lead in players:
                    outs = [(card, pots[n][name]) for card, pots in later.items()]
                    assert lead == (now[name], [out for out in outs if out[1] > now[name]])


def test_a_player_who_mucked_keeps_a_side_pot_of_their_own():
    query = query_of("Ah 3h 4c Jd", "", "", boards=["2h 7h Kc"] * 2, money=Contributions())
    for player, status, chips in zip(
        query.players, ("live", "folded", "folded"), (10, 100, 100), strict=True
    ):
        player.status, player.contribution = status, chips
    assert errors_of(calculate_equity, query) == [(("players", 2, "status"), "no_claimant")]
    query.players[2].status = "mucked"
    found = calculate_equity(query)
    assert [(p.ev, p.losses) for p in found.players] == [(30, 0), (0, found.runouts), (180, 0)]
    assert [p.equity for p in found.boards[0].pots[1][1]] == [1]


HOLES = "Ah 3h 4c Jd", "Ks Kd Qs 9c", "As 3s 6d 7d"
SIDE_POT = Pot(100, ("1", "2", "3")), Pot(500, ("2", "3"))


@pytest.mark.parametrize("boards", [["2h 7h Kc", "Qd Jc 5s"], ["2h 7h Kc 9d"] * 2])
def test_a_sample_on_two_boards_is_held_to_enumeration(boards, monkeypatch):
    query = query_of(*HOLES, boards=boards, money=SIDE_POT, samples=5000)
    exact = calculate_equity(query)
    monkeypatch.setattr(calculator, "MAX_EXACT_DEALS", 0)
    samples = [calculate_equity(replace(query, seed=seed)) for seed in range(60)]
    assert (exact.exact, samples[0].exact) == (True, False)
    for n, player in enumerate(exact.players):
        figures = [sample.players[n].figures for sample in samples]
        equities = [each.equity for each in figures]
        assert sum(equities) / 60 == pytest.approx(player.figures.equity, abs=0.003)
        assert figures[0].margin == pytest.approx(1.96 * stdev(equities), rel=0.3)
        for count in ("scoops", "quarters"):
            rate = sum(getattr(each, count) for each in figures) / (60 * 5000)
            assert rate == pytest.approx(getattr(player.figures, count) / exact.runouts, abs=0.004)


def test_each_board_has_its_own_outs_without_the_other_boards_cards():
    boards = ["2h 7h Kc 9d", "Qd Jc 5h 8h"]
    found = calculate_equity(query_of(*HOLES[:2], boards=boards))
    for board, dead, players in zip(boards, boards[::-1], found.boards, strict=True):
        alone = calculate_equity(query_of(*HOLES[:2], board=board, dead_cards=dead))
        assert [p.lead for p in players.players] == [p.lead for p in alone.players]
    assert {player.lead for player in found.players} == {(None, None)}


@pytest.mark.parametrize(
    ("boards", "hand", "error"),
    [
        (["2h 7h Kc", "Qd Jc 5s 8h"], HOLES[1], (("boards", 0), "card_count")),
        (["2h 7h Kc 8h", "Qd Jc 5s"], HOLES[1], (("boards", 1), "card_count")),
        (["2h 7h", "2h 7h Kc"], HOLES[1], (("boards", 0), "card_count")),
        (["2h 7h Kc", "2h Jc 5s"], HOLES[1], (("boards", 1), "duplicate_card")),
        (["2h 7h Kc", "Qd Jc 5s"], {"#lowdraw"}, (("players", 1, "range"), "invalid_range")),
    ],
)
def test_boards_that_cannot_be_are_refused(boards, hand, error):
    assert errors_of(calculate_equity, query_of(HOLES[0], hand, boards=boards)) == [error]
