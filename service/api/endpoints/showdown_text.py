"""POST /v1/showdown/text"""

from dataclasses import replace
from functools import partial

from service.api.endpoints import showdown
from service.api.requests.query import ShowdownTextQuerySchema
from service.poker.settlement.explanation import explain, list_payouts
from service.poker.settlement.results import Shown
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Showdown
from service.poker.text import printable, written


def _view(hand: Showdown, *, hands: Shown, unit: int, money_sign: str = "") -> str:
    settled, chips = settle(hand, hands), partial(written, unit=unit, sign=money_sign)
    lines = [*list_payouts(settled, chips), "", *explain(settled, chips)]
    return "".join(f"{printable(line)}\n" for line in lines)  # no name can act on a terminal


ROUTE = replace(
    showdown.ROUTE,
    path="/v1/showdown/text",
    operation_id="settleShowdownText",
    summary="Settle a showdown, for a person to read",
    description="Takes the request of `/v1/showdown`. Refusals are problems, as ever.",
    query=ShowdownTextQuerySchema(),
    view=_view,
    answer="The payouts, a blank line, and then the explanation, a sentence a line.",
    examples={name: showdown.ROUTE.examples[name] for name in ("quartered", "side_pot")},
)
