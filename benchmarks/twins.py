"""Each route for people beside its JSON twin, over HTTP."""

from collections.abc import Sequence
from random import Random
from urllib.parse import urlencode

import orjson

from benchmarks.deals import showdowns
from benchmarks.servers import SERVICE, running
from benchmarks.timing import Trial, compare, report, timed
from tests.support.histories.played import play
from tests.support.servers import send

_Request = tuple[str, bytes | None]


def run() -> None:
    hands = showdowns(200)
    cards = [
        {"hole": "".join(h["players"][0]["hole"]), "board": "".join(h["board"])} for h in hands
    ]
    boards = [{"board": each["board"]} for each in cards]
    replays = _replays(200)
    twins = {
        "GET /v1/high": (_gets("/v1/high", cards), _posts("/v1/high", cards)),
        "GET /v1/low": (_gets("/v1/low", cards), _posts("/v1/low", cards)),
        "GET /v1/board": (_gets("/v1/board", boards), _posts("/v1/board", boards)),
        "/v1/showdown/text": (
            _posts("/v1/showdown/text", hands),
            _posts("/v1/showdown?explain=true", hands),
        ),
        "/v1/history/text": (_posts("/v1/history/text", replays), _posts("/v1/history", replays)),
    }
    with running(SERVICE) as service:
        for name, (ours, twin) in twins.items():
            found = compare(_trial(service.port, ours), _trial(service.port, twin), 11)
            report(f"{name}, beside its JSON twin", found)


def _replays(count: int) -> list[dict]:
    random, hands = Random(1), []
    for _ in range(count):
        played = play(random, seated=[(name, 5000) for name in "ABCD"])
        actions = [
            {"player": step.player, "action": step.move}
            | ({"to": step.total} if step.move in ("bet", "raise") else {})
            for step in played.steps
        ]
        hands.append(played.hand | {"actions": actions})
    return hands


def _gets(path: str, queries: Sequence[dict]) -> list[_Request]:
    return [(f"{path}?{urlencode(query)}", None) for query in queries]


def _posts(path: str, bodies: Sequence[dict]) -> list[_Request]:
    return [(path, orjson.dumps(body)) for body in bodies]


def _trial(port: int, requests: Sequence[_Request]) -> Trial:
    def ask() -> None:
        for path, body in requests:
            if (reply := send(port, path, body)).status != 200:
                raise RuntimeError(f"{path} returned {reply.status}: {reply.body[:200]!r}")

    return timed(ask, len(requests))
