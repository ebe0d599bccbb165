"""Describe players' actions, and check the moves in a hand history against the rules."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.round import LegalMove, Move, RelaxedRules, Round, Seat
from service.poker.text import join_words

ActionType: TypeAlias = Literal[Move, "all_in", "show", "muck"]


class Action(NamedTuple):
    """An action is one thing that a player asks to do, such as to raise to 60 or to muck."""

    player: str
    action: ActionType
    to: int = 0  # For a bet or raise, this is the player's total for the round.
    amount: int | None = None  # For a call, this is what the player expects it to cost.

    def __str__(self) -> str:
        verb, chips = _describe_action(self.action), self.to or self.amount
        return verb if chips is None else f"{verb} {chips}"

    def fits(self, move: LegalMove) -> bool:
        """Return whether the action's amounts are ones that the legal move allows."""
        return (
            self.amount in (None, move.amount)
            and type(self.to) is int
            and (move.min or 0) <= self.to <= (move.max or 0)
        )


def describe_legal_moves(moves: Iterable[LegalMove]) -> str:
    """List the legal moves in words, for an error message.

    >>> moves = [LegalMove("fold"), LegalMove("call", 10), LegalMove("raise", min=20, max=35)]
    >>> describe_legal_moves(moves)
    'fold, call 10 or raise to between 20 and 35'
    """
    return join_words(map(_describe_move, moves), "or")


def _describe_move(move: LegalMove) -> str:
    if move.amount is not None:
        return f"call {move.amount}"
    if move.min is None:
        return move.action
    totals = move.min if move.min == move.max else f"between {move.min} and {move.max}"
    return f"{_describe_action(move.action)} {totals}"


def _describe_action(action: ActionType) -> str:
    return {"raise": "raise to", "all_in": "go all-in"}.get(action, action)


IllegalMoveCode: TypeAlias = Literal[
    "out_of_turn", "over_stack", "wrong_call", "under_minimum", "over_maximum", "not_reopened"
]


class IllegalMove(NamedTuple):
    """`IllegalMove` says which rule a move in a hand history broke."""

    code: IllegalMoveCode
    legal: int = 0  # This is the stack, the correct call, or the minimum or maximum that applied.


def play_recorded_move(
    round_: Round, seat: Seat, action: ActionType, chips: int, relaxed: RelaxedRules
) -> IllegalMove | None:
    """Play a move from a hand history, or return the rule that it breaks without playing it.

    `chips` is what the move added to the player's bet.
    """
    to = seat.bet + chips
    # Sites word moves differently, so a "raise" that does not exceed the bet is treated as a call.
    is_wager = to > round_.current_bet and action != "call"
    is_in_turn = seat is round_.actor
    if not is_in_turn and not (
        _is_done_betting(round_, seat, relaxed) and _has_no_effect(round_, seat, action, chips)
    ):
        return IllegalMove("out_of_turn")
    if chips > seat.stack:
        return IllegalMove("over_stack", seat.stack)
    if is_wager:
        if not _is_done_betting(round_, seat, relaxed) and (
            illegal := _check_wager(round_, seat, to)
        ):
            return illegal
    elif action != "fold" and not round_.is_call(seat, chips):
        return IllegalMove("wrong_call", min(round_.owed(seat), seat.stack))
    if chips or is_in_turn:
        round_.play(seat, "raise" if is_wager else "fold" if action == "fold" else "call", to)
    return None


def _is_done_betting(round_: Round, seat: Seat, relaxed: RelaxedRules) -> bool:
    """Return whether the player or every opponent is all-in, if the rules allow for that."""
    return relaxed.allow_moves_without_effect and not (
        seat.stack and round_.has_opponent_with_chips(seat)
    )


def _has_no_effect(round_: Round, seat: Seat, action: ActionType, chips: int) -> bool:
    """Return whether a move that was made out of turn cannot change the hand."""
    if seat.status != "live":
        return False
    if seat.stack:
        return round_.actor is None
    # Some sites fold an absent player even if a forced bet has already put that player all-in.
    return not seat.has_acted if action == "fold" else not chips


def _check_wager(round_: Round, seat: Seat, to: int) -> IllegalMove | None:
    least, most = round_.bounds(seat)
    if to < least:
        return IllegalMove("under_minimum", least)
    if to > most:
        return IllegalMove("over_maximum", most)
    return None if round_.is_open_to(seat) else IllegalMove("not_reopened")
