"""What each player put into a hand, and really took from it."""

from operator import attrgetter

from service.histories.accounts import Account, Books, still_in
from service.histories.audit.balance import Balance
from service.histories.audit.finding import Result
from service.histories.audit.luck import Luck
from service.histories.audit.payout import Judgement
from service.histories.audit.players import key_of, known_as
from service.histories.record import Record
from service.poker.settlement.rake import rake_parts
from service.poker.settlement.results import Settlement


def player_results(
    record: Record, books: Books, judged: Judgement, luck: Luck | None
) -> list[Result]:
    """List everyone who was dealt in or party to a side payment, by seat.

    A hand whose money cannot be read has no one.
    """
    balance, settlement = judged.balance, judged.settlement
    if not balance:
        return []
    put_in = [
        account.contribution + account.dead - refund
        for account, refund in zip(balance.accounts, balance.refunds, strict=True)
    ]
    rakes = rake_parts(balance.rake, put_in)
    is_omaha_showdown = not record.is_holdem and len(still_in(balance.accounts)) > 1

    def result(account: Account) -> Result:
        seat, name = account.seat, known_as(record, account.seat)
        who = seat.name, seat.number, seat.stack, name, name and key_of(record, name)
        if not account.took_part:
            return Result(
                *who, net=account.side_payments, expected_net=float(account.side_payments)
            )
        n = balance.accounts.index(account)
        kept, outcome = balance.kept[n], settlement.outcomes[n] if settlement else None
        net = kept + account.side_payments - put_in[n]
        saw_showdown = is_omaha_showdown and not account.has_folded
        return Result(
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

    return sorted(map(result, books.accounts + books.bystanders), key=attrgetter("seat"))


def _has_scooped(place: int, balance: Balance, settlement: Settlement | None) -> bool:
    """Whether a player won all of every pot that they played for, even if no loser showed."""
    if not settlement:
        return 0 < balance.paid[place] == sum(balance.paid)
    player = settlement.outcomes[place].player.id
    pots = [pot for pot in settlement.pots if player in pot.eligible]
    return {award.player for pot in pots for award in pot.awards} == {player}
