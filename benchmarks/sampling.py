"""Equity against unknown hands, over HTTP."""

from random import Random
from time import perf_counter
from typing import Any

import orjson
from phevaluator import evaluate_omaha_cards

from benchmarks.deals import side_pots
from benchmarks.servers import SERVICE, post, running
from benchmarks.timing import compare, duration, report, timed
from service.poker.cards import parse_cards, rest_of_deck
from tests.support.servers import send

_HERO, _FLOP, _DEALS = "As 2s 3d Kd", "2h 7h Kc", 600_000
_INTRICATE = ",".join(f"[{a}-9]w[{b}-K]x[2-{b}][{a},Q]" for a in "23457" for b in "68TJ")


def _query(*ranges: str, **more: Any) -> dict[str, Any]:
    return {"players": [{"range": text} for text in ranges], "samples": 1_000_000, **more}


_COSTLY = {
    "eleven hands, 20 pots": _query(*["*"] * 11, dead_cards="2c 2d 2h", pots=side_pots(11)),
    "eleven wide ranges, 20 pots": _query(*["!AAA"] * 11, dead_cards="2c2d2h", pots=side_pots(11)),
    "eleven intricate ranges": _query(*[_INTRICATE] * 11),
    "seven intricate ranges of six cards": _query(*[_INTRICATE] * 7, hole_cards=6),
    "seven narrow ranges of six cards": _query(
        *"AA2 KK3 QQ4 JJ5 TT6 997 88A".split(), hole_cards=6
    ),
    "seven of rank variables": _query(*[",".join(["RxRyOxOzNwN"] * 5)] * 7, hole_cards=6),
    "eleven of board words": _query(*[",".join(["#pair"] * 83)] * 11, board=_FLOP),
    "nine weighted percentages": _query(
        *[",".join(f"{n}%@{100 - n}" for n in range(1, 70))] * 9, hole_cards=5
    ),
    "ranges that never fit": _query("AA", "AA", "AA", hole_cards=6),
}


def run() -> None:
    with running(SERVICE) as service:

        def asking(*others: str, hero: dict[str, str], board: str = "") -> Any:
            players = [hero, *({"range": text} for text in others)]
            body = orjson.dumps({"players": players, "board": board, "samples": _DEALS})
            return timed(lambda: post(service.port, "/v1/equity", body))

        heads_up = asking("*", hero={"hole": _HERO})
        found = compare(heads_up, timed(_sample_with_phevaluator), 5)
        report(f"{_DEALS:,} deals against *, beside phevaluator's high only", found)
        found = compare(heads_up, asking(*["*"] * 5, hero={"hole": _HERO}), 7)
        report("the same, beside six players", found)
        found = compare(heads_up, asking("A2,KK", hero={"range": "AA"}), 7)
        report("the same, beside AA against A2,KK", found)
        found = compare(heads_up, asking("15%", hero={"hole": _HERO}), 15)
        report("the same, beside 15%", found)
        on_flop = [asking(text, hero={"hole": _HERO}, board=_FLOP) for text in ("*", "#nutlowdraw")]
        report(f"* on {_FLOP}, beside #nutlowdraw", compare(*on_flop, 15))

        for name, query in _COSTLY.items():
            started = perf_counter()
            reply = send(service.port, "/v1/equity", query, timeout=300)
            outcome = (
                f"{reply.json['runouts']:,} deals"
                if reply.status == 200
                else reply.json["errors"][0]["code"]
            )
            print(f"  {name}: {duration(perf_counter() - started)}, {outcome}")


def _sample_with_phevaluator() -> None:
    hero = parse_cards(_HERO)
    deck, sample = rest_of_deck(hero), Random(1).sample
    for _ in range(_DEALS):
        cards = sample(deck, 9)
        evaluate_omaha_cards(*cards)
        evaluate_omaha_cards(*cards[:5], *hero)
