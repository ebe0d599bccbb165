"""Give a hand its verdict.

A hand that looks wrongly paid may only have been cut off or misread. This module checks for those
causes, and gives the verdict `unknown` in place of `differs` when it finds one.
"""

from collections import Counter
from dataclasses import replace

from service.histories.accounts import Ledger, still_in
from service.histories.audit.balance import Balance, compute_balance
from service.histories.audit.finding import AuditOptions
from service.histories.audit.payout import Judgement, judge_payout, no_verdict
from service.histories.formats import ParsedHand
from service.histories.formats.shared.unsupported import ENCODING_ADVICE, has_encoding_errors
from service.histories.formats.shared.values import not_omaha
from service.histories.hand_text import TRUNCATION_NOTE, HandText, NoVerdictError, unreadable
from service.histories.record import Record, Show, UnparsedLine
from service.poker.cards import HOLE_SIZES
from service.poker.settlement.results import Settlement
from service.poker.settlement.settle import resettle
from service.poker.settlement.showdown import Contributions

_MAX_HEADER_LINES = 3


def judge(parsed: ParsedHand, ledger: Ledger | None, options: AuditOptions) -> Judgement:
    """Return the verdict on a parsed hand. `ledger` may be None only if the hand has an error."""
    hand_text, record, error = parsed
    if record.is_holdem and (contradiction := _find_game_conflict(record)):
        return no_verdict(contradiction)
    if ledger and not error:
        try:
            judged = _judge_ledger(hand_text, record, ledger, options)
        except NoVerdictError as raised:
            error = raised
    if error:
        judged = no_verdict(error)
    if judged.verdict != "unknown":
        return judged
    judged = _add_likely_cause(judged, hand_text, record)
    if record.is_holdem:
        other = not_omaha()
        detail = f"{other.detail} Its money cannot be read. {judged.detail}"
        return no_verdict(NoVerdictError(other.reason, detail))
    return judged


def _judge_ledger(
    hand_text: HandText, record: Record, ledger: Ledger, options: AuditOptions
) -> Judgement:
    """Judge a hand that was read to its end, or raise `NoVerdictError`."""
    balance = compute_balance(record, ledger, options.max_rake_percent)
    judged = (
        _judge_money(record, balance) if record.is_holdem else judge_payout(record, ledger, balance)
    )
    if judged.verdict != "rounding" and judged.reason not in ("unbalanced", "payout"):
        return judged
    if record.may_be_cut_off:
        raise hand_text.cut_off()
    ends_with_payouts = hand_text.is_last and record.ends_with_payouts
    if ends_with_payouts and _may_lack_payouts(ledger, balance, judged):
        raise hand_text.cut_off()
    if judged.reason == "unbalanced" and (error := _find_misread_chips(record, ledger)):
        raise error
    if judged.reason == "payout" and (error := _find_misread_player(record, ledger)):
        raise error
    return judged


def _judge_money(record: Record, balance: Balance) -> Judgement:
    """Check only that the chips add up, as is done for hold'em."""
    if conflict := balance.imbalance or record.payout_conflict:
        return Judgement("differs", "unbalanced", conflict, balance)
    return no_verdict(not_omaha(), balance)


def _may_lack_payouts(ledger: Ledger, balance: Balance, judged: Judgement) -> bool:
    if judged.settlement:
        return _could_be_completed(ledger, balance, judged.settlement)
    return sum(balance.paid) + balance.rake <= ledger.put_in


def _add_likely_cause(judged: Judgement, hand_text: HandText, record: Record) -> Judgement:
    """Add the likely cause to an `unknown` verdict: an unparsed line, encoding or a cut file."""
    if judged.reason in ("incomplete", "no_result") and record.unparsed_lines:
        judged = no_verdict(_unparsed_line_error(record.unparsed_lines[0]), judged.balance)
    if judged.reason == "unreadable" and has_encoding_errors(hand_text.text):
        return judged._replace(detail=f"{judged.detail} {ENCODING_ADVICE}")
    if _may_end_the_file_early(judged, hand_text, record):
        return judged._replace(detail=f"{TRUNCATION_NOTE} {judged.detail}")
    return judged


def _may_end_the_file_early(judged: Judgement, hand_text: HandText, record: Record) -> bool:
    if not hand_text.is_last or record.has_end_marker:
        return False
    if judged.reason == "unreadable":  # a header that is cut short cannot be read
        return (
            0 < len(hand_text.lines) <= _MAX_HEADER_LINES and TRUNCATION_NOTE not in judged.detail
        )
    return judged.reason in ("incomplete", "no_result")


def _find_game_conflict(record: Record) -> NoVerdictError | None:
    """Return an error if a hand whose title says hold'em has four or more hole cards."""
    for event in record.events:
        if isinstance(event, Show) and len(event.cards) >= min(HOLE_SIZES):
            detail = (
                f"The title says hold'em, but line {event.line} has a hand of "
                f"{len(event.cards)} cards."
            )
            return NoVerdictError("unreadable", detail)
    return None


def _find_misread_chips(record: Record, ledger: Ledger) -> NoVerdictError | None:
    """Return an error if the chips may fail to add up only because the hand was misread."""
    if record.unparsed_lines:
        return _unparsed_line_error(record.unparsed_lines[0])
    if record.known_flaw:
        return NoVerdictError("unreadable", record.known_flaw)
    if record.quirks.may_pay_before_the_rake and record.stated.rake:
        unraked = replace(record, stated=replace(record.stated, rake=0))
        if not compute_balance(unraked, ledger, None).imbalance:
            detail = (
                "The hand adds up only if its winnings are stated before the rake. Some sites "
                "write them that way, and it is not known whether this site does."
            )
            return NoVerdictError("unreadable", detail)
    return None


def _find_misread_player(record: Record, ledger: Ledger) -> NoVerdictError | None:
    """Return an error if an unparsed line may be a player's missing fold or show."""
    unaccounted = [
        account.seat
        for account in still_in(ledger.accounts)
        if all(show.visibility == "known" for show in account.shows) and not account.collected
    ]
    return next(
        (_unparsed_line_error(line) for line in record.unparsed_lines if line.seat in unaccounted),
        None,
    )


def _unparsed_line_error(line: UnparsedLine) -> NoVerdictError:
    return unreadable(line[:2], "It is not recognized, and the hand makes no sense without it.")


def _could_be_completed(ledger: Ledger, balance: Balance, settled: Settlement) -> bool:
    """Return whether payout lines lost from the end of the file could make the hand right.

    That requires that no player was overpaid, and that some player has too few payout lines and is
    short by at least one whole award.
    """
    unraked = resettle(
        settled, settled.showdown._replace(money=Contributions(ledger.added), rake=0)
    )
    awards = [award for pot in unraked.pots for award in pot.awards]
    lines = Counter(collect.seat for collect in ledger.collects)
    has_a_low = any(award.side == "low" for award in awards)
    odd_chips, lacks_a_line = len(awards), False
    for account, paid, outcome in zip(
        balance.accounts, balance.paid, unraked.outcomes, strict=True
    ):
        if paid > outcome.won + odd_chips:
            return False
        due = [award.amount for award in awards if award.player == outcome.player.id]
        if due and settled.showdown.game == "omaha-hi-lo" and not has_a_low:
            # Some sites pay in two halves even when there is no low.
            due = [amount // 2 for amount in due for _ in range(2)]
        due += [outcome.refund] if outcome.refund else []
        if lines[account.seat] < len(due) and outcome.won - paid + odd_chips >= min(due):
            lacks_a_line = True
    return lacks_a_line
