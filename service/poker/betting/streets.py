"""Open a round of betting on each street of a hand in turn."""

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
CARDS_DEALT = (0, *STREET_SIZES)  # This is the size of the board on each street.


class FirstRound(NamedTuple):
    """`FirstRound` is how the first round of betting starts, once the forced bets are posted."""

    current_bet: int  # This is the largest live post, in full even if its player was short.
    big_blind: int  # Bet sizes are based on this amount. In a kill pot, it is the kill.
    first: int  # This is the index of the first player to act, from the left of the button.
    pot_correction: int  # The pot limit counts this in addition to the chips in the pot.
    street: int = PREFLOP  # A bomb pot starts on the flop.


class BettingLimits(NamedTuple):
    """These settings limit the size and number of bets throughout a hand."""

    before_flop: Betting
    after_flop: Betting
    max_bets: int
    added: int = 0  # Money that the house added counts toward the pot limit.
    relaxed: RelaxedRules = STRICT


class Streets:
    """`Streets` holds a hand's current `street` and its `round`, and moves on to the next street.

    The seats in `order` start on the left of the button, and have already paid their forced bets.
    """

    def __init__(
        self, order: Sequence[Seat], first_round: FirstRound, limits: BettingLimits
    ) -> None:
        self._order, self._limits, self._big_blind = order, limits, first_round.big_blind
        self.street = first_round.street
        self.round = self._open(
            first_round.first, first_round.current_bet, first_round.pot_correction
        )

    @property
    def betting(self) -> Betting:
        """Return the betting structure of the current street."""
        return self._limits.after_flop if self.street else self._limits.before_flop

    def gather_bets(self) -> None:
        """Collect the bets into the pot. They are already counted in each contribution."""
        for seat in self._order:
            seat.bet, seat.acted_at = 0, None

    def deal(self, first: int = 0) -> None:
        """Collect the bets and open the next street, starting with the seat at index `first`."""
        self.gather_bets()
        self.street += 1
        self.round = self._open(first)

    def _open(self, first: int, current_bet: int = 0, pot_correction: int = 0) -> Round:
        limits, structure = self._limits, STRUCTURES[self.betting]
        size = structure.sizes[self.street] * self._big_blind
        raises = structure.raises(current_bet, size, limits.max_bets, limits.relaxed)
        seats, correction = rotated(self._order, first), pot_correction + limits.added
        return Round(seats, structure, raises, limits.relaxed, current_bet, correction)
