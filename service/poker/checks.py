"""Find what cannot be true of a table: a card dealt twice, two players in one seat."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain
from statistics import multimode
from typing import NamedTuple

from service.poker.cards import (
    BOARD_SIZE,
    DECK,
    FLOP_SIZE,
    HOLE_SIZES,
    NAME,
    TURN_SIZE,
    UNSEEN,
    Card,
    Cards,
    is_known,
    seen_cards,
)
from service.poker.errors import FieldPath, HandError, field_name
from service.poker.limits import AMOUNT, BOARDS, PLAYERS, Bounds
from service.poker.table import Player
from service.poker.text import capitalize_first, join_words, pluralize, quote, quote_name

_DECK = frozenset(DECK)
_EVEN_HOLES = [{size} for size in HOLE_SIZES]
_WHAT_BOARDS_SHARE = "Two boards share no card, the flop, or the flop and the turn."


class CardLocation(NamedTuple):
    """Somewhere that cards lie."""

    path: FieldPath
    name: str  # "the board"
    cards: Cards


def bounds_errors(value: object, bounds: Bounds, *path: str | int) -> list[HandError]:
    if value in bounds:
        return []
    detail = f"The {_noun(path)} must be a whole number from {bounds}, not {value!r}."
    return [HandError(path, "out_of_range", detail)]


def chip_total_errors(total: int, *path: str | int) -> list[HandError]:
    if total <= AMOUNT.most:
        return []
    detail = f"The chips add up to {total}, and a hand may hold at most {AMOUNT.most}."
    return [HandError(path, "out_of_range", detail)]


def unknown_player_error(name: str, *path: str | int) -> HandError:
    return HandError(path, "unknown_player", f"No player is called {quote(name)}.")


def find_duplicates(values: Sequence[Hashable]) -> list[tuple[int, int]]:
    """For each value seen before: its first index and this one."""
    if len(set(values)) == len(values):
        return []
    return [(values.index(v), n) for n, v in enumerate(values) if values.index(v) < n]


def table_errors(
    players: Sequence[Player],
    boards: Sequence[Cards],
    dead_cards: Cards = (),
    seats: Bounds = PLAYERS,
) -> Iterator[HandError]:
    """Faults in who sits where and holds what, at any point of a hand."""
    yield from bounds_errors(len(boards), BOARDS, "boards")
    yield from bounds_errors(len(players), seats, "players")
    for _, later in find_duplicates([player.id for player in players]):
        detail = f"Two players are called {quote_name(players[later].id)}."
        yield HandError(("players", later, "id"), "duplicate_id", detail)
    for _, later in find_duplicates([player.seat for player in players]):
        detail = f"Two players are in seat {players[later].seat}."
        yield HandError(("players", later, "seat"), "duplicate_seat", detail)
    yield from _hole_size_faults(players)
    for n, board in enumerate(boards):
        if len(board) > BOARD_SIZE:
            yield from card_count_errors(board_location(boards, n), [BOARD_SIZE])

    dealt = unshared_cards(boards)
    cards = [*chain(*dealt), *dead_cards]
    for player in players:
        cards += player.hole
    # Places are named only when some card needs a closer look.
    if len(_DECK.intersection(cards)) < len(cards):
        slips, meant = _flop_slips(boards)
        yield from slips
        dealt = unshared_cards(meant)
        yield from card_errors(
            *(board_location(dealt, n) for n in range(len(dealt))),
            *(
                hole_location(players, n)._replace(cards=seen_cards(p.hole))
                for n, p in enumerate(players)
            ),
            CardLocation(("dead_cards",), "the dead cards", dead_cards),
        )


def card_errors(*places: CardLocation) -> Iterator[HandError]:
    """Cards that are not in the deck, or are dealt twice."""
    cards = [card for place in places for card in place.cards]
    homes = [place for place in places for _ in place.cards]
    for card, home in zip(cards, homes, strict=True):
        if card not in _DECK:
            what = "an unseen card" if card == UNSEEN else f"{card!r}, which is no card"
            yield HandError(home.path, "invalid_card", f"There is {what} in {home.name}.")
    for first, later in find_duplicates(cards):
        if cards[later] in _DECK:
            yield _dealt_twice(cards[later], homes[first], homes[later])


def _dealt_twice(card: Card, first: CardLocation, later: CardLocation) -> HandError:
    where = f" in {later.name}" if first is later else f": in {first.name} and in {later.name}"
    detail = f"{NAME[card]} appears twice{where}."
    if first is not later and first.path[0] == later.path[0] == "boards":
        detail += f" {_WHAT_BOARDS_SHARE}"
    return HandError(later.path, "duplicate_card", detail)


def _flop_slips(boards: Sequence[Cards]) -> tuple[list[HandError], list[Cards]]:
    """Find flops that are one card from being shared, and give the boards as if they were.

    It is that card which is wrong, and not the two that are dealt twice.
    """
    faults, meant = [], list(boards)
    for n, board in enumerate(boards):
        if any(shared_size(board, earlier) for earlier in meant[:n]):
            continue
        for m, earlier in enumerate(meant[:n]):
            flop, other = (_DECK.intersection(each[:FLOP_SIZE]) for each in (board, earlier))
            if len(flop) == len(other) == FLOP_SIZE and len(flop - other) == 1:
                [own], [theirs] = flop - other, other - flop
                detail = (
                    f"The flop of board {n + 1} has {NAME[own]} where that of board {m + 1} has "
                    f"{NAME[theirs]}. {_WHAT_BOARDS_SHARE}"
                )
                faults.append(HandError(("boards", n), "duplicate_card", detail))
                meant[n] = (*earlier[:FLOP_SIZE], *board[FLOP_SIZE:])
                break
    return faults, meant


def card_count_errors(place: CardLocation, sizes: Sequence[int]) -> Iterator[HandError]:
    if len(place.cards) not in sizes:
        found = pluralize(len(place.cards), "card")
        detail = f"{capitalize_first(place.name)} has {found}, and needs {join_words(sizes, 'or')}."
        yield HandError(place.path, "card_count", detail)


def usual_hole_sizes(sizes: Iterable[int]) -> list[int]:
    """The commonest size that a hole may have, or all that tie for it, the smallest first."""
    return multimode(sorted(size for size in sizes if size in HOLE_SIZES))


def board_location(boards: Sequence[Cards], n: int) -> CardLocation:
    return CardLocation(
        ("boards", n), f"board {n + 1}" if len(boards) > 1 else "the board", boards[n]
    )


def hole_location(players: Sequence[Player], n: int) -> CardLocation:
    return CardLocation(("players", n, "hole"), f"the hand of {players[n].quoted}", players[n].hole)


def _hole_size_faults(players: Sequence[Player]) -> Iterator[HandError]:
    if {len(player.hole) for player in players} in _EVEN_HOLES:
        return
    sizes = {n: len(player.hole) for n, player in enumerate(players) if is_known(player.hole)}
    usual = usual_hole_sizes(sizes.values())
    for n, size in sizes.items():
        place = hole_location(players, n)
        if size in usual and len(usual) > 1:
            # Nothing tells a card too many in one hand from a card left out of another.
            other = next(players[m] for m in sizes if sizes[m] in usual and sizes[m] != size)
            detail = (
                f"{capitalize_first(place.name)} has {size} cards, and that of {other.quoted} has "
                f"{len(other.hole)}. Every hand needs the same number."
            )
            yield HandError(place.path, "card_count", detail)
        else:
            yield from card_count_errors(place, usual or HOLE_SIZES)


def shared_size(board: Cards, other: Cards) -> int:
    """How many cards two boards share: none, the flop in any order, or the flop and the turn."""
    if len(board) < FLOP_SIZE or sorted(board[:FLOP_SIZE]) != sorted(other[:FLOP_SIZE]):
        return 0
    turn = board[FLOP_SIZE:TURN_SIZE]
    return TURN_SIZE if turn and turn == other[FLOP_SIZE:TURN_SIZE] else FLOP_SIZE


def unshared_cards(boards: Sequence[Cards]) -> Sequence[Cards]:
    """Each board without the streets that it shares with an earlier one."""
    if len(boards) == 1:
        return boards
    return [
        board[max([shared_size(board, earlier) for earlier in boards[:n]], default=0) :]
        for n, board in enumerate(boards)
    ]


def _noun(path: FieldPath) -> str:
    word = field_name(path).replace("_", " ")
    return f"number of {word}" if path in (("players",), ("boards",)) else word
