"""The routes that write a finished hand as a hand history."""

from datetime import UTC, datetime
from typing import Any

from flask import Blueprint

from service.api.operation import TextResponse, operation
from service.api.problems import ErrorDetail, RequestError
from service.api.schemas.history import (
    DEFAULT_SITE,
    DEFAULT_TABLE,
    HistoryAnswerSchema,
    HistoryQuerySchema,
    HistoryRequest,
    HistoryRequestSchema,
    in_utc,
)
from service.histories.formats.ohh.writing import write
from service.histories.from_replay import fill_record, game_number
from service.histories.record import Record, Tournament
from service.histories.text_history import DIGITS, write_text_history
from service.json_object import Json
from service.poker.betting.dealer import Dealer, HandState, PlayedHand, replay
from service.poker.checks import unknown_player_error
from service.poker.errors import InvalidHandError

blueprint = Blueprint("history", __name__)


@blueprint.post("/v1/history")
@operation(
    "writeHistory",
    body=HistoryRequestSchema,
    query=HistoryQuerySchema,
    response=HistoryAnswerSchema,
)
def write_history(hand: HistoryRequest, *, hands: str) -> Json:
    """Write a hand history.

    Returns a finished hand in the Open Hand History format, which trackers import. By default, the
    history has only the cards that the whole table saw. An unfinished hand gets a `missing` error.
    """
    record, _, _ = _record_hand(hand, hands, hand.play.table.id)
    return write(record)


@blueprint.post("/v1/history/text")
@operation(
    "writeHistoryText",
    body=HistoryRequestSchema,
    query=HistoryQuerySchema,
    response=TextResponse("The history. It ends in blank lines, so you can join several."),
)
def write_history_as_text(hand: HistoryRequest, *, hands: str) -> str:
    """Write a hand history as text.

    Returns a finished hand in PokerStars' layout, with the same cards as `/v1/history`. If `id` is
    missing or is not all digits, the service generates a hand number. Anything that the layout
    cannot state, such as a kill or a name that contains `: `, gets a `conflict` error.
    """
    given = hand.play.table.id
    number = given if given and DIGITS.fullmatch(given) else None
    record, dealer, end = _record_hand(hand, hands, number)
    return write_text_history(record, hand.play, dealer, end)


def _record_hand(
    hand: HistoryRequest, hands: str, number: str | None
) -> tuple[Record, Dealer, HandState]:
    """Replay a hand and build its record. If `number` is None, derive one from the hand."""
    play, details = hand
    dealer, viewer = replay(play), details.get("viewer")
    if viewer is not None and viewer not in [player.id for player in play.table.players]:
        raise InvalidHandError(unknown_player_error(viewer, "record", "viewer"))
    end = dealer.state(hands="none")
    if not end.settlement:
        raise _unfinished(play, end)
    record = Record(
        "",
        time=details.get("started") or in_utc(datetime.now(UTC)),
        site=details.get("site", DEFAULT_SITE),
        table=details.get("table", DEFAULT_TABLE),
        table_size=details.get("seats", 0),
        tournament=_tournament(details) if "tournament" in details else None,
        currency=details.get("currency"),
        unit=details.get("unit", 1),
    )
    fill_record(record, play, dealer, end, viewer, has_all_cards=hands == "all")
    record.number = number or game_number(record, play.stakes, end, details.get("started"))
    return record, dealer, end


def _tournament(details: dict[str, Any]) -> Tournament:
    given = {name: details[name] for name in Tournament._fields if name in details}
    return Tournament(details["tournament"], details.get("tournament_name", ""), **given)


def _unfinished(play: PlayedHand, state: HandState) -> RequestError:
    advice = "Send the whole board, and a hole or a muck for each live player."
    if state.to_act:
        advice = "Send the rest of its actions."
    elif play.all_in_rules.pause_at_all_in:
        advice += " Leave out `pause_at_all_in`."
    detail = f"/actions: The hand is not finished, so it has no history. {advice}"
    return RequestError(422, [ErrorDetail(("actions",), "missing", detail)])
