"""Work out each player's net result in a hand, and the expected result after an all-in."""

from operator import attrgetter
from typing import NamedTuple

from service.histories.accounts import Account, Ledger, still_in
from service.histories.audit.balance import Balance
from service.histories.audit.finding import PlayerResult
from service.histories.audit.identity import known_as, player_key
from service.histories.audit.payout import Judgement
from service.histories.record import Record
from service.poker.betting.streets import CARDS_DEALT, RIVER, STREETS, Street
from service.poker.cards import is_known
from service.poker.equity.expectation import expected_winnings
from service.poker.settlement.pots import rake_shares
from service.poker.settlement.results import Settlement


class AllInExpectation(NamedTuple):
    """`AllInExpectation` holds the street of an all-in, and each player's expected winnings."""

    street: Street
    expected: list[float]  # in the order of the settlement's players


def all_in_luck(record: Record, ledger: Ledger, settled: Settlement) -> AllInExpectation | None:
    """Work out expected winnings, if betting ended before the river and every hand is known."""
    showdown, street = settled.showdown, _last_street(ledger)
    staying = [player for player in showdown.players if player.status != "folded"]
    if street == RIVER or len(staying) < 2 or not all(is_known(p.hole) for p in staying):
        return None
    if len(staying) > len(still_in(a for a in ledger.accounts if a.took_part)):
        return None  # one player folded, and is in the showdown only to take a side pot
    if showdown.rules.boards == "best_of":
        return None  # the pot is not divided between the boards, as the calculation assumes
    size = max(record.exposed, CARDS_DEALT[street])
    boards = [board[:size] for board in showdown.boards]
    if min(map(len, boards)) < size:
        return None
    expected = expected_winnings(staying, boards, settled.pots, showdown.game)
    return AllInExpectation(
        STREETS[street], [expected.get(player.id, 0.0) for player in showdown.players]
    )


def _last_street(ledger: Ledger) -> int:
    """Find the last street with real betting. Some sites write checks after an all-in."""
    able = [a for a in ledger.accounts if not a.has_folded and a.remaining != 0]
    played = [
        n
        for n, street in enumerate(ledger.streets)
        if any(len(able) > 1 or action.chips or action.move == "fold" for action in street.actions)
    ]
    return max(played, default=0)


def player_results(
    record: Record, ledger: Ledger, judged: Judgement, luck: AllInExpectation | None
) -> list[PlayerResult]:
    """List the result of each player who was dealt in or had a side payment, in seat order.

    The list is empty if the hand's money could not be read.
    """
    balance, settlement = judged.balance, judged.settlement
    if not balance:
        return []
    put_in = [
        account.contribution + account.dead - refund
        for account, refund in zip(balance.accounts, balance.refunds, strict=True)
    ]
    rakes = rake_shares(balance.rake, put_in)
    is_omaha_showdown = not record.is_holdem and len(still_in(balance.accounts)) > 1

    def result(account: Account) -> PlayerResult:
        seat, name = account.seat, known_as(record, account.seat)
        who = seat.name, seat.number, seat.stack, name, name and player_key(record, name)
        if not account.took_part:
            return PlayerResult(
                *who, net=account.side_payments, expected_net=float(account.side_payments)
            )
        n = balance.accounts.index(account)
        kept, outcome = balance.kept[n], settlement.outcomes[n] if settlement else None
        net = kept + account.side_payments - put_in[n]
        saw_showdown = is_omaha_showdown and not account.has_folded
        return PlayerResult(
            *who,
            id=outcome.player.id if outcome else None,
            put_in=put_in[n],
            net=net,
            cash_out=None if account.cash_out is None else kept,
            expected_net=luck.expected[n] - put_in[n] if luck else float(net),
            rake=rakes[n],
            saw_showdown=saw_showdown,
            scooped=saw_showdown and _has_scooped(n, balance, settlement),
            quartered=bool(outcome and outcome.quartered),
        )

    return sorted(
        map(result, ledger.accounts + ledger.side_payment_parties), key=attrgetter("seat")
    )


def _has_scooped(place: int, balance: Balance, settlement: Settlement | None) -> bool:
    """Return whether a player won the whole of every pot that they were eligible for."""
    if not settlement:
        return 0 < balance.paid[place] == sum(balance.paid)
    player = settlement.outcomes[place].player.id
    pots = [pot for pot in settlement.pots if player in pot.eligible]
    return {award.player for pot in pots for award in pot.awards} == {player}
