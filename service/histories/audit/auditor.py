"""Run the steps of the audit, from the text of each hand to its `Finding`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from service.histories.accounts import Ledger, build_ledger
from service.histories.audit.balance import find_excess_rake, has_missing_chips
from service.histories.audit.betting import UNCHECKED, BettingCheck, check_betting
from service.histories.audit.finding import DEFAULT_OPTIONS, AuditOptions, Finding, Irregularity
from service.histories.audit.identity import (
    fingerprint_hand,
    mark_repeats,
    searchable_names,
    sortable_time,
)
from service.histories.audit.payout import Judgement, explanation, find_mucked_winners, side_notes
from service.histories.audit.results import all_in_luck, player_results
from service.histories.audit.verdict import judge
from service.histories.formats import ParsedHand, parse_hand
from service.histories.hand_text import HandText, NoVerdictError, with_plain_spaces
from service.histories.record import Record

BATCH_HANDS = 100
BATCH_SIZE = 200_000  # characters. This bounds the memory that a batch of huge hands takes.


class _HandWithLedger(NamedTuple):
    """`_HandWithLedger` is a parsed hand with its ledger, or the error that stopped it, or both."""

    hand_text: HandText
    record: Record
    ledger: Ledger | None
    error: NoVerdictError | None


def audit_file(
    hand_texts: Iterable[HandText], options: AuditOptions = DEFAULT_OPTIONS
) -> Iterator[Finding]:
    """Yield a finding for each hand of one file, in order, and mark repeated hands."""
    audited = (audit_batch(batch, options) for batch in batches(hand_texts))
    return mark_repeats(chain.from_iterable(audited))


def batches(hand_texts: Iterable[HandText]) -> Iterator[list[HandText]]:
    """Group hands into lists that are bounded by `BATCH_HANDS` and `BATCH_SIZE`."""
    batch, size = [], 0
    for hand_text in hand_texts:
        batch.append(hand_text)
        size += hand_text.size
        if len(batch) == BATCH_HANDS or size > BATCH_SIZE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def audit_batch(hand_texts: Sequence[HandText], options: AuditOptions) -> list[Finding]:
    """Return a finding for each hand that matches the options' filters."""
    # Running each step over the whole batch is a fifth faster than finishing one hand at a time.
    parsed_hands = [parse_hand(hand_text) for hand_text in hand_texts]
    hands = [_add_ledger(parsed) for parsed in parsed_hands if _matches_filters(parsed, options)]
    bettings = [_check_betting(hand) for hand in hands]
    judgements = [
        judge(ParsedHand(hand.hand_text, hand.record, hand.error), hand.ledger, options)
        for hand in hands
    ]
    return [
        _finding(hand, betting, judged, options)
        for hand, betting, judged in zip(hands, bettings, judgements, strict=True)
    ]


def _matches_filters(parsed: ParsedHand, options: AuditOptions) -> bool:
    """Return whether a hand matches the `hand` and `player` filters.

    An unreadable hand matches if its number or its players are unknown, because it may be the hand
    that the user wants.
    """
    _, record, error = parsed
    is_unreadable = error is not None and error.reason == "unreadable"
    if options.hand not in (None, record.number) and not (is_unreadable and record.number is None):
        return False
    return (
        options.player is None
        or (is_unreadable and not record.seats)
        or any(
            with_plain_spaces(options.player).casefold() == with_plain_spaces(name).casefold()
            for seat in record.seats
            for name in searchable_names(record, seat)
        )
    )


def _add_ledger(parsed: ParsedHand) -> _HandWithLedger:
    hand_text, record, error = parsed
    # The betting can still be checked in a hand that lacks only its end.
    if error and not (record.seats and error.reason in ("incomplete", "no_result")):
        return _HandWithLedger(hand_text, record, None, error)
    try:
        return _HandWithLedger(hand_text, record, build_ledger(record), error)
    except NoVerdictError as raised:
        return _HandWithLedger(hand_text, record, None, raised)


def _check_betting(hand: _HandWithLedger) -> BettingCheck:
    if not hand.ledger:
        return UNCHECKED
    is_paid = any(account.collected for account in hand.ledger.accounts)
    is_whole = is_paid and not (hand.error or hand.record.may_be_cut_off)
    return check_betting(hand.record, hand.ledger, is_whole=is_whole)


def _finding(
    hand: _HandWithLedger, betting: BettingCheck, judged: Judgement, options: AuditOptions
) -> Finding:
    hand_text, record, ledger, _ = hand
    balance, settlement = judged.balance, judged.settlement
    luck = None
    if ledger and settlement and options.players:
        luck = all_in_luck(record, ledger, settlement)
    sentences = None
    if balance and settlement and _is_to_be_explained(judged, options):
        sentences = explanation(settlement.showdown, balance.rake, record)
    is_omaha = not record.is_holdem and judged.verdict != "skipped"
    notes = side_notes(balance, record) if balance and is_omaha else ()
    return Finding(
        format=record.format or None,
        line=record.line,
        hand=record.number,
        table=record.table,
        time=record.time,
        started=sortable_time(record.time) if options.players else None,
        fingerprint=fingerprint_hand(record, hand_text, ledger),
        is_omaha=is_omaha,
        verdict=judged.verdict,
        reason=judged.reason,
        detail=" ".join([judged.detail, *notes]),
        currency=record.currency if balance else None,
        unit=record.unit if balance else None,
        played_for=record.played_for if balance else None,
        rake=balance.rake if balance else None,
        is_rake_assumed=is_omaha and bool(balance and balance.unstated_rake),
        has_missing_chips=bool(balance and has_missing_chips(balance, record, options)),
        payouts=judged.payouts,
        showdown=settlement.showdown if settlement else None,
        players=player_results(record, ledger, judged, luck) if ledger else [],
        betting=betting.legality,
        irregularities=list(_irregularities(betting, judged, record, options)),
        all_in=luck.street if luck else None,
        explanation=sentences,
        lines=hand_text.lines if options.text else None,
    )


def _is_to_be_explained(judged: Judgement, options: AuditOptions) -> bool:
    if options.explain:
        return options.is_filtered or judged.verdict != "agrees"
    return options.explain_wrong_payouts and judged.reason == "payout"


def _irregularities(
    betting: BettingCheck, judged: Judgement, record: Record, options: AuditOptions
) -> Iterator[Irregularity]:
    if betting.irregularity:
        yield betting.irregularity
    if (balance := judged.balance) and not record.is_holdem:
        yield from find_excess_rake(balance, record, options)
        if judged.settlement:
            yield from find_mucked_winners(judged.settlement, balance.accounts, record)
