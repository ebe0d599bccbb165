"""The input to an equity calculation, its validation, and the pots that it describes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from service.poker.cards import (
    BOARD_SIZE,
    HOLE_SIZES,
    STREET_SIZES,
    UNSEEN,
    Cards,
    is_known,
    rest_of_deck,
    seen_cards,
)
from service.poker.checks import (
    board_location,
    bounds_errors,
    card_count_errors,
    hole_location,
    table_errors,
    usual_hole_sizes,
)
from service.poker.equity.range_parser import InvalidRangeError, parse_range
from service.poker.equity.ranges import Range
from service.poker.errors import HandError, InvalidHandError, raise_if_any
from service.poker.limits import AMOUNT, PLAYERS, Bounds
from service.poker.settlement.checks import house_rule_errors, money_errors
from service.poker.settlement.pots import (
    build_pots,
    claimants,
    no_claimant_error,
    rake_of,
    spread_rake,
)
from service.poker.settlement.showdown import (
    DEFAULT_RULES,
    Contributions,
    Pot,
    RakeRule,
    Rules,
    Showdown,
)
from service.poker.table import Game, Player
from service.poker.text import capitalize_first, pluralize

EQUITY_PLAYERS = Bounds(1, PLAYERS.most)
BOARD_SIZES = (0, *STREET_SIZES)
HOLE_CARDS = Bounds(min(HOLE_SIZES), max(HOLE_SIZES))
SAMPLES = Bounds(1_000, 1_000_000)


@dataclass(frozen=True)
class EquityQuery:
    """The players, cards and money whose equity is wanted.

    Each live player has either hole cards or an entry in `ranges`.
    """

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
    range_examples: bool = False  # whether to show each range by example

    @property
    def live(self) -> list[int]:
        """The indexes in `players` of those who have not folded or mucked."""
        return [n for n, player in enumerate(self.players) if player.status == "live"]

    @cached_property
    def live_indexes(self) -> dict[str, int]:
        """Each live player's index in `live`, by id. Arrays of results are in this order."""
        return {self.players[n].id: live_index for live_index, n in enumerate(self.live)}

    @property
    def showdown(self) -> Showdown:
        """The same hand as a `Showdown`, so that the settlement code can build its pots."""
        money = self.money or ()
        table = Showdown(self.players, self.boards, money, None, self.game, self.rake, self.rules)
        return table._replace(saw_flop=any(self.boards))  # With no board, the hand is preflop.

    @property
    def hole_size(self) -> int:
        """The number of cards in a hand: `hole_cards`, or else the usual size of those given."""
        usual = usual_hole_sizes(len(self.players[n].hole) for n in self.live)
        return self.hole_cards or min(usual, default=HOLE_CARDS.least)

    @property
    def deck(self) -> Cards:
        """The cards that no one has seen."""
        return rest_of_deck(sum((p.hole for p in self.players), sum(self.boards, self.dead_cards)))

    @property
    def unknown(self) -> list[int]:
        """The indexes of the live players who have a range or an unseen card."""
        return [n for n in self.live if not is_known(self.players[n].hole)]


def check_query(query: EquityQuery) -> None:
    """Raise `InvalidHandError` if the query describes a hand that cannot be dealt."""
    # A folded player may have shown any number of cards.
    players = [
        p if p.status == "live" else replace(p, hole=(*p.hole, UNSEEN)) for p in query.players
    ]
    seats = PLAYERS if isinstance(query.money, Contributions) else EQUITY_PLAYERS
    # A board of the wrong size is skipped, because we cannot tell which cards it shares.
    size_errors = list(_board_size_errors(query.boards))
    boards = [
        () if any(error.path == ("boards", n) for error in size_errors) else board
        for n, board in enumerate(query.boards)
    ]
    raise_if_any([*size_errors, *table_errors(players, boards, query.dead_cards, seats)])
    raise_if_any(_query_errors(query))
    hidden = sum(query.hole_size - len(seen_cards(query.players[n].hole)) for n in query.unknown)
    needed, left = sum(BOARD_SIZE - len(board) for board in query.boards) + hidden, len(query.deck)
    if needed > left:
        detail = f"The deck has {pluralize(left, 'card')} left, and the deal needs {needed} more."
        path = ("dead_cards" if query.dead_cards else "players",)
        raise InvalidHandError(HandError(path, "card_count", detail))


def read_ranges(query: EquityQuery) -> dict[int, Range]:
    """Parse each player's range, or raise `InvalidHandError` for all that are invalid."""
    ranges, errors = {}, []
    for n, text in query.ranges.items():
        try:
            ranges[n] = parse_range(text, query.hole_size, query.boards, query.game)
        except InvalidRangeError as error:
            errors.append(HandError(("players", n, "range"), "invalid_range", str(error)))
    raise_if_any(errors)
    return ranges


def _board_size_errors(boards: Sequence[Cards]) -> Iterator[HandError]:
    """Compare each board with the longest, since a card is more often left out than added."""
    longest = sorted(len(board) for board in boards if len(board) in STREET_SIZES)[-1:]
    for n in range(len(boards)):
        yield from card_count_errors(board_location(boards, n), longest or BOARD_SIZES)


def _query_errors(query: EquityQuery) -> Iterator[HandError]:
    yield from house_rule_errors(query.showdown)
    yield from bounds_errors(query.hole_size, HOLE_CARDS, "hole_cards")
    yield from bounds_errors(query.samples, SAMPLES, "samples")
    yield from bounds_errors(query.seed, AMOUNT, "seed")
    for n, player in enumerate(query.players):
        name = capitalize_first(player.quoted)
        if player.status != "live":
            if n in query.ranges:
                detail = f"{name} has {player.status}, and cannot have a range."
                yield HandError(("players", n, "range"), "conflict", detail)
        elif player.hole and n in query.ranges:
            yield HandError(("players", n, "range"), "conflict", f"{name} has a hole and a range.")
        elif player.hole:
            yield from card_count_errors(hole_location(query.players, n), [query.hole_size])
        elif n not in query.ranges:
            yield HandError(("players", n, "hole"), "missing", f"{name} has no hole and no range.")
    if not query.live:
        yield HandError(("players",), "no_claimant", "Every player has folded or mucked.")
    yield from money_errors(query.showdown)


class EquityPot(NamedTuple):
    """A main pot or side pot, with the live players who can still win it."""

    amount: int
    rake: int
    eligible: tuple[str, ...]
    contenders: tuple[int, ...]  # indexes into `EquityQuery.live`

    def is_kept_by(self, player: str) -> bool:
        """Return whether a player who mucked wins the pot, because no live player is in it."""
        return not self.contenders and player in self.eligible


def pots_of(query: EquityQuery) -> tuple[list[EquityPot], dict[str, int]]:
    """Return the pots, main pot first, and any uncalled bet by its player's id."""
    showdown = query.showdown
    pots, refunds = build_pots(showdown)
    amounts = [pot.amount for pot in pots]
    rakes = spread_rake(rake_of(showdown, sum(amounts)), amounts, showdown.rules)
    found: list[EquityPot] = []
    for pot, rake in zip(pots, rakes, strict=True):
        contenders = tuple(
            live_index for name, live_index in query.live_indexes.items() if name in pot.eligible
        )
        if not claimants(pot, query.players):
            raise InvalidHandError(no_claimant_error(showdown, len(found)))
        found.append(EquityPot(pot.amount, rake, pot.eligible, contenders))
    return found, refunds
