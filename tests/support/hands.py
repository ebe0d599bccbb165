"""Build requests for tests: one fixed showdown, scripted hands and seeded random hands."""

from tests.support.oracle import DECK

QUARTERED = {
    "board": "2c 3d 8s Kh Td",
    "pot": 120,
    "players": [{"id": "A", "hole": "As 4s Kc 9h"}, {"id": "B", "hole": "Ah 4h Qc 7c"}],
}

# A deck with few ranks produces many ties, and a deck with two suits produces many flushes.
_DECKS = [DECK, [card for card in DECK if card[0] in "A234569K"], [c for c in DECK if c[1] in "hs"]]


def with_player(n, request=QUARTERED, **fields):
    """Return a copy of a request in which the player at index `n` has the given fields."""
    players = [dict(player) for player in request["players"]]
    players[n].update(fields)
    return {**request, "players": players}


def payouts(settlement):
    return {player["id"]: player["payout"] for player in settlement["players"]}


def shuffled_deck(random):
    deck = random.choice(_DECKS)
    return random.sample(deck, len(deck))


def draw(deck, count):
    return [deck.pop() for _ in range(count)]


def random_showdown(random):
    """Return a random showdown request. Its first player is live and eligible for every pot."""
    deck = shuffled_deck(random)
    shared = draw(deck, random.choice([0, 3, 4]))
    boards = [shared + draw(deck, 5 - len(shared)) for _ in range(random.choice([1, 1, 2, 3]))]
    size = random.choice([4, 4, 5, 6] if len(deck) > 11 else [4])
    seats = random.sample(range(1, 13), random.randint(2, min(11, len(deck) // size)))
    players = [
        {"id": f"p{seat}", "seat": seat, "hole": draw(deck, size), "status": "live"}
        for seat in seats
    ]
    for player in players[1:]:
        player["status"] = random.choice(["live"] * 4 + ["folded", "mucked"])
    request = {
        "game": random.choice(["omaha-hi-lo"] * 4 + ["omaha"]),
        "boards": boards,
        "players": players,
        "button": random.randint(1, 12),
        "rules": random_rules(random),
    }
    return request | _random_money(random, players)


def random_rules(random):
    return {
        "chip": random.choice([1, 1, 5, 25]),
        "odd_chips": random.choice(["left_of_button", "reverse", "lowest_seat"]),
        "low_remainder": random.choice(["low", "high"]),
        "tied_both_ways": random.choice(["even", "by_halves"]),
        "rake_from": random.choice(["pro_rata", "main_pot"]),
        "boards": random.choice(["separate", "best_of"]),
    }


def _random_money(random, players):
    most = random.choice([10, 1000, 10**14])
    least = random.randint(0, most)
    rake = {"rake": random.choice([0, random.randint(0, least)])}
    if random.random() < 0.3:
        rule = {
            "basis_points": random.choice([0, 250, 500, 5000, 10_000]),
            "rounding": random.choice(["down", "half_even"]),
        }
        rake = {"rake_rule": rule | random.choice([{}, {"cap": random.randint(0, 30)}])}
    form = random.choice(["pot", "pots", "contributions", "contributions"])
    if form == "pot":
        return {"pot": least, **rake}
    if form == "pots":
        first, *others = (player["id"] for player in players)
        pots = [
            {"amount": amount, "eligible": [first, *(p for p in others if random.random() < 0.7)]}
            for amount in (least, random.randint(0, most))
        ]
        return {"pots": pots, **rake}
    for player in players:
        player["contribution"] = random.choice([most, random.randint(0, most)])
        player["dead"] = random.choice([0, 0, 0, 3])
    players[0]["contribution"] = most + random.choice([0, 7])
    return {"added": least, **rake}


def random_table(random):
    """Return a replay request with no actions, and stacks short enough for all kinds of all-in."""
    deck = random.sample(DECK, 52)
    seats = sorted(random.sample(range(1, 10), random.randint(2, 6)))
    stacks = [random.randint(1, random.choice([15, 60, 400, 400])) for _ in seats]
    return {
        "betting": random.choice(["fixed_limit", "pot_limit", "no_limit"]),
        "small_blind": 5,
        "big_blind": 10,
        "ante": random.choice([0, 0, 2]),
        "big_blind_ante": random.choice([0, 0, 0, 10]),
        "button": random.randint(1, 9),
        "board": draw(deck, 5),
        "players": [
            {"id": f"p{seat}", "seat": seat, "stack": stack, "hole": draw(deck, 4)}
            for seat, stack in zip(seats, stacks, strict=True)
        ],
        "actions": [],
    }


def random_forced_bets(random, table):
    """Return the request fields for either a bomb pot or a random set of valid posts."""
    if random.random() < 0.1:
        return {"bomb_pot": random.randint(1, 30), "big_blind_ante": 0}
    ids = [player["id"] for player in table["players"]]
    blinds = random.choice([[], [], ["big_blind"], ["big_blind", "small_blind"]])
    others = random.sample(["entry", "dead", "straddle", "straddle", "kill"], random.randint(0, 3))
    posts = [*zip(random.sample(ids, 2), blinds, strict=False)]
    posts += [(random.choice(ids), kind) for kind in others]
    return {
        "posts": [{"player": player, "kind": kind} for player, kind in posts],
        "preflop_pot": {
            "blinds": random.choice(["as_posted", "full"]),
            "antes": random.choice(["counted", "ignored"]),
        },
    }


def random_action(random, player, legal, folds=1):
    [option] = random.choices(legal, [folds, 5, 3][: len(legal)])
    action = {"player": player, "action": option["action"]}
    if option.get("min"):
        least, most = option["min"], option["max"]
        action["to"] = random.choice([least, least, most, random.randint(least, most)])
    return action


def scripted(betting, stacks, script="", posts="", **more):
    """Build a replay request from a script such as "C raise 30, A fold".

    The players are A, B, C and D, and the last has the button. The blinds are 5 and 10. `posts` is
    written like the script, as in "C straddle 20".
    """

    def steps(text, *keys):
        for player, what, *chips in map(str.split, filter(None, text.split(","))):
            yield dict(zip(("player", *keys), (player, what, *map(int, chips)), strict=False))

    return {
        "betting": betting,
        "small_blind": 5,
        "big_blind": 10,
        "players": [{"id": "ABCD"[n], "stack": stack} for n, stack in enumerate(stacks)],
        "posts": list(steps(posts, "kind", "amount")),
        "actions": list(steps(script, "action", "to")),
        **more,
    }
