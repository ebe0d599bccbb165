"""Random hands, played to their end."""

import json
import re
from contextlib import suppress

from service.poker.betting.actions import Action
from service.poker.errors import InvalidHandError
from tests.support.game import dealer_of
from tests.support.hands import (
    random_action,
    random_forced_bets,
    random_rules,
    random_table,
)
from tests.support.histories.played import STREETS
from tests.support.oracle import DECK


def finished(random, **changes):
    """Return the replay request of a finished hand, with random house rules, shows and mucks."""
    hand = random_table(random)
    hand |= random_forced_bets(random, hand)
    hand |= {"added": random.choice([0, 0, 7]), "game": random.choice(["omaha-hi-lo", "omaha"])}
    hand["rake_rule"] = {"basis_points": random.choice([0, 500, 1000])}
    hand["rules"] = random_rules(random) | {"chip": random.choice([1, 1, 5])}
    for post in hand.get("posts", ())[-1:]:
        if post["kind"] in ("straddle", "kill") and random.random() < 0.5:
            post["amount"] = random.randint(81, 99)  # above any other post
    hand["show_all_ins"] = random.random() < 0.2
    hand |= changes
    dealer, folds = dealer_of(hand), random.choice([0, 3])
    while (state := dealer.state()).to_act:
        action = random_action(
            random, state.to_act, [each._asdict() for each in state.legal], folds
        )
        dealer.take(Action(**action))
        hand["actions"].append(action)

    if random.random() < 0.3:
        board, dealt = hand.pop("board"), cards_in([p["hole"] for p in hand["players"]])
        rest = [card for card in DECK if card not in dealt and card not in board]
        shared = random.choice([0, *(n for n in (3, 4) if n >= STREETS[state.last_street])])
        hand["boards"] = [board, board[:shared] + rest[: 5 - shared]]
    dealer = dealer_of(hand)
    for player in random.sample(hand["players"], 2):
        action = {"player": player["id"], "action": random.choice(["show", "muck", "muck"])}
        with suppress(InvalidHandError):  # a hand that has folded, or wins
            dealer.take(Action(**action))
            hand["actions"].append(action)
    return hand


def cards_in(value):
    """Return the set of cards that are named anywhere in a JSON value."""
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", json.dumps(value)))
