"""Check who was paid: build a showdown from the ledger, settle it, and compare the payouts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from service.histories.accounts import Account, Ledger, button_seat, still_in
from service.histories.audit.balance import Balance
from service.histories.audit.finding import Irregularity, Payout, Reason, Verdict
from service.histories.audit.hole_cards import HoleCards, read_hole_cards
from service.histories.audit.reconcile import (
    PayoutFacts,
    Reconciliation,
    RoundingCause,
    owed,
    reconcile,
    with_stated_pots,
)
from service.histories.hand_text import NoVerdictError
from service.histories.record import Record
from service.poker.cards import format_cards, is_known
from service.poker.checks import shared_size
from service.poker.errors import HandError, InvalidHandError
from service.poker.limits import MAX_ID_LENGTH
from service.poker.settlement.checks import missing_card_errors
from service.poker.settlement.explanation import explain
from service.poker.settlement.pots import abandoned_side_pot
from service.poker.settlement.results import Settlement
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Contributions, Showdown
from service.poker.table import Player
from service.poker.text import format_percentage

_ROUNDING_NOTES: dict[RoundingCause, str] = {
    "odd_chips": "No one is off by more than the odd chips.",
    "rake": "The rake seems to have been divided between the pots in an unusual way.",
    "larger_chip": "The table seems to split in chips of {chip}.",
    "boards": "The site seems to round each board's share of the pot.",
    "uneven_fees": "The tied winners paid unequal shares of the fees, as happens at GGPoker.",
}

_DOUBLE_BOARD = re.compile(r"(?i:double[ -]?board|two boards|2 boards)|\bDB(?:BP)?\b")


class Judgement(NamedTuple):
    """A judgement is the verdict on a hand's payouts, with the figures that support it."""

    verdict: Verdict
    reason: Reason | None
    detail: str
    balance: Balance | None = None
    settlement: Settlement | None = None  # its players are in the order of `balance.accounts`
    payouts: Sequence[Payout] = ()


def no_verdict(error: NoVerdictError, balance: Balance | None = None) -> Judgement:
    """Return an `unknown` or `skipped` judgement. Pass `balance` if the money could be read."""
    verdict: Verdict = "skipped" if error.reason == "not_omaha" else "unknown"
    return Judgement(verdict, error.reason, error.detail, balance)


def judge_payout(record: Record, ledger: Ledger, balance: Balance) -> Judgement:
    """Compare what each player was paid with what their cards won."""
    is_contested = len(still_in(balance.accounts)) > 1
    if is_contested and (error := _find_unsupported_boards(record)):
        return no_verdict(error, None if balance.imbalance else balance)
    holes = read_hole_cards(balance.accounts)
    if holes.conflict:
        return Judgement("differs", "impossible", holes.conflict, balance)
    showdown = _showdown(record, ledger, balance, holes)
    try:
        usual = settle(showdown, hands="none")
    except InvalidHandError as raised:
        return Judgement(*_unsettled(showdown, raised.errors, balance.imbalance), balance)

    judged = _compare(record, ledger, _with_cash_outs(balance, owed(usual)), usual)
    if judged.verdict != "differs" and record.board_conflict and is_contested:
        return Judgement("differs", "impossible", record.board_conflict, balance)
    if judged.verdict != "differs" and record.payout_conflict:
        return judged._replace(
            verdict="differs", reason="unbalanced", detail=record.payout_conflict
        )
    return judged


def _compare(record: Record, ledger: Ledger, balance: Balance, usual: Settlement) -> Judgement:
    facts = PayoutFacts(
        balance.paid,
        balance.pots,
        record.stated.rake is not None,
        _bets(ledger),
        record.stated_rules,
        balance.rake if record.quirks.takes_fees_unevenly else 0,
    )
    if balance.imbalance:
        found = Reconciliation("differs", with_stated_pots(usual, facts) or usual)
    else:
        found = reconcile(usual, facts)
    payouts = [
        Payout(account.seat.name, account.seat.number, got, due)
        for account, got, due in zip(
            balance.accounts, balance.paid, owed(found.settlement), strict=True
        )
        if got or due
    ]
    verdict = "rounding" if found.verdict == "agrees" and record.was_rounded else found.verdict
    reason: Reason | None = None
    if verdict == "differs":
        reason = "unbalanced" if balance.imbalance else "payout"
    detail = " ".join(
        [balance.imbalance or _describe_differences(payouts, record), *_notes(record, found)]
    )
    return Judgement(verdict, reason, detail, balance, found.settlement, payouts)


def _showdown(record: Record, ledger: Ledger, balance: Balance, holes: HoleCards) -> Showdown:
    accounts = balance.accounts
    seats, button = _seats_clockwise(record, ledger, accounts)
    ids = [account.seat.name for account in accounts]
    if len({name for name in ids if 0 < len(name) <= MAX_ID_LENGTH}) < len(ids):
        ids = list(map(str, seats))
    players = [
        Player(name, seat, hole, status, account.contribution, account.dead)
        for name, seat, hole, status, account in zip(
            ids, seats, holes.cards, holes.statuses, accounts, strict=True
        )
    ]
    # The last player to fold had already won that side pot.
    if folded := abandoned_side_pot(players):
        players[max(folded, key=lambda n: accounts[n].folded_after)].status = "mucked"
    boards = tuple(record.boards) or ((),)
    rules = record.rules._replace(chip=record.stakes.chip) if record.stakes.chip else record.rules
    money = Contributions(ledger.added)
    return Showdown(tuple(players), boards, money, button, record.game, balance.rake, rules)


