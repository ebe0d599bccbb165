"""A hand's rounds of betting, one street after another."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.round import (
    STRICT,
    STRUCTURES,
    Betting,
    RelaxedRules,
    Round,
    Seat,
    rotated,
)
from service.poker.cards import STREET_SIZES

Street: TypeAlias = Literal["preflop", "flop", "turn", "river"]

STREETS: tuple[Street, ...] = ("preflop", "flop", "turn", "river")
PREFLOP, FLOP, TURN, RIVER = range(len(STREETS))
CARDS_DEALT = (0, *STREET_SIZES)  # the size of the board on each street


class FirstRound(NamedTuple):
    """How the forced bets leave the first round."""

    current_bet: int  # the largest live post, even if it was paid short
    big_blind: int  # for the sizes of bets
    first: int  # who starts, counting from the left of the button
    pot_correction: int  # what the pot limit counts beyond the chips that are there
    street: int = PREFLOP  # the flop, in a bomb pot


class BettingLimits(NamedTuple):
    """What bounds the bets on every street."""

    before_flop: Betting
    after_flop: Betting
    max_bets: int
    added: int = 0  # house money, which counts toward the pot limit
    leniency: RelaxedRules = STRICT


class Streets:
    """`order` starts left of the button, and has paid its forced bets."""

    def __init__(self, order: Sequence[Seat], opening: FirstRound, limits: BettingLimits) -> None:
        self._order, self._limits, self._big_blind = order, limits, opening.big_blind
        self.street = opening.street
        self.round = self._open(opening.first, opening.current_bet, opening.pot_correction)

    @property
    def betting(self) -> Betting:
        return self._limits.after_flop if self.street else self._limits.before_flop

    def gather_bets(self) -> None:
        for seat in self._order:
            seat.bet, seat.acted_at = 0, None

    def deal(self, first: int = 0) -> None:
        """Gather the bets, and open the next street."""
        self.gather_bets()
        self.street += 1
        self.round = self._open(first)

    def _open(self, first: int, current_bet: int = 0, pot_correction: int = 0) -> Round:
        limits, structure = self._limits, STRUCTURES[self.betting]
        size = structure.sizes[self.street] * self._big_blind
        raises = structure.raises(current_bet, size, limits.max_bets, limits.leniency)
        seats, correction = rotated(self._order, first), pot_correction + limits.added
        return Round(seats, structure, raises, limits.leniency, current_bet, correction)
