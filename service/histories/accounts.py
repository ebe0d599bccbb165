"""The blinds and the button, which a record may give outright, or only by its posts."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import nlargest
from typing import NamedTuple

from service.histories.hand_text import NoVerdictError
from service.histories.record import (
    CashOut,
    Collect,
    Deal,
    ForcedBet,
    ForcedBetKind,
    HouseMoney,
    PlayerAction,
    Record,
    RecordedMove,
    RecordedSeat,
    Refund,
    Show,
    SidePayment,
)
from service.poker.betting.streets import RIVER


class BigBlind(NamedTuple):
    amount: int
    is_sure: bool = True


def find_big_blind(record: Record) -> BigBlind:
    """Find the size of the big blind. The posts decide, not the header, unless one was all-in."""
    stakes, posts = record.stakes, _posts(record)
    small, big = _first(posts, "small_blind"), _first(posts, "big_blind")
    if big and big.amount and not _is_all_in(big, posts):
        return BigBlind(big.amount)
    if stakes.may_be_bets and small and not _is_all_in(small, posts):
        return BigBlind(stakes.small if small.amount < stakes.small else stakes.big)
    if stakes.big:
        is_sure = not stakes.may_be_bets or stakes.betting in ("pot_limit", "no_limit")
        return BigBlind(
            max(stakes.big if is_sure else stakes.small, big.amount if big else 0), is_sure
        )
    if not (small or big):
        return BigBlind(stakes.min_bet or 1)
    guess = max(big.amount if big else 0, 2 * small.amount if small else 0, stakes.min_bet)
    return BigBlind(guess, is_sure=False)


def button_seat(record: Record, clockwise: Sequence[RecordedSeat]) -> int | None:
    """Find the button. Unless stated, it is before the first blind, or heads-up the small one."""
    if record.button is not None:
        return record.button
    posts = _posts(record)
    first = _first(posts, "small_blind") or _first(posts, "big_blind")
    if not first:
        return None
    if len(clockwise) == 2 and first.kind == "small_blind":
        return first.seat.number
    return clockwise[clockwise.index(first.seat) - 1].number


def _posts(record: Record) -> list[ForcedBet]:
    posts = []
    for event in record.events:
        if isinstance(event, ForcedBet):
            posts.append(event)
        elif isinstance(event, Deal):
            break
    return posts


def _first(posts: Sequence[ForcedBet], kind: ForcedBetKind) -> ForcedBet | None:
    for post in posts:
        if post.kind == kind:
            return post
    return None


def _is_all_in(post: ForcedBet, posts: Sequence[ForcedBet]) -> bool:
    if post.basis == "owed" or post.seat.stack is None:
        return False
    return sum([each.amount for each in posts if each.seat is post.seat]) >= post.seat.stack


@dataclass(slots=True, eq=False)
class Account:
    """One seat's part in a hand."""

    seat: RecordedSeat
    ante: int = 0
    bets: int = 0  # on all streets
    bet: int = 0  # on this one
    dead: int = 0
    returned: int = 0  # as an uncalled bet, if the history says so
    collected: int = 0
    forgone: int | None = 0  # won, and given up for a cash-out; None if the record does not say
    cash_out: int | None = None
    side_payments: int = 0
    has_folded: bool = False
    folded_after: int = 0  # how many others had folded
    took_part: bool = False
    sat_out: bool = False  # after posting an ante, which stays in the pot
    shows: list[Show] = field(default_factory=list)

    @property
    def contribution(self) -> int:
        return self.ante + self.bets

    @property
    def left(self) -> int | None:
        """The chips that the player has behind, if the stack is known."""
        stack = self.seat.stack
        return None if stack is None else stack - self.ante - self.bets - self.dead

    def limit_to_stack(self, amount: int) -> int:
        """Cut an amount down to what the player has behind."""
        return amount if self.left is None else max(0, min(amount, self.left))


def still_in(accounts: Iterable[Account]) -> list[Account]:
    return [account for account in accounts if not account.has_folded]


@dataclass(slots=True)
class LedgerPost:
    line: int
    account: Account
    kind: ForcedBetKind
    live: int
    other: int  # an ante, or dead


@dataclass(slots=True)
class LedgerAction:
    line: int
    account: Account
    move: RecordedMove
    chips: int  # that it adds


@dataclass(slots=True)
class LedgerStreet:
    line: int
    actions: list[LedgerAction]


