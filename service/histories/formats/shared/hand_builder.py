"""Build the record of a plain-text hand, one line at a time."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from unicodedata import normalize

from service.histories.formats.shared.patterns import Handler, expand_pattern
from service.histories.formats.shared.values import extend_board, read_cards, seat_player
from service.histories.hand_text import HandText, NoVerdictError
from service.histories.money import CENTS, AmountParser, BadValueError, currency_prefix
from service.histories.record import (
    AmountBasis,
    CardVisibility,
    Collect,
    Deal,
    ForcedBet,
    ForcedBetKind,
    HouseMoney,
    PlayerAction,
    Record,
    RecordedMove,
    RecordedSeat,
    Refund,
    Show,
    SidePayment,
)
from service.poker.betting.streets import CARDS_DEALT, STREETS
from service.poker.cards import STREET_SIZES, Cards, format_cards
from service.poker.text import format_amount

_BRACKETED = re.compile(expand_pattern("{C}"))
_SIDE_POT = re.compile(r"side pot\D{0,2}(\d\d?)?", re.IGNORECASE)
_REVEALED = re.compile(expand_pattern(r"(?: \([a-z ]+\))* (showed|mucked) {C}"), re.IGNORECASE)
# An amount such as 6.02k is rounded, so it is not captured.
_WON = re.compile(expand_pattern(r" (?:won|collected) \(?(?>{X})(?![km])"), re.IGNORECASE)
_ORDINALS = {"first": 0, "second": 1, "third": 2}


class HandBuilder:
    """A builder holds the state of a hand while a `TextParser` reads its lines.

    Most methods are handlers for a site's table of patterns. They take the groups that a pattern
    captured, as text, and add to `record`.
    """

    def __init__(
        self,
        hand_text: HandText,
        record: Record,
        amount_parser: AmountParser,
        cards: Callable[[str], Cards],
    ) -> None:
        self.hand_text, self.record, self.amount_parser = hand_text, record, amount_parser
        self.amount = amount_parser.read
        self.cards = cards
        self.add = record.events.append
        self.line = hand_text.line
        self.is_tournament = self.in_summary = self.has_stated_rake = False
        # Keyed by each name that the lines use for a player.
        self.seats: dict[str, RecordedSeat] = {}
        # Maps a name's other Unicode normal form to the form in its seat line.
        self.respellings: dict[str, str] = {}
        self.names: list[str] = []  # longest first, since one name may be a prefix of another
        self.summary_payouts: list[Collect] = []  # what the summary says that players won
        self.summary_seats: set[RecordedSeat] = set()
        self.mentioned_boards: list[
            tuple[int, Cards]
        ] = []  # every mention of a board, with the board's index
        # Each street dealt so far, with its board's index.
        self._dealt: set[tuple[str, int]] = set()

    def has(self, kind: type) -> bool:
        """Return whether the record has an event of the given class."""
        return kind in map(type, self.record.events)

    def is_summary_complete(self) -> bool:
        """Return whether the summary has listed every player who did not fold."""
        acts = [event for event in self.record.events if isinstance(event, PlayerAction)]
        folded = {act.seat for act in acts if act.move == "fold"}
        playing = {
            event.seat
            for event in self.record.events
            if isinstance(event, PlayerAction | ForcedBet)
        }
        return playing - folded <= self.summary_seats

    def player(self, name: str) -> RecordedSeat:
        if name not in self.seats:
            raise BadValueError("No such player is seated.")
        return self.seats[name]

    def seat(
        self, number: str, name: str, stack: str | None, out: str | None = None, alias: str = ""
    ) -> None:
        """Seat a player. `alias` is the name as later lines write it, if that is different."""
        if (alias or name) in self.seats:
            raise BadValueError("Two players have that name.")
        if self.record.events and self.has(PlayerAction):
            raise BadValueError("A player is seated after the play has begun.")
        chips = self.amount(stack) if stack else None
        seat = seat_player(self.record, name, int(number), chips)
        seat.is_out = bool(out)
        self.add_alias(seat, alias or name)
        if not name.isascii():
            others = {normalize("NFC", name), normalize("NFD", name)} - {name}
            self.respellings |= dict.fromkeys(others, name)

    def respell(self, text: str) -> str:
        """Rewrite each name in a line with the Unicode normal form that its seat line has."""
        for other, name in self.respellings.items():
            text = text.replace(other, name)
        return text

    def add_alias(self, seat: RecordedSeat, name: str) -> None:
        """Recognize a seated player by one more name."""
        self.seats.setdefault(name, seat)
        self.names = sorted(self.seats, key=len, reverse=True)

    def table(self, name: str | None, button: str | None = None) -> None:
        self.record.table = name or self.record.table
        if button:
            self.record.button = int(button)

    def button(self, number: str) -> None:
        self.record.button = int(number)

    def sit_out(self, seat: RecordedSeat) -> None:
        seat.is_out = True

    def house_money(self, amount: str) -> None:
        self.add(HouseMoney(self.line, self.amount(amount)))

    def side_payment(self, seat: RecordedSeat, amount: str, *, is_paid_out: bool = False) -> None:
        chips = self.amount(amount)
        self.add(SidePayment(self.line, -chips if is_paid_out else chips, seat))

    def dealt(self, name: str, cards: str | None) -> None:
        """Record a player's hole cards. A single card is a draw for the button, and is ignored."""
        if cards and name in self.seats and len(hole := self.cards(cards)) > 1:
            self.add(Show(self.line, self.seats[name], hole, "known"))

    def fold(self, seat: RecordedSeat, cards: str | None = None) -> None:
        self.add(PlayerAction(self.line, 0, seat, "fold"))
        if cards:
            self.add(Show(self.line, seat, self.cards(cards), "part"))

    def deal(self, street: str, board: str | None = None) -> None:
        """Start a street, without recording its cards."""
        if (street.lower(), board_index(board)) in self._dealt:
            raise BadValueError("The same street is dealt twice.")
        self._dealt.add((street.lower(), board_index(board)))
        self.add(Deal(self.line, STREETS.index(street.lower())))

    def street(self, street: str, text: str, board: str | None = None) -> None:
        """Start a street and record its cards. `text` has the whole board or only the new cards."""
        self.deal(street, board)
        self.add_street_cards(street, text, board)

    def add_street_cards(self, street: str, text: str, board: str | None = None) -> None:
        cards = self.cards(" ".join(_BRACKETED.findall(text)))
        extend_board(self.record.boards, board_index(board), cards, _size_on(street))
        self.note_street(street, text, board)

    def note_street(self, street: str, text: str, board: str | None = None) -> None:
        """Remember a street line's board for the consistency check, if the board is complete."""
        self.note_board(board, " ".join(_BRACKETED.findall(text)), [_size_on(street)])

    def note_board(self, board: str | None, text: str, sizes: Sequence[int] = STREET_SIZES) -> None:
        """Remember a mention of a board, only to check that it agrees with the recorded board."""
        with suppress(BadValueError):
            if len(cards := self.cards(text)) in sizes:
                self.mentioned_boards.append((board_index(board), cards))

    def board(self, cards: str) -> None:
        """Add a board. A later one may leave out the cards that it shares with the first."""
        extend_board(self.record.boards, len(self.record.boards), self.cards(cards))

    def refund(self, amount: str, name: str) -> None:
        self.add(Refund(self.line, self.amount(amount), self.player(name)))

    def collect(self, seat: RecordedSeat, amount: str, pot: str | None = None) -> None:
        """Record a payout. `pot` is the site's name for the pot, such as "side pot 2"."""
        index = None
        if pot:
            side = _SIDE_POT.search(pot)
            index = int(side[1] or 1) if side else 0
        self.add(Collect(self.line, self.amount(amount), seat, index))

    def read_seat_summary(self, number: str, text: str) -> None:
        """Read a seat's line in a summary: `NAME (button) showed [cards] and won (X)`."""
        seats = (seat for seat in self.record.seats if seat.number == int(number))
        if not (seat := next(seats, None)) or not text.startswith(seat.name):
            return
        rest = text[len(seat.name) :]
        if cards := _REVEALED.match(rest):
            # Converters write "mucked" for players who folded, so the word only makes the cards
            # known.
            visibility: CardVisibility = "shown" if cards[1].lower() == "showed" else "known"
            self.add(Show(self.line, seat, self.cards(cards[2]), visibility))
        amounts = _WON.findall(rest)
        if not amounts and (" lost" in rest or " mucked" in rest):
            amounts = ["0"]
        for amount in amounts:
            self.summary_seats.add(seat)
            self.summary_payouts.append(Collect(self.line, self.amount(amount), seat))

    def start_summary(self) -> None:
        self.in_summary = True

    def cancel(self) -> None:
        raise NoVerdictError("cancelled", "The hand was cancelled.")

    def set_totals(self, total: str | None, *fees: str | None, is_after_rake: bool = False) -> None:
        """Record the stated pot and its fees. The pot includes the fees unless `is_after_rake`."""
        stated, self.has_stated_rake = self.record.stated, True
        stated.rake = sum([self.amount(fee) for fee in fees if fee])
        if total:
            stated.total = self.amount(total) + (stated.rake if is_after_rake else 0)

    def set_totals_after_rake(self, total: str | None, *fees: str | None) -> None:
        self.set_totals(total, *fees, is_after_rake=True)

    def ignore(self, *_: object) -> None:
        """Do nothing. This is the handler for a line that is recognized but not needed."""


