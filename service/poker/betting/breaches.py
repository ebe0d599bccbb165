"""Hold a move that was made, as a record tells it, against the rules of its round."""

from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.actions import Verb
from service.poker.betting.leniency import Leniency
from service.poker.betting.round import Round
from service.poker.betting.seat import Seat

BreachCode: TypeAlias = Literal[
    "out_of_turn", "over_stack", "wrong_call", "under_minimum", "over_maximum", "not_reopened"
]


class Breach(NamedTuple):
    code: BreachCode
    legal: int = 0  # the stack, the call or the bound that was broken


def follow(round_: Round, seat: Seat, verb: Verb, chips: int, leniency: Leniency) -> Breach | None:
    """Play a move that added so many chips, unless it breaks a rule."""
    to = seat.bet + chips
    # Rooms differ in their words, so a "raise" that is not above the bet is a call.
    is_wager = to > round_.price and verb != "call"
    is_in_turn = seat is round_.actor
    if not is_in_turn and not (
        _is_idle(round_, seat, leniency) and _is_spare(round_, seat, verb, chips)
    ):
        return Breach("out_of_turn")
    if chips > seat.stack:
        return Breach("over_stack", seat.stack)
    if is_wager:
        if not _is_idle(round_, seat, leniency) and (breach := _wager_breach(round_, seat, to)):
            return breach
    elif verb != "fold" and not round_.is_call(seat, chips):
        return Breach("wrong_call", min(round_.owed(seat), seat.stack))
    if chips or is_in_turn:
        round_.play(seat, "raise" if is_wager else "fold" if verb == "fold" else "call", to)
    return None


def _is_idle(round_: Round, seat: Seat, leniency: Leniency) -> bool:
    return leniency.idle_moves_are_harmless and not (seat.stack and round_.has_rival(seat))


def _is_spare(round_: Round, seat: Seat, verb: Verb, chips: int) -> bool:
    """Whether a move that no one waited for can change nothing."""
    if seat.status != "live":
        return False
    if seat.stack:
        return round_.actor is None
    # Some rooms fold a player who is away, even one whom a post has put all-in.
    return not seat.has_acted if verb == "fold" else not chips


def _wager_breach(round_: Round, seat: Seat, to: int) -> Breach | None:
    least, most = round_.bounds(seat)
    if to < least:
        return Breach("under_minimum", least)
    if to > most:
        return Breach("over_maximum", most)
    return None if round_.is_open_to(seat) else Breach("not_reopened")
