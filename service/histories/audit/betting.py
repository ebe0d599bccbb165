"""Check that a hand's betting was legal, by replaying its actions under the game's rules."""

from collections.abc import Sequence
from sys import maxsize
from typing import NamedTuple

from service.histories.accounts import (
    Account,
    Ledger,
    LedgerAction,
    LedgerPost,
    LedgerStreet,
    button_seat,
)
from service.histories.audit.finding import BettingLegality, Irregularity
from service.histories.record import Record
from service.poker.betting.actions import ActionType, IllegalMove, play_recorded_move
from service.poker.betting.round import ALL_RELAXED, Betting, Seat, rotated
from service.poker.betting.streets import (
    FLOP,
    PREFLOP,
    RIVER,
    STREETS,
    BettingLimits,
    FirstRound,
    Streets,
)
from service.poker.limits import PLAYERS
from service.poker.table import Player

_ANY_BETTING: tuple[Betting, ...] = ("pot_limit", "fixed_limit", "no_limit")  # the loosest last
_VERBS: dict[str, ActionType] = {
    "fold": "fold",
    "check": "check",
    "call": "call",
}  # any other move may be a bet or a raise
_BY_THE_BIG_BLIND = ("wrong_call", "under_minimum", "over_maximum", "not_reopened")


class BettingCheck(NamedTuple):
    """Whether the betting was legal and, if it was not, its first irregularity."""

    legality: BettingLegality
    irregularity: Irregularity | None = None


UNCHECKED = BettingCheck("unchecked")


def check_betting(record: Record, ledger: Ledger, *, is_whole: bool) -> BettingCheck:
    """Replay a hand's betting, and report the first illegal action.

    The betting may stop early unless `is_whole` is true. If the history states no betting
    structure, the hand is legal if it is legal under any structure.
    """
    lacks_blinds = record.stakes.big and not ledger.posts
    lacks_stacks = any(account.seat.stack is None for account in ledger.accounts)
    if record.is_holdem or lacks_blinds or lacks_stacks or len(ledger.accounts) not in PLAYERS:
        return UNCHECKED
    for betting in [record.stakes.betting] if record.stakes.betting else _ANY_BETTING:
        table = _Table(record, ledger)
        if not (irregularity := table.first_irregularity(betting)):
            return BettingCheck("legal")
    assert irregularity
    rests_on_a_guess = not ledger.big_blind.is_sure and irregularity.code in _BY_THE_BIG_BLIND
    if rests_on_a_guess or record.may_lack_moves or (table.has_no_more_actions and not is_whole):
        return UNCHECKED
    return BettingCheck("irregular", irregularity)


