"""From a record to one hand's text. Its amounts must be the chips that each event adds."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from service.histories.record import (
    Act,
    Collect,
    Deal,
    ForcedBet,
    Record,
    RecordedSeat,
    Return,
    Show,
)
from service.poker.betting.streets import CARDS_DEALT, FLOP, RIVER, STREETS
from service.poker.cards import BOARD_SIZE, HOLE_SIZES, Cards, spell
from service.poker.checks import shared_size
from service.poker.hands.holding import holdings
from service.poker.text import in_digits

SIGNS = {"USD": "$", "CAD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}

_GAMES = {"omaha": "Omaha", "omaha-hi-lo": "Omaha Hi/Lo"}
_LIMITS = {"fixed_limit": "Limit", "pot_limit": "Pot Limit", "no_limit": "No Limit"}
_POSTS = {
    "ante": "the ante",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "entry": "big blind",
    "straddle": "straddle",
}
_RUNS = ("FIRST ", "SECOND ")
_CLOCK = "%Y/%m/%d %H:%M:%S"


def write(record: Record) -> str:
    """Write a hand that the layout can state. It ends in blank lines, as hands in a file do."""
    return "\n".join(_Writer(record).lines()) + "\n\n\n"


def boards_of(record: Record) -> list[Cards]:
    """The boards, as one if they did not part before the hand ended."""
    first, *others = record.boards
    return [first, *(board for board in others if shared_size(board, first) < len(first))]


class _Writer:
    def __init__(self, record: Record) -> None:
        self._record, self._boards = record, boards_of(record)
        self._sign = "" if record.tournament else SIGNS.get(record.currency or "", "")
        self._collects = [e for e in record.events if isinstance(e, Collect) and e.amount]
        self._shows = {
            e.seat: e for e in record.events if isinstance(e, Show) and e.sight != "known"
        }
        self._left = {seat: seat.stack or 0 for seat in record.seats}
        self._bets = Counter[RecordedSeat]()  # on this street
        self._folded_on: dict[RecordedSeat, int] = {}

    def lines(self) -> Iterator[str]:
        record = self._record
        yield self._header()
        kind = "" if record.currency or record.tournament else "(Play Money) "
        table = f"Table '{record.table}' {record.table_size}-max"
        yield f"{table} {kind}Seat #{record.button} is the button"
        for seat in record.seats:
            yield f"Seat {seat.number}: {seat.name} ({self._chips(seat.stack or 0)} in chips)"
        yield from self._posts()
        yield "*** HOLE CARDS ***"
        yield from self._play()
        yield from self._ending()
        yield from self._summary()

    def _header(self) -> str:
        record, stakes = self._record, self._record.stakes
        assert record.time
        assert stakes.betting
        tournament = f"Tournament #{record.tournament}, " if record.tournament else ""
        cards = f"{record.hole_size} Card " if record.hole_size > HOLE_SIZES[0] else ""
        # A fixed-limit title has the two sizes of bet.
        is_fixed = stakes.betting == "fixed_limit"
        sizes = (stakes.big, 2 * stakes.big) if is_fixed else (stakes.small, stakes.big)
        code = f" {record.currency}" if self._sign else ""
        # Trackers go by Eastern Time.
        time = datetime.fromisoformat(record.time)
        eastern = time.astimezone(ZoneInfo("America/New_York"))
        return (
            f"PokerStars Hand #{record.number}: {{{record.site}}}  {tournament}{cards}"
            f"{_GAMES[record.game]} {_LIMITS[stakes.betting]} "
            f"({'/'.join(map(self._chips, sizes))}{code}) - "
            f"{time:{_CLOCK}} UTC [{eastern:{_CLOCK}} ET]"
        )

    def _posts(self) -> Iterator[str]:
        posts = [e for e in self._record.events if isinstance(e, ForcedBet) and e.amount]
        live = [post for post in posts if post.kind not in ("ante", "dead")]
        missed = self._missed_small_blinds(posts)
        # Any other dead money is written as an ante, which is how the layout has a big-blind ante.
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
        """The dead small blinds of returning players, who post them with a whole big blind."""
        stakes = self._record.stakes
        returning = {p.seat for p in posts if (p.kind, p.amount) == ("entry", stakes.big)}
        dead = [post for post in posts if (post.kind, post.amount) == ("dead", stakes.small)]
        return {post.seat: post for post in dead if post.seat in returning}

    def _play(self) -> Iterator[str]:
        first, *others = self._boards
        parts_after = min([shared_size(board, first) for board in others], default=BOARD_SIZE)
        street = 0
        for event in self._record.events:
            if isinstance(event, Show) and event.sight == "known":
                yield f"Dealt to {event.seat.name} [{spell(event.cards)}]"
            elif isinstance(event, Act):
                yield f"{event.seat.name}: {self._move(event, street)}"
            elif isinstance(event, Return):
                yield f"Uncalled bet ({self._chips(event.amount)}) returned to {event.seat.name}"
            elif isinstance(event, Deal):
                street = event.street
                self._bets.clear()
                if CARDS_DEALT[street] <= parts_after:
                    yield _street_line("", street, first)
        for run, board in zip(_RUNS, self._boards, strict=False):
            later = [n for n in range(FLOP, RIVER + 1) if CARDS_DEALT[n] > parts_after]
            yield from (_street_line(run, street, board) for street in later)

    def _move(self, act: Act, street: int) -> str:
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
        for n, (run, board) in enumerate(self._runs()):
            if self._is_a_showdown():
                yield f"*** {run}SHOW DOWN ***"
            for seat, show in self._shows.items():
                hand = self._hand(show.cards, board)
                shown = f"shows [{spell(show.cards)}]{hand and f' ({hand})'}"
                yield f"{seat.name}: {shown if show.cards else 'mucks hand'}"
            # Side pots are paid first.
            for collect in sorted(self._collects, key=lambda each: -(each.pot or 0)):
                if (collect.board or 0) % len(self._boards) == n:
                    chips, pot = self._chips(collect.amount), self._pot_name(collect.pot or 0)
                    yield f"{collect.seat.name} collected {chips} from {pot}"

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
        yield from (f"{run}Board [{spell(board)}]" for run, board in self._runs() if board)
        for seat in self._record.seats:
            yield f"Seat {seat.number}: {seat.name}{self._places(seat)} {self._fate(seat)}"

    def _places(self, seat: RecordedSeat) -> str:
        posts = [e for e in self._record.events if isinstance(e, ForcedBet) and e.seat is seat]
        places = ["button"] if seat.number == self._record.button else []
        places += [_POSTS[post.kind] for post in posts if post.kind.endswith("_blind")]
        return "".join(f" ({place})" for place in places)

    def _fate(self, seat: RecordedSeat) -> str:
        if (street := self._folded_on.get(seat)) is not None:
            return f"folded on the {STREETS[street].title()}" if street else "folded before Flop"
        won = sum(collect.amount for collect in self._collects if collect.seat is seat)
        show = self._shows.get(seat)
        if not (show and show.cards):
            return f"collected ({self._chips(won)})" if won or not show else "mucked"
        hand = self._hand(show.cards, self._boards[0])
        result = f"won ({self._chips(won)})" if won else "lost"
        return f"showed [{spell(show.cards)}] and {result}{hand and f' with {hand}'}"

    def _hand(self, hole: Cards, board: Cards) -> str:
        if not (hole and board):
            return ""
        [held] = holdings([hole], board, self._record.game)
        high = held.high.description.lower()
        low = f"; LO: {held.low.description.replace('-', ',')}" if held.low else ""
        return high if self._record.game == "omaha" else f"HI: {high}{low}"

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
        """Take chips from a stack, and give the words for its being empty."""
        self._left[seat] -= chips
        return "" if self._left[seat] else " and is all-in"

    def _chips(self, amount: int) -> str:
        return self._sign + in_digits(amount, self._record.unit)


def _street_line(run: str, street: int, board: Cards) -> str:
    old, new = (
        board[: CARDS_DEALT[street - 1]],
        board[CARDS_DEALT[street - 1] : CARDS_DEALT[street]],
    )
    cards = " ".join(f"[{spell(part)}]" for part in (old, new) if part)
    return f"*** {run}{STREETS[street].upper()} *** {cards}"
