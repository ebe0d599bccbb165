"""Check the players and cards at a table for errors, such as a card that is dealt twice."""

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
_VALID_HOLE_SIZE_SETS = [{size} for size in HOLE_SIZES]
_SHARED_CARDS_RULE = (
    "There are only three options: two boards share no card, the flop, or the flop and the turn."
)


class CardLocation(NamedTuple):
    """`CardLocation` is a group of cards, such as a board, with its path and name for errors."""

    path: FieldPath
    name: str  # An error message uses this name, such as "the board".
    cards: Cards


def bounds_errors(value: object, bounds: Bounds, *path: str | int) -> list[HandError]:
    """Return an error if a value is not an integer within its bounds."""
    if value in bounds:
        return []
    detail = f"The {_field_in_words(path)} must be a whole number from {bounds}, not {value!r}."
    return [HandError(path, "out_of_range", detail)]


def chip_total_errors(total: int, *path: str | int) -> list[HandError]:
    """Return an error if a hand's chips add up to more than the largest allowed amount."""
    if total <= AMOUNT.most:
        return []
    detail = f"The chips add up to {total}, and a hand may hold at most {AMOUNT.most}."
    return [HandError(path, "out_of_range", detail)]


def unknown_player_error(name: str, *path: str | int) -> HandError:
    """Make the error for an id that belongs to no player at the table."""
    return HandError(path, "unknown_player", f"No player is called {quote(name)}.")


def find_duplicates(values: Sequence[Hashable]) -> list[tuple[int, int]]:
    """Return the index of the first occurrence and of the repeat, for each repeated value.

    >>> find_duplicates(["a", "b", "a", "a"])
    [(0, 2), (0, 3)]
    """
    if len(set(values)) == len(values):
        return []
    return [(values.index(v), n) for n, v in enumerate(values) if values.index(v) < n]


def table_errors(
    players: Sequence[Player],
    boards: Sequence[Cards],
    dead_cards: Cards = (),
    seats: Bounds = PLAYERS,
) -> Iterator[HandError]:
    """Yield the errors in the players' ids, seats and cards. The hand need not be finished."""
    yield from bounds_errors(len(boards), BOARDS, "boards")
    yield from bounds_errors(len(players), seats, "players")
    for _, later in find_duplicates([player.id for player in players]):
        detail = f"Two players are called {quote_name(players[later].id)}."
        yield HandError(("players", later, "id"), "duplicate_id", detail)
    for _, later in find_duplicates([player.seat for player in players]):
        detail = f"Two players are in seat {players[later].seat}."
        yield HandError(("players", later, "seat"), "duplicate_seat", detail)
    yield from _hole_size_errors(players)
    for n, board in enumerate(boards):
        if len(board) > BOARD_SIZE:
            yield from card_count_errors(board_location(boards, n), [BOARD_SIZE])

    dealt = unshared_cards(boards)
    cards = [*chain(*dealt), *dead_cards]
    for player in players:
        cards += player.hole
    # Building the locations is slow, so it is done only if a card is repeated, unseen or invalid.
    if len(_DECK.intersection(cards)) < len(cards):
        flop_errors, corrected = _find_mistyped_flops(boards)
        yield from flop_errors
        dealt = unshared_cards(corrected)
        yield from card_errors(
            *(board_location(dealt, n) for n in range(len(dealt))),
            *(
                hole_location(players, n)._replace(cards=seen_cards(p.hole))
                for n, p in enumerate(players)
            ),
            CardLocation(("dead_cards",), "the dead cards", dead_cards),
        )


def card_errors(*locations: CardLocation) -> Iterator[HandError]:
    """Yield an error for each card that is not in the deck, or is dealt twice."""
    cards = [card for location in locations for card in location.cards]
    card_locations = [location for location in locations for _ in location.cards]
    for card, location in zip(cards, card_locations, strict=True):
        if card not in _DECK:
            what = "an unseen card" if card == UNSEEN else f"{card!r}, which is not a card,"
            yield HandError(location.path, "invalid_card", f"There is {what} in {location.name}.")
    for first, later in find_duplicates(cards):
        if cards[later] in _DECK:
            yield _duplicate_card_error(cards[later], card_locations[first], card_locations[later])


def _duplicate_card_error(card: Card, first: CardLocation, later: CardLocation) -> HandError:
    where = f" in {later.name}" if first is later else f": in {first.name} and in {later.name}"
    detail = f"{NAME[card]} appears twice{where}."
    if first is not later and first.path[0] == later.path[0] == "boards":
        detail += f" {_SHARED_CARDS_RULE}"
    return HandError(later.path, "duplicate_card", detail)


