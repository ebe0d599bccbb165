"""Reasons not to judge a hand that was read, since the audit accuses only what it is sure of."""

import re
from collections import Counter
from dataclasses import replace

from service.histories.accounts import Books, still_in
from service.histories.audit.balance import Balance, strike_balance
from service.histories.passage import NoVerdictError, unreadable
from service.histories.record import Record, Show, StrangeLine
from service.poker.cards import HOLE_SIZES
from service.poker.checks import shared_size
from service.poker.settlement.results import Settlement
from service.poker.settlement.settle import resettle
from service.poker.settlement.showdown import Contributions

_DOUBLE_BOARD = re.compile(r"(?i:double[ -]?board|two boards|2 boards)|\bDB(?:BP)?\b")


def strange_boards(record: Record) -> NoVerdictError | None:
    """Find boards by which a showdown cannot be settled, though the record may be sound."""
    boards = record.boards
    if len(boards) == 1 and _DOUBLE_BOARD.search(f"{record.title} {record.table}"):
        return NoVerdictError("unreadable", "The table has two boards, and the record only one.")
    if record.exposed == 1 and any(not shared_size(boards[0], other) for other in boards[1:]):
        return NoVerdictError("unreadable", "The boards share one card, which is not read.")
    return None


def two_games(record: Record) -> NoVerdictError | None:
    """Find Omaha's holes under a title that says hold'em."""
    for event in record.events:
        if isinstance(event, Show) and len(event.cards) >= min(HOLE_SIZES):
            detail = (
                f"The title says hold'em, but line {event.line} has a hand of "
                f"{len(event.cards)} cards."
            )
            return NoVerdictError("unreadable", detail)
    return None


def unsure_of_the_chips(record: Record, books: Books) -> NoVerdictError | None:
    """Find why a hand that does not add up may only have been misread."""
    if record.strange_lines:
        return needed(record.strange_lines[0])
    if record.may_not_add_up:
        return NoVerdictError("unreadable", record.may_not_add_up)
    if record.customs.may_pay_before_the_rake and record.stated.rake:
        unraked = replace(record, stated=replace(record.stated, rake=0))
        if not strike_balance(unraked, books, None).fault:
            detail = (
                "The hand adds up only if its winnings are stated before the rake. Some rooms "
                "write them so, and this room's custom is not known."
            )
            return NoVerdictError("unreadable", detail)
    return None


def unsure_of_who_is_in(record: Record, books: Books) -> NoVerdictError | None:
    """Find a line that may be the fold or the show of a player who has neither."""
    unaccounted = [
        account.seat
        for account in still_in(books.accounts)
        if all(show.sight == "known" for show in account.shows) and not account.collected
    ]
    return next((needed(line) for line in record.strange_lines if line.seat in unaccounted), None)


def needed(line: StrangeLine) -> NoVerdictError:
    return unreadable(line[:2], "It is of no known form, and the hand makes no sense without it.")


def could_be_completed(books: Books, balance: Balance, settled: Settlement) -> bool:
    """Whether more lines of payouts could make a hand right.

    No one may have too much, and someone must lack both a line and a whole award.
    """
    unraked = resettle(settled, settled.showdown._replace(money=Contributions(books.added), rake=0))
    awards = [award for pot in unraked.pots for award in pot.awards]
    lines = Counter(collect.seat for collect in books.collects)
    has_a_low = any(award.side == "low" for award in awards)
    odd_chips, lacks_a_line = len(awards), False
    for account, paid, outcome in zip(
        balance.accounts, balance.paid, unraked.outcomes, strict=True
    ):
        if paid > outcome.won + odd_chips:
            return False
        due = [award.amount for award in awards if award.player == outcome.player.id]
        if due and settled.showdown.game == "omaha-hi-lo" and not has_a_low:
            due = [amount // 2 for amount in due for _ in range(2)]  # some still pay it by halves
        due += [outcome.refund] if outcome.refund else []
        if lines[account.seat] < len(due) and outcome.won - paid + odd_chips >= min(due):
            lacks_a_line = True
    return lacks_a_line
