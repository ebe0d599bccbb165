"""The way from a passage to a finding."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Self

from service.histories.audit.betting import check_betting
from service.histories.audit.finding import EVERYTHING, Finding, Inquiry
from service.histories.audit.house import excess_rake, mucked_winners
from service.histories.audit.outcomes import known_as, results
from service.histories.audit.payout import Judgement, judge_payout
from service.histories.audit.repeats import Repeats, identify
from service.histories.formats import read_record
from service.histories.passage import NoVerdictError, Passage
from service.histories.record import Record
from service.histories.results.luck import all_in_luck
from service.histories.totals import Totals, add_up
from service.poker.settlement.explanation import explain
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Showdown
from service.poker.text import written

BATCH_HANDS = 100
BATCH_SIZE = 200_000  # characters, so that a batch of huge hands is no larger than one of real ones


def audit_file(passages: Iterable[Passage], inquiry: Inquiry = EVERYTHING) -> Iterator[Finding]:
    findings = chain.from_iterable(audit_hands(batch, inquiry) for batch in batches(passages))
    return map(Repeats().mark, findings)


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


def audit_hands(
    passages: Sequence[Passage], inquiry: Inquiry, *, with_results: bool = True
) -> Iterator[Finding]:
    """Those that are asked about. To take them all through each step is faster than one by one."""
    records = list(map(read_record, passages))
    audits = [
        _Audit(passage, record, doubt)
        for passage, (record, doubt) in zip(passages, records, strict=True)
        if _is_wanted(record, inquiry)
    ]
    for step in (_Audit.add_up, _Audit.check_betting, _Audit.judge_payout):
        for audit in audits:
            audit.attempt(step)
    # Luck can take long, so a caller may stop or wait between these.
    return (audit.conclude(inquiry, with_results) for audit in audits)


class _Audit:
    """One hand's steps. The first that finds that there can be no verdict is the last."""

    _totals: Totals
    _judged: Judgement

    def __init__(self, passage: Passage, record: Record, doubt: NoVerdictError | None) -> None:
        self._passage, self._record, self._doubt = passage, record, doubt
        identity = identify(record, passage)
        self._finding = Finding(
            record.format or None, record.line, record.number, record.table, record.time, identity
        )
        self._has_stopped = False

    def attempt(self, step: Callable[[Self], None]) -> None:
        if self._has_stopped:
            return
        try:
            step(self)
        except NoVerdictError as error:
            self._has_stopped = True
            self._finding.verdict = "skipped" if error.reason == "not_omaha" else "unknown"
            self._finding.reason, self._finding.detail = error.reason, error.detail

    def add_up(self) -> None:
        # A hand that only lacks its end still has betting to check.
        if self._doubt and self._doubt.reason not in ("incomplete", "no_result"):
            raise self._doubt
        self._totals = add_up(self._record)

    def check_betting(self) -> None:
        is_paid = any(account.collected for account in self._totals.accounts)
        is_whole = is_paid and not (self._doubt or self._record.may_be_cut_off)
        self._finding.betting, fault = check_betting(self._record, self._totals, is_whole=is_whole)
        self._finding.irregularities = [fault] if fault else []

    def judge_payout(self) -> None:
        if self._doubt:
            raise self._doubt
        self._judged = judge_payout(self._record, self._totals)
        if self._record.may_be_cut_off and self._judged.reason in ("unbalanced", "payout"):
            raise self._passage.cut_off()  # the rest of its payouts may be in what is missing

    def conclude(self, inquiry: Inquiry, with_results: bool) -> Finding:
        if not self._has_stopped:
            if with_results:
                self._finding.players = results(self._record, self._totals, self._judged)
            _fill_in(self._finding, self._record, self._totals, self._judged, inquiry)
        return self._finding


def _is_wanted(record: Record, inquiry: Inquiry) -> bool:
    if inquiry.hand not in (None, record.number):
        return False
    return inquiry.player is None or any(
        inquiry.player in (seat.name, known_as(record, seat)) for seat in record.seats
    )


def _fill_in(
    finding: Finding, record: Record, totals: Totals, judged: Judgement, inquiry: Inquiry
) -> None:
    rake, settlement, unit = judged.balance.rake, judged.settlement, record.unit
    finding.verdict, finding.reason = judged.verdict, judged.reason
    finding.currency, finding.unit, finding.rake = record.currency, unit, rake
    finding.is_rake_assumed = record.stated.rake is None and rake > 0
    finding.payouts = judged.payouts
    finding.detail = " ".join([judged.detail, *_side_notes(finding, judged)])

    pot = totals.put_in - totals.uncalled
    finding.irregularities = [*finding.irregularities, *excess_rake(rake, pot, unit, inquiry)]
    if settlement:
        finding.showdown = settlement.showdown
        finding.irregularities += mucked_winners(settlement, judged.accounts, unit)
        if inquiry.players:
            _add_luck(finding, record, totals, judged)
        if inquiry.explain and (inquiry.is_narrowed or judged.verdict != "agrees"):
            finding.explanation = explanation(settlement.showdown, rake, unit)


def _side_notes(finding: Finding, judged: Judgement) -> Iterator[str]:
    unit = finding.unit or 1
    if finding.is_rake_assumed:
        yield (
            f"The record states no rake, so the missing {written(finding.rake or 0, unit)} is "
            "taken for it. A small skim would look the same."
        )
    kept = zip(judged.accounts, judged.balance.kept, strict=True)
    cash_outs = [(a.seat.number, chips) for a, chips in kept if a.side_deal is not None]
    for seat, chips in sorted(cash_outs, key=lambda cash_out: cash_out[0]):
        yield (
            f"Seat {seat} cashed out for {written(chips, unit)}, and the "
            "payouts are what the hands won without that."
        )


def _add_luck(finding: Finding, record: Record, totals: Totals, judged: Judgement) -> None:
    if judged.settlement and (luck := all_in_luck(record, totals, judged.settlement)):
        finding.all_in, expected = luck
        by_seat = {a.seat.number: chips for a, chips in zip(judged.accounts, expected, strict=True)}
        for result in finding.players:
            result.expected_net = by_seat.get(result.seat, 0.0) - result.put_in


def explanation(showdown: Showdown, rake: int, unit: int) -> list[str]:
    """A settlement in sentences, in the file's money."""
    sentences = explain(settle(showdown), partial(written, unit=unit))
    if rake and not showdown.rake:
        sentences.insert(
            0, f"The record states each pot after a rake of {written(rake, unit)} in all."
        )
    return sentences
