"""The game's results as plain dicts. Tests hold each against the OpenAPI document."""

from typing import Any, TypeAlias

from service.poker.betting.replay import Position
from service.poker.betting.round import Option
from service.poker.cards import NAME, Cards, names
from service.poker.equity.chances import Chances, Equity
from service.poker.hands.hand import Hand
from service.poker.hands.nuts import Nuts
from service.poker.settlement.explanation import explain as explain_settlement
from service.poker.settlement.settle import Outcome, SettledPot, Settlement

Json: TypeAlias = dict[str, Any]


def hand(made: Hand | None) -> Json | None:
    if made is None:
        return None
    # Unpacked, because this runs twice for each player of each showdown.
    (a, b, c, d, e), (f, g), (h, i, j) = made.cards, made.hole, made.board
    shown = {
        "category": made.category,
        "description": made.description,
        "strength": made.strength,
        "cards": (NAME[a], NAME[b], NAME[c], NAME[d], NAME[e]),
        "hole": (NAME[f], NAME[g]),
        "board": (NAME[h], NAME[i], NAME[j]),
    }
    if made.category is None:
        del shown["category"]
    return shown


def settlement(settled: Settlement, *, explain: bool) -> Json:
    answer: Json = {
        "id": settled.showdown.id,
        "players": [_outcome(outcome) for outcome in settled.outcomes],
        "pots": [_pot(pot) for pot in settled.pots],
        "totals": {
            "in": settled.total,
            "won": settled.won,
            "refunded": settled.refunded,
            "rake": settled.showdown.rake,
        },
    }
    if explain:
        answer["explanation"] = explain_settlement(settled)
    return answer


def _outcome(outcome: Outcome) -> Json:
    return {
        "id": outcome.player.id,
        "payout": outcome.won + outcome.refund,
        "won": outcome.won,
        "refund": outcome.refund,
        "net": outcome.net,
        "scooped": outcome.scooped,
        "quartered": outcome.quartered,
        "hands": [
            {"high": hand(held.high), "low": hand(held.low), "no_low_reason": held.no_low_reason}
            for held in outcome.hands
        ],
    }


def _pot(pot: SettledPot) -> Json:
    awards = [
        {
            "player": award.player,
            "board": award.board,
            "side": award.side,
            "share": f"1/{award.parts}" if award.parts > 1 else "1",
            "amount": award.amount,
        }
        for award in pot.awards
    ]
    return {"amount": pot.amount, "rake": pot.rake, "eligible": pot.eligible, "awards": awards}


def position(now: Position, *, explain: bool) -> Json:
    return {
        "stage": now.stage,
        "pot": now.pot,
        "to_act": now.to_act,
        "legal": list(map(_option, now.legal)),
        "players": [
            {
                "id": seat.id,
                "stack": seat.stack,
                "contribution": seat.contribution,
                "dead": seat.dead,
                "status": seat.status,
                "all_in": seat.stack == 0,
            }
            for seat in now.seats
        ],
        "show_order": now.show_order,
        "settlement": settlement(now.settlement, explain=explain) if now.settlement else None,
    }


def _option(option: Option) -> Json:
    return {key: value for key, value in option._asdict().items() if value is not None}


def nuts(best: Nuts, board: Cards) -> Json:
    return {
        "board": names(board),
        "low_possible": best.low is not None,
        "low_ranks": best.low_ranks,
        "nut_low": hand(best.low),
        "nut_high": hand(best.high),
    }


def equity(counted: Equity) -> Json:
    return {"runouts": counted.runouts, "players": list(map(_chances, counted.players))}


def _chances(chances: Chances) -> Json:
    answer = chances._asdict()
    if chances.outs:
        answer["outs"] = [{"card": NAME[card], "share": str(share)} for card, share in chances.outs]
    return answer


def deal(board: Cards, holes: list[Cards], pot: int) -> Json:
    players = [{"id": chr(ord("A") + n), "hole": names(hole)} for n, hole in enumerate(holes)]
    return {"board": names(board), "pot": pot, "players": players}