def posts(kind: ForcedBetKind, basis: AmountBasis = "added") -> Handler:
    """Return a handler that records a forced bet of the given kind."""

    def handler(builder: HandBuilder, seat: RecordedSeat, amount: str) -> None:
        builder.add(ForcedBet(builder.line, builder.amount(amount), seat, kind, basis))

    return handler


def acts(move: RecordedMove, basis: AmountBasis = "added") -> Handler:
    """Return a handler that records the given move, with an amount if the pattern captures one."""

    def handler(builder: HandBuilder, seat: RecordedSeat, amount: str | None = None) -> None:
        builder.add(
            PlayerAction(builder.line, builder.amount(amount) if amount else 0, seat, move, basis)
        )

    return handler


def shows(visibility: CardVisibility) -> Handler:
    """Return a handler that records a player's cards with the given visibility."""

    def handler(builder: HandBuilder, seat: RecordedSeat, cards: str | None = None) -> None:
        builder.add(Show(builder.line, seat, builder.cards(cards) if cards else (), visibility))

    return handler


def _size_on(street: str) -> int:
    return CARDS_DEALT[STREETS.index(street.lower())]


def board_index(name: str | None) -> int:
    """Turn a board's name, such as `SECOND` or `2`, into its index."""
    if name is None:
        return 0
    return max(0, int(name) - 1) if name.isdecimal() else _ORDINALS[name.lower()]


