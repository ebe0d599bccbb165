"""Add up a record's events into a ledger of what each player put in and took out.

This module also finds the big blind and the button, which some histories only imply.
"""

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
    """`BigBlind` is the size of the big blind. `is_sure` is false if the size had to be guessed."""

    amount: int
    is_sure: bool = True


def find_big_blind(record: Record) -> BigBlind:
    """Find the size of the big blind from the posts, or from the header if a blind was all-in."""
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
    """Return the button's seat number, or None if the history gives no way to find it.

    If the history does not state the button, it is the seat before the first blind. Heads-up, it is
    the small blind's seat.
    """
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
    """An account holds the chips that one player put into a hand and took from it."""

    seat: RecordedSeat
    ante: int = 0
    bets: int = 0  # the total over all streets
    bet: int = 0  # the total on the current street
    dead: int = 0
    returned: int = 0  # an uncalled bet that the history says was returned
    collected: int = 0
    forgone: int | None = 0  # winnings given up for a cash-out; None if they are not stated
    cash_out: int | None = None
    side_payments: int = 0
    has_folded: bool = False
    folded_after: int = 0  # how many other players had already folded
    took_part: bool = False
    sat_out: bool = False  # left after posting an ante, which stays in the pot
    shows: list[Show] = field(default_factory=list)

    @property
    def contribution(self) -> int:
        return self.ante + self.bets

    @property
    def remaining(self) -> int | None:
        """Return the chips that the player has behind, or None if the stack is not known."""
        stack = self.seat.stack
        return None if stack is None else stack - self.ante - self.bets - self.dead

    def limit_to_stack(self, amount: int) -> int:
        """Return the amount, or the player's remaining stack if that is smaller."""
        return amount if self.remaining is None else max(0, min(amount, self.remaining))


def still_in(accounts: Iterable[Account]) -> list[Account]:
    """Return the accounts of the players who have not folded."""
    return [account for account in accounts if not account.has_folded]


@dataclass(slots=True)
class LedgerPost:
    """A post is a blind or an ante, split into the chips that count as a bet and the rest."""

    line: int
    account: Account
    kind: ForcedBetKind
    live: int
    not_live: int  # an ante or dead money


@dataclass(slots=True)
class LedgerAction:
    """An action is one player's fold, check, call, bet or raise."""

    line: int
    account: Account
    move: RecordedMove
    chips: int  # the chips that the action adds to the pot


@dataclass(slots=True)
class LedgerStreet:
    """A street holds the actions of one betting round, and the line where the round starts."""

    line: int
    actions: list[LedgerAction]


class _Interpretation(NamedTuple):
    """An interpretation is one way to read the amounts that sites write differently."""

    second_small_blind_is_live: bool = False
    # For these moves, swap the two meanings of an amount: chips added, and total for the street.
    reversed_moves: tuple[RecordedMove, ...] = ()


def build_ledger(record: Record) -> "Ledger":
    """Add up a record's chips.

    Some amounts are ambiguous. For example, "raise 6" may mean six more chips or six in all. This
    function picks the interpretation that gives the pot which the history states.
    """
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
    # A call that is read as too large looks like an uncalled bet, so a wrong interpretation can
    # also match the total. Prefer one in which every call has the right size.
    fitting = [ledger for ledger in candidates if ledger.matches_total(total)]
    return min(fitting, key=lambda ledger: ledger.has_a_wrong_call, default=usual)


class Ledger:
    """A ledger holds each player's account, and the chips that each post and action added."""

    def __init__(self, record: Record, interpretation: _Interpretation) -> None:
        self._record, self._interpretation = record, interpretation
        self._by_seat = {seat: Account(seat) for seat in record.seats}
        self._price = self._folds = 0
        self._ambiguous_blinds: dict[
            Account, int
        ] = {}  # second small blinds that were treated as dead money
        self.call_fits_a_live_blind = self.has_a_wrong_call = False
        self.small_blinds = self.added = self.cap = 0
        self.big_blind = find_big_blind(record)
        self.posts: list[LedgerPost] = []
        self.streets = [LedgerStreet(record.line, [])]
        self.collects: list[Collect] = []
        self._enter_events()
        self.accounts = self._close()  # the players who were dealt in, clockwise

    @property
    def side_payment_parties(self) -> list[Account]:
        """List the players who were not dealt in, but paid or received a side payment."""
        return [a for a in self._by_seat.values() if a.side_payments and a not in self.accounts]

    @property
    def put_in(self) -> int:
        return self.added + sum(account.contribution + account.dead for account in self.accounts)

    @property
    def uncalled(self) -> int:
        """Return the part of the largest contribution that no one matched."""
        most, called = nlargest(2, [0, 0, *(account.contribution for account in self.accounts)])
        return most - called

    def matches_total(self, total: int | None) -> bool:
        """Return whether the bets add up to a stated total, with or without the uncalled bet."""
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
            is_small_alone = chips < self.big_blind.amount and chips != account.remaining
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
        """Return whether every player who can still bet has acted and matched the current bet."""
        acted = {action.account for action in self.streets[-1].actions}
        dealt = [a for a in self._by_seat.values() if a.took_part or a.shows]
        able = [a for a in dealt if not a.has_folded and a.remaining != 0]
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
        # If only one player anted, it is a big-blind ante, which is dead money.
        anted = [account for account in accounts if account.ante]
        if len(anted) == 1:
            anted[0].dead += anted[0].ante
            anted[0].ante = 0
        for account in accounts:
            if account.seat.final_stack is not None:
                account.collected = account.seat.final_stack - (account.remaining or 0)
                account.took_part = True
            if not account.took_part:
                account.took_part = any(show.visibility != "known" for show in account.shows)
            if account.seat.is_out and self._has_only_anted(account):
                account.sat_out = account.has_folded = True
        if not quirks.seats_are_in_order:
            accounts.sort(key=lambda account: account.seat.number)
        return [account for account in accounts if self._was_dealt_in(account)]

    def _has_only_anted(self, account: Account) -> bool:
        """Return whether a player paid an ante, is not all-in, and did nothing else."""
        return (
            account.took_part
            and account.remaining != 0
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
