"""Where card rooms are looser than the rule book."""

from typing import NamedTuple


class Leniency(NamedTuple):
    """Each is something that a round lets pass. By default, none."""

    short_blind_may_be_the_price: bool = False  # a call or raise may go by what was really posted
    straddle_is_no_raise: bool = False  # the least raise stays the big blind
    short_bet_may_be_raised_in_full: bool = False  # in fixed limit, in place of completing it
    cover_is_enough: bool = False  # a wager need be no more than any live rival can call
    idle_moves_are_harmless: bool = False  # those made all-in, or against all-in players alone


STRICT = Leniency()
ANY_ROOM = Leniency(*[True] * len(Leniency._fields))
