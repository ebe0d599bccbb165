"""Irregularities beside the betting: a rake that is too large, and a winner who was mucked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, floor

from service.histories.accounts import Account
from service.histories.audit.balance import USUAL_MOST_RAKE_PERCENT, Balance
from service.histories.audit.finding import Inquiry, Irregularity
from service.histories.record import Record
from service.poker.cards import is_known, spell
from service.poker.faults import InvalidHandError
from service.poker.settlement.results import Settlement
from service.poker.settlement.settle import settle

_CAP = "the cap"


def excess_rake(balance: Balance, record: Record, inquiry: Inquiry) -> Iterator[Irregularity]:
    """Find a rake that is too large. No one rule gives real rakes, so there are only bounds."""
    rake, pot, bounds = balance.rake, balance.pot, _given_bounds(balance, record, inquiry)
    if not bounds:
        rake -= balance.unstated_rake  # which has had its own bound
        bounds[f"{USUAL_MOST_RAKE_PERCENT}% of the pot"] = -(-pot * USUAL_MOST_RAKE_PERCENT // 100)
    name, most = min(bounds.items(), key=lambda bound: bound[1])
    if rake > most:
        bound = name if name == _CAP else f"{name} of {record.said(pot)}"
        detail = f"The rake is {record.said(rake)}, and {bound} is {record.said(most)}."
        yield Irregularity("rake", None, None, detail)


def lacks_chips(balance: Balance, record: Record, inquiry: Inquiry) -> bool:
    """Whether missing chips were taken for a rake, though no bound that was given allows them."""
    if not balance.unstated_rake:
        return False
    return balance.rake > min(_given_bounds(balance, record, inquiry).values(), default=0)


def _given_bounds(balance: Balance, record: Record, inquiry: Inquiry) -> dict[str, int]:
    """Work out the largest rake that each of the user's bounds allows, by the bound's name."""
    bounds = {}
    if (percent := inquiry.max_rake_percent) is not None:
        bounds[f"{percent}% of the pot"] = ceil(balance.pot * percent / 100)
    if inquiry.max_rake is not None:
        bounds[_CAP] = floor(inquiry.max_rake * record.unit)
    return bounds


def mucked_winners(
    settled: Settlement, accounts: Sequence[Account], record: Record
) -> Iterator[Irregularity]:
    showdown = settled.showdown
    for n, (player, account) in enumerate(zip(showdown.players, accounts, strict=True)):
        if player.status != "mucked" or account.has_folded or not is_known(player.hole):
            continue
        players = list(showdown.players)
        players[n] = replace(player, status="live")
        try:
            shown = settle(showdown._replace(players=tuple(players)), hands="none")
        except InvalidHandError:
            continue  # the hand that beat it is not known
        if (lost := shown.outcomes[n].won - settled.outcomes[n].won) > 0:
            name = account.seat.name
            detail = (
                f"{name} mucked {spell(player.hole)}, which would have won {record.said(lost)}."
            )
            yield Irregularity("mucked_winner", account.shows[-1].line, name, detail)
