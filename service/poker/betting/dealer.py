"""Run a hand from the forced bets to the payout, one action at a time."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.actions import Action, describe_legal_moves
from service.poker.betting.round import LegalMove, Move, Round, Seat, pot_size, rotated
from service.poker.betting.showing import must_show, would_win
from service.poker.betting.stakes import PaidPost, Stakes, post_errors, post_forced_bets
from service.poker.betting.streets import (
    CARDS_DEALT,
    RIVER,
    STREETS,
    TURN,
    BettingLimits,
    Street,
    Streets,
)
from service.poker.cards import FLOP_SIZE, TURN_SIZE, Cards, is_known
from service.poker.checks import (
    board_location,
    chip_total_errors,
    shared_size,
    table_errors,
    unknown_player_error,
)
from service.poker.errors import HandError, HandErrorCode, InvalidHandError, raise_if_any
from service.poker.settlement.checks import missing_card_errors
from service.poker.settlement.pots import claimants, side_pots
from service.poker.settlement.results import HandsToShow, Settlement
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Contributions, Pot, Showdown, added_money
from service.poker.table import is_contested, left_of_button
from service.poker.text import capitalize_first, pluralize

Stage: TypeAlias = Literal[Street, "showdown", "finished"]


class AllInRules(NamedTuple):
    """The house's choices about what the dealer does after an all-in."""

    pause_at_all_in: bool = False  # stop before the rest of the board, to offer to run it twice
    show_all_ins: bool = False  # table every hand if one is all-in, even after the river


DEFAULT_ALL_IN_RULES = AllInRules()


class HandState(NamedTuple):
    stage: Stage
    pot: int
    pots: list[Pot]  # all but the bets in front of the players
    seats: list[Seat]
    button: int
    big_blind_seat: int | None  # a bomb pot has none
    boards: tuple[Cards, ...]  # as far as they are dealt
    to_act: str | None = None
    legal: Sequence[LegalMove] = ()
    last_street: Street | None = None
    show_order: Sequence[str] = ()
    tabled: Collection[str] = ()  # the players whose hands everyone has seen
    settlement: Settlement | None = None


class PlayedMove(NamedTuple):
    """A move in the betting, as it was played."""

    street: int
    player: str
    move: Move
    chips: int


