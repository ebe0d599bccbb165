"""Find what keeps a hand from being dealt as it is described."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from service.poker.betting.posts import post_faults
from service.poker.betting.stakes import Stakes
from service.poker.betting.streets import RIVER, STREETS, TURN
from service.poker.cards import FLOP_SIZE, TURN_SIZE, Cards
from service.poker.checks import (
    board_place,
    excess,
    shared_size,
    table_faults,
)
from service.poker.faults import Fault
from service.poker.settlement.showdown import Showdown, added_to
from service.poker.text import counted, sentence


def deal_faults(table: Showdown, stacks: Sequence[int], stakes: Stakes) -> Iterator[Fault]:
    """Find the faults that span several values. Each value alone must be within its limits."""
    yield from _part_boards(table.boards)
    yield from table_faults(table.players, table.boards)
    yield from excess(sum(stacks) + added_to(table), "players")
    if stakes.small_blind > stakes.big_blind:
        detail = (
            f"The small blind of {stakes.small_blind} is above the big blind of {stakes.big_blind}."
        )
        yield Fault(("small_blind",), "out_of_range", detail)
    yield from post_faults(stakes, [player.id for player in table.players])


def _part_boards(boards: Sequence[Cards]) -> Iterator[Fault]:
    for n, board in enumerate(boards):
        if 0 < len(board) < FLOP_SIZE:
            path, name, _ = board_place(boards, n)
            detail = (
                f"{sentence(name)} has {counted(len(board), 'card')}. Write each board whole, from "
                "its flop, even where it shares cards with another."
            )
            yield Fault(path, "card_count", detail)


def runout_faults(boards: Sequence[Cards], last_played: int) -> Iterator[Fault]:
    """Find boards that share a flop, and part on a street that was bet on or checked."""
    for (n, earlier), (later, board) in combinations(enumerate(boards), 2):
        shared = shared_size(board, earlier)
        if not shared:
            continue
        turns_differ = shared < TURN_SIZE <= min(len(board), len(earlier))
        if last_played == RIVER or (last_played == TURN and turns_differ):
            detail = (
                f"Boards {n + 1} and {later + 1} share a flop and have different "
                f"{'turns' if turns_differ else 'rivers'}, but the {STREETS[last_played]} was "
                "played. A hand is run again only from where its betting ended."
            )
            yield Fault(("boards", later), "conflict", detail)
