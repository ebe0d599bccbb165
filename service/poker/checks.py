"""Find what cannot be true of a table: a card dealt twice, two players in one seat."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import chain

from service.poker.cards import BOARD_SIZE, NAME, Cards
from service.poker.faults import Fault, Path
from service.poker.table import MAX_AMOUNT, Boards, Player, Pot, Showdown
from service.poker.text import counted, pointer, quote


def table_faults(
    players: Sequence[Player], boards: Boards, dead_cards: Cards = ()
) -> Iterator[Fault]:
    """Faults in who sits where and holds what, at any point of a hand."""
    for first, later in _repeats([player.id for player in players]):
        detail = (
            f"/players/{first} and /players/{later} both have the id {quote(players[later].id)}. "
            "Give each player their own; a player without one is known by their seat number."
        )
        yield Fault(("players", later, "id"), "duplicate_id", detail)
    for first, later in _repeats([player.seat for player in players]):
        detail = (
            f"/players/{first} and /players/{later} both have seat {players[later].seat}. "
            "Give each player their own."
        )
        yield Fault(("players", later, "seat"), "duplicate_seat", detail)

    holes: dict[Path, Cards] = {
        ("players", n, "hole"): player.hole for n, player in enumerate(players) if player.hole
    }
    yield from _uneven_holes(holes)
    yield from duplicate_cards({**_dealt_to(boards), **holes, ("dead_cards",): dead_cards})


def duplicate_cards(places: Mapping[Path, Cards]) -> Iterator[Fault]:
    cards = list(chain.from_iterable(places.values()))
    for first, later in _repeats(cards):
        paths = [path for path, held in places.items() for _ in held]
        where = f" in {pointer(paths[later])}"
        if paths[first] != paths[later]:
            where = f": in {pointer(paths[first])} and{where}"
        yield Fault(paths[later], "duplicate_card", f"{NAME[cards[later]]} appears twice{where}.")


def missing_cards(players: Sequence[Player], boards: Boards) -> Iterator[Fault]:
    """The cards that are still needed to compare the live hands."""
    if [player.status for player in players].count("live") <= 1:
        return
    for path, board in boards.items():
        if len(board) < BOARD_SIZE:
            detail = (
                f"{pointer(path)} has {counted(len(board), 'card')}. "
                f"Send all {BOARD_SIZE} when more than one player is live."
            )
            yield Fault(path, "card_count", detail)
    for n, player in enumerate(players):
        if player.status == "live" and not player.hole:
            detail = (
                f"/players/{n}/hole is missing. Send a live player's cards, "
                "or set their status to 'folded' or 'mucked'."
            )
            yield Fault(("players", n, "hole"), "missing", detail)


def showdown_faults(showdown: Showdown) -> Iterator[Fault]:
    yield from table_faults(showdown.players, showdown.boards)
    yield from missing_cards(showdown.players, showdown.boards)
    if isinstance(showdown.money, tuple):
        yield from _eligibility_faults(showdown.money, showdown.players)


def excess(total: int, path: Path) -> Iterator[Fault]:
    if total > MAX_AMOUNT:
        detail = (
            f"The amounts in {pointer(path)} bring the total to {total}, above the most, "
            f"{MAX_AMOUNT}. Count in a larger unit."
        )
        yield Fault(path, "out_of_range", detail)


def stranger(name: str, path: Path) -> Fault:
    detail = f"{pointer(path)} is {quote(name)}, who is not in /players. Send a player's id."
    return Fault(path, "unknown_player", detail)


def _eligibility_faults(pots: Sequence[Pot], players: Sequence[Player]) -> Iterator[Fault]:
    known = {player.id for player in players}
    for n, pot in enumerate(pots):
        path = ("pots", n, "eligible")
        for place, name in enumerate(pot.eligible):
            if name not in known:
                yield stranger(name, (*path, place))
        for _, later in _repeats(pot.eligible):
            detail = f"{pointer(path)} has {quote(pot.eligible[later])} twice. List a player once."
            yield Fault((*path, later), "duplicate_id", detail)


def _uneven_holes(holes: Mapping[Path, Cards]) -> Iterator[Fault]:
    sizes = list(map(len, holes.values()))
    if len(set(sizes)) > 1:
        usual = max(sizes, key=sizes.count)
        example = pointer(list(holes)[sizes.index(usual)])
        for path, hole in holes.items():
            if len(hole) != usual:
                detail = (
                    f"{pointer(path)} has {len(hole)} cards, but {example} has {usual}. "
                    "Send the same number for every player."
                )
                yield Fault(path, "card_count", detail)


def _dealt_to(boards: Boards) -> Boards:
    """Each board without the first cards that it shares with an earlier one."""
    if len(boards) == 1:
        return boards
    dealt = {}
    openings: set[Cards] = {()}
    for path, board in boards.items():
        own = {board[:size] for size in range(len(board) + 1)}
        dealt[path] = board[max(map(len, own & openings)) :]
        openings |= own
    return dealt


def _repeats(values: Sequence[Hashable]) -> list[tuple[int, int]]:
    """For each value seen before: its first index and this one."""
    if len(set(values)) == len(values):
        return []
    return [(values.index(v), n) for n, v in enumerate(values) if values.index(v) < n]
