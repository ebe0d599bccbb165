"""Test the GET routes, explanations and text responses that a person uses at a terminal."""

import re
from fractions import Fraction
from random import Random

import pytest

from tests.support import oracle
from tests.support.contract import errors
from tests.support.finished import cards_in
from tests.support.hands import QUARTERED, random_showdown, with_player

TEXT = "/v1/showdown/text"
RULE = ", and a hand plays exactly two hole cards and three board cards."


@pytest.mark.parametrize("path", ["/v1/high?explain=true", "/v1/low?explain=true", "/v1/board?"])
@pytest.mark.parametrize("board", ["2c3d8sKhTd", "2c,3d,8s", "2c3d", "As3d8s", "2c3d8x"])
def test_a_get_returns_the_same_as_its_post(client, path, board):
    cards = {"board": board} | ({} if "board" in path else {"hole": "As4sKc9h"})
    query = "".join(f"&{name}={value}" for name, value in cards.items())
    assert client.get(path + query).json == client.post(path, json=cards).json


@pytest.mark.parametrize(
    ("hole", "board", "why"),
    [
        (
            "AsKdQdJc",
            "2s5s7s9sTs",
            ["no flush: the hole has one spade", "no straight: the board has one of A-K-Q-J-T"],
        ),
        ("AhKh7h2h", "Qh9h4c", ["no flush: the board has two hearts"]),
        ("AhAd2c2s", "5c6d7h8s9s", ["no straight: the hole has none of 9-8-7-6-5"]),
        ("AhKdKcQs", "2c3d4h5s", ["no straight: the hole has one of 5-4-3-2-A"]),
        ("AhKh7d2c", "Qh9h4h", []),
    ],
)
def test_five_cards_that_cannot_all_play_are_explained(client, hole, board, why):
    result = client.get(f"/v1/high?hole={hole}&board={board}&explain=true").json
    assert result["explanation"][1:] == [f"The hand has {each}{RULE}" for each in why]


def test_a_hands_sentences_are_the_showdowns_own(client):
    random = Random(1)
    for _ in range(60):
        deck = random.sample(oracle.DECK, 13)
        cards = {"hole": deck[:4], "board": deck[4:9]}
        players = [{"id": "The hand", "hole": deck[:4]}, {"hole": deck[9:]}]
        showdown = {"board": deck[4:9], "players": players}
        told = client.post("/v1/showdown?explain=true", json=showdown).json["explanation"]
        for path in ("/v1/high", "/v1/low"):
            own = client.post(f"{path}?explain=true", json=cards).json["explanation"]
            assert {each.lower() for each in own} <= {each.lower() for each in told}


def test_the_text_has_the_payouts_and_then_the_explanation(client):
    query, hand = "?unit=100&money_sign=€", QUARTERED | {"pot": 1850, "rake": 50}
    payouts, story = client.post(TEXT + query, json=hand).text.split("\n\n")
    assert payouts == "A gets €13.50.\nB gets €4.50.\nThe house takes €0.50."
    explained = client.post(f"/v1/showdown{query}&explain=true", json=hand).json
    assert story.splitlines() == explained["explanation"]


def test_no_name_can_control_a_terminal_or_add_a_line(client):
    text = client.post(TEXT, json=with_player(0, QUARTERED, id="\x1b[2J\nB gets 9")).text
    assert text.splitlines()[:2] == ["\\x1b[2J\\nB gets 9 gets 90.", "B gets 30."]


@pytest.mark.parametrize("path", [TEXT, "/v1/showdown"])
def test_an_unfinished_board_suggests_the_equity_route(client, path):
    response = client.post(path, json=QUARTERED | {"board": "2c 3d 8s"})
    assert (errors(response), "/v1/equity" in response.json["detail"]) == (
        [("/board", "card_count")],
        True,
    )


def test_with_winners_no_other_hand_is_shown(client):
    random, hidden = Random(2), 0
    for _ in range(150):
        hand = random_showdown(random)
        result = client.post("/v1/showdown?hands=winners&explain=true", json=hand).json
        awards = [award for pot in result["pots"] for award in pot["awards"]]
        winners = {award["player"] for award in awards if award["side"] != "uncontested"}
        assert {player["id"] for player in result["players"] if player["hands"]} == winners
        others = cards_in([p.get("hole") for p in hand["players"] if p["id"] not in winners])
        assert not others & cards_in(result)
        hidden += bool(others)
    assert hidden > 50


def number(text):
    return int(text.replace(",", ""))


