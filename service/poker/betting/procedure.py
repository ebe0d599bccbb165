"""How a table is run, apart from its stakes: how the blinds move on, and what follows an all-in."""

from collections.abc import Iterator
from typing import NamedTuple

from service.poker.betting.posts import BLINDS
from service.poker.betting.stakes import Post, Stakes
from service.poker.checks import out_of_bounds
from service.poker.faults import Fault
from service.poker.limits import AMOUNT
from service.poker.settlement.showdown import Showdown
from service.poker.table import left_of_button


class Procedure(NamedTuple):
    last_big_blind_seat: int | None = None  # in the hand before. It may now be empty.
    pause_at_all_in: bool = False  # stop before the rest of the board, to offer to run it twice
    show_all_ins: bool = False  # table every hand if one is all-in, even after the river


USUAL_PROCEDURE = Procedure()


def procedure_faults(procedure: Procedure, table: Showdown, stakes: Stakes) -> Iterator[Fault]:
    if procedure.last_big_blind_seat is None:
        return
    path = ("last_big_blind_seat",)
    yield from out_of_bounds(procedure.last_big_blind_seat, AMOUNT, *path)
    if table.button is not None or any(post.kind in BLINDS for post in stakes.posts):
        detail = "The last big blind places the button and both blinds, so none can be given too."
        yield Fault(path, "conflict", detail)


def move_the_blinds(
    table: Showdown, stakes: Stakes, last_big_blind: int
) -> tuple[Showdown, Stakes]:
    """Move the big blind on by one player, so that no one pays it twice running or escapes it.

    The small blind is in the seat that it has left, and the button is the player before that.
    """
    big, *others = left_of_button(table.players, last_big_blind)
    is_heads_up, has_a_small_blind = len(others) == 1, others[-1].seat == last_big_blind
    button = others[-2] if has_a_small_blind and not is_heads_up else others[-1]
    if not (has_a_small_blind or is_heads_up or stakes.bomb_pot):
        stakes = stakes._replace(posts=(Post(big.id, "big_blind"), *stakes.posts))
    return table._replace(button=button.seat), stakes