class _Table:
    """A table replays a ledger with the seats and betting rounds of `service.poker`."""

    def __init__(self, record: Record, ledger: Ledger) -> None:
        self._record, self._ledger = record, ledger
        cap = record.stakes.cap or ledger.cap or maxsize
        self._seats = {
            a: Seat(Player(a.seat.name, a.seat.number), min(a.seat.stack or 0, cap + a.dead))
            for a in ledger.accounts
        }
        for account, seat in self._seats.items():
            if account.sat_out:
                seat.status = "folded"
        self._order = rotated(list(self._seats.values()), _left_of_button(record, ledger.accounts))
        self._blinds = [post for post in ledger.posts if post.kind not in ("ante", "dead")]
        # A round after the flop may start left of the button, or at the first blind.
        self._starts = [0, *self._first_blind()]
        if len(self._order) == 2 and any(
            post.kind == "big_blind" and post.account.seat.number == record.button
            for post in self._blinds
        ):
            self._starts.append(1)  # the button may act first if a third player has just sat out
        if record.button is None:
            self._starts += self._newcomers() if self._blinds else range(len(self._order))
        self.has_no_more_actions = False  # set once every action has been replayed legally

    def first_irregularity(self, betting: Betting) -> Irregularity | None:
        if irregularity := self._post():
            return irregularity
        ledger, stakes = self._ledger, self._record.stakes
        limits = BettingLimits(
            betting, stakes.after_flop or betting, maxsize, ledger.added, ALL_RELAXED
        )
        streets = Streets(self._order, self._opening(), limits)
        line = self._record.line
        for number, street in enumerate(ledger.streets):
            if number > streets.street:
                if actor := streets.round.actor:
                    return _unfinished(street.line, f"the {STREETS[number]} is dealt", actor)
                streets.deal(self._first(street, *self._starts))
            for action in street.actions:
                line = action.line
                if irregularity := self._follow(streets, action):
                    return irregularity
        self.has_no_more_actions = True
        while not streets.round.actor and streets.street < RIVER and self._can_betting_continue():
            streets.deal()
        actor = streets.round.actor
        return _unfinished(line, "the betting ends", actor) if actor else None

    def _can_betting_continue(self) -> bool:
        return len([seat for seat in self._order if seat.can_bet]) > 1

    def _post(self) -> Irregularity | None:
        for post in self._ledger.posts:
            line, seat, live, not_live = (
                post.line,
                self._seats[post.account],
                post.live,
                post.not_live,
            )
            if live + not_live > seat.stack:
                posted, stack = (
                    self._record.format_amount(live + not_live),
                    self._record.format_amount(seat.stack),
                )
                predicate = f"posts {posted}, and has only {stack}"
                return Irregularity(
                    "over_stack", line, seat.player.id, _sentence(line, seat, predicate)
                )
            seat.dead += seat.pay(not_live)  # only the size of the pot matters here
            seat.bet_to(seat.bet + live)
        return None

    def _opening(self) -> FirstRound:
        ledger, blinds = self._ledger, self._blinds
        big_blind, preflop = ledger.big_blind.amount, ledger.streets[PREFLOP]
        size = self._record.stakes.min_bet or big_blind
        if not blinds:
            street = PREFLOP if preflop.actions or len(ledger.streets) == 1 else FLOP
            return FirstRound(
                0, size, self._first(ledger.streets[street], *self._starts), 0, street
            )
        dues = self._full_blinds(big_blind)
        price = max(big_blind, *dues.values())
        starts = [self._place(post) + 1 for post in _last_to_act(blinds, big_blind)]
        return FirstRound(
            price, size, self._first(preflop, *starts), self._unposted(big_blind, dues)
        )

    def _full_blinds(self, big_blind: int) -> dict[Seat, int]:
        """Return the size that each blind would have had if its player had not been all-in."""
        dues: dict[Seat, int] = {}
        paid: dict[Seat, int] = {}
        for post in self._blinds:
            seat = self._seats[post.account]
            whole = self._small_blind(big_blind) if post.kind == "small_blind" else big_blind
            if post.kind == "straddle":
                whole = 2 * max(big_blind, *dues.values(), 0)
            whole = post.account.seat.post_due or whole
            due = paid.get(seat, 0) + post.live
            paid[seat] = due
            dues[seat] = due if seat.stack else max(due, whole, dues.get(seat, 0))
        return dues

    def _unposted(self, big_blind: int, dues: dict[Seat, int]) -> int:
        """Return the chips of short or missing blinds, which still count toward the pot limit."""
        kinds = {post.kind for post in self._blinds}
        whole = {"small_blind": self._small_blind(big_blind), "big_blind": big_blind}
        missing = [chips for kind, chips in whole.items() if kind not in kinds]
        return sum(missing) + sum([due - seat.bet for seat, due in dues.items()])

    def _small_blind(self, big_blind: int) -> int:
        stakes = self._record.stakes
        return stakes.small if stakes.small and stakes.big == big_blind else big_blind // 2

    def _first_blind(self) -> list[int]:
        small = [post for post in self._blinds if post.kind == "small_blind"]
        return [self._place(post) for post in (small or self._blinds)[:1]]

    def _newcomers(self) -> list[int]:
        """List the positions of players who posted to enter. One may be left of a dead button."""
        return [self._place(post) for post in self._blinds if post.kind == "entry"]

    def _place(self, post: LedgerPost) -> int:
        return self._order.index(self._seats[post.account])

    def _first(self, street: LedgerStreet, *starts: int) -> int:
        """Choose who opens a round. Sites differ, so pick the start that fits the first action."""
        if len(set(starts)) > 1 and street.actions:
            mover = self._seats[street.actions[0].account]
            for start in starts:
                if next((s for s in rotated(self._order, start) if s.can_bet), None) is mover:
                    return start
        return starts[0]

    def _follow(self, streets: Streets, action: LedgerAction) -> Irregularity | None:
        seat, verb = self._seats[action.account], _VERBS.get(action.move, "raise")
        if action.move == "disconnect" and seat is streets.round.actor:
            seat.stack = 0
        if breach := play_recorded_move(streets.round, seat, verb, action.chips, ALL_RELAXED):
            predicate = f"{self._move(streets, seat, action)}, {self._rule(streets, seat, breach)}"
            detail = _sentence(action.line, seat, predicate)
            return Irregularity(breach.code, action.line, seat.player.id, detail)
        return None

    def _move(self, streets: Streets, seat: Seat, action: LedgerAction) -> str:
        to, price = seat.bet + action.chips, streets.round.current_bet
        if not action.chips:
            return "folds" if action.move == "fold" else "checks"
        if action.move == "call" or to <= price:
            return f"calls {self._record.format_amount(action.chips)}"
        return (
            f"raises to {self._record.format_amount(to)}"
            if price
            else f"bets {self._record.format_amount(to)}"
        )

    def _rule(self, streets: Streets, seat: Seat, breach: IllegalMove) -> str:
        legal, actor = self._record.format_amount(breach.legal), streets.round.actor
        if breach.code != "out_of_turn":
            limit = "the pot limit" if streets.betting == "pot_limit" else "the limit"
            return {
                "over_stack": f"and has only {legal}",
                "wrong_call": f"and owes {legal}",
                "under_minimum": f"and the minimum is {legal}",
                "over_maximum": f"and {limit} is {legal}",
                "not_reopened": "and may only call or fold, facing less than a full raise",
            }[breach.code]
        if not seat.can_bet:
            return "and is all-in" if seat.status == "live" else "and has folded"
        return f"and it is the turn of {actor.player.id}" if actor else "and the round is over"


def _left_of_button(record: Record, accounts: Sequence[Account]) -> int:
    """Return the index of the first account left of the button, whose seat may be empty."""
    numbers = [account.seat.number for account in accounts]
    button = button_seat(record, [account.seat for account in accounts])
    if button in numbers:
        return numbers.index(button) + 1
    return 0 if button is None else len([number for number in numbers if number < button])


def _last_to_act(blinds: Sequence[LedgerPost], big_blind: int) -> list[LedgerPost]:
    """List the posts after which the action may start, with the likeliest first."""
    bigs = [post for post in blinds if post.kind == "big_blind"]
    straddles = [
        post
        for post in blinds
        if post.kind == "straddle" or (post.kind == "big_blind" and post.live > big_blind)
    ]
    smalls = [post for post in blinds if post.kind == "small_blind"]
    return straddles[-1:] + (bigs or smalls or list(blinds))


def _unfinished(line: int, event: str, actor: Seat) -> Irregularity:
    detail = f"Line {line}: {event}, and it is still the turn of {actor.player.id}."
    return Irregularity("out_of_turn", line, actor.player.id, detail)


def _sentence(line: int, seat: Seat, predicate: str) -> str:
    return f"Line {line}: {seat.player.id} {predicate}."