def _seats_clockwise(
    record: Record, ledger: Ledger, accounts: Sequence[Account]
) -> tuple[list[int], int | None]:
    """Return seat numbers that increase clockwise, and the button's number among them."""
    seats = [account.seat.number for account in accounts]
    button = button_seat(record, [account.seat for account in ledger.accounts])
    if seats == sorted(seats):
        return seats, button
    lowest = seats.index(min(seats))
    place = seats.index(button) if button in seats else len(seats) - 1
    if seats[lowest:] + seats[:lowest] != sorted(set(seats)):
        # The history's numbers are tournament entry numbers, in no order.
        seats = list(range(1, len(seats) + 1))
    return seats, seats[place]


def _unsettled(
    showdown: Showdown, errors: Sequence[HandError], imbalance: str | None
) -> tuple[Verdict, Reason, str]:
    unseen = list(missing_card_errors(showdown))
    for error in errors:
        is_gap = error in unseen or error.code in ("no_claimant", "invalid_card")
        if not is_gap and error.path != ("rake",):
            return "differs", "impossible", error.detail
    if imbalance:
        return "differs", "unbalanced", imbalance
    return "unknown", "incomplete", errors[0].detail


def _with_cash_outs(balance: Balance, dues: Sequence[int]) -> Balance:
    """Credit uncollected chips to the players who gave up their winnings for a cash-out."""
    if not balance.unclaimed:
        return balance
    paid, left = list(balance.paid), balance.unclaimed
    cashed_out = [n for n, account in enumerate(balance.accounts) if account.forgone is None]
    *others, owed_most = sorted(cashed_out, key=lambda n: dues[n])
    for n in others:
        share = max(0, min(left, dues[n] - paid[n]))
        paid[n] += share
        left -= share
    paid[owed_most] += left
    return balance._replace(paid=paid)


def _bets(ledger: Ledger) -> Iterator[int]:
    yield from (chips for post in ledger.posts for chips in (post.live, post.not_live))
    yield from (action.chips for street in ledger.streets for action in street.actions)


def _notes(record: Record, outcome: Reconciliation) -> list[str]:
    notes = []
    if outcome.cause:
        notes.append(_ROUNDING_NOTES[outcome.cause].format(chip=record.format_amount(outcome.chip)))
    if record.was_rounded:
        notes.append("The record pays fractions of a cent, which are rounded here.")
    return notes


def _find_unsupported_boards(record: Record) -> NoVerdictError | None:
    """Return an error if the boards cannot be settled, even though the history may be right."""
    boards = record.boards
    if len(boards) == 1 and _DOUBLE_BOARD.search(f"{record.title} {record.table}"):
        return NoVerdictError("unreadable", "The table has two boards, and the record only one.")
    if record.exposed == 1 and any(not shared_size(boards[0], other) for other in boards[1:]):
        return NoVerdictError("unreadable", "The boards share one card, which is not read.")
    return None


def find_mucked_winners(
    settled: Settlement, accounts: Sequence[Account], record: Record
) -> Iterator[Irregularity]:
    """Yield an irregularity for each mucked hand that is known and would have won chips."""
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
                f"{name} mucked {format_cards(player.hole)}, which would have won "
                f"{record.format_amount(lost)}."
            )
            yield Irregularity("mucked_winner", account.shows[-1].line, name, detail)


def _describe_differences(payouts: Sequence[Payout], record: Record) -> str:
    sentences = [
        f"{player or f'Seat {seat}'} was paid {record.format_amount(paid)} and is owed "
        f"{record.format_amount(owed)}."
        for player, seat, paid, owed in payouts
        if paid != owed
    ]
    return " ".join(sentences) or "Every player was paid what they are owed."


def side_notes(balance: Balance, record: Record) -> Iterator[str]:
    """Yield a sentence about an assumed rake, a tax that was not taken, and each cash-out."""
    if missing := balance.unstated_rake:
        yield (
            f"The missing {record.format_amount(missing)}, which is "
            f"{format_percentage(missing, balance.pot)} of "
            "the pot, is assumed to be an unstated rake. A small skim would look the same."
        )
    if tax := balance.untaken_tax:
        yield (
            f"The stated tax of {record.format_amount(tax)} was not taken, as there was no "
            "showdown."
        )
    cash_outs = [
        (account.seat.number, account.seat.label, kept)
        for account, kept in zip(balance.accounts, balance.kept, strict=True)
        if account.cash_out is not None
    ]
    for _, player, chips in sorted(cash_outs):
        yield (
            f"{player} cashed out for {record.format_amount(chips)}, and the "
            "payouts show what each hand won without the cash-out."
        )


def explanation(showdown: Showdown, rake: int, record: Record) -> list[str]:
    """Explain a showdown's settlement in sentences, with amounts in the hand's currency."""
    sentences = explain(settle(showdown), record.format_amount)
    if rake and not showdown.rake:
        opening = f"The record states each pot after a rake of {record.format_amount(rake)} in all."
        return [opening, *sentences]
    return sentences