class Dealer:
    """`table` has the players, cards and house rules. The betting supplies statuses and money."""

    def __init__(
        self,
        table: Showdown,
        stacks: Sequence[int],
        stakes: Stakes,
        all_in_rules: AllInRules = DEFAULT_ALL_IN_RULES,
    ) -> None:
        raise_if_any(setup_errors(table, stacks, stakes))
        self._table, self._all_in_rules = table, all_in_rules
        self._seats = {p.id: Seat(p, stack) for p, stack in zip(table.players, stacks, strict=True)}
        self._order = [self._seats[p.id] for p in left_of_button(table.players, table.button)]
        self._shows_first = self._order[0]
        self._added = added_money(table)
        self._volunteers: set[str] = set()  # those who chose to show
        self._actions_taken = 0
        self.paid_posts: list[PaidPost] = []
        self.moves: list[PlayedMove] = []
        opening = post_forced_bets(self._order, stakes, self.paid_posts)
        limits = BettingLimits(stakes.betting, stakes.betting, stakes.max_bets, self._added)
        self._streets = Streets(self._order, opening, limits)
        self._last_played = self._streets.street
        self._move_on()

    def take(self, action: Action) -> None:
        """Play one action. A wrong one raises `InvalidHandError`, and changes nothing."""
        if action.player not in self._seats:
            raise InvalidHandError(
                unknown_player_error(action.player, "actions", self._actions_taken, "player")
            )
        if actor := self._round.actor:
            self._bet(action, actor)
        elif action.action == "show":
            self._show(action)
        else:
            self._muck(action)
        self._actions_taken += 1

    def state(self, hands: HandsToShow = "tabled") -> HandState:
        """Say where the hand stands. `hands` are those that its settlement shows."""
        raise_if_any(runout_errors(self._table.boards, self._last_played))
        seats = [seat.copy() for seat in self._seats.values()]
        pot = pot_size(seats) + self._added
        pots, _ = side_pots([seat.to_player() for seat in seats], self._added)
        street, actor = self._streets.street, self._round.actor
        now = HandState(
            STREETS[street], pot, pots, seats, self._button(), self._big_blind(), self._out(street)
        )
        if actor:
            return now._replace(to_act=actor.player.id, legal=self._round.options(actor))

        showdown, show_order = self._showdown(), self._show_order()
        tabled = must_show(showdown, show_order, is_all_in=self._all_must_show()) | self._volunteers
        is_paused = (
            self._all_in_rules.pause_at_all_in
            and self._last_played < RIVER
            and is_contested(showdown.players)
        )
        settlement = None if is_paused else self._settle(showdown, hands, tabled)
        return now._replace(
            stage="finished" if settlement else "showdown",
            boards=self._out(self._last_played) if is_paused else showdown.boards,
            last_street=STREETS[self._last_played],
            show_order=show_order,
            tabled=tabled,
            settlement=settlement,
        )

    def _button(self) -> int:
        return self._order[-1].player.seat if self._table.button is None else self._table.button

    def _big_blind(self) -> int | None:
        posters = (post.player for post in self.paid_posts if post.kind == "big_blind")
        return next((self._seats[name].player.seat for name in posters), None)

    def _out(self, street: int) -> tuple[Cards, ...]:
        """The boards as they lie on a street."""
        return tuple(board[: CARDS_DEALT[street]] for board in self._table.boards)

    def _all_must_show(self) -> bool:
        """Whether an all-in tables every live hand, now that the betting is over."""
        is_anyone_all_in = any(seat.status != "folded" and not seat.stack for seat in self._order)
        return self._last_played < RIVER or (self._all_in_rules.show_all_ins and is_anyone_all_in)

    def _show_order(self) -> list[str]:
        """Who reached the showdown, in the order in which they show."""
        clockwise = rotated(self._order, self._order.index(self._shows_first))
        staying = [seat.player.id for seat in clockwise if seat.status != "folded"]
        return staying if len(staying) > 1 else []

    def _showdown(self) -> Showdown:
        """The hand once its betting is over, with only the board cards that were dealt."""
        street = RIVER if self._show_order() else self._last_played
        return self._table._replace(
            players=tuple(seat.to_player() for seat in self._seats.values()),
            boards=self._out(street),
            money=Contributions(self._added),
            saw_flop=street > 0,
        )

    def _settle(
        self, showdown: Showdown, hands: HandsToShow, tabled: set[str]
    ) -> Settlement | None:
        if any(missing_card_errors(showdown)):
            return None
        if hands != "tabled":
            return settle(showdown._replace(boards=self._table.boards), hands)
        settlement = settle(showdown, "all")
        settlement.show_only(tabled)
        return settlement

    @property
    def _round(self) -> Round:
        return self._streets.round

    def _bet(self, action: Action, actor: Seat) -> None:
        betting, street = self._round, self._streets.street
        in_turn, meant = action.player == actor.player.id, action
        if action.action == "all_in":
            meant = Action(action.player, *betting.all_in(actor))
        option = betting.option(actor, meant.action)
        if not (in_turn and option and meant.fits(option)):
            choices = describe_legal_moves(betting.options(actor))
            legal = f"It is the turn of {actor.player.quoted}, to {choices}."
            raise self._wrong(action, "illegal_action" if in_turn else "out_of_turn", legal)
        stack = actor.stack
        betting.play(actor, option.action, meant.to)
        self.moves.append(PlayedMove(street, action.player, option.action, stack - actor.stack))
        self._last_played = street
        self._shows_first = betting.aggressor or self._order[0]
        if betting.actor is None:
            self._move_on()

    def _move_on(self) -> None:
        """Once a round is over, gather its bets and find the next that has someone to act."""
        while self._round.actor is None and self._streets.street < RIVER:
            self._streets.deal()
        if self._round.actor is None:
            self._streets.gather_bets()

    def _show(self, action: Action) -> None:
        seat = self._seats[action.player]
        if seat.status != "live":
            raise self._wrong(action, "illegal_action", f"They have {seat.status}.")
        if not is_known(seat.player.hole):
            raise self._wrong(action, "illegal_action", "Their hole cards are not given.")
        self._volunteers.add(action.player)

    def _muck(self, action: Action) -> None:
        seat = self._seats[action.player]
        live = [other for other in self._order if other.status == "live"]
        if action.action != "muck" or seat not in live or len(live) == 1:
            code: HandErrorCode = "illegal_action" if action.action == "muck" else "out_of_turn"
            legal = "The betting is over, and a live player may only show or muck."
            raise self._wrong(action, code, legal if len(live) > 1 else "The hand is over.")
        if self._all_must_show() and is_known(seat.player.hole):
            raise self._wrong(action, "illegal_action", "An all-in has tabled their hand.")
        after = [replace(seat, status="mucked") if s is seat else s for s in self._order]
        players = [other.to_player() for other in after]
        if not all(claimants(pot, players) for pot in side_pots(players, self._added)[0]):
            legal = "They are the last live player in a side pot, and must show to be paid it."
            raise self._wrong(action, "no_claimant", legal)
        if would_win(self._showdown(), action.player):
            raise self._wrong(action, "illegal_action", "Their hand wins chips, and cards speak.")
        if action.player in self._volunteers:
            raise self._wrong(action, "illegal_action", "They have already shown.")
        seat.status = "mucked"

    def _wrong(self, action: Action, code: HandErrorCode, legal: str) -> InvalidHandError:
        detail = (
            f"{capitalize_first(self._seats[action.player].player.quoted)} cannot {action}. {legal}"
        )
        return InvalidHandError(HandError(("actions", self._actions_taken), code, detail))


