"""Build the `Record` of a replayed hand, so that its history can be written."""

from collections.abc import Collection, Iterator, Mapping
from hashlib import blake2b

from service.histories.formats.shared.values import SEATS
from service.histories.record import (
    Collect,
    Deal,
    Event,
    ForcedBet,
    HouseMoney,
    PlayerAction,
    Record,
    RecordedSeat,
    Refund,
    Show,
    StatedStakes,
    StatedTotals,
)
from service.poker.betting.dealer import Dealer, HandState, PlayedHand
from service.poker.betting.stakes import Stakes
from service.poker.betting.streets import RIVER, STREETS
from service.poker.cards import HOLE_SIZES, is_known
from service.poker.errors import HandError, InvalidHandError
from service.poker.settlement.results import Settlement
from service.poker.settlement.showdown import added_money
from service.poker.table import is_contested, left_of_button

_MIN_GAME_NUMBER = 10**14


def fill_record(
    record: Record,
    play: PlayedHand,
    dealer: Dealer,
    end: HandState,
    viewer: str | None,
    *,
    has_all_cards: bool,
) -> None:
    """Fill a record with the seats, events and payouts of a finished hand.

    The record gets the hole cards that were tabled and those of `viewer`. With `has_all_cards`, it
    gets every known hand.
    """
    assert end.settlement
    assert end.last_street
    table, settled = play.table, end.settlement
    seats = _seat_players(record, play, end.button)
    record.game, record.boards, record.hero = table.game, list(end.boards), seats.get(viewer or "")
    record.hole_size = max(HOLE_SIZES[0], *(len(player.hole) for player in table.players))
    _set_stakes(record, play, dealer, seats)

    dealt = [p for p in table.players if is_known(p.hole) and (has_all_cards or p.id == viewer)]
    shown = set(end.tabled)
    if has_all_cards and is_contested(settled.showdown.players):
        shown.update(end.show_order)
    last_played = STREETS.index(end.last_street)
    record.events = [
        *_forced_bets(play, dealer, seats),
        *(Show(0, seats[player.id], player.hole, "known") for player in dealt),
        *_betting(dealer, seats, last_played),
        *(
            Refund(0, each.refund, seats[each.player.id])
            for each in settled.outcomes
            if each.refund
        ),
        *(Deal(0, street) for street in range(last_played + 1, RIVER + 1) if end.show_order),
        *_showdown(end, shown, seats),
        *_payouts(settled, seats),
    ]
    pots = settled.pots
    record.stated = StatedTotals(
        sum(pot.amount for pot in pots),
        settled.rake,
        [pot.amount - pot.rake for pot in pots],
        [pot.rake for pot in pots],
    )


def _seat_players(record: Record, play: PlayedHand, button: int) -> dict[str, RecordedSeat]:
    """Seat the players and the button, and return the seats by id."""
    players = play.table.players
    seats = {
        p.id: RecordedSeat(p.id, p.seat, stack)
        for p, stack in zip(players, play.stacks, strict=True)
    }
    record.seats = sorted(seats.values(), key=lambda seat: seat.number)
    record.button = button
    # The parsers would reject these numbers, so renumber the seats.
    if max(record.button, record.seats[-1].number) not in SEATS:
        for number, seat in enumerate(record.seats, 1):
            seat.number = number
        record.button = seats[left_of_button(players, button)[-1].id].number
    least = max(len(record.seats), record.seats[-1].number, record.button)
    if 0 < record.table_size < least:
        detail = f"A table of {record.table_size} is too small for these seats, which need {least}."
        raise InvalidHandError(HandError(("record", "seats"), "conflict", detail))
    record.table_size = record.table_size or least
    return seats


def _set_stakes(
    record: Record, play: PlayedHand, dealer: Dealer, seats: Mapping[str, RecordedSeat]
) -> None:
    stakes, rules = play.stakes, play.table.rules
    record.stakes = StatedStakes(stakes.betting, small=stakes.small_blind, big=stakes.big_blind)
    record.rules = rules._replace(chip=1)
    # State the smallest chip, because a parser assumes one cent for any currency.
    if rules.chip > 1 or (record.currency and record.unit == 1):
        record.stakes.chip = rules.chip
    for post in dealer.paid_posts:
        if post.kind == "kill":
            record.stakes.min_bet = post.due
        paid = sum(each.chips for each in dealer.paid_posts if each.player == post.player)
        if post.kind in ("straddle", "kill") and paid == seats[post.player].stack:
            seats[post.player].post_due = post.due


def _forced_bets(
    play: PlayedHand, dealer: Dealer, seats: Mapping[str, RecordedSeat]
) -> Iterator[Event]:
    if added := added_money(play.table):
        yield HouseMoney(0, added)
    for player, kind, chips, _ in dealer.paid_posts:
        yield ForcedBet(0, chips, seats[player], "entry" if kind == "kill" else kind)


def _betting(
    dealer: Dealer, seats: Mapping[str, RecordedSeat], last_played: int
) -> Iterator[Event]:
    for street in range(last_played + 1):
        if street:
            yield Deal(0, street)
        for played_on, player, move, chips in dealer.moves:
            if played_on == street:
                yield PlayerAction(0, chips, seats[player], move)


def _showdown(
    end: HandState, shown: Collection[str], seats: Mapping[str, RecordedSeat]
) -> Iterator[Event]:
    """Yield a show or a muck for each player. The last player left need do neither."""
    players = {seat.player.id: seat.to_player() for seat in end.seats}
    for name in end.show_order or shown:
        is_live = players[name].status == "live"
        if is_live and name in shown:
            yield Show(0, seats[name], players[name].hole, "shown")
        elif not is_live or is_contested(players.values()):
            yield Show(0, seats[name], (), "mucked")


def _payouts(settled: Settlement, seats: Mapping[str, RecordedSeat]) -> Iterator[Event]:
    for n, pot in enumerate(settled.pots):
        yield from (
            Collect(0, award.amount, seats[award.player], n, award.board) for award in pot.awards
        )


def game_number(record: Record, stakes: Stakes, end: HandState, started: str | None) -> str:
    """Derive a fifteen-digit number for a hand that was sent without one.

    The number is a hash of what the whole table saw, so it reveals nothing about hidden cards.
    """
    place = record.site, record.table, record.tournament and record.tournament.number, started
    seats = [(seat.name, seat.number, seat.stack) for seat in record.seats]
    bets = [
        (e.seat.name, e.amount) for e in record.events if isinstance(e, ForcedBet | PlayerAction)
    ]
    tabled = sorted(sorted(seat.player.hole) for seat in end.seats if seat.player.id in end.tabled)
    seen = place, record.game, stakes, record.button, seats, bets, record.boards, tabled
    return str(
        _MIN_GAME_NUMBER
        + int.from_bytes(blake2b(repr(seen).encode()).digest()) % (9 * _MIN_GAME_NUMBER)
    )