def _find_mistyped_flops(boards: Sequence[Cards]) -> tuple[list[HandError], list[Cards]]:
    """Find flops that differ from an earlier flop by one card, and correct those boards.

    Such a flop was probably meant to be shared, so the error names the card that differs instead of
    the two cards that appear twice.
    """
    errors, corrected = [], list(boards)
    for n, board in enumerate(boards):
        if any(shared_size(board, earlier) for earlier in corrected[:n]):
            continue
        for m, earlier in enumerate(corrected[:n]):
            flop, other = (_DECK.intersection(each[:FLOP_SIZE]) for each in (board, earlier))
            if len(flop) == len(other) == FLOP_SIZE and len(flop - other) == 1:
                [own], [theirs] = flop - other, other - flop
                detail = (
                    f"The flop of board {n + 1} has {NAME[own]} where that of board {m + 1} has "
                    f"{NAME[theirs]}. {_SHARED_CARDS_RULE}"
                )
                errors.append(HandError(("boards", n), "duplicate_card", detail))
                corrected[n] = (*earlier[:FLOP_SIZE], *board[FLOP_SIZE:])
                break
    return errors, corrected


def card_count_errors(location: CardLocation, sizes: Sequence[int]) -> Iterator[HandError]:
    """Yield an error unless the number of cards in a location is one of `sizes`."""
    if len(location.cards) not in sizes:
        found = pluralize(len(location.cards), "card")
        detail = (
            f"{capitalize_first(location.name)} has {found}, and needs {join_words(sizes, 'or')}."
        )
        yield HandError(location.path, "card_count", detail)


def usual_hole_sizes(sizes: Iterable[int]) -> list[int]:
    """Return the most common valid number of hole cards, or all that tie, smallest first.

    >>> usual_hole_sizes([4, 4, 5, 3]), usual_hole_sizes([5, 4])
    ([4], [4, 5])
    """
    return multimode(sorted(size for size in sizes if size in HOLE_SIZES))


def board_location(boards: Sequence[Cards], n: int) -> CardLocation:
    """Return the location of the board at index `n`."""
    return CardLocation(
        ("boards", n), f"board {n + 1}" if len(boards) > 1 else "the board", boards[n]
    )


def hole_location(players: Sequence[Player], n: int) -> CardLocation:
    """Return the location of the hole cards of the player at index `n`."""
    return CardLocation(("players", n, "hole"), f"the hand of {players[n].quoted}", players[n].hole)


def _hole_size_errors(players: Sequence[Player]) -> Iterator[HandError]:
    if {len(player.hole) for player in players} in _VALID_HOLE_SIZE_SETS:
        return
    sizes = {n: len(player.hole) for n, player in enumerate(players) if is_known(player.hole)}
    usual = usual_hole_sizes(sizes.values())
    for n, size in sizes.items():
        location = hole_location(players, n)
        if size in usual and len(usual) > 1:
            # Either hand could be the wrong one, so the message names both.
            other = next(players[m] for m in sizes if sizes[m] in usual and sizes[m] != size)
            detail = (
                f"{capitalize_first(location.name)} has {size} cards, but the hand of "
                f"{other.quoted} has {len(other.hole)}. Every hand needs the same number."
            )
            yield HandError(location.path, "card_count", detail)
        else:
            yield from card_count_errors(location, usual or HOLE_SIZES)


def shared_size(board: Cards, other: Cards) -> int:
    """Count the cards that two boards share: 0, 3 for the flop, or 4 for the flop and turn.

    The cards of a shared flop may be in any order.
    """
    if len(board) < FLOP_SIZE or sorted(board[:FLOP_SIZE]) != sorted(other[:FLOP_SIZE]):
        return 0
    turn = board[FLOP_SIZE:TURN_SIZE]
    return TURN_SIZE if turn and turn == other[FLOP_SIZE:TURN_SIZE] else FLOP_SIZE


def unshared_cards(boards: Sequence[Cards]) -> Sequence[Cards]:
    """Return each board without the cards that it shares with an earlier board."""
    if len(boards) == 1:
        return boards
    return [
        board[max([shared_size(board, earlier) for earlier in boards[:n]], default=0) :]
        for n, board in enumerate(boards)
    ]


def _field_in_words(path: FieldPath) -> str:
    word = field_name(path).replace("_", " ")
    return f"number of {word}" if path in (("players",), ("boards",)) else word