class _Interpretation(NamedTuple):
    """One way to take the things that writers disagree on."""

    second_small_blind_is_live: bool = False
    # The moves whose amount is the street's total in place of the chips added, or the reverse.
    reversed_moves: tuple[RecordedMove, ...] = ()


def build_ledger(record: Record) -> "Ledger":
    """Add up a record's chips. Where it can be meant in several ways, its stated total decides."""
    usual = Ledger(record, _Interpretation())
    if usual.call_fits_a_live_blind:
        usual = Ledger(record, _Interpretation(second_small_blind_is_live=True))
    total, quirks = record.stated.total, record.quirks
    if usual.matches_total(total) and not (total and usual.has_a_wrong_call):
        return usual
    interpretations = []
    if usual.small_blinds > 1:
        interpretations.append(_Interpretation(second_small_blind_is_live=True))
    if quirks.raise_is_ambiguous:
        interpretations.append(_Interpretation(reversed_moves=("raise",)))
    if quirks.call_is_ambiguous:
        interpretations += [
            _Interpretation(reversed_moves=moves) for moves in (("raise", "call"), ("call",))
        ]
    candidates = [usual]
    for interpretation in interpretations:
        with suppress(NoVerdictError):
            candidates.append(Ledger(record, interpretation))
    # A call that is read too large looks like an uncalled bet, so it can make the total too.
    fitting = [ledger for ledger in candidates if ledger.matches_total(total)]
    return min(fitting, key=lambda ledger: ledger.has_a_wrong_call, default=usual)


