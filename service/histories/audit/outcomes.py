"""What each player put into a hand, and really took from it."""

from service.histories.audit.finding import Result
from service.histories.audit.payout import Judgement
from service.histories.record import Record, Seat
from service.histories.totals import Totals
from service.poker.settlement.rake import rake_parts

HERO = "[ME]"


def known_as(record: Record, seat: Seat) -> str | None:
    """A name that lasts from hand to hand. Where names are positions, only the hero has one."""
    if record.customs.names_are_positions:
        return HERO if seat is record.hero else None
    return seat.name


def results(record: Record, totals: Totals, judged: Judgement) -> list[Result]:
    books, accounts = judged.balance, judged.accounts
    put_in = [a.contribution + a.dead - due for a, due in zip(accounts, books.refunds, strict=True)]
    rakes = rake_parts(books.rake, put_in)
    is_contested = len([account for account in accounts if not account.has_folded]) > 1
    found = {
        a: Result(
            a.seat.name, a.seat.number, a.seat.stack, 0, 0, None, 0.0, known_as(record, a.seat)
        )
        for a in totals.accounts
    }
    for n, account in enumerate(accounts):
        result, taken = found[account], books.kept[n]
        if account.side_deal is not None:
            result.cash_out = taken
        result.put_in, result.net, result.rake = put_in[n], taken - put_in[n], rakes[n]
        result.expected_net = float(result.net)
        result.saw_showdown = is_contested and not account.has_folded
        if judged.settlement:
            outcome = judged.settlement.outcomes[n]
            result.scooped, result.quartered = outcome.scooped, outcome.quartered
    return sorted(found.values(), key=lambda result: result.seat)
