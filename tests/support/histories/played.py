"""Play random hands, to be written as histories."""

from decimal import Decimal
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
    before: object = None  # the dealer's position


class PlayedHand(NamedTuple):
    """This is a finished hand, in cents. The players start left of the button, as in PHH."""

    hand: dict
    posts: list  # the two blinds, as steps
    steps: list
    seats: dict  # by player, at the end
    won: dict
    refunds: dict
    rake: int
    pots: list  # as settled

    @property
    def is_hi_lo(self):
        return self.hand["game"] != "omaha"

    @property
    def limit(self):
        return self.hand["betting"].replace("_", " ").title()

    @property
    def pot(self):
        return sum(self.won.values()) + self.rake

    @property
    def antes(self):
        ante = self.hand["ante"]
        return [Step("preflop", name, "ante", ante, ante) for name in self.seats if ante]

    @property
    def staying(self):
        return [p for p in self.hand["players"] if self.seats[p["id"]].status != "folded"]

    @property
    def showing(self):
        return self.staying if len(self.staying) > 1 else []

    @property
    def winners(self):
        return [(name, won) for name, won in self.won.items() if won]

    @property
    def refunded(self):
        return [(name, refund) for name, refund in self.refunds.items() if refund]

    @property
    def streets(self):
        """List the streets that were dealt."""
        last = "river" if self.showing else self.steps[-1].street
        return [street for street in STREETS if STREETS[street] <= STREETS[last]]

    def on(self, street):
        return [step for step in self.steps if step.street == street]

    def board(self, street=None):
        return self.hand["board"][: STREETS[street or self.streets[-1]]]

    def new_cards(self, street):
        return self.board(street)[0 if street == "flop" else -1 :]

    def as_holdem(self):
        """Return the same hand with only two hole cards for each player."""
        players = [player | {"hole": player["hole"][:2]} for player in self.hand["players"]]
        return self._replace(hand=self.hand | {"players": players, "game": "omaha"})

    def gets(self, name):
        return self.won[name] + self.refunds[name]


def play(
    random,
    *,
    stacks=(150, 3000),
    players=(2, 6),
    rake_cap=300,
    betting="pot_limit",
    folds=1,
    seated=None,
):
    """Play a random hand. `seated` gives the players' names and stacks, in place of random ones."""
    deck = shuffled_deck(random)
    count = len(seated) if seated else min(random.randint(*players), (len(deck) - 5) // 4)
    hand = {
        "betting": betting,
        "game": random.choice(["omaha-hi-lo"] * 3 + ["omaha"]),
        "small_blind": 25,
        "big_blind": 50,
        "ante": random.choice([0, 5]),
        "board": draw(deck, 5),
        "rake_rule": {"basis_points": random.choice([0, 500]), "cap": rake_cap},
        "players": [
            {"id": name, "seat": seat, "stack": random.randint(*stacks), "hole": draw(deck, 4)}
            for seat, name in enumerate(random.sample(NAMES, count), 1)
        ],
    }
    for player, (name, stack) in zip(hand["players"], seated or (), strict=False):
        player.update(id=name, stack=stack)
    dealer, steps = dealer_of(hand), []
    now = dealer.state()
    blinds = sorted((seat.bet, seat.player.id) for seat in now.seats if seat.bet)
    sizes = zip(("small", "big"), blinds, strict=True)
    posts = [Step("preflop", name, size, bet, bet) for size, (bet, name) in sizes]
    while now.to_act:
        legal = [option._asdict() for option in now.legal]
        action = random_action(random, now.to_act, legal, folds)
        dealer.take(Action(**action))
        later = dealer.state()
        [seat] = [seat for seat in now.seats if seat.player.id == now.to_act]
        added = later.pot - now.pot
        steps.append(Step(now.stage, now.to_act, action["action"], added, seat.bet + added, now))
        now = later
    outcomes = now.settlement.outcomes
    won, refunds = ({o.player.id: getattr(o, name) for o in outcomes} for name in ("won", "refund"))
    seats = {seat.player.id: seat for seat in now.seats}
    return PlayedHand(
        hand, posts, steps, seats, won, refunds, now.settlement.rake, now.settlement.pots
    )


def money(cents):
    return Decimal(cents).scaleb(-2)
