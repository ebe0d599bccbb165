"""What each route answers: check the request, ask the game, describe the result."""

from typing import Any

import orjson
from marshmallow import ValidationError

from service.api import responses
from service.api.problems import unprocessable
from service.api.responses import Json
from service.api.schemas.analysis import BoardRequestSchema, EquityRequestSchema, HandRequestSchema
from service.api.schemas.replay import ReplayRequestSchema
from service.api.schemas.showdown import BatchRequestSchema, ShowdownRequestSchema
from service.poker.betting.replay import replay as replay_hand
from service.poker.deal import deal as deal_cards
from service.poker.equity.chances import calculate_equity
from service.poker.faults import InvalidHandError
from service.poker.hands.holding import read_hand
from service.poker.hands.nuts import read_board
from service.poker.settlement.settle import settle
from service.version import VERSION

_HAND = HandRequestSchema()
_SHOWDOWN = ShowdownRequestSchema()
_BATCH = BatchRequestSchema()
_REPLAY = ReplayRequestSchema()
_BOARD = BoardRequestSchema()
_EQUITY = EquityRequestSchema()


def high(body: Any) -> Json:
    return {"high": responses.hand(read_hand(**_HAND.load(body)).high)}


def low(body: Any) -> Json:
    holding = read_hand(**_HAND.load(body))
    return {"low": responses.hand(holding.low), "no_low_reason": holding.no_low_reason}


def showdown(body: Any, *, explain: bool = False) -> Json:
    return responses.settlement(settle(_SHOWDOWN.load(body)), explain=explain)


def batch(body: Any, *, explain: bool = False) -> Json:
    # Each result becomes bytes at once, which keeps memory and garbage collection flat.
    results = (_batch_result(item, explain=explain) for item in _BATCH.load(body)["showdowns"])
    return {"results": [orjson.Fragment(orjson.dumps(result)) for result in results]}


def _batch_result(item: object, *, explain: bool) -> Json:
    try:
        return {"settlement": showdown(item, explain=explain)}
    except (ValidationError, InvalidHandError) as error:
        return {"problem": unprocessable(error)}


def replay(body: Any, *, explain: bool = False) -> Json:
    return responses.position(replay_hand(_REPLAY.load(body)), explain=explain)


def board(body: Any) -> Json:
    cards = _BOARD.load(body)["board"]
    return responses.nuts(read_board(cards), cards)


def equity(body: Any) -> Json:
    return responses.equity(calculate_equity(_EQUITY.load(body)))


def deal(players: int, pot: int, seed: int | None = None) -> Json:
    return responses.deal(*deal_cards(players, seed), pot)


def health() -> Json:
    return {"status": "ok", "version": VERSION}
