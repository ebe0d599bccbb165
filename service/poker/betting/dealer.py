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
    """These house rules say what the dealer does after an all-in."""

    pause_at_all_in: bool = False  # Stop dealing, so that the players can agree to run it twice.
    show_all_ins: bool = False  # Show every hand after an all-in, even one on the river.


DEFAULT_ALL_IN_RULES = AllInRules()


class HandState(NamedTuple):
    """`HandState` is a snapshot of a hand: the pots, the stacks and the player to act.

    Once the betting is over, it says who shows. Once the hand is finished, it has the settlement.
    """

    stage: Stage
    pot: int
    pots: list[Pot]  # These leave out the current round's bets, which `pot` includes.
    seats: list[Seat]
    button: int
    big_blind_seat: int | None  # A bomb pot has no big blind.
    boards: tuple[Cards, ...]  # These have only the cards that have been dealt so far.
    to_act: str | None = None
    legal: Sequence[LegalMove] = ()
    last_street: Street | None = None
    show_order: Sequence[str] = ()
    tabled: Collection[str] = ()  # These are the ids of the players whose hands are face up.
    settlement: Settlement | None = None


class PlayedMove(NamedTuple):
    """This records one betting move, and the chips that it added to the player's bet."""

    street: int
    player: str
    move: Move
    chips: int


