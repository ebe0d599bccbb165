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

    Writes a finished hand as Open Hand History, which trackers import. By default it has only the
    cards that the whole table saw.
    """
    record, _, _ = _record_hand(hand, hands, hand.play.table.id)
    return write(record)


@blueprint.post("/v1/history/text")
@operation(
    "writeHistoryText",
    body=HistoryRequestSchema,
    query=HistoryQuerySchema,
    response=TextResponse("The hand. It ends in blank lines, so that answers can be joined."),
)
def write_history_as_text(hand: HistoryRequest, *, hands: str) -> str:
    """Write a hand history as text.

    Writes a finished hand in PokerStars' layout, which trackers and forums read. It shows the same
    cards as `/v1/history`. An `id` that is not digits is replaced as a missing one is. What the
    layout cannot state, a name included, is a `conflict`.
    """
    given = hand.play.table.id
    number = given if given and DIGITS.fullmatch(given) else None
    record, dealer, end = _record_hand(hand, hands, number)
    return write_text_history(record, hand.play, dealer, end)


def _record_hand(
    hand: HistoryRequest, hands: str, number: str | None
) -> tuple[Record, Dealer, HandState]:
    """Replay a hand, and record it. Without a `number`, one is worked out."""
    play, about = hand
    dealer, viewer = replay(play), about.get("viewer")
    if viewer is not None and viewer not in [player.id for player in play.table.players]:
        raise InvalidHandError(unknown_player_error(viewer, "record", "viewer"))
    end = dealer.state(hands="none")
    if not end.settlement:
        raise _unfinished(play, end)
    record = Record(
        "",
        time=about.get("started") or in_utc(datetime.now(UTC)),
        site=about.get("site", DEFAULT_SITE),
        table=about.get("table", DEFAULT_TABLE),
        table_size=about.get("seats", 0),
        tournament=_tournament(about) if "tournament" in about else None,
        currency=about.get("currency"),
        unit=about.get("unit", 1),
    )
    fill_record(record, play, dealer, end, viewer, has_all_cards=hands == "all")
    record.number = number or game_number(record, play.stakes, end, about.get("started"))
    return record, dealer, end


def _tournament(about: dict[str, Any]) -> Tournament:
    given = {name: about[name] for name in Tournament._fields if name in about}
    return Tournament(about["tournament"], about.get("tournament_name", ""), **given)


def _unfinished(play: PlayedHand, now: HandState) -> RequestError:
    lacking = "the board and the live hands, or mucks"
    if now.to_act:
        lacking = "the rest of its actions"
    elif play.all_in_rules.pause_at_all_in:
        lacking += ", and no `pause_at_all_in`"
    detail = f"/actions: The hand is not finished, so it has no history. Send {lacking}."
    return RequestError(422, [ErrorDetail(("actions",), "missing", detail)])
