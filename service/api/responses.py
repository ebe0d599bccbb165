"""The game's results as plain dicts. Tests hold each against the OpenAPI document."""

from typing import Any, TypeAlias

from service.poker.betting import Option
from service.poker.cards import NAME, Cards, names
from service.poker.equity import Chances, Equity
from service.poker.explanation import explain as explain_settlement
from service.poker.hand import Hand
from service.poker.nuts import Nuts
from service.poker.replay import Position
from service.poker.settlement import Outcome, SettledPot, Settlement

Json: TypeAlias = dict[str, Any]


def hand(made: Hand | None) -> Json | None:
    if made is None:
        return None
    # Unpacked, because this runs twice for each player of each showdown.
    strength, category, description, (a, b, c, d, e), (f, g), (h, i, j) = made
    shown = {
        "description": description,
        "strength": strength,
        "cards": [NAME[a], NAME[b], NAME[c], NAME[d], NAME[e]],
        "hole": [NAME[f], NAME[g]],
        "board": [NAME[h], NAME[i], NAME[j]],
    }
    return {"category": category, **shown} if category else shown


def settlement(settled: Settlement, *, explain: bool) -> Json:
    answer: Json = {
        "id": settled.showdown.id,
        "players": list(map(_outcome, settled.outcomes)),
        "pots": list(map(_pot, settled.pots)),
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
    player, won, refund, net, scooped, quartered, hands = outcome
    return {
        "id": player.id,
        "payout": won + refund,
        "won": won,
        "refund": refund,
        "net": net,
        "scooped": scooped,
        "quartered": quartered,
        "hands": [
            {"high": hand(high), "low": hand(low), "no_low_reason": reason}
            for high, low, reason in hands
        ],
    }


def _pot(pot: SettledPot) -> Json:
    awards = [
        {
            "player": player,
            "board": board,
            "side": side,
            "share": f"1/{parts}" if parts > 1 else "1",
            "amount": amount,
        }
        for player, board, side, parts, amount in pot.awards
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