def parse_english_cards(text: str) -> Cards:
    """Parse cards that have English ranks and suits, such as `As Td`."""
    return read_cards(text.strip())


def find_board_conflict(builder: HandBuilder) -> str | None:
    """Return a message if a street's line or the summary contradicts the recorded board."""
    boards = builder.record.boards
    for index, mentioned in builder.mentioned_boards:
        board = boards[index][: len(mentioned)] if index < len(boards) else ()
        if len(board) == len(mentioned) and sorted(board) != sorted(mentioned):
            return (
                "The record has two different boards: "
                f"{format_cards(mentioned)}, and {format_cards(board)}."
            )
    return None


def find_payout_conflict(builder: HandBuilder) -> str | None:
    """Return a message if the summary and the payout lines disagree on a player's winnings."""
    in_play = _by_seat(event for event in builder.record.events if isinstance(event, Collect))
    for seat, won in _by_seat(builder.summary_payouts).items():
        if won > in_play[seat] or (won < in_play[seat] and not _may_be_cut_off(builder, seat)):
            collected, summary_payouts = (
                _format_amount(builder, in_play[seat]),
                _format_amount(builder, won),
            )
            return f"{seat.label} collects {collected}, but the summary says {summary_payouts}."
    return None


def _format_amount(builder: HandBuilder, hundredths: int) -> str:
    """Format an amount during parsing, when the record does not have its unit yet."""
    if builder.amount_parser.is_money and not builder.is_tournament:
        return format_amount(
            hundredths,
            CENTS,
            currency_prefix(builder.record.currency or builder.amount_parser.currency),
        )
    return format_amount(hundredths, CENTS).removesuffix(".00")


def _may_be_cut_off(builder: HandBuilder, seat: RecordedSeat) -> bool:
    """Return whether the file may have been cut off within the summary of this seat."""
    last, hand_text = builder.summary_payouts[-1], builder.hand_text
    number, text = hand_text.lines[-1]
    stops_in_its_line = number == last.line and not text.endswith("\n")
    may_lack_a_half = hand_text.is_last and builder.record.quirks.summary_splits_high_and_low
    return seat is last.seat and (stops_in_its_line or may_lack_a_half)


def _by_seat(collects: Iterable[Collect]) -> Counter[RecordedSeat]:
    totals = Counter[RecordedSeat]()
    for collect in collects:
        totals[collect.seat] += collect.amount
    return totals
