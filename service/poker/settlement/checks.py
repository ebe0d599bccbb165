"""Check a showdown for errors that prevent it from being settled.

The API's schemas check the values that only a request can give, such as the names of house rules.
"""

from collections.abc import Iterator, Sequence

from service.poker.cards import BOARD_SIZE, is_known
from service.poker.checks import (
    board_location,
    bounds_errors,
    chip_total_errors,
    find_duplicates,
    table_errors,
    unknown_player_error,
)
from service.poker.errors import HandError
from service.poker.limits import AMOUNT, POSITIVE
from service.poker.settlement.pots import abandoned_side_pot
from service.poker.settlement.showdown import (
    Contributions,
    Pot,
    Showdown,
)
from service.poker.table import Player, is_contested
from service.poker.text import capitalize_first, join_words, pluralize, quote_name


def showdown_errors(showdown: Showdown) -> Iterator[HandError]:
    """Yield every error in a showdown's players, cards, house rules and money."""
    yield from table_errors(showdown.players, showdown.boards)
    yield from house_rule_errors(showdown)
    yield from missing_card_errors(showdown)
    yield from money_errors(showdown)


def house_rule_errors(showdown: Showdown) -> Iterator[HandError]:
    """Yield an error if the smallest chip or the rake is out of range, as in a bad history."""
    yield from bounds_errors(showdown.rules.chip, POSITIVE, "rules", "chip")
    if isinstance(showdown.rake, int):
        yield from bounds_errors(showdown.rake, AMOUNT, "rake")


def missing_card_errors(showdown: Showdown) -> Iterator[HandError]:
    """Yield an error for each board or live hand that lacks cards needed to find the winner."""
    players, boards = showdown.players, showdown.boards
    if not is_contested(players):
        return
    for n, board in enumerate(boards):
        if len(board) < BOARD_SIZE:
            path, name, _ = board_location(boards, n)
            detail = (
                f"{capitalize_first(name)} has {pluralize(len(board), 'card')}, "
                f"and needs all {BOARD_SIZE} when more than one player is live."
            )
            yield HandError(path, "card_count", detail)
    for n, player in enumerate(players):
        if player.status == "live" and not is_known(player.hole):
            detail = (
                f"{capitalize_first(player.quoted)} is live, but has not shown all their cards."
            )
            yield HandError(("players", n, "hole"), "missing", detail)


def _pot_errors(pots: Sequence[Pot], players: Sequence[Player]) -> Iterator[HandError]:
    """Yield the errors in pots that the client built."""
    known = {player.id for player in players}
    for n, pot in enumerate(pots):
        path = ("pots", n, "eligible")
        for index, name in enumerate(pot.eligible):
            if name not in known:
                yield unknown_player_error(name, *path, index)
        for _, later in find_duplicates(pot.eligible):
            detail = f"{quote_name(pot.eligible[later])} is listed twice for one pot."
            yield HandError((*path, later), "duplicate_id", detail)
    yield from chip_total_errors(sum(pot.amount for pot in pots), "pots")


def money_errors(showdown: Showdown) -> Iterator[HandError]:
    """Yield the errors in a showdown's contributions or pots."""
    money, put_in = showdown.money, 0
    for n, player in enumerate(showdown.players):
        if player.contribution not in AMOUNT or (player.dead and player.dead not in AMOUNT):
            yield from bounds_errors(player.contribution, AMOUNT, "players", n, "contribution")
            yield from bounds_errors(player.dead, AMOUNT, "players", n, "dead")
        put_in += player.contribution + player.dead
    if isinstance(money, Contributions):
        yield from bounds_errors(money.added, AMOUNT, "added")
        yield from chip_total_errors(put_in + money.added, "players")
        if folded := abandoned_side_pot(showdown.players):
            names = join_words(showdown.players[n].quoted for n in folded)
            detail = (
                f"{capitalize_first(names)} have folded, and each put in more than anyone who "
                "has not, so no one is left for that side pot. Mark the last of them to give up "
                "as mucked."
            )
            yield HandError(("players", folded[-1], "status"), "no_claimant", detail)
    elif isinstance(money, tuple):
        yield from _pot_errors(money, showdown.players)
