"""Play a hand from the blinds on, checking each action, and settle it if it is over."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.round import Move, Option, Round, Seat, Structure, pot_size
from service.poker.checks import excess, missing_cards, stranger, table_faults
from service.poker.faults import Code, Fault, InvalidHandError, refuse
from service.poker.settlement.pots import claimants, side_pots
from service.poker.settlement.settle import Settlement, settle
from service.poker.table import Player, Showdown, left_of_button
from service.poker.text import quote, series

Street: TypeAlias = Literal["preflop", "flop", "turn", "river"]
Stage: TypeAlias = Literal[Street, "showdown", "finished"]

_FIXED_BET_IN_BIG_BLINDS: dict[Street, int] = {"preflop": 1, "flop": 1, "turn": 2, "river": 2}


class Stakes(NamedTuple):
    betting: Structure
    small_blind: int
    big_blind: int
    ante: int
    big_blind_ante: int
    max_bets: int


class Action(NamedTuple):
    player: str
    action: Move
    to: int = 0


class History(NamedTuple):
    table: Showdown  # the players, cards and rules; the betting supplies statuses and money
    stacks: tuple[int, ...]
    stakes: Stakes
    actions: tuple[Action, ...]


class Position(NamedTuple):
    stage: Stage
    pot: int
    to_act: str | None
    legal: list[Option]
    seats: list[Seat]
    show_order: list[str]
    settlement: Settlement | None


def replay(history: History) -> Position:
    """Where the hand stands after its actions. The first wrong one raises `InvalidHandError`."""
    refuse(_history_faults(history))
    dealer = _Dealer(history)
    for index, action in enumerate(history.actions):
        dealer.take(index, action)
    return dealer.position()


def _history_faults(history: History) -> Iterator[Fault]:
    table, stacks, stakes, actions = history
    yield from table_faults(table.players, table.boards)
    yield from excess(sum(stacks), ("players",))
    if stakes.small_blind > stakes.big_blind:
        detail = (
            f"/small_blind is {stakes.small_blind}, above /big_blind. "
            f"Send at most {stakes.big_blind}."
        )
        yield Fault(("small_blind",), "out_of_range", detail)
    known = {player.id for player in table.players}
    for index, action in enumerate(actions):
        if action.player not in known:
            yield stranger(action.player, ("actions", index, "player"))


class _Dealer:
    """Takes the antes and blinds, then moves the hand from street to street."""

    def __init__(self, history: History) -> None:
        self._table, stacks, self._stakes, _ = history
        players = self._table.players
        self._seats = {p.id: Seat(p.id, stack) for p, stack in zip(players, stacks, strict=True)}
        self._order = [self._seats[p.id] for p in left_of_button(players, self._table.button)]
        self._streets = list(_FIXED_BET_IN_BIG_BLINDS)
        self._shows_first = self._order[0]
        after_blinds = self._order.index(self._post_blinds()) + 1
        self._open_round(_rotated(self._order, after_blinds), self._stakes.big_blind)

    def take(self, index: int, action: Action) -> None:
        seat, actor = self._seats[action.player], self._round.actor
        if actor is None:
            self._muck(index, action)
            return
        options = self._round.options(actor)
        if seat is not actor or not any(o.allows(action.action, action.to) for o in options):
            code: Code = "illegal_action" if seat is actor else "out_of_turn"
            legal = series(map(_describe, options), "or")
            raise _wrong(index, action, code, f"It is the turn of {quote(actor.id)}, to {legal}.")
        self._round.play(seat, action.action, action.to)
        self._shows_first = self._round.aggressor or self._order[0]
        while self._round.actor is None and self._streets:
            for player in self._order:
                player.bet, player.acted_at = 0, None
            self._open_round(self._order, blind=0)

    def position(self) -> Position:
        seats, pot = list(self._seats.values()), pot_size(self._order)
        if actor := self._round.actor:
            return Position(
                self._street, pot, actor.id, self._round.options(actor), seats, [], None
            )

        clockwise = _rotated(self._order, self._order.index(self._shows_first))
        staying = [seat.id for seat in clockwise if seat.status != "folded"]
        show_order = staying if len(staying) > 1 else []
        showdown = self._table._replace(players=self._players())
        if any(missing_cards(showdown.players, showdown.boards)):
            return Position("showdown", pot, None, [], seats, show_order, None)
        return Position("finished", pot, None, [], seats, show_order, settle(showdown))

    def _post_blinds(self) -> Seat:
        """Post antes and blinds, and return the big blind's seat."""
        stakes = self._stakes
        for seat in self._order:
            seat.contribution = seat.pay(stakes.ante)
        small, big = self._order[:2]
        if len(self._order) == 2:
            small, big = big, small
        small.bet_to(stakes.small_blind)
        big.bet_to(stakes.big_blind)
        big.dead = big.pay(stakes.big_blind_ante)
        return big

    def _open_round(self, order: list[Seat], blind: int) -> None:
        stakes = self._stakes
        self._street = self._streets.pop(0)
        size = stakes.big_blind
        if stakes.betting == "fixed_limit":
            size *= _FIXED_BET_IN_BIG_BLINDS[self._street]
        self._round = Round(order, stakes.betting, size, stakes.max_bets, blind)

    def _muck(self, index: int, action: Action) -> None:
        seat = self._seats[action.player]
        live = [other for other in self._order if other.status == "live"]
        if action.action != "muck" or seat not in live or len(live) == 1:
            code: Code = "illegal_action" if action.action == "muck" else "out_of_turn"
            legal = "The betting is over, and only a live player may muck."
            raise _wrong(index, action, code, legal if len(live) > 1 else "The hand is over.")
        seat.status = "mucked"
        players = self._players()
        pots, _ = side_pots(players)
        if not all(claimants(pot, players) for pot in pots):
            legal = "They are the last live player in a side pot, and must show to be paid it."
            raise _wrong(index, action, "no_claimant", legal)

    def _players(self) -> tuple[Player, ...]:
        return tuple(
            player._replace(status=seat.status, contribution=seat.contribution, dead=seat.dead)
            for player, seat in zip(self._table.players, self._seats.values(), strict=True)
        )


def _rotated(seats: list[Seat], start: int) -> list[Seat]:
    return seats[start:] + seats[:start]


def _describe(option: Option) -> str:
    if option.amount is not None:
        return f"call {option.amount}"
    if option.min is None:
        return option.action
    totals = option.min if option.min == option.max else f"between {option.min} and {option.max}"
    return f"{_verb(option.action)} {totals}"


def _verb(move: Move) -> str:
    return "raise to" if move == "raise" else move


def _wrong(index: int, action: Action, code: Code, legal: str) -> InvalidHandError:
    move = f"{_verb(action.action)} {action.to}" if action.to else action.action
    detail = f"{quote(action.player)} cannot {move} at /actions/{index}. {legal}"
    return InvalidHandError(Fault(("actions", index), code, detail))
