"""The record of a hand that was replayed, from which its history is written."""

from collections.abc import Iterator, Mapping

from service.histories.record import (
    Act,
    Added,
    Collect,
    Deal,
    Event,
    Post,
    Record,
    Seat,
    Show,
    Stakes,
    Stated,
)
from service.poker.betting.dealer import Dealer
from service.poker.betting.replay import Play
from service.poker.betting.streets import RIVER
from service.poker.cards import STREET_SIZES, seen
from service.poker.settlement.results import Settlement
from service.poker.settlement.showdown import added_to
from service.poker.table import is_contested


def fill_record(
    record: Record, play: Play, dealer: Dealer, settled: Settlement, viewer: str | None
) -> None:
    """With a `viewer`, it has their cards and the tabled hands, and no others."""
    table, stacks, stakes, _ = play
    seats = {
        p.id: Seat(p.id, p.seat, stack) for p, stack in zip(table.players, stacks, strict=True)
    }
    record.number, record.game = table.id, table.game
    record.stakes = Stakes(stakes.betting, None, stakes.small_blind, stakes.big_blind)
    record.seats = sorted(seats.values(), key=lambda seat: seat.number)
    record.button = record.seats[-1].number if table.button is None else table.button
    record.hero = seats.get(viewer or "")

    staying = [player for player in settled.showdown.players if player.status != "folded"]
    last = RIVER if len(staying) > 1 else max(move.street for move in dealer.moves)
    record.boards = [board[: STREET_SIZES[last - 1] if last else 0] for board in table.boards]
    record.events = [
        *([Added(0, added_to(table))] if added_to(table) else []),
        *(
            Post(0, chips, seats[player], "entry" if kind == "kill" else kind)
            for player, kind, chips in dealer.postings
        ),
        *(
            Show(0, seats[player.id], seen(player.hole), "known")
            for player in table.players
            if seen(player.hole) and viewer in (None, player.id)
        ),
        *_betting(dealer, seats, last),
        *_showdown(settled, seats),
    ]
    pots = settled.pots
    record.stated = Stated(
        sum(pot.amount for pot in pots),
        settled.rake,
        [pot.amount - pot.rake for pot in pots],
        [pot.rake for pot in pots],
    )


def _betting(dealer: Dealer, seats: Mapping[str, Seat], last: int) -> Iterator[Event]:
    for street in range(last + 1):
        if street:
            yield Deal(0, street)
        for at, player, move, chips in dealer.moves:
            if at == street and move != "muck":
                yield Act(0, chips, seats[player], move)


def _showdown(settled: Settlement, seats: Mapping[str, Seat]) -> Iterator[Event]:
    players = settled.showdown.players
    for player in players:
        if player.status == "mucked":
            yield Show(0, seats[player.id], (), "mucked")
        elif player.status == "live" and is_contested(players):
            yield Show(0, seats[player.id], player.hole, "shown")
    for n, pot in enumerate(settled.pots):
        yield from (Collect(0, award.amount, seats[award.player], n) for award in pot.awards)
