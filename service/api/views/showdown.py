"""The routes that settle showdowns."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, cast

from flask import Blueprint

from service.api.heavy import RequestCost
from service.api.operation import TextResponse, operation
from service.api.problems import Advice, RequestError, invalid_hand
from service.api.responses import RequestLogFields, StreamedObject
from service.api.schemas.settlement import BatchAnswerSchema, SettlementSchema, dump_settlement
from service.api.schemas.showdown import (
    BATCH_SIZE,
    BatchRequestSchema,
    ShowdownQuerySchema,
    ShowdownRequestSchema,
    ShowdownTextQuerySchema,
)
from service.api.validation import load_request
from service.json_object import Json
from service.poker.errors import InvalidHandError
from service.poker.settlement.explanation import explain, list_payouts
from service.poker.settlement.results import HandsToShow
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Showdown
from service.poker.text import format_amount, printable

blueprint = Blueprint("showdown", __name__)

_ADVICE: Advice = {
    ("board", "card_count"): "Send the whole board, or use /v1/equity for an unfinished hand.",
    ("boards", "card_count"): "Send whole boards, or use /v1/equity for an unfinished hand.",
}
_TEXT = TextResponse("The payouts, a blank line, and the explanation with one sentence per line.")
_MAX_LIGHT_SHOWDOWNS, _MAX_LIGHT_EXPLANATIONS = 100, 5
_CHUNK_SIZE = 100
_SHOWDOWN_SCHEMA, _QUERY_PARAMETERS = ShowdownRequestSchema(), ShowdownQuerySchema().fields_by_key


@blueprint.post("/v1/showdown")
@operation(
    "settleShowdown",
    body=ShowdownRequestSchema,
    query=ShowdownQuerySchema,
    response=SettlementSchema,
    advice=_ADVICE,
)
def settle_showdown(showdown: Showdown, *, hands: HandsToShow, **options: Any) -> Json:
    """Settle a showdown.

    Returns what each player is paid. The service refunds any uncalled bet, builds the pots, takes
    the rake, and divides each pot among the boards, between high and low, and among tied players.
    """
    return dump_settlement(settle(showdown, hands), **options)


@blueprint.post("/v1/showdown/text")
@operation(
    "settleShowdownText",
    body=ShowdownRequestSchema,
    query=ShowdownTextQuerySchema,
    response=_TEXT,
    advice=_ADVICE,
)
def settle_showdown_as_text(
    showdown: Showdown, *, hands: HandsToShow, unit: int, money_sign: str = ""
) -> str:
    """Settle a showdown as plain text.

    Takes the same body as `/v1/showdown`. If the body has no money, the text gives each player's
    share of the pot. Errors are JSON, as on every route.
    """
    settled, chips = settle(showdown, hands), partial(format_amount, unit=unit, sign=money_sign)
    if not (settled.pots or settled.total):  # Shares need a pot, even an empty one.
        settled = settle(showdown._replace(money=0), hands)
    lines = [*list_payouts(settled, chips), "", *explain(settled, chips)]
    return "".join(f"{printable(line)}\n" for line in lines)  # Names may contain control codes.


def _batch_cost(batch: Json, **query: Any) -> RequestCost:
    most = _MAX_LIGHT_EXPLANATIONS if query["explain"] else _MAX_LIGHT_SHOWDOWNS
    return "short" if len(batch["showdowns"]) > most else "light"


@blueprint.post("/v1/showdown/batch")
@operation(
    "settleBatch",
    body=BatchRequestSchema,
    query=ShowdownQuerySchema,
    response=BatchAnswerSchema,
    max_body_bytes=4 * 2**20,
    cost=_batch_cost,
    doc_values={"most": f"{BATCH_SIZE.most:,}"},
)
def settle_batch(batch: Json, **query: Any) -> StreamedObject:
    """Settle up to $most showdowns.

    Check every result, because the status is 200 even if some showdowns are invalid. An invalid
    showdown gets a `problem` as its result, and does not affect the others.
    """
    log_fields = RequestLogFields()
    results = _count(_batch_results(batch["showdowns"], query), log_fields)
    return StreamedObject([("results", results)], log_fields)


def _batch_results(showdowns: Sequence[Any], query: Json) -> Iterator[Json]:
    # Loading a chunk of showdowns and then settling them all is faster than alternating.
    for start in range(0, len(showdowns), _CHUNK_SIZE):
        chunk = showdowns[start : start + _CHUNK_SIZE]
        for sent, loaded in zip(chunk, list(map(_load_item, chunk)), strict=True):
            yield loaded if isinstance(loaded, dict) else _settle_item(loaded, sent, **query)


def _load_item(sent: object) -> Showdown | Json:
    try:
        return cast(Showdown, load_request(_SHOWDOWN_SCHEMA, sent, _QUERY_PARAMETERS))
    except RequestError as error:
        return {"problem": error.problem}


def _settle_item(showdown: Showdown, sent: object, *, hands: HandsToShow, **options: Any) -> Json:
    try:
        return {"settlement": dump_settlement(settle(showdown, hands), **options)}
    except InvalidHandError as error:
        return {"problem": invalid_hand(error, sent, _ADVICE).problem}


def _count(results: Iterator[Json], log_fields: RequestLogFields) -> Iterator[Json]:
    for result in results:
        if "problem" in result:
            log_fields.refused += 1
            log_fields.error_code = log_fields.error_code or result["problem"]["errors"][0]["code"]
        else:
            log_fields.settled += 1
        yield result