def is_true(amount, about, share, stake):
    """Whether an amount is the share of a stake: exactly, or to a chip where "about" is said."""
    return amount == share * stake if not about else abs(amount - share * stake) < 1


def claims(lines, result):
    """Check each amount and fraction that the lines give a player. Yield whether each is about."""
    pots, stake, awards = iter(result["pots"]), 0, []
    for line in lines:
        title = r"(?:[Tt]he (?:main )?pot|[Ss]ide pot \d+)"
        if found := re.search(rf"^{title} is ([\d,]*)|(?:claim to|takes) {title}", line):
            pot = next(pots)
            stake, awards = pot["amount"] - pot["rake"], list(pot["awards"])
            assert number(found[1] or "0") == pot["amount"]
        elif found := re.search(
            r"(has the best|tie for) (high|low).*?(about |worth )?(1/\d+ of the|the whole) pot",
            line,
        ):
            share = Fraction(found[4].split()[0].replace("the", "1"))
            told = [a for a in awards if (a["board"], a["side"]) == (awards[0]["board"], found[2])]
            awards, amounts = awards[len(told) :], [award["amount"] for award in told]
            assert {Fraction(award["share"]) for award in told} == {share}
            said = re.findall(r"wins ([\d,]*\d)(?![\d/])", line)
            assert list(map(number, said)) == [amount for amount in amounts if amount]
            is_exact = all(amount == share * stake for amount in amounts)
            assert is_exact == (not found[3])
            assert found[3] == "worth " or all(
                is_true(each, found[3], share, stake) for each in amounts
            )
            yield found[3]
        elif found := re.match(r"(.+) is quartered(?: on board (\d))?, with (exactly|about)", line):
            assert any(quarters(result, found[1], found[2], found[3] == "about"))


def quarters(result, player, board, about):
    for pot in result["pots"]:
        awards = [a for a in pot["awards"] if not board or a["board"] == int(board) - 1]
        won = sum(a["amount"] for a in awards if a["player"] == player)
        stake = sum(a["amount"] for a in awards)
        yield is_true(won, about, Fraction(1, 4), stake) and about != (4 * won == stake)


@pytest.mark.parametrize("count", [300, pytest.param(3000, marks=pytest.mark.slow)])
def test_every_number_and_fraction_is_true_of_the_payouts(client, count):
    random, kinds = Random(3), set()
    for _ in range(count):
        hand = random_showdown(random)
        result = client.post("/v1/showdown", json=hand).json
        if not result["totals"]["in"]:
            continue  # The text has shares, and no amounts.
        payouts, story = client.post(TEXT, json=hand).text.split("\n\n")
        paid = re.findall(r"gets (nothing|[\d,]*\d)", payouts)
        assert [number(each.replace("nothing", "0")) for each in paid] == [
            p["payout"] for p in result["players"]
        ]
        *lines, last = story.splitlines()
        kinds.update(claims(lines, result))
        *terms, total = [number(each) for each in re.findall(r"(?<=[:+=] )[\d,]*\d", last)] or [0]
        assert sum(terms) == total == result["totals"]["in"]
    assert {None, "about ", "worth "} <= kinds


def test_a_tie_both_ways_is_even_on_each_board_and_says_so(client):
    players = [{"id": "A", "hole": "Ac 2c 9h 9s"}, {"id": "B", "hole": "Ad 2d Th Ts"}]
    hand = {"boards": ["3c 4d 5h Ks Qd", "3c 4d 5h Kh Jd"], "pot": 66, "players": players}
    text = client.post(TEXT, json=hand).text
    assert text.startswith("A gets 34.\nB gets 32.\n")
    assert "on board 2, so what they get from this pot on that board is as even as possible" in text


@pytest.mark.parametrize("contribution", [None, 0])
def test_a_showdown_without_money_is_given_in_shares(client, contribution):
    players = [player | {"contribution": contribution} for player in QUARTERED["players"]]
    text = client.post(TEXT, json={"board": QUARTERED["board"], "players": players}).text
    assert text.startswith("A gets 3/4 of the pot.\nB gets 1/4 of the pot.\n\n")


@pytest.mark.parametrize("name", ["山田\u3000太郎", "علی\u200cرضا", "👩\u200d🚀", "Jean\u00a0Luc"])
def test_an_ordinary_name_is_written_unchanged(client, name):
    hand = with_player(0, QUARTERED, id=name)
    assert client.post(TEXT, json=hand).text.startswith(f"{name} gets 90.")
    for mistake in (with_player(0, hand, hole="As 4s Kc 2c"), with_player(1, hand, id=name)):
        assert name in client.post(TEXT, json=mistake).json["detail"]
