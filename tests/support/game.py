"""Build the game's own objects from the plain dicts with which tests describe hands."""

import pytest

from service.poker.betting.actions import Action
from service.poker.betting.dealer import AllInRules, Dealer
from service.poker.betting.stakes import Post, PreflopPot, Stakes
from service.poker.cards import parse_cards
from service.poker.equity.query import EquityQuery
from service.poker.errors import InvalidHandError
from service.poker.settlement.showdown import Contributions, Pot, RakeRule, Rules, Showdown
from service.poker.table import Player


def players_of(hand):
    return tuple(
        Player(
            player.get("id", str(n)),
            player.get("seat", n),
            parse_cards(player.get("hole", "")),
            player.get("status", "live"),
            player.get("contribution", 0),
            player.get("dead", 0),
        )
        for n, player in enumerate(hand["players"], 1)
    )


def pots_of(hand):
    return tuple(Pot(pot["amount"], tuple(pot["eligible"])) for pot in hand["pots"])


def showdown_of(hand):
    money = hand.get("pot", Contributions(hand.get("added", 0)))
    boards = tuple(map(parse_cards, hand.get("boards") or [hand.get("board", "")]))
    return Showdown(
        players_of(hand),
        boards,
        pots_of(hand) if "pots" in hand else money,
        hand.get("button"),
        hand.get("game", "omaha-hi-lo"),
        RakeRule(**hand["rake_rule"]) if "rake_rule" in hand else hand.get("rake", 0),
        Rules(**hand.get("rules", {})),
        saw_flop=any(boards) if "board" in hand or "boards" in hand else None,
    )


def dealer_of(hand):
    stakes = {name: hand[name] for name in Stakes._fields if name in hand}
    stakes["posts"] = tuple(Post(**post) for post in hand.get("posts", ()))
    stakes["preflop_pot"] = PreflopPot(**hand.get("preflop_pot", {}))
    all_in_rules = AllInRules(**{name: hand[name] for name in AllInRules._fields if name in hand})
    stacks = [player["stack"] for player in hand["players"]]
    dealer = Dealer(showdown_of(hand), stacks, Stakes(**stakes), all_in_rules)
    for action in hand.get("actions", ()):
        dealer.take(Action(**action))
    return dealer


def query_of(*hands, board="", boards=None, dead_cards="", **more):
    """Build an equity query. Each hand is a string of cards, or a range in a set, as {"AA"}."""
    ranges = {n: min(hand) for n, hand in enumerate(hands) if isinstance(hand, set)}
    players = [{} if n in ranges else {"hole": hand} for n, hand in enumerate(hands)]
    cards = tuple(map(parse_cards, boards or [board])), parse_cards(dead_cards)
    return EquityQuery(players_of({"players": players}), ranges, *cards, **more)


def paid(settlement):
    """Map each player's id to their winnings plus any refund."""
    return {each.player.id: each.won + each.refund for each in settlement.outcomes}


def errors_of(attempt, *arguments):
    """Call a function that must raise `InvalidHandError`, and return each path and code."""
    with pytest.raises(InvalidHandError) as raised:
        attempt(*arguments)
    # Advice and JSON pointers are the API's to add, so the game's messages must have neither.
    for error in raised.value.errors:
        assert "Send" not in error.detail
        assert " /" not in error.detail
    return [(error.path, error.code) for error in raised.value.errors]
