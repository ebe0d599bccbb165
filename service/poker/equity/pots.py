"""The pots of a race, and who is left to play for each."""

from typing import NamedTuple

from service.poker.equity.race import Race
from service.poker.faults import InvalidHandError
from service.poker.settlement.pots import build_pots, claimants, no_claimant
from service.poker.settlement.rake import rake_of, spread_rake


class RacePot(NamedTuple):
    amount: int
    rake: int
    eligible: tuple[str, ...]
    rivals: tuple[int, ...]  # by their places among the live players

    def is_kept_by(self, player: str) -> bool:
        """Whether it goes to a player who has mucked, as the only one in it."""
        return not self.rivals and player in self.eligible


def pots_of(race: Race) -> tuple[list[RacePot], dict[str, int]]:
    """The pots, main pot first, and the refund under its player's id."""
    showdown = race.showdown
    pots, refunds = build_pots(showdown)
    amounts = [pot.amount for pot in pots]
    rakes = spread_rake(rake_of(showdown, sum(amounts)), amounts, showdown.rules)
    found: list[RacePot] = []
    for pot, rake in zip(pots, rakes, strict=True):
        rivals = tuple(place for name, place in race.places.items() if name in pot.eligible)
        if not claimants(pot, race.players):
            raise InvalidHandError(no_claimant(showdown, len(found)))
        found.append(RacePot(pot.amount, rake, pot.eligible, rivals))
    return found, refunds
