"""What a player does, and how a dealer says it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.round import LegalMove, Move, RelaxedRules, Round, Seat
from service.poker.text import join_words

ActionType: TypeAlias = Literal[Move, "all_in", "show", "muck"]


class Action(NamedTuple):
    player: str
    action: ActionType
    to: int = 0  # of a bet or raise: the player's total for the round
    amount: int | None = None  # of a call: what the player takes it to cost

    def __str__(self) -> str:
        chips = self.to or self.amount
        return _verb(self.action) if chips is None else f"{_verb(self.action)} {chips}"

    def fits(self, option: LegalMove) -> bool:
        """Say whether the action's amounts are within the terms of its move."""
        return (
            self.amount in (None, option.amount)
            and type(self.to) is int
            and (option.min or 0) <= self.to <= (option.max or 0)
        )


def describe_legal_moves(options: Iterable[LegalMove]) -> str:
    """Put the legal moves into words.

    >>> moves = [LegalMove("fold"), LegalMove("call", 10), LegalMove("raise", min=20, max=35)]
    >>> describe_legal_moves(moves)
    'fold, call 10 or raise to between 20 and 35'
    """
    return join_words(map(_option, options), "or")


def _option(option: LegalMove) -> str:
    if option.amount is not None:
        return f"call {option.amount}"
    if option.min is None:
        return option.action
    totals = option.min if option.min == option.max else f"between {option.min} and {option.max}"
    return f"{_verb(option.action)} {totals}"


def _verb(verb: ActionType) -> str:
    return {"raise": "raise to", "all_in": "go all-in"}.get(verb, verb)


IllegalMoveCode: TypeAlias = Literal[
    "out_of_turn", "over_stack", "wrong_call", "under_minimum", "over_maximum", "not_reopened"
]


class IllegalMove(NamedTuple):
    code: IllegalMoveCode
    legal: int = 0  # the stack, the call or the bound that was broken


def play_recorded_move(
    round_: Round, seat: Seat, verb: ActionType, chips: int, leniency: RelaxedRules
) -> IllegalMove | None:
    """Play a move that added so many chips, unless it breaks a rule."""
    to = seat.bet + chips
    # Rooms differ in their words, so a "raise" that is not above the bet is a call.
    is_wager = to > round_.current_bet and verb != "call"
    is_in_turn = seat is round_.actor
    if not is_in_turn and not (
        _is_idle(round_, seat, leniency) and _is_spare(round_, seat, verb, chips)
    ):
        return IllegalMove("out_of_turn")
    if chips > seat.stack:
        return IllegalMove("over_stack", seat.stack)
    if is_wager:
        if not _is_idle(round_, seat, leniency) and (breach := _wager_breach(round_, seat, to)):
            return breach
    elif verb != "fold" and not round_.is_call(seat, chips):
        return IllegalMove("wrong_call", min(round_.owed(seat), seat.stack))
    if chips or is_in_turn:
        round_.play(seat, "raise" if is_wager else "fold" if verb == "fold" else "call", to)
    return None


def _is_idle(round_: Round, seat: Seat, leniency: RelaxedRules) -> bool:
    return leniency.idle_moves_are_harmless and not (seat.stack and round_.has_rival(seat))


def _is_spare(round_: Round, seat: Seat, verb: ActionType, chips: int) -> bool:
    """Whether a move that no one waited for can change nothing."""
    if seat.status != "live":
        return False
    if seat.stack:
        return round_.actor is None
    # Some rooms fold a player who is away, even one whom a post has put all-in.
    return not seat.has_acted if verb == "fold" else not chips


def _wager_breach(round_: Round, seat: Seat, to: int) -> IllegalMove | None:
    least, most = round_.bounds(seat)
    if to < least:
        return IllegalMove("under_minimum", least)
    if to > most:
        return IllegalMove("over_maximum", most)
    return None if round_.is_open_to(seat) else IllegalMove("not_reopened")
