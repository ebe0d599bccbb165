"""Decide who must show at the end of a hand, and who may not muck, as online rooms do."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from service.poker.cards import BOARD_SIZE, is_known
from service.poker.settlement.pots import build_pots
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Pot, Showdown
from service.poker.settlement.strengths import HandStrengths, rank_hands, strongest


def must_show(showdown: Showdown, show_order: Sequence[str], *, is_all_in: bool) -> set[str]:
    """Return the ids of the players who must show, as far as the known cards can decide that.

    Players take turns in `show_order`, and each must show a hand that wins or ties against those
    already shown. If `is_all_in` is true, every live hand must be shown.
    """
    live = {player.id: player for player in showdown.players if player.status == "live"}
    order = [name for name in show_order if name in live]
    if not order:
        return set()  # All but one player folded.
    if is_all_in:
        return {name for name in order if is_known(live[name].hole)}
    if order == [show_order[-1]]:
        return set()  # Everyone else mucked before this player's turn to show.

    pots = [pot for pot in build_pots(showdown)[0] if len(pot.eligible) > 1]
    boards = rank_hands(showdown)
    tabled: set[str] = set()
    for name in order:
        if not is_known(live[name].hole) or (tabled and not boards):
            break  # Who else must show depends on cards that were not given.
        if any(_wins_or_ties(name, pot, tabled, boards) for pot in pots):
            tabled.add(name)
    return tabled


def _wins_or_ties(
    player: str, pot: Pot, tabled: Collection[str], boards: Sequence[HandStrengths]
) -> bool:
    """Return whether a hand wins or ties a pot's high or low against the hands already shown."""
    if player not in pot.eligible:
        return False
    opponents = [name for name in pot.eligible if name in tabled]
    return not opponents or any(
        player in strongest([player, *opponents], strengths)
        for board in boards
        for strengths in (board.highs, board.lows)
    )


def would_win(showdown: Showdown, player: str) -> bool:
    """Return whether a player's hand wins chips against the other known live hands."""
    known = {p.id for p in showdown.players if p.status == "live" and is_known(p.hole)}
    if player not in known or min(map(len, showdown.boards)) < BOARD_SIZE:
        return False
    players = [p if p.id in known else replace(p, status="folded") for p in showdown.players]
    # A pot with no known hand in it must still pay its share of the rake. It is given to the player
    # as an uncontested pot, which the check below ignores.
    pots = [
        Pot(pot.amount, tuple(known.intersection(pot.eligible)) or (player,))
        for pot in build_pots(showdown)[0]
    ]
    settled = settle(showdown._replace(players=tuple(players), money=tuple(pots)), "none")
    awards = [award for pot in settled.pots if len(pot.claimants) > 1 for award in pot.awards]
    return any(award.player == player and award.amount for award in awards)
