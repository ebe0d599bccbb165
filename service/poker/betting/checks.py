"""Find what keeps a hand from being dealt as it is described."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from service.poker.betting.posts import post_faults
from service.poker.betting.stakes import CountedAntes, CountedBlinds, Stakes
from service.poker.betting.streets import RIVER, STREETS, TURN
from service.poker.betting.structures import Betting
from service.poker.cards import FLOP_SIZE, TURN_SIZE, Cards
from service.poker.checks import (
    board_place,
    excess,
    not_a_choice,
    out_of_bounds,
    shared_size,
    table_faults,
)
from service.poker.faults import Fault
from service.poker.limits import AMOUNT, POSITIVE
from service.poker.settlement.checks import house_faults
from service.poker.settlement.showdown import Showdown, added_to
from service.poker.text import counted, sentence

STAKE_BOUNDS = {
    "small_blind": AMOUNT,
    "big_blind": POSITIVE,
    "ante": AMOUNT,
    "big_blind_ante": AMOUNT,
    "max_bets": POSITIVE,
    "bomb_pot": POSITIVE,
}


def deal_faults(table: Showdown, stacks: Sequence[int], stakes: Stakes) -> Iterator[Fault]:
    yield from _part_boards(table.boards)
    yield from table_faults(table.players, table.boards)
    yield from house_faults(table)
    if len(stacks) != len(table.players):
        yield Fault(("players",), "missing", "Each player needs one stack.")
    for n, stack in enumerate(stacks):
        yield from out_of_bounds(stack, POSITIVE, "players", n, "stack")
    yield from out_of_bounds(added_to(table), AMOUNT, "added")
    yield from excess(sum(stacks) + added_to(table), "players")

    yield from not_a_choice(stakes.betting, Betting, "betting")
    yield from not_a_choice(stakes.preflop_pot.blinds, CountedBlinds, "preflop_pot", "blinds")
    yield from not_a_choice(stakes.preflop_pot.antes, CountedAntes, "preflop_pot", "antes")
    for name, bounds in STAKE_BOUNDS.items():
        if (value := getattr(stakes, name)) is not None:
            yield from out_of_bounds(value, bounds, name)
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
