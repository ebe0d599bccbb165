"""A hand's verdict, with every reason weighed for which an accusation might be unsafe."""

from service.histories.accounts import Books
from service.histories.audit import doubts
from service.histories.audit.balance import Balance, strike_balance
from service.histories.audit.finding import Inquiry
from service.histories.audit.payout import Judgement, judge_payout, no_verdict
from service.histories.formats import Reading
from service.histories.formats.shared import garbled
from service.histories.formats.shared.games import not_omaha
from service.histories.passage import MAY_END_HERE, NoVerdictError, Passage
from service.histories.record import Record

_MOST_HEADER_LINES = 3


def judge(reading: Reading, books: Books | None, inquiry: Inquiry) -> Judgement:
    """Judge a hand, which has its books, a doubt, or both."""
    passage, record, doubt = reading
    if record.is_holdem and (contradiction := doubts.two_games(record)):
        return no_verdict(contradiction)
    if books and not doubt:
        try:
            judged = _judge_books(passage, record, books, inquiry)
        except NoVerdictError as error:
            doubt = error
    if doubt:
        judged = no_verdict(doubt)
    if judged.verdict != "unknown":
        return judged
    judged = _with_its_cause(judged, passage, record)
    if record.is_holdem:
        other = not_omaha()
        detail = f"{other.detail} Its money cannot be read. {judged.detail}"
        return no_verdict(NoVerdictError(other.reason, detail))
    return judged


def _judge_books(passage: Passage, record: Record, books: Books, inquiry: Inquiry) -> Judgement:
    """Judge a hand that was read to its end, or raise `NoVerdictError`."""
    balance = strike_balance(record, books, inquiry.max_rake_percent)
    judged = (
        _judge_money(record, balance) if record.is_holdem else judge_payout(record, books, balance)
    )
    if judged.verdict != "rounding" and judged.reason not in ("unbalanced", "payout"):
        return judged
    if record.may_be_cut_off:
        raise passage.cut_off()
    may_lack_payouts = passage.is_last and record.ends_with_payouts
    if may_lack_payouts and _could_go_on(books, balance, judged):
        raise passage.cut_off()
    if judged.reason == "unbalanced" and (doubt := doubts.unsure_of_the_chips(record, books)):
        raise doubt
    if judged.reason == "payout" and (doubt := doubts.unsure_of_who_is_in(record, books)):
        raise doubt
    return judged


def _judge_money(record: Record, balance: Balance) -> Judgement:
    """Judge a hand of hold'em, whose cards are not compared."""
    if fault := balance.fault or record.two_payouts:
        return Judgement("differs", "unbalanced", fault, balance)
    return no_verdict(not_omaha(), balance)


def _could_go_on(books: Books, balance: Balance, judged: Judgement) -> bool:
    if judged.settlement:
        return doubts.could_be_completed(books, balance, judged.settlement)
    return sum(balance.paid) + balance.rake <= books.put_in


def _with_its_cause(judged: Judgement, passage: Passage, record: Record) -> Judgement:
    """A hand that seems to lack something may have it in a line that was not understood."""
    if judged.reason in ("incomplete", "no_result") and record.strange_lines:
        judged = no_verdict(doubts.needed(record.strange_lines[0]), judged.balance)
    if judged.reason == "unreadable" and garbled.is_misread(passage.text):
        return judged._replace(detail=f"{judged.detail} {garbled.ADVICE}")
    if _may_end_the_file_early(judged, passage, record):
        return judged._replace(detail=f"{MAY_END_HERE} {judged.detail}")
    return judged


def _may_end_the_file_early(judged: Judgement, passage: Passage, record: Record) -> bool:
    if not passage.is_last or record.is_closed:
        return False
    if judged.reason == "unreadable":  # a header that is cut short cannot be read
        return 0 < len(passage.lines) <= _MOST_HEADER_LINES and MAY_END_HERE not in judged.detail
    return judged.reason in ("incomplete", "no_result")