class Ledger:
    """A hand's accounts, with its posts and moves as the chips that each one added."""

    def __init__(self, record: Record, interpretation: _Interpretation) -> None:
        self._record, self._interpretation = record, interpretation
        self._by_seat = {seat: Account(seat) for seat in record.seats}
        self._price = self._folds = 0
        self._ambiguous_blinds: dict[
            Account, int
        ] = {}  # second small blinds that were taken for dead
        self.call_fits_a_live_blind = self.has_a_wrong_call = False
        self.small_blinds = self.added = self.cap = 0
        self.big_blind = find_big_blind(record)
        self.posts: list[LedgerPost] = []
        self.streets = [LedgerStreet(record.line, [])]
        self.collects: list[Collect] = []
        self._enter_events()
        self.accounts = self._close()  # those dealt in, clockwise

    @property
    def side_payment_parties(self) -> list[Account]:
        """The players who were not dealt in, but paid or received a side payment."""
        return [a for a in self._by_seat.values() if a.side_payments and a not in self.accounts]

    @property
    def put_in(self) -> int:
        return self.added + sum(account.contribution + account.dead for account in self.accounts)

    @property
    def uncalled(self) -> int:
        """The part of the largest contribution that no one matched."""
        most, called = nlargest(2, [0, 0, *(account.contribution for account in self.accounts)])
        return most - called

    def matches_total(self, total: int | None) -> bool:
        """Whether the bets come to a stated total, with or without a refund."""
        if total is None:
            return True
        returned = sum([account.returned for account in self.accounts])
        left_out = self.put_in - total
        return left_out == returned if returned else left_out in (0, self.uncalled)

    def _enter_events(self) -> None:
        accounts = self._by_seat
        for event in self._record.events:
            if isinstance(event, PlayerAction):
                self._act(accounts[event.seat], event)
            elif isinstance(event, Show):
                accounts[event.seat].shows.append(event)
            elif isinstance(event, Deal):
                self._deal(event.line, event.street)
            elif isinstance(event, ForcedBet):
                self._post(accounts[event.seat], event)
            elif isinstance(event, HouseMoney):
                self.added += event.amount
            elif isinstance(event, SidePayment):
                accounts[event.seat].side_payments += event.amount
            else:
                self._pay(accounts[event.seat], event)

    def _post(self, account: Account, post: ForcedBet) -> None:
        chips, kind = self._chips(account, post), post.kind
        self.small_blinds += kind == "small_blind"
        if kind == "small_blind" and self.small_blinds > 1:
            kind = "entry" if self._interpretation.second_small_blind_is_live else "dead"
            self._ambiguous_blinds[account] = chips if kind == "dead" else 0
        live = 0 if kind in ("ante", "dead") else chips
        if kind == "both_blinds":
            is_small_alone = chips < self.big_blind.amount and chips != account.left
            live = 0 if is_small_alone else min(chips, self.big_blind.amount)
        if kind == "ante":
            account.ante += chips
        else:
            account.dead += chips - live
        self._bet(account, live)
        self.posts.append(LedgerPost(post.line, account, kind, live, chips - live))

    def _act(self, account: Account, act: PlayerAction) -> None:
        if not self._record.quirks.streets_are_marked and self._is_round_over():
            self._deal(act.line, min(RIVER, len(self.streets)))
        chips = self._chips(account, act)
        blind = self._ambiguous_blinds.pop(account, 0)
        if blind and act.move in ("call", "check"):
            self.call_fits_a_live_blind |= account.bet + blind + chips == self._price
        if act.move == "call" and self._record.quirks.call_is_ambiguous:
            self.has_a_wrong_call |= chips != account.limit_to_stack(self._price - account.bet)
        self._bet(account, chips)
        if act.move == "fold":
            account.has_folded, account.folded_after = True, self._folds
            self._folds += 1
        elif act.move == "cap":
            self.cap = account.contribution
        self.streets[-1].actions.append(LedgerAction(act.line, account, act.move, chips))

    def _chips(self, account: Account, event: ForcedBet | PlayerAction) -> int:
        """Work out how many chips an event adds."""
        basis, reversed_moves = event.basis, self._interpretation.reversed_moves
        if reversed_moves and isinstance(event, PlayerAction) and event.move in reversed_moves:
            basis = "added" if basis == "total" else "total"
        if basis == "added":
            return event.amount
        if basis == "owed":
            due = self._price - account.bet if isinstance(event, PlayerAction) else event.amount
            return account.limit_to_stack(due)
        if event.amount < account.bet:
            detail = f"Line {event.line} has a total that is less than the player had already bet."
            raise NoVerdictError("unreadable", detail)
        return event.amount - account.bet

    def _bet(self, account: Account, chips: int) -> None:
        account.took_part = True
        if chips:
            account.bet += chips
            account.bets += chips
            if account.bet > self._price:
                self._price = account.bet

    def _deal(self, line: int, street: int) -> None:
        if street >= len(self.streets):
            self.streets += [LedgerStreet(line, []) for _ in range(len(self.streets), street + 1)]
            self._price = 0
            for account in self._by_seat.values():
                account.bet = 0

    def _is_round_over(self) -> bool:
        """Whether all who can still bet have acted, and are level."""
        acted = {action.account for action in self.streets[-1].actions}
        dealt = [a for a in self._by_seat.values() if a.took_part or a.shows]
        able = [a for a in dealt if not a.has_folded and a.left != 0]
        return all(account in acted and account.bet == self._price for account in able)

    def _pay(self, account: Account, event: Refund | Collect | CashOut) -> None:
        account.took_part |= bool(event.amount)
        if isinstance(event, Refund):
            account.returned += event.amount
        elif isinstance(event, Collect):
            account.collected += event.amount
            self.collects.append(event)
        else:
            account.cash_out = (account.cash_out or 0) + event.amount
            is_stated = account.forgone is not None and event.forgone is not None
            account.forgone = (account.forgone or 0) + (event.forgone or 0) if is_stated else None

    def _close(self) -> list[Account]:
        quirks, accounts = self._record.quirks, list(self._by_seat.values())
        # An ante from one player alone is the big blind's, for the whole table.
        anted = [account for account in accounts if account.ante]
        if len(anted) == 1:
            anted[0].dead += anted[0].ante
            anted[0].ante = 0
        for account in accounts:
            if account.seat.final_stack is not None:
                account.collected = account.seat.final_stack - (account.left or 0)
                account.took_part = True
            if not account.took_part:
                account.took_part = any(show.visibility != "known" for show in account.shows)
            if account.seat.is_out and self._has_only_anted(account):
                account.sat_out = account.has_folded = True
        if not quirks.seats_are_in_order:
            accounts.sort(key=lambda account: account.seat.number)
        return [account for account in accounts if self._was_dealt_in(account)]

    def _has_only_anted(self, account: Account) -> bool:
        """Whether a player paid an ante, is not all-in, and has no other part in the hand."""
        return (
            account.took_part
            and account.left != 0
            and not (account.bets or account.collected or account.cash_out)
            and all(show.visibility == "known" and not show.cards for show in account.shows)
            and all(
                action.account is not account
                for street in self.streets
                for action in street.actions
            )
        )

    def _was_dealt_in(self, account: Account) -> bool:
        if account.took_part or account.shows:
            return True
        seat = account.seat
        return self._record.quirks.marks_who_is_out and not seat.is_out and seat.stack != 0
