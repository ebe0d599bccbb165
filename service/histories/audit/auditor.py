"""The way through the audit: from the text of each hand to its finding."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from service.histories.accounts import Books, keep_books
from service.histories.audit.betting import UNCHECKED, BettingCheck, check_betting
from service.histories.audit.finding import EVERYTHING, Finding, Inquiry, Irregularity
from service.histories.audit.house import excess_rake, lacks_chips, mucked_winners
from service.histories.audit.luck import all_in_luck
from service.histories.audit.payout import Judgement
from service.histories.audit.players import names_of
from service.histories.audit.repeats import identify, mark_repeats
from service.histories.audit.results import player_results
from service.histories.audit.verdict import judge
from service.histories.audit.wording import explanation, side_notes
from service.histories.formats import Reading, read_passage
from service.histories.passage import NoVerdictError, Passage
from service.histories.record import Record
from service.histories.spaces import with_plain_spaces
from service.histories.times import sortable_time

BATCH_HANDS = 100
BATCH_SIZE = 200_000  # characters, so that a batch of huge hands is no larger than one of real ones


class _Booked(NamedTuple):
    """A hand with its chips added up. It has its books, a doubt, or both."""

    passage: Passage
    record: Record
    books: Books | None
    doubt: NoVerdictError | None


def audit_file(passages: Iterable[Passage], inquiry: Inquiry = EVERYTHING) -> Iterator[Finding]:
    """Audit the hands of one file, in order."""
    audited = (audit_batch(batch, inquiry) for batch in batches(passages))
    return mark_repeats(chain.from_iterable(audited))


def batches(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    batch, size = [], 0
    for passage in passages:
        batch.append(passage)
        size += passage.size
        if len(batch) == BATCH_HANDS or size > BATCH_SIZE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def audit_batch(passages: Sequence[Passage], inquiry: Inquiry) -> list[Finding]:
    """Audit the passages that the inquiry asks about."""
    # Each step takes the whole batch in turn, which is a fifth faster than a hand at a time.
    readings = [read_passage(passage) for passage in passages]
    hands = [_book(reading) for reading in readings if _is_asked_about(reading, inquiry)]
    bettings = [_check_betting(hand) for hand in hands]
    judgements = [
        judge(Reading(hand.passage, hand.record, hand.doubt), hand.books, inquiry) for hand in hands
    ]
    return [
        _finding(hand, betting, judged, inquiry)
        for hand, betting, judged in zip(hands, bettings, judgements, strict=True)
    ]


def _is_asked_about(reading: Reading, inquiry: Inquiry) -> bool:
    """A hand that cannot be read as far as its number or its players may be the one asked for."""
    _, record, doubt = reading
    is_unread = doubt is not None and doubt.reason == "unreadable"
    if inquiry.hand not in (None, record.number) and not (is_unread and record.number is None):
        return False
    return (
        inquiry.player is None
        or (is_unread and not record.seats)
        or any(
            with_plain_spaces(inquiry.player).casefold() == with_plain_spaces(name).casefold()
            for seat in record.seats
            for name in names_of(record, seat)
        )
    )


def _book(reading: Reading) -> _Booked:
    passage, record, doubt = reading
    # A hand that only lacks its end still has betting to check.
    if doubt and not (record.seats and doubt.reason in ("incomplete", "no_result")):
        return _Booked(passage, record, None, doubt)
    try:
        return _Booked(passage, record, keep_books(record), doubt)
    except NoVerdictError as error:
        return _Booked(passage, record, None, error)


def _check_betting(hand: _Booked) -> BettingCheck:
    if not hand.books:
        return UNCHECKED
    is_paid = any(account.collected for account in hand.books.accounts)
    is_whole = is_paid and not (hand.doubt or hand.record.may_be_cut_off)
    return check_betting(hand.record, hand.books, is_whole=is_whole)


def _finding(hand: _Booked, betting: BettingCheck, judged: Judgement, inquiry: Inquiry) -> Finding:
    passage, record, books, _ = hand
    balance, settlement = judged.balance, judged.settlement
    luck = None
    if books and settlement and inquiry.players:
        luck = all_in_luck(record, books, settlement)
    sentences = None
    if balance and settlement and _is_to_be_explained(judged, inquiry):
        sentences = explanation(settlement.showdown, balance.rake, record)
    is_omaha = not record.is_holdem and judged.verdict != "skipped"
    notes = side_notes(balance, record) if balance and is_omaha else ()
    return Finding(
        format=record.format or None,
        line=record.line,
        hand=record.number,
        table=record.table,
        time=record.time,
        started=sortable_time(record.time) if inquiry.players else None,
        identity=identify(record, passage, books),
        is_omaha=is_omaha,
        verdict=judged.verdict,
        reason=judged.reason,
        detail=" ".join([judged.detail, *notes]),
        currency=record.currency if balance else None,
        unit=record.unit if balance else None,
        played_for=record.played_for if balance else None,
        rake=balance.rake if balance else None,
        is_rake_assumed=is_omaha and bool(balance and balance.unstated_rake),
        lacks_chips=bool(balance and lacks_chips(balance, record, inquiry)),
        payouts=judged.payouts,
        showdown=settlement.showdown if settlement else None,
        players=player_results(record, books, judged, luck) if books else [],
        betting=betting.legality,
        irregularities=list(_irregularities(betting, judged, record, inquiry)),
        all_in=luck.street if luck else None,
        explanation=sentences,
        lines=passage.lines if inquiry.text else None,
    )


def _is_to_be_explained(judged: Judgement, inquiry: Inquiry) -> bool:
    if inquiry.explain:
        return inquiry.is_narrowed or judged.verdict != "agrees"
    return inquiry.explain_wrong_payouts and judged.reason == "payout"


def _irregularities(
    betting: BettingCheck, judged: Judgement, record: Record, inquiry: Inquiry
) -> Iterator[Irregularity]:
    if betting.fault:
        yield betting.fault
    if (balance := judged.balance) and not record.is_holdem:
        yield from excess_rake(balance, record, inquiry)
        if judged.settlement:
            yield from mucked_winners(judged.settlement, balance.accounts, record)
