"""Find what keeps a showdown from being paid."""

from collections.abc import Iterator, Sequence
from typing import get_args

from service.poker.cards import BOARD_SIZE, is_known
from service.poker.checks import (
    board_place,
    excess,
    not_a_choice,
    out_of_bounds,
    repeats,
    stranger,
    table_faults,
)
from service.poker.faults import Fault
from service.poker.limits import AMOUNT, BASIS_POINTS, POSITIVE
from service.poker.settlement.pots import abandoned_side_pot
from service.poker.settlement.showdown import (
    DEFAULT_RULES,
    RULE_CHOICES,
    Contributions,
    Pot,
    RakeRule,
    Rounding,
    Showdown,
)
from service.poker.table import Game, Player, Status, is_contested
from service.poker.text import counted, quote, sentence, series

_GAMES, _STATUSES = get_args(Game), get_args(Status)


def showdown_faults(showdown: Showdown) -> Iterator[Fault]:
    yield from table_faults(showdown.players, showdown.boards)
    yield from house_faults(showdown)
    yield from missing_cards(showdown)
    yield from money_faults(showdown)


def house_faults(showdown: Showdown) -> Iterator[Fault]:
    """Faults in what the house decides: the game, its rules and the rake."""
    rake, rules = showdown.rake, showdown.rules
    if showdown.game not in _GAMES:
        yield from not_a_choice(showdown.game, Game, "game")
    if rules is not DEFAULT_RULES:
        yield from out_of_bounds(rules.chip, POSITIVE, "rules", "chip")
        for name, literal in RULE_CHOICES.items():
            yield from not_a_choice(getattr(rules, name), literal, "rules", name)
    if isinstance(rake, RakeRule):
        yield from out_of_bounds(rake.basis_points, BASIS_POINTS, "rake_rule", "basis_points")
        yield from out_of_bounds(rake.cap or 0, AMOUNT, "rake_rule", "cap")
        yield from not_a_choice(rake.rounding, Rounding, "rake_rule", "rounding")
    else:
        yield from out_of_bounds(rake, AMOUNT, "rake")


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
        yield from out_of_bounds(pot.amount, AMOUNT, "pots", n, "amount")
        path = ("pots", n, "eligible")
        if not pot.eligible:
            yield Fault(path, "no_claimant", "No one plays for this pot.")
        for place, name in enumerate(pot.eligible):
            if name not in known:
                yield stranger(name, *path, place)
        for _, later in repeats(pot.eligible):
            detail = f"{quote(pot.eligible[later])} is in one pot twice."
            yield Fault((*path, later), "duplicate_id", detail)
    yield from excess(sum(pot.amount for pot in pots), "pots")


def money_faults(showdown: Showdown) -> Iterator[Fault]:
    money, put_in = showdown.money, 0
    for n, player in enumerate(showdown.players):
        if player.status not in _STATUSES:
            yield from not_a_choice(player.status, Status, "players", n, "status")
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
    else:
        yield from out_of_bounds(money, AMOUNT, "pot")
