"""POST /v1/history/text"""

from dataclasses import replace

from service.api.endpoints import history
from service.api.requests.history import HistoryRequest
from service.histories.text_history import DIGITS, text_history


def _view(request: HistoryRequest, hands: str) -> str:
    given = request.play.table.id
    number = given if given and DIGITS.fullmatch(given) else None
    record, dealer, end = history.record_hand(request, hands, number)
    return text_history(record, request.play, dealer, end)


ROUTE = replace(
    history.ROUTE,
    path="/v1/history/text",
    operation_id="writeHistoryText",
    summary="Write a hand history as text",
    description="Writes a finished hand in PokerStars' layout, which trackers and forums read. It "
    "shows the same cards as `/v1/history`. An `id` that is not digits is replaced as a missing "
    "one is. What the layout cannot state, a name included, is a `conflict`.",
    view=_view,
    answer="The hand. It ends in blank lines, so that answers can be joined.",
)
