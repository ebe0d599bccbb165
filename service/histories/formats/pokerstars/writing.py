"""Write a record in PokerStars' text format, with PokerStars' own wording.

Each amount in the record must be the chips that its event adds, and not a total for the street.
"""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from service.histories.money import CENTS
from service.histories.record import (
    Collect,
    Deal,
    ForcedBet,
    PlayerAction,
    Record,
    RecordedSeat,
    Refund,
    Show,
    Tournament,
)
from service.poker.betting.streets import CARDS_DEALT, FLOP, RIVER, STREETS
from service.poker.cards import ACE, BOARD_SIZE, HOLE_SIZES, RANK, Cards, format_cards
from service.poker.checks import shared_size
from service.poker.hands.evaluation import BestHands, find_best_hands
from service.poker.hands.hand import Category
from service.poker.table import Game
from service.poker.text import format_plain_amount

_POSTS = {
    "ante": "the ante",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "entry": "big blind",
    "straddle": "straddle",
}
_NOT_LIVE = ("ante", "dead")
_RUNS = ("FIRST ", "SECOND ")

CURRENCY_SYMBOLS = {"USD": "$", "CAD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}

_GAMES = {"omaha": "Omaha", "omaha-hi-lo": "Omaha Hi/Lo"}
_LIMITS = {"fixed_limit": "Limit", "pot_limit": "Pot Limit", "no_limit": "No Limit"}
_NUMBERED_TABLE = re.compile("(?:Table )?([0-9]+)")
_RANKS = "Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split()
_PLURALS = ["Sixes" if rank == "Six" else f"{rank}s" for rank in _RANKS]
_HANDS: dict[Category | None, str] = {
    "high_card": "high card {top}",
    "pair": "a pair of {tops}",
    "two_pair": "two pair, {tops} and {seconds}",
    "three_of_a_kind": "three of a kind, {tops}",
    "straight": "a straight, {bottom} to {top}",
    "flush": "a flush, {top} high",
    "full_house": "a full house, {tops} full of {seconds}",
    "four_of_a_kind": "four of a kind, {tops}",
    "straight_flush": "a straight flush, {bottom} to {top}",
}
_ROMAN_DIGITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN_PLACES = [str.maketrans("IVX", letters) for letters in ("CDM", "XLC", "IVX")]


def write(record: Record) -> str:
    """Return a hand's text, ending in the blank lines that separate hands in a file.

    The caller must first check that the format can express the hand, as `text_history` does.
    """
    return "\n".join(_Writer(record).lines()) + "\n\n\n"


def distinct_boards(record: Record) -> list[Cards]:
    """Return the boards, leaving out any that was still the same as the first when play ended."""
    first, *others = record.boards
    return [first, *(board for board in others if shared_size(board, first) < len(first))]


class _Writer:
    def __init__(self, record: Record) -> None:
        self._record, self._boards = record, distinct_boards(record)
        self._symbol = _currency_symbol(record)
        self._collects = [e for e in record.events if isinstance(e, Collect) and e.amount]
        self._shows = {
            e.seat: e for e in record.events if isinstance(e, Show) and e.visibility != "known"
        }
        self._left = {seat: seat.stack or 0 for seat in record.seats}
        self._bets = Counter[RecordedSeat]()  # on this street
        self._folded_on: dict[RecordedSeat, int] = {}

    def lines(self) -> Iterator[str]:
        record = self._record
        yield _header(record)
        yield _table_line(record)
        for seat in record.seats:
            yield f"Seat {seat.number}: {seat.name} ({self._chips(seat.stack or 0)} in chips)"
        yield from self._posts()
        yield "*** HOLE CARDS ***"
        yield from self._play()
        yield from self._ending()
        yield from self._summary()

    def _posts(self) -> Iterator[str]:
        posts = [e for e in self._record.events if isinstance(e, ForcedBet) and e.amount]
        live = [post for post in posts if post.kind not in _NOT_LIVE]
        missed = self._missed_small_blinds(posts)
        # The format has no line for other dead money, so it is written as an ante.
        antes = Counter[RecordedSeat]()
        for post in posts:
            if post not in live and missed.get(post.seat) is not post:
                antes[post.seat] += post.amount
        for seat, chips in antes.items():
            yield f"{seat.name}: posts the ante {self._chips(chips)}{self._pay(seat, chips)}"
        for post in live:
            self._bets[post.seat] += post.amount
            kind, chips = _POSTS[post.kind], post.amount
            if post.seat in missed:
                kind, chips = "small & big blinds", chips + missed[post.seat].amount
            all_in = self._pay(post.seat, chips)
            yield f"{post.seat.name}: posts {kind} {self._chips(chips)}{all_in}"

    def _missed_small_blinds(self, posts: list[ForcedBet]) -> dict[RecordedSeat, ForcedBet]:
        """Find the dead small blinds that returning players post together with a big blind."""
        stakes = self._record.stakes
        returning = {p.seat for p in posts if (p.kind, p.amount) == ("entry", stakes.big)}
        dead = [post for post in posts if (post.kind, post.amount) == ("dead", stakes.small)]
        return {post.seat: post for post in dead if post.seat in returning}

    def _play(self) -> Iterator[str]:
        first, *others = self._boards
        parts_after = min([shared_size(board, first) for board in others], default=BOARD_SIZE)
        street = 0
        for event in self._record.events:
            if isinstance(event, Show) and event.visibility == "known":
                yield f"Dealt to {event.seat.name} [{format_cards(event.cards)}]"
            elif isinstance(event, PlayerAction):
                yield f"{event.seat.name}: {self._move(event, street)}"
            elif isinstance(event, Refund):
                yield f"Uncalled bet ({self._chips(event.amount)}) returned to {event.seat.name}"
            elif isinstance(event, Deal):
                street = event.street
                self._bets.clear()
                if CARDS_DEALT[street] <= parts_after:
                    yield _street_line("", street, first)
        for run, board in zip(_RUNS, self._boards, strict=False):
            later = [n for n in range(FLOP, RIVER + 1) if CARDS_DEALT[n] > parts_after]
            yield from (_street_line(run, street, board) for street in later)

    def _move(self, act: PlayerAction, street: int) -> str:
        if act.move == "fold":
            self._folded_on[act.seat] = street
        if act.move in ("fold", "check"):
            return f"{act.move}s"
        price, all_in = max(self._bets.values(), default=0), self._pay(act.seat, act.amount)
        self._bets[act.seat] += act.amount
        if act.move != "raise":
            return f"{act.move}s {self._chips(act.amount)}{all_in}"
        total = self._bets[act.seat]
        return f"raises {self._chips(total - price)} to {self._chips(total)}{all_in}"

    def _ending(self) -> Iterator[str]:
        if self._is_a_showdown():
            yield from self._showdowns()
            return
        yield from self._payouts(0)
        for seat in self._record.seats:
            if seat in self._shows and self._shows[seat].cards:
                yield self._show(self._shows[seat], self._boards[0])
            elif seat not in self._folded_on:
                yield f"{seat.name}: doesn't show hand"

    def _showdowns(self) -> Iterator[str]:
        for n, (run, board) in enumerate(self._runs()):
            yield f"*** {run}SHOW DOWN ***"
            yield from (self._show(show, board) for show in self._shows.values())
            yield from self._payouts(n)
            shown = [held for show in self._shows.values() if (held := self._holding(show, board))]
            if self._record.game == "omaha-hi-lo" and shown and not any(h.low for h in shown):
                yield "No low hand qualified"

    def _show(self, show: Show, board: Cards) -> str:
        if not show.cards:
            return f"{show.seat.name}: mucks hand"
        hand = self._hand(show, board)
        return f"{show.seat.name}: shows [{format_cards(show.cards)}]{hand and f' ({hand})'}"

    def _payouts(self, run: int) -> Iterator[str]:
        # Side pots are paid first.
        for collect in sorted(self._collects_on(run), key=lambda each: -(each.pot or 0)):
            chips, pot = self._chips(collect.amount), self._pot_name(collect.pot or 0)
            yield f"{collect.seat.name} collected {chips} from {pot}"

    def _collects_on(self, run: int) -> list[Collect]:
        return [each for each in self._collects if (each.board or 0) % len(self._boards) == run]

    def _summary(self) -> Iterator[str]:
        stated = self._record.stated
        pots = [
            f" {self._pot_name(n).capitalize()} {self._chips(chips)}."
            for n, chips in enumerate(stated.pots if stated.pots[1:] else ())
        ]
        total, rake = self._chips(stated.total or 0), self._chips(stated.rake or 0)
        yield "*** SUMMARY ***"
        yield f"Total pot {total}{''.join(pots)} | Rake {rake}"
        if len(self._boards) > 1:
            yield "Hand was run twice"
        yield from (f"{run}Board [{format_cards(board)}]" for run, board in self._runs() if board)
        for seat in self._record.seats:
            yield f"Seat {seat.number}: {seat.name}{self._positions(seat)} {self._outcome(seat)}"

    def _positions(self, seat: RecordedSeat) -> str:
        posts = [e for e in self._record.events if isinstance(e, ForcedBet) and e.seat is seat]
        places = ["button"] if seat.number == self._record.button else []
        places += [_POSTS[post.kind] for post in posts if post.kind.endswith("_blind")]
        return "".join(f" ({place})" for place in places)

    def _outcome(self, seat: RecordedSeat) -> str:
        if street := self._folded_on.get(seat):
            return f"folded on the {STREETS[street].title()}"
        if seat in self._folded_on:
            return "folded before Flop" + ("" if self._has_bet(seat) else " (didn't bet)")
        show = self._shows.get(seat)
        if show and show.cards and self._is_a_showdown():
            results = (self._result(show, run) for run in range(len(self._boards)))
            return f"showed [{format_cards(show.cards)}] and {', and '.join(results)}"
        won = sum(collect.amount for collect in self._collects if collect.seat is seat)
        return "mucked" if self._is_a_showdown() and not won else f"collected ({self._chips(won)})"

    def _has_bet(self, seat: RecordedSeat) -> bool:
        bets = (
            e
            for e in self._record.events
            if isinstance(e, PlayerAction | ForcedBet) and e.seat is seat
        )
        return any(
            e.amount and (isinstance(e, PlayerAction) or e.kind not in _NOT_LIVE) for e in bets
        )

    def _result(self, show: Show, run: int) -> str:
        won = sum(each.amount for each in self._collects_on(run) if each.seat is show.seat)
        hand = self._hand(show, self._boards[run])
        return (f"won ({self._chips(won)})" if won else "lost") + (hand and f" with {hand}")

    def _hand(self, show: Show, board: Cards) -> str:
        held = self._holding(show, board)
        return _describe_hand(held, self._record.game) if held else ""

    def _holding(self, show: Show, board: Cards) -> BestHands | None:
        return (
            find_best_hands([show.cards], board, self._record.game)[0]
            if show.cards and board
            else None
        )

    def _runs(self) -> list[tuple[str, Cards]]:
        return list(zip(_RUNS if self._boards[1:] else [""], self._boards, strict=True))

    def _is_a_showdown(self) -> bool:
        return len(self._record.seats) - len(self._folded_on) > 1

    def _pot_name(self, pot: int) -> str:
        side_pots = len(self._record.stated.pots) - 1
        if not pot:
            return "main pot" if side_pots else "pot"
        return f"side pot-{pot}" if side_pots > 1 else "side pot"

    def _pay(self, seat: RecordedSeat, chips: int) -> str:
        """Take chips from a player's stack, and return " and is all-in" if that empties it."""
        self._left[seat] -= chips
        return "" if self._left[seat] else " and is all-in"

    def _chips(self, amount: int) -> str:
        return _format_amounts((amount,), self._record.unit, self._symbol)[0]


def _street_line(run: str, street: int, board: Cards) -> str:
    old, new = (
        board[: CARDS_DEALT[street - 1]],
        board[CARDS_DEALT[street - 1] : CARDS_DEALT[street]],
    )
    cards = " ".join(f"[{format_cards(part)}]" for part in (old, new) if part)
    return f"*** {run}{STREETS[street].upper()} *** {cards}"


def _header(record: Record) -> str:
    """Write a hand's first line. Other programs recognize the format by this line's exact shape."""
    stakes, tournament = record.stakes, record.tournament
    assert record.time
    assert stakes.betting
    cards = f"{record.hole_size} Card " if record.hole_size > HOLE_SIZES[0] else ""
    game = f"{cards}{_GAMES[record.game]} {_LIMITS[stakes.betting]}"
    # A fixed-limit title gives the small and big bets in place of the blinds.
    is_fixed = stakes.betting == "fixed_limit"
    sizes = (stakes.big, 2 * stakes.big) if is_fixed else (stakes.small, stakes.big)
    blinds = "/".join(_format_amounts(sizes, record.unit, _currency_symbol(record)))
    if tournament:
        event = f"Tournament #{tournament.number}, {_buy_in(tournament, record.currency)}"
        title = f"{event} {game} - Level {_roman(tournament.level)} ({blinds})"
    else:
        title = f" {game} ({blinds}{f' {record.currency}' if record.currency else ''})"
    # Tracking programs read the Eastern Time.
    time = datetime.fromisoformat(record.time)
    eastern = time.astimezone(ZoneInfo("America/New_York"))
    return f"PokerStars Hand #{record.number}: {title} - {_clock(time)} UTC [{_clock(eastern)} ET]"


def _table_line(record: Record) -> str:
    """Write a hand's second line. A tournament table's name starts with the tournament's number."""
    name = record.table or ""
    if record.tournament and (numbered := _NUMBERED_TABLE.fullmatch(name)):
        name = f"{record.tournament.number} {numbered[1]}"
    kind = "" if record.currency or record.tournament else "(Play Money) "
    return f"Table '{name}' {record.table_size}-max {kind}Seat #{record.button} is the button"


def _currency_symbol(record: Record) -> str:
    """Return the symbol that goes before a hand's amounts. Tournament chips have none."""
    return "" if record.tournament else CURRENCY_SYMBOLS.get(record.currency or "", "")


def _format_amounts(values: tuple[int, ...], unit: int, symbol: str) -> list[str]:
    """Format amounts that appear together. Cents are left out if every amount is whole.

    >>> _format_amounts((100, 200), 100, "$"), _format_amounts((50, 100), 100, "$")
    (['$1', '$2'], ['$0.50', '$1.00'])
    """
    # Without a currency symbol, only the decimals tell a parser that a chip can be split.
    if symbol and not any(value % unit for value in values):
        return [f"{symbol}{value // unit}" for value in values]
    return [symbol + format_plain_amount(value, unit) for value in values]


def _describe_hand(held: BestHands, game: Game) -> str:
    """Name a player's high hand and any low, such as `HI: a pair of Kings; LO: 8,4,3,2,A`."""
    top, _, _, second, bottom = (RANK[card] for card in held.high.cards)
    high = _HANDS[held.high.category].format(
        top=_RANKS[top], bottom=_RANKS[bottom], tops=_PLURALS[top], seconds=_PLURALS[second]
    )
    if (held.high.category, top) == ("straight_flush", ACE):
        high = "a Royal Flush"
    if game == "omaha":
        return high
    low = f"; LO: {held.low.description.replace('-', ',')}" if held.low else ""
    return f"HI: {high}{low}"


def _buy_in(tournament: Tournament, currency: str | None) -> str:
    prices = tournament.buy_in, tournament.fee
    if not any(prices):
        return "Freeroll "
    if not currency:
        return "+".join(format_plain_amount(price, CENTS).removesuffix(".00") for price in prices)
    return f"{'+'.join(_format_amounts(prices, CENTS, CURRENCY_SYMBOLS[currency]))} {currency}"


def _roman(number: int) -> str:
    """Write a number below 1,000 in Roman numerals.

    >>> _roman(4), _roman(26), _roman(949)
    ('IV', 'XXVI', 'CMXLIX')
    """
    places = zip(f"{number:03}", _ROMAN_PLACES, strict=True)
    return "".join(_ROMAN_DIGITS[int(digit)].translate(letters) for digit, letters in places)


def _clock(time: datetime) -> str:
    return f"{time:%Y/%m/%d} {time.hour}:{time:%M:%S}"
