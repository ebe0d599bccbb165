"""The reader of one hand of prose. Its methods are what the forms of the lines do."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from unicodedata import normalize

from service.histories.formats.shared.forms import Effect, expand
from service.histories.formats.shared.values import lay_board, read_cards, seat_player
from service.histories.money import BadValueError, Purse
from service.histories.passage import NoVerdictError, Passage
from service.histories.record import (
    Act,
    Added,
    Basis,
    Collect,
    Deal,
    ForcedBet,
    ForcedBetKind,
    Record,
    RecordedMove,
    RecordedSeat,
    Return,
    Show,
    SidePayment,
    Sight,
)
from service.poker.betting.streets import CARDS_DEALT, STREETS
from service.poker.cards import STREET_SIZES, Cards

_BRACKETED = re.compile(expand("{C}"))
_SIDE_POT = re.compile(r"side pot\D{0,2}(\d\d?)?", re.IGNORECASE)
_REVEALED = re.compile(expand(r"(?: \([a-z ]+\))* (showed|mucked) {C}"), re.IGNORECASE)
_WON = re.compile(
    expand(r" (?:won|collected) \(?(?>{X})(?![km])"), re.IGNORECASE
)  # 6.02k is rounded
_ORDINALS = {"first": 0, "second": 1, "third": 2}


class HandReader:
    def __init__(
        self, passage: Passage, record: Record, purse: Purse, cards: Callable[[str], Cards]
    ) -> None:
        self.passage, self.record, self.purse = passage, record, purse
        self.amount = purse.read
        self.cards = cards
        self.add = record.events.append
        self.line = passage.line
        self.is_tournament = self.in_summary = self.has_stated_rake = False
        self.seats: dict[str, RecordedSeat] = {}  # by name, as lines write it
        self.respellings: dict[str, str] = {}  # a name, by the other way to encode its accents
        self.names: list[str] = []  # longest first, since one may start another
        self.summed_up: list[Collect] = []  # what the summary says that players won
        self.summed_up_seats: set[RecordedSeat] = set()
        self.boards_told: list[tuple[int, Cards]] = []  # each board so far, whenever it is written
        self._dealt: set[tuple[str, int]] = set()  # each street, with its board

    def has(self, kind: type) -> bool:
        return kind in map(type, self.record.events)

    def has_summed_up_all(self) -> bool:
        """Whether the summary has reached everyone who did not fold."""
        acts = [event for event in self.record.events if isinstance(event, Act)]
        folded = {act.seat for act in acts if act.move == "fold"}
        playing = {event.seat for event in self.record.events if isinstance(event, Act | ForcedBet)}
        return playing - folded <= self.summed_up_seats

    def player(self, name: str) -> RecordedSeat:
        if name not in self.seats:
            raise BadValueError("No such player is seated.")
        return self.seats[name]

    def seat(
        self, number: str, name: str, stack: str | None, out: str | None = None, spoken: str = ""
    ) -> None:
        """Seat a player. `spoken` is the name as later lines have it, if that differs."""
        if (spoken or name) in self.seats:
            raise BadValueError("Two players have that name.")
        if self.record.events and self.has(Act):
            raise BadValueError("A player is seated after the play has begun.")
        chips = self.amount(stack) if stack else None
        seat = seat_player(self.record, name, int(number), chips)
        seat.is_out = bool(out)
        self.also_call(seat, spoken or name)
        if not name.isascii():
            others = {normalize("NFC", name), normalize("NFD", name)} - {name}
            self.respellings |= dict.fromkeys(others, name)

    def respell(self, text: str) -> str:
        """Write each name in a line as its seat line does, however its accents are encoded."""
        for other, name in self.respellings.items():
            text = text.replace(other, name)
        return text

    def also_call(self, seat: RecordedSeat, name: str) -> None:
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
        self.add(Added(self.line, self.amount(amount)))

    def side_payment(self, seat: RecordedSeat, amount: str, *, is_paid_out: bool = False) -> None:
        chips = self.amount(amount)
        self.add(SidePayment(self.line, -chips if is_paid_out else chips, seat))

    def dealt(self, name: str, cards: str | None) -> None:
        """Note a player's hole cards. One card alone is dealt for the button, and is no hole."""
        if cards and name in self.seats and len(hole := self.cards(cards)) > 1:
            self.add(Show(self.line, self.seats[name], hole, "known"))

    def fold(self, seat: RecordedSeat, cards: str | None = None) -> None:
        self.add(Act(self.line, 0, seat, "fold"))
        if cards:
            self.add(Show(self.line, seat, self.cards(cards), "part"))

    def deal(self, street: str, board: str | None = None) -> None:
        if (street.lower(), board_index(board)) in self._dealt:
            raise BadValueError("The street comes twice, in a layout that is not understood.")
        self._dealt.add((street.lower(), board_index(board)))
        self.add(Deal(self.line, STREETS.index(street.lower())))

    def street(self, street: str, text: str, board: str | None = None) -> None:
        """Deal a street. `text` has the board so far, or only its new cards, in brackets."""
        self.deal(street, board)
        self.lay(street, text, board)

    def lay(self, street: str, text: str, board: str | None = None) -> None:
        cards = self.cards(" ".join(_BRACKETED.findall(text)))
        lay_board(self.record.boards, board_index(board), cards, _size_on(street))
        self.tell_street(street, text, board)

    def tell_street(self, street: str, text: str, board: str | None = None) -> None:
        """Note a street's line, if it has the whole board so far. Some sites garble theirs."""
        self.tell_board(board, " ".join(_BRACKETED.findall(text)), [_size_on(street)])

    def tell_board(self, board: str | None, text: str, sizes: Sequence[int] = STREET_SIZES) -> None:
        """Note a board, only to see that it is the one which the record has elsewhere."""
        with suppress(BadValueError):
            if len(cards := self.cards(text)) in sizes:
                self.boards_told.append((board_index(board), cards))

    def board(self, cards: str) -> None:
        """Add a board. A later one may leave out the cards that it shares with the first."""
        lay_board(self.record.boards, len(self.record.boards), self.cards(cards))

    def refund(self, amount: str, name: str) -> None:
        self.add(Return(self.line, self.amount(amount), self.player(name)))

    def collect(self, seat: RecordedSeat, amount: str, pot: str | None = None) -> None:
        index = None
        if pot:
            side = _SIDE_POT.search(pot)
            index = int(side[1] or 1) if side else 0
        self.add(Collect(self.line, self.amount(amount), seat, index))

    def sum_up(self, number: str, text: str) -> None:
        """Read a seat's line in a summary: `NAME (button) showed [cards] and won (X)`."""
        seats = (seat for seat in self.record.seats if seat.number == int(number))
        if not (seat := next(seats, None)) or not text.startswith(seat.name):
            return
        rest = text[len(seat.name) :]
        if cards := _REVEALED.match(rest):
            # Converters write "mucked" of players who folded, so that is no more than a sight.
            sight: Sight = "shown" if cards[1].lower() == "showed" else "known"
            self.add(Show(self.line, seat, self.cards(cards[2]), sight))
        amounts = _WON.findall(rest)
        if not amounts and (" lost" in rest or " mucked" in rest):
            amounts = ["0"]
        for amount in amounts:
            self.summed_up_seats.add(seat)
            self.summed_up.append(Collect(self.line, self.amount(amount), seat))

    def start_summary(self) -> None:
        self.in_summary = True

    def cancel(self) -> None:
        raise NoVerdictError("cancelled", "The hand was cancelled.")

    def state(self, total: str | None, *fees: str | None, is_after_rake: bool = False) -> None:
        stated, self.has_stated_rake = self.record.stated, True
        stated.rake = sum([self.amount(fee) for fee in fees if fee])
        if total:
            stated.total = self.amount(total) + (stated.rake if is_after_rake else 0)

    def state_after_rake(self, total: str | None, *fees: str | None) -> None:
        self.state(total, *fees, is_after_rake=True)

    def ignore(self, *_: object) -> None:
        """Do nothing, for a form that moves no chips."""


def posts(kind: ForcedBetKind, basis: Basis = "added") -> Effect:
    def effect(reader: HandReader, seat: RecordedSeat, amount: str) -> None:
        reader.add(ForcedBet(reader.line, reader.amount(amount), seat, kind, basis))

    return effect


def acts(move: RecordedMove, basis: Basis = "added") -> Effect:
    def effect(reader: HandReader, seat: RecordedSeat, amount: str | None = None) -> None:
        reader.add(Act(reader.line, reader.amount(amount) if amount else 0, seat, move, basis))

    return effect


def shows(sight: Sight) -> Effect:
    def effect(reader: HandReader, seat: RecordedSeat, cards: str | None = None) -> None:
        reader.add(Show(reader.line, seat, reader.cards(cards) if cards else (), sight))

    return effect


def _size_on(street: str) -> int:
    return CARDS_DEALT[STREETS.index(street.lower())]


def board_index(name: str | None) -> int:
    """Turn a board's name, such as `SECOND` or `2`, into its index."""
    if name is None:
        return 0
    return max(0, int(name) - 1) if name.isdecimal() else _ORDINALS[name.lower()]


def english_cards(text: str) -> Cards:
    return read_cards(text.strip())
