"""Who must show at the end of a hand, as online rooms have it, and who may not muck."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from service.poker.cards import BOARD_SIZE, is_known
from service.poker.settlement.pots import build_pots
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Pot, Showdown
from service.poker.settlement.strengths import HandStrengths, rank_hands, strongest


def must_show(showdown: Showdown, show_order: Sequence[str], *, is_all_in: bool) -> set[str]:
    """Name the players who have to table their hands, as far as the cards that are given tell.

    `is_all_in` means that an all-in tables every live hand.
    """
    live = {player.id: player for player in showdown.players if player.status == "live"}
    order = [name for name in show_order if name in live]
    if not order:
        return set()  # all but one player folded
    if is_all_in:
        return {name for name in order if is_known(live[name].hole)}
    if order == [show_order[-1]]:
        return set()  # everyone else mucked before this player's turn to show

    pots = [pot for pot in build_pots(showdown)[0] if len(pot.eligible) > 1]
    contests = rank_hands(showdown)
    tabled: set[str] = set()
    for name in order:
        if not is_known(live[name].hole) or (tabled and not contests):
            break  # who else must show depends on cards that are not given
        if any(_leads(name, pot, tabled, contests) for pot in pots):
            tabled.add(name)
    return tabled


def _leads(
    player: str, pot: Pot, tabled: Collection[str], contests: Sequence[HandStrengths]
) -> bool:
    """Whether a hand wins or ties a high or a low of a pot, against the hands on the table."""
    if player not in pot.eligible:
        return False
    rivals = [name for name in pot.eligible if name in tabled]
    return not rivals or any(
        player in strongest([player, *rivals], strengths)
        for contest in contests
        for strengths in (contest.highs, contest.lows)
    )


def would_win(showdown: Showdown, player: str) -> bool:
    """Whether a live hand is known to win chips against the other live hands that are known."""
    known = {p.id for p in showdown.players if p.status == "live" and is_known(p.hole)}
    if player not in known or min(map(len, showdown.boards)) < BOARD_SIZE:
        return False
    players = [p if p.id in known else replace(p, status="folded") for p in showdown.players]
    # A pot with no known hand in it still bears its rake. It is left to the player, uncontested.
    pots = [
        Pot(pot.amount, tuple(known.intersection(pot.eligible)) or (player,))
        for pot in build_pots(showdown)[0]
    ]
    settled = settle(showdown._replace(players=tuple(players), money=tuple(pots)), "none")
    awards = [award for pot in settled.pots if len(pot.claimants) > 1 for award in pot.awards]
    return any(award.player == player and award.amount for award in awards)
