"""Find what keeps a showdown from being paid.

Choices, and amounts that only a request can give, are checked by the API's schemas instead.
"""

from collections.abc import Iterator, Sequence

from service.poker.cards import BOARD_SIZE, is_known
from service.poker.checks import (
    board_place,
    excess,
    out_of_bounds,
    repeats,
    stranger,
    table_faults,
)
from service.poker.faults import Fault
from service.poker.limits import AMOUNT, POSITIVE
from service.poker.settlement.pots import abandoned_side_pot
from service.poker.settlement.showdown import (
    Contributions,
    Pot,
    Showdown,
)
from service.poker.table import Player, is_contested
from service.poker.text import counted, quote_name, sentence, series


def showdown_faults(showdown: Showdown) -> Iterator[Fault]:
    yield from table_faults(showdown.players, showdown.boards)
    yield from house_faults(showdown)
    yield from missing_cards(showdown)
    yield from money_faults(showdown)


def house_faults(showdown: Showdown) -> Iterator[Fault]:
    """Find a smallest chip or a rake that is out of range, as a hand history's may be."""
    yield from out_of_bounds(showdown.rules.chip, POSITIVE, "rules", "chip")
    if isinstance(showdown.rake, int):
        yield from out_of_bounds(showdown.rake, AMOUNT, "rake")


def missing_cards(showdown: Showdown) -> Iterator[Fault]:
    """The cards that are still needed to compare the live hands."""
    players, boards = showdown.players, showdown.boards
    if not is_contested(players):
        return
    for n, board in enumerate(boards):
        if len(board) < BOARD_SIZE:
            path, name, _ = board_place(boards, n)
            detail = (
                f"{sentence(name)} has {counted(len(board), 'card')}, "
                f"and needs all {BOARD_SIZE} when more than one player is live."
            )
            yield Fault(path, "card_count", detail)
    for n, player in enumerate(players):
        if player.status == "live" and not is_known(player.hole):
            detail = f"{sentence(player.quoted)} is live, but has not shown a whole hand."
            yield Fault(("players", n, "hole"), "missing", detail)


def _pot_faults(pots: Sequence[Pot], players: Sequence[Player]) -> Iterator[Fault]:
    """Faults in pots that were built elsewhere."""
    known = {player.id for player in players}
    for n, pot in enumerate(pots):
        path = ("pots", n, "eligible")
        for place, name in enumerate(pot.eligible):
            if name not in known:
                yield stranger(name, *path, place)
        for _, later in repeats(pot.eligible):
            detail = f"{quote_name(pot.eligible[later])} is in one pot twice."
            yield Fault((*path, later), "duplicate_id", detail)
    yield from excess(sum(pot.amount for pot in pots), "pots")


def money_faults(showdown: Showdown) -> Iterator[Fault]:
    money, put_in = showdown.money, 0
    for n, player in enumerate(showdown.players):
        if player.contribution not in AMOUNT or (player.dead and player.dead not in AMOUNT):
            yield from out_of_bounds(player.contribution, AMOUNT, "players", n, "contribution")
            yield from out_of_bounds(player.dead, AMOUNT, "players", n, "dead")
        put_in += player.contribution + player.dead
    if isinstance(money, Contributions):
        yield from out_of_bounds(money.added, AMOUNT, "added")
        yield from excess(put_in + money.added, "players")
        if folded := abandoned_side_pot(showdown.players):
            names = series(showdown.players[n].quoted for n in folded)
            detail = (
                f"{sentence(names)} have folded, and each put in more than anyone who has not, "
                "so no one is left for that side pot. Mark the last of them to give up as mucked."
            )
            yield Fault(("players", folded[-1], "status"), "no_claimant", detail)
    elif isinstance(money, tuple):
        yield from _pot_faults(money, showdown.players)
