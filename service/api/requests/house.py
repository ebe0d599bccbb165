"""What the house decides: its rules, and its rake."""

from typing import Any

from marshmallow import post_load

from service.api.requests.request_schema import RequestSchema
from service.api.requests.values import Amount, Choice, Flag, Whole
from service.poker.limits import BASIS_POINTS, POSITIVE
from service.poker.settlement.showdown import (
    DEFAULT_RULES,
    BoardsRule,
    LowRemainder,
    OddChips,
    RakeFrom,
    RakeRule,
    Rounding,
    Rules,
    TiedBothWays,
)


class RulesSchema(RequestSchema):
    """House rules. They decide odd chips, the rake and several boards."""

    chip = Amount(
        "The smallest chip. Pots are divided in whole chips, and what is less than a chip goes "
        "to the first in line.",
        POSITIVE,
        load_default=DEFAULT_RULES.chip,
    )
    odd_chips = Choice(
        OddChips,
        "The line for odd chips in a tie. `reverse` is `left_of_button` backwards.",
        load_default=DEFAULT_RULES.odd_chips,
    )
    low_remainder = Choice(
        LowRemainder,
        "Who gets what tied lows cannot share equally.",
        load_default=DEFAULT_RULES.low_remainder,
    )
    tied_both_ways = Choice(
        TiedBothWays,
        "When the same players tie for high and for low, 66 chips pay 33/33, or 34/32 by halves. "
        "It works on each board.",
        load_default=DEFAULT_RULES.tied_both_ways,
    )
    rake_from = Choice(
        RakeFrom,
        "Take the rake from the pots in proportion, in whole chips, or from the main pot first.",
        load_default=DEFAULT_RULES.rake_from,
    )
    boards = Choice(
        BoardsRule,
        "Each board gets its share, or the best high and best low on any board split the pot.",
        load_default=DEFAULT_RULES.boards,
    )

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> Rules:
        return Rules(**data)


class RakeRuleSchema(RequestSchema):
    """A rake worked out from the pots, after any refund."""

    basis_points = Whole("Hundredths of a percent: 500 is 5%.", BASIS_POINTS, required=True)
    cap = Amount("The most that is taken. Default: no cap.")
    rounding = Choice(Rounding, "How it is rounded to whole `rules.chip`s.", load_default="down")
    no_flop_no_drop = Flag(
        "Take nothing when all but one player folded before the flop. In a showdown request, that "
        "is when it has no board.",
        load_default=False,
    )

    @post_load
    def _build(self, data: dict[str, Any], **_: Any) -> RakeRule:
        return RakeRule(**data)