class Dealer:
    """A dealer posts the forced bets, applies each action in turn and settles the hand.

    `table` gives the players, the cards and the house rules. The players' statuses and
    contributions come from the betting. An impossible setup raises `InvalidHandError`.
    """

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
        self._shown_by_choice: set[str] = set()
        self._actions_taken = 0
        self.paid_posts: list[PaidPost] = []
        self.moves: list[PlayedMove] = []
        first_round = post_forced_bets(self._order, stakes, self.paid_posts)
        limits = BettingLimits(stakes.betting, stakes.betting, stakes.max_bets, self._added)
        self._streets = Streets(self._order, first_round, limits)
        self._last_played = self._streets.street
        self._advance()

    def take(self, action: Action) -> None:
        """Play one action. An illegal action raises `InvalidHandError`, and changes nothing."""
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
        """Return the hand's current state. `hands` chooses whose hands its settlement shows."""
        raise_if_any(runout_errors(self._table.boards, self._last_played))
        seats = [seat.copy() for seat in self._seats.values()]
        pot = pot_size(seats) + self._added
        pots, _ = side_pots([seat.to_player() for seat in seats], self._added)
        street, actor = self._streets.street, self._round.actor
        now = HandState(
            STREETS[street],
            pot,
            pots,
            seats,
            self._button(),
            self._big_blind(),
            self._boards_on(street),
        )
        if actor:
            return now._replace(to_act=actor.player.id, legal=self._round.legal_moves(actor))

        showdown, show_order = self._showdown(), self._show_order()
        tabled = must_show(showdown, show_order, is_all_in=self._all_must_show())
        tabled |= self._shown_by_choice
        is_paused = (
            self._all_in_rules.pause_at_all_in
            and self._last_played < RIVER
            and is_contested(showdown.players)
        )
        settlement = None if is_paused else self._settle(showdown, hands, tabled)
        return now._replace(
            stage="finished" if settlement else "showdown",
            boards=self._boards_on(self._last_played) if is_paused else showdown.boards,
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

    def _boards_on(self, street: int) -> tuple[Cards, ...]:
        """Return the boards with only the cards that are dealt by the given street."""
        return tuple(board[: CARDS_DEALT[street]] for board in self._table.boards)

    def _all_must_show(self) -> bool:
        """Return whether an all-in obliges every live player to show, once the betting is over."""
        is_anyone_all_in = any(seat.status != "folded" and not seat.stack for seat in self._order)
        return self._last_played < RIVER or (self._all_in_rules.show_all_ins and is_anyone_all_in)

    def _show_order(self) -> list[str]:
        """Return the ids of the players who reached the showdown, in the order that they show."""
        clockwise = rotated(self._order, self._order.index(self._shows_first))
        not_folded = [seat.player.id for seat in clockwise if seat.status != "folded"]
        return not_folded if len(not_folded) > 1 else []

    def _showdown(self) -> Showdown:
        """Describe the hand after its betting, with only the board cards that were dealt."""
        street = RIVER if self._show_order() else self._last_played
        return self._table._replace(
            players=tuple(seat.to_player() for seat in self._seats.values()),
            boards=self._boards_on(street),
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
        in_turn, resolved = action.player == actor.player.id, action
        if action.action == "all_in":
            resolved = Action(action.player, *betting.all_in(actor))
        move = betting.legal_move(actor, resolved.action)
        if not (in_turn and move and resolved.fits(move)):
            choices = describe_legal_moves(betting.legal_moves(actor))
            reason = f"It is the turn of {actor.player.quoted}, to {choices}."
            raise self._action_error(action, "illegal_action" if in_turn else "out_of_turn", reason)
        stack = actor.stack
        betting.play(actor, move.action, resolved.to)
        self.moves.append(PlayedMove(street, action.player, move.action, stack - actor.stack))
        self._last_played = street
        self._shows_first = betting.aggressor or self._order[0]
        if betting.actor is None:
            self._advance()

    def _advance(self) -> None:
        """After a round, collect the bets and deal until someone can act or the river is out."""
        while self._round.actor is None and self._streets.street < RIVER:
            self._streets.deal()
        if self._round.actor is None:
            self._streets.gather_bets()

    def _show(self, action: Action) -> None:
        seat = self._seats[action.player]
        if seat.status != "live":
            raise self._action_error(action, "illegal_action", f"They have {seat.status}.")
        if not is_known(seat.player.hole):
            raise self._action_error(action, "illegal_action", "Their hole cards are not given.")
        self._shown_by_choice.add(action.player)

    def _muck(self, action: Action) -> None:
        seat = self._seats[action.player]
        live = [other for other in self._order if other.status == "live"]
        if action.action != "muck" or seat not in live or len(live) == 1:
            code: HandErrorCode = "illegal_action" if action.action == "muck" else "out_of_turn"
            reason = "The betting is over, and a live player may only show or muck."
            raise self._action_error(action, code, reason if len(live) > 1 else "The hand is over.")
        if self._all_must_show() and is_known(seat.player.hole):
            reason = "Every hand is shown after an all-in."
            raise self._action_error(action, "illegal_action", reason)
        after = [replace(seat, status="mucked") if s is seat else s for s in self._order]
        players = [other.to_player() for other in after]
        if not all(claimants(pot, players) for pot in side_pots(players, self._added)[0]):
            reason = "They are the last live player in a side pot, and must show to be paid it."
            raise self._action_error(action, "no_claimant", reason)
        if would_win(self._showdown(), action.player):
            reason = "Their hand wins chips, so it must be paid."
            raise self._action_error(action, "illegal_action", reason)
        if action.player in self._shown_by_choice:
            raise self._action_error(action, "illegal_action", "They have already shown.")
        seat.status = "mucked"

    def _action_error(self, action: Action, code: HandErrorCode, reason: str) -> InvalidHandError:
        name = capitalize_first(self._seats[action.player].player.quoted)
        detail = f"{name} cannot {action}. {reason}"
        return InvalidHandError(HandError(("actions", self._actions_taken), code, detail))


class PlayedHand(NamedTuple):
    """A played hand is a table's setup and the actions so far. The hand may be unfinished."""

    table: Showdown
    stacks: tuple[int, ...]
    stakes: Stakes
    actions: tuple[Action, ...] = ()
    all_in_rules: AllInRules = DEFAULT_ALL_IN_RULES


def replay(hand: PlayedHand) -> Dealer:
    """Play a hand's actions in order, and return the dealer.

    The first illegal action raises `InvalidHandError`.
    """
    table, stacks, stakes, actions, all_in_rules = hand
    known = {player.id for player in table.players}
    # Unknown ids are reported together with the errors in the setup, before any action is played.
    if unknown_players := [
        unknown_player_error(action.player, "actions", n, "player")
        for n, action in enumerate(actions)
        if action.player not in known
    ]:
        raise InvalidHandError(*setup_errors(table, stacks, stakes), *unknown_players)
    dealer = Dealer(table, stacks, stakes, all_in_rules)
    for action in actions:
        dealer.take(action)
    return dealer


def setup_errors(table: Showdown, stacks: Sequence[int], stakes: Stakes) -> Iterator[HandError]:
    """Yield the errors that prevent a hand from being dealt.

    Only rules that involve several values are checked. Each single value must already be within its
    limits.
    """
    yield from _partial_flop_errors(table.boards)
    yield from table_errors(table.players, table.boards)
    yield from chip_total_errors(sum(stacks) + added_money(table), "players")
    if stakes.small_blind > stakes.big_blind:
        detail = (
            f"The small blind of {stakes.small_blind} is above the big blind of {stakes.big_blind}."
        )
        yield HandError(("small_blind",), "out_of_range", detail)
    yield from post_errors(stakes, [player.id for player in table.players])


def _partial_flop_errors(boards: Sequence[Cards]) -> Iterator[HandError]:
    for n, board in enumerate(boards):
        if 0 < len(board) < FLOP_SIZE:
            path, name, _ = board_location(boards, n)
            detail = (
                f"{capitalize_first(name)} has {pluralize(len(board), 'card')}. Write each board "
                "in full, starting with its flop, even if it shares cards with another board."
            )
            yield HandError(path, "card_count", detail)


def runout_errors(boards: Sequence[Cards], last_played: int) -> Iterator[HandError]:
    """Yield an error for boards that share a flop, but differ before the betting ended.

    `last_played` is the last street on which a player acted.
    """
    for (n, earlier), (later, board) in combinations(enumerate(boards), 2):
        shared = shared_size(board, earlier)
        if not shared:
            continue
        turns_differ = shared < TURN_SIZE <= min(len(board), len(earlier))
        if last_played == RIVER or (last_played == TURN and turns_differ):
            detail = (
                f"Boards {n + 1} and {later + 1} share a flop and have different "
                f"{'turns' if turns_differ else 'rivers'}, but the {STREETS[last_played]} was "
                "played. Such boards may differ only in the cards dealt after the betting ended."
            )
            yield HandError(("boards", later), "conflict", detail)
