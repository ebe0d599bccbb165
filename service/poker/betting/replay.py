"""Play a whole list of actions."""

from typing import NamedTuple

from service.poker.betting.actions import Action
from service.poker.betting.checks import deal_faults
from service.poker.betting.dealer import USUAL_PROCEDURE, Dealer, Procedure
from service.poker.betting.stakes import Stakes
from service.poker.checks import stranger
from service.poker.faults import InvalidHandError
from service.poker.settlement.showdown import Showdown


class Play(NamedTuple):
    """A table, and what has been done at it so far."""

    table: Showdown
    stacks: tuple[int, ...]
    stakes: Stakes
    actions: tuple[Action, ...] = ()
    procedure: Procedure = USUAL_PROCEDURE


def replay(play: Play) -> Dealer:
    """The dealer after the hand's actions. The first wrong one raises `InvalidHandError`."""
    table, stacks, stakes, actions, procedure = play
    known = {player.id for player in table.players}
    # A misspelt id is told along with the table's own faults, and before any action is judged.
    if strangers := [
        stranger(action.player, "actions", n, "player")
        for n, action in enumerate(actions)
        if action.player not in known
    ]:
        raise InvalidHandError(*deal_faults(table, stacks, stakes), *strangers)
    dealer = Dealer(table, stacks, stakes, procedure)
    for action in actions:
        dealer.take(action)
    return dealer
