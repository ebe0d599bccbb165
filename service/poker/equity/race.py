"""A question about equity, and what keeps one from being answered."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from service.poker.cards import (
    BOARD_SIZE,
    HOLE_SIZES,
    STREET_SIZES,
    UNSEEN,
    Cards,
    is_known,
    rest_of_deck,
    seen,
)
from service.poker.checks import (
    board_place,
    hole_place,
    out_of_bounds,
    table_faults,
    usual_hole_sizes,
    wrong_size,
)
from service.poker.equity.range_notation import InvalidRangeError, parse_range
from service.poker.equity.ranges import Range
from service.poker.faults import Fault, InvalidHandError, refuse
from service.poker.limits import AMOUNT, PLAYERS, Bounds
from service.poker.settlement.checks import house_faults, money_faults
from service.poker.settlement.showdown import (
    DEFAULT_RULES,
    Contributions,
    Pot,
    RakeRule,
    Rules,
    Showdown,
)
from service.poker.table import Game, Player
from service.poker.text import counted, sentence

RACERS = Bounds(1, PLAYERS.most)
BOARD_SIZES = (0, *STREET_SIZES)
HOLE_CARDS = Bounds(min(HOLE_SIZES), max(HOLE_SIZES))
SAMPLES = Bounds(1_000, 1_000_000)


@dataclass(frozen=True)
class Race:
    """Hands before all the cards are known. A live player has a hole, or else a range."""

    players: tuple[Player, ...]
    ranges: Mapping[int, str] = field(default_factory=dict)  # by the player's index
    boards: tuple[Cards, ...] = ((),)
    dead_cards: Cards = ()
    game: Game = "omaha-hi-lo"
    hole_cards: int | None = None
    samples: int = 100_000
    seed: int = 0
    money: Contributions | tuple[Pot, ...] | None = None
    rake: int | RakeRule = 0
    rules: Rules = DEFAULT_RULES

    @property
    def live(self) -> list[int]:
        return [n for n, player in enumerate(self.players) if player.status == "live"]

    @cached_property
    def places(self) -> dict[str, int]:
        """Each live player's place among the live, by id."""
        return {self.players[n].id: place for place, n in enumerate(self.live)}

    @property
    def showdown(self) -> Showdown:
        """The hand as its pots are built."""
        money = self.money or ()
        return Showdown(self.players, self.boards, money, None, self.game, self.rake, self.rules)

    @property
    def hole_size(self) -> int:
        usual = usual_hole_sizes(len(self.players[n].hole) for n in self.live)
        return self.hole_cards or min(usual, default=HOLE_CARDS.least)

    @property
    def deck(self) -> Cards:
        """The cards that no one has seen."""
        return rest_of_deck(sum((p.hole for p in self.players), sum(self.boards, self.dead_cards)))

    @property
    def unknown(self) -> list[int]:
        """The players whose hands are still to be dealt, in whole or in part."""
        return [n for n in self.live if not is_known(self.players[n].hole)]


def check_race(race: Race) -> None:
    # A folded player may have shown any number of cards.
    players = [
        p if p.status == "live" else replace(p, hole=(*p.hole, UNSEEN)) for p in race.players
    ]
    seats = PLAYERS if isinstance(race.money, Contributions) else RACERS
    # What a board with a card left out shares with another cannot be told.
    misfits = list(_board_size_faults(race.boards))
    boards = [
        () if any(fault.path == ("boards", n) for fault in misfits) else board
        for n, board in enumerate(race.boards)
    ]
    refuse([*misfits, *table_faults(players, boards, race.dead_cards, seats)])
    refuse(_faults(race))
    hidden = sum(race.hole_size - len(seen(race.players[n].hole)) for n in race.unknown)
    needed, left = sum(BOARD_SIZE - len(board) for board in race.boards) + hidden, len(race.deck)
    if needed > left:
        detail = f"The deck has {counted(left, 'card')} left, and the deal needs {needed} more."
        path = ("dead_cards" if race.dead_cards else "players",)
        raise InvalidHandError(Fault(path, "card_count", detail))


def read_ranges(race: Race) -> dict[int, Range]:
    ranges, faults = {}, []
    for n, text in race.ranges.items():
        try:
            ranges[n] = parse_range(text, race.hole_size, race.boards, race.game)
        except InvalidRangeError as error:
            faults.append(Fault(("players", n, "range"), "invalid_range", str(error)))
    refuse(faults)
    return ranges


def _board_size_faults(boards: Sequence[Cards]) -> Iterator[Fault]:
    """Each needs as many cards as the longest, since a card is more often left out than added."""
    longest = sorted(len(board) for board in boards if len(board) in STREET_SIZES)[-1:]
    for n in range(len(boards)):
        yield from wrong_size(board_place(boards, n), longest or BOARD_SIZES)


def _faults(race: Race) -> Iterator[Fault]:
    yield from house_faults(race.showdown)
    yield from out_of_bounds(race.hole_size, HOLE_CARDS, "hole_cards")
    yield from out_of_bounds(race.samples, SAMPLES, "samples")
    yield from out_of_bounds(race.seed, AMOUNT, "seed")
    for n, player in enumerate(race.players):
        name = sentence(player.quoted)
        if player.status != "live":
            if n in race.ranges:
                detail = f"{name} has {player.status}, and cannot have a range."
                yield Fault(("players", n, "range"), "conflict", detail)
        elif player.hole and n in race.ranges:
            yield Fault(("players", n, "range"), "conflict", f"{name} has a hole and a range.")
        elif player.hole:
            yield from wrong_size(hole_place(race.players, n), [race.hole_size])
        elif n not in race.ranges:
            yield Fault(("players", n, "hole"), "missing", f"{name} has no hole and no range.")
    if not race.live:
        yield Fault(("players",), "no_claimant", "Every player has folded or mucked.")
    yield from money_faults(race.showdown)