class PlayedHand(NamedTuple):
    """A table, and what has been done at it so far."""

    table: Showdown
    stacks: tuple[int, ...]
    stakes: Stakes
    actions: tuple[Action, ...] = ()
    all_in_rules: AllInRules = DEFAULT_ALL_IN_RULES


def replay(play: PlayedHand) -> Dealer:
    """The dealer after the hand's actions. The first wrong one raises `InvalidHandError`."""
    table, stacks, stakes, actions, all_in_rules = play
    known = {player.id for player in table.players}
    # A misspelt id is told along with the table's own faults, and before any action is judged.
    if strangers := [
        unknown_player_error(action.player, "actions", n, "player")
        for n, action in enumerate(actions)
        if action.player not in known
    ]:
        raise InvalidHandError(*setup_errors(table, stacks, stakes), *strangers)
    dealer = Dealer(table, stacks, stakes, all_in_rules)
    for action in actions:
        dealer.take(action)
    return dealer


def setup_errors(table: Showdown, stacks: Sequence[int], stakes: Stakes) -> Iterator[HandError]:
    """Find the faults that span several values. Each value alone must be within its limits."""
    yield from _part_boards(table.boards)
    yield from table_errors(table.players, table.boards)
    yield from chip_total_errors(sum(stacks) + added_money(table), "players")
    if stakes.small_blind > stakes.big_blind:
        detail = (
            f"The small blind of {stakes.small_blind} is above the big blind of {stakes.big_blind}."
        )
        yield HandError(("small_blind",), "out_of_range", detail)
    yield from post_errors(stakes, [player.id for player in table.players])


def _part_boards(boards: Sequence[Cards]) -> Iterator[HandError]:
    for n, board in enumerate(boards):
        if 0 < len(board) < FLOP_SIZE:
            path, name, _ = board_location(boards, n)
            detail = (
                f"{capitalize_first(name)} has {pluralize(len(board), 'card')}. Write each board "
                "whole, from its flop, even where it shares cards with another."
            )
            yield HandError(path, "card_count", detail)


def runout_errors(boards: Sequence[Cards], last_played: int) -> Iterator[HandError]:
    """Find boards that share a flop, and part on a street that was bet on or checked."""
    for (n, earlier), (later, board) in combinations(enumerate(boards), 2):
        shared = shared_size(board, earlier)
        if not shared:
            continue
        turns_differ = shared < TURN_SIZE <= min(len(board), len(earlier))
        if last_played == RIVER or (last_played == TURN and turns_differ):
            detail = (
                f"Boards {n + 1} and {later + 1} share a flop and have different "
                f"{'turns' if turns_differ else 'rivers'}, but the {STREETS[last_played]} was "
                "played. A hand is run again only from where its betting ended."
            )
            yield HandError(("boards", later), "conflict", detail)
