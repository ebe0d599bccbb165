"""Play random hands, and write them as each format of hand history would."""

import json
import re
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from service.poker.betting.actions import Action
from tests.support.game import dealer_of
from tests.support.hands import draw, random_action, shuffled_deck

STREETS = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}
NAMES = ["Al", "Al: Jr", "7", "Seat 2", "[龍] (2)", "$5 Bill", "Dealer", "Big Blind", "é said"]
NAMES += ["*** FLOP ***", "PokerStars Hand #1", "Al: folds", "Dealt to Al", 'x "ohh": {']


class Step(NamedTuple):
    street: str
    player: str
    move: str
    added: int
    total: int


class Played(NamedTuple):
    """Amounts are in cents. The players start left of the button, as PHH wants them."""

    hand: dict
    posts: list  # the two blinds, as steps
    steps: list
    seats: dict  # by player, at the end
    won: dict
    refunds: dict
    rake: int

    @property
    def staying(self):
        return [p for p in self.hand["players"] if self.seats[p["id"]].status != "folded"]

    @property
    def streets(self):
        """Those that were dealt."""
        last = "river" if len(self.staying) > 1 else self.steps[-1].street
        return [street for street in STREETS if STREETS[street] <= STREETS[last]]


def play(random, *, stacks=(150, 3000), players=(2, 6), raked=True, betting="pot_limit"):
    deck = shuffled_deck(random)
    count = min(random.randint(*players), (len(deck) - 5) // 4)
    hand = {
        "betting": betting,
        "game": random.choice(["omaha-hi-lo"] * 3 + ["omaha"]),
        "small_blind": 25,
        "big_blind": 50,
        "ante": random.choice([0, 5]),
        "board": draw(deck, 5),
        "rake_rule": {"basis_points": random.choice([0, 500]) if raked else 0, "cap": 300},
        "players": [
            {"id": name, "seat": seat, "stack": random.randint(*stacks), "hole": draw(deck, 4)}
            for seat, name in enumerate(random.sample(NAMES, count), 1)
        ],
    }
    dealer, steps = dealer_of(hand), []
    now = dealer.position()
    blinds = sorted((seat.bet, seat.player.id) for seat in now.seats if seat.bet)
    posts = [Step("preflop", name, "post", bet, bet) for bet, name in blinds]
    while now.to_act:
        action = random_action(random, now.to_act, [option._asdict() for option in now.legal])
        dealer.take(Action(**action))
        later = dealer.position()
        [seat] = [seat for seat in now.seats if seat.player.id == now.to_act]
        added = later.pot - now.pot
        steps.append(Step(now.stage, now.to_act, action["action"], added, seat.bet + added))
        now = later
    outcomes = now.settlement.outcomes
    won, refunds = ({o.player.id: getattr(o, name) for o in outcomes} for name in ("won", "refund"))
    seats = {seat.player.id: seat for seat in now.seats}
    return Played(hand, posts, steps, seats, won, refunds, now.settlement.rake)


def money(cents):
    return Decimal(cents).scaleb(-2)


def as_pokerstars(played, number=1):
    hand, players = played.hand, played.hand["players"]
    game = "Omaha" if hand["game"] == "omaha" else "Omaha Hi/Lo"
    lines = [
        f"PokerStars Hand #{number}:  {game} Pot Limit ($0.25/$0.50 USD) - 2026/01/02 3:04:05 ET",
        f"Table 'T' 6-max Seat #{len(players)} is the button",
        *(f"Seat {p['seat']}: {p['id']} (${money(p['stack']):,} in chips)" for p in players),
        *(f"{p['id']}: posts the ante ${money(hand['ante'])}" for p in players if hand["ante"]),
    ]
    for size, post in zip(("small", "big"), played.posts, strict=True):
        lines.append(f"{post.player}: posts {size} blind ${money(post.added)}")
    for street in played.streets:
        cards = " ".join(hand["board"][: STREETS[street]])
        lines.append(f"*** {street.upper()} *** [{cards}]" if cards else "*** HOLE CARDS ***")
        lines.append(f'{players[0]["id"]} said, "{players[1]["id"]}: bets $9"')
        for step in (step for step in played.steps if step.street == street):
            chips = f" ${money(step.added)}" if step.added else ""
            to = f" to ${money(step.total)}" if step.move == "raise" else ""
            lines.append(f"{step.player}: {step.move}s{chips}{to}")
    lines += [f"Uncalled bet (${money(n)}) returned to {p}" for p, n in played.refunds.items() if n]
    lines += [f"{p['id']}: shows [{' '.join(p['hole'])}]" for p in played.staying]
    lines += [f"{name} collected ${money(won)} from pot" for name, won in played.won.items() if won]
    total = sum(played.won.values()) + played.rake
    lines += ["*** SUMMARY ***", f"Total pot ${money(total)} | Rake ${money(played.rake)}"]
    return "\n".join([*lines, f"Board [{cards}]" if cards else "", "\n"])


def as_ohh(played, number=1):
    hand, players = played.hand, played.hand["players"]
    ids = {player["id"]: n for n, player in enumerate(players)}

    def action(name, kind, cents=0, **more):
        return {"player_id": ids[name], "action": kind, "amount": cents / 100, **more}

    rounds, dealt = [], 0
    for street in played.streets:
        steps = [step for step in played.steps if step.street == street]
        actions = [action(step.player, step.move.title(), step.added) for step in steps]
        cards, dealt = hand["board"][dealt : STREETS[street]], STREETS[street]
        rounds.append({"street": street.title(), "cards": cards, "actions": actions})
    rounds[0]["actions"][:0] = [
        *(action(name, "Post Ante", hand["ante"]) for name in ids),
        *(action(p.player, f"Post {k}B", p.added) for k, p in zip("SB", played.posts, strict=True)),
    ]
    shows = [action(p["id"], "Shows Cards", cards=p["hole"]) for p in played.staying]
    wins = [{"player_id": ids[p], "win_amount": won / 100} for p, won in played.won.items() if won]
    total = sum(played.won.values()) + played.rake
    record = {
        "game_number": str(number),
        "game_type": "Omaha" if hand["game"] == "omaha" else "OmahaHiLo",
        "dealer_seat": len(players),
        "players": [{"id": ids[p["id"]], "seat": p["seat"], "name": p["id"]} for p in players],
        "rounds": [*rounds, {"street": "Showdown", "actions": shows}],
        "pots": [{"amount": total / 100, "rake": played.rake / 100, "player_wins": wins}],
    }
    return json.dumps({"ohh": record}, indent=1) + "\n\n"


def as_phh(played, number=1, write=money):
    hand, players = played.hand, played.hand["players"]
    ids = {player["id"]: f"p{n}" for n, player in enumerate(players, 1)}
    actions = [f"d dh {ids[p['id']]} {''.join(p['hole'])}" for p in players]
    by_street = {street: list(steps) for street, steps in groupby(played.steps, lambda s: s.street)}
    dealt = 0
    for street in played.streets:
        if cards := "".join(hand["board"][dealt : (dealt := STREETS[street])]):
            actions.append(f"d db {cards}")
        for step in by_street.get(street, ()):
            moves = {"fold": "f", "check": "cc", "call": "cc"}
            actions.append(f"{ids[step.player]} {moves.get(step.move, f'cbr {write(step.total)}')}")
    if len(played.staying) > 1:
        actions += [f"{ids[p['id']]} sm {''.join(p['hole'])}" for p in played.staying]

    def amounts(cents):
        return f"[{', '.join(str(write(each)) for each in cents)}]"

    ends = [played.seats[name].stack + played.won[name] + played.refunds[name] for name in ids]
    return f"""[{number}]
variant = '{"PO" if hand["game"] == "omaha" else "FO/8"}'
ante_trimming_status = true
antes = {amounts([hand["ante"]] * len(ids))}
blinds_or_straddles = {amounts([25, 50, 0, 0, 0, 0][: len(ids)])}
small_bet = {write(50)}
big_bet = {write(100)}
min_bet = {write(50)}
starting_stacks = {amounts(player["stack"] for player in players)}
actions = {actions}
hand = {number}
players = {json.dumps(list(ids), ensure_ascii=False)}
finishing_stacks = {amounts(ends)}

"""


WRITERS = {"pokerstars": as_pokerstars, "ohh": as_ohh, "phh": as_phh}

_JUNK = [
    "",
    "\n",
    "9" * 30,
    "9" * 5000,
    "1e999999999",
    "-1",
    "0.001",
    "??",
    "As",
    "null",
    "nan",
    "[",
    "]",
]
_JUNK += [
    "{",
    "}",
    '"',
    "'",
    "[]",
    "{}",
    "\\ud800",
    "\x00",
    "true",
    "'''",
    "inf",
    " ",
    "p9",
    "$",
    ".",
]


def mangled(random, text):
    """A history with a few of its words or lines changed, or cut short."""
    for _ in range(random.choice([1, 1, 2, 5])):
        lines = text.splitlines(keepends=True) or [""]
        n, other = random.randrange(len(lines)), random.choice(lines)
        words = re.split(r"""([\s,:'"$\[\]()]+)""", lines[n])
        words[random.randrange(len(words))] = random.choice([*_JUNK, *other.split()])
        lines[n] = random.choice(["", other, other + lines[n], *["".join(words)] * 5])
        text = "".join(lines)
    return text[: random.randrange(len(text) + 1)] if random.random() < 0.1 else text
