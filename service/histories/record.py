"""What every reader gives: a hand as its history tells it, with nothing added up or judged."""

from dataclasses import dataclass, field
from math import gcd
from typing import Literal, NamedTuple, TypeAlias

from service.histories.money import CENTS, currency_prefix, has_cents
from service.poker.betting.round import Betting
from service.poker.cards import Cards
from service.poker.settlement.showdown import DEFAULT_RULES, Rules
from service.poker.table import Game
from service.poker.text import format_amount

ForcedBetKind: TypeAlias = Literal[
    "ante",
    "small_blind",
    "big_blind",
    "straddle",
    "entry",  # a live blind out of position
    "dead",
    "both_blinds",  # one big blind is live, and the rest dead
]
RecordedMove: TypeAlias = Literal[
    "fold",
    "check",
    "call",
    "bet",
    "raise",
    "all_in",
    "cap",  # chips up to the table's cap
    "disconnect",  # the player stays in for what they have bet, as if all-in
]
# What an amount is: the chips added, the player's total for the street, or what was owed.
# That is paid as far as the stack goes, and for a call it is left to be worked out.
AmountBasis: TypeAlias = Literal["added", "total", "owed"]
PlayedFor: TypeAlias = Literal["money", "chips", "tournament"]
CardVisibility: TypeAlias = Literal[
    "known",  # from anything but a show
    "shown",
    "part",  # shown, and perhaps not all there is
    "tabled",  # shown, with the cards given elsewhere
    "mucked",
]


@dataclass(slots=True, eq=False)
class RecordedSeat:
    name: str
    number: int
    stack: int | None = None
    final_stack: int | None = None  # where that is how the result is given
    is_out: bool = False  # marked as not dealt in
    latest_name: str | None = None  # of a player who goes by another later in the file
    post_due: int | None = None  # the size of a straddle or kill that left the player all-in

    @property
    def label(self) -> str:
        return self.name or f"Seat {self.number}"


@dataclass(slots=True)
class ChipEvent:
    """An event with an amount."""

    line: int
    amount: int


@dataclass(slots=True)
class HouseMoney(ChipEvent):
    """House money."""


@dataclass(slots=True)
class ForcedBet(ChipEvent):
    seat: RecordedSeat
    kind: ForcedBetKind
    basis: AmountBasis = "added"


@dataclass(slots=True)
class PlayerAction(ChipEvent):
    seat: RecordedSeat
    move: RecordedMove
    basis: AmountBasis = "added"


@dataclass(slots=True)
class Refund(ChipEvent):
    """An uncalled bet."""

    seat: RecordedSeat


@dataclass(slots=True)
class Collect(ChipEvent):
    seat: RecordedSeat
    pot: int | None = None  # from 0 for the main pot, if it is said
    board: int | None = None  # from 0, if it is said


@dataclass(slots=True)
class CashOut(ChipEvent):
    """A side deal: what a player gets besides what they collect. Below 0, they pay it."""

    seat: RecordedSeat
    forgone: int | None = 0  # what their hand won and they did not collect; None if not said


@dataclass(slots=True)
class SidePayment(ChipEvent):
    """Insurance or a bounty, which is no part of the pot. Below 0, the player pays it."""

    seat: RecordedSeat


@dataclass(slots=True)
class Deal:
    line: int
    street: int  # an index of `STREETS`. It comes again for each further board.


@dataclass(slots=True)
class Show:
    line: int
    seat: RecordedSeat
    cards: Cards
    visibility: CardVisibility


Event: TypeAlias = (
    HouseMoney | ForcedBet | PlayerAction | Refund | Collect | CashOut | SidePayment | Deal | Show
)


@dataclass(slots=True)
class StatedStakes:
    betting: Betting | None = None
    after_flop: Betting | None = None  # if it is another
    small: int = 0
    big: int = 0
    may_be_bets: bool = False  # those two: a fixed-limit header may give the sizes of bet
    min_bet: int = 0  # if it is given apart from the blinds
    cap: int = 0
    chip: int = 0  # the smallest, if it is stated


@dataclass(slots=True)
class StatedTotals:
    """The record's own sums."""

    total: int | None = None  # the pot before rake
    rake: int | None = 0  # every fee; None if the record has no place for it
    pots: list[int] = field(default_factory=list)  # each after rake, main pot first
    pot_rakes: list[int] = field(default_factory=list)  # if it is to be written with them
    tax: int = 0  # the part of the rake that is called so
    hidden_fee: int = 0  # the most that this table is known to take without a word


class Tournament(NamedTuple):
    """What a history that we write says of the tournament that its hand is in."""

    number: str
    name: str = ""
    buy_in: int = 0  # in hundredths of the record's currency, like the fee
    fee: int = 0
    starting_stack: int = 0
    level: int = 1


class SiteQuirks(NamedTuple):
    """What a format's writers leave unsaid."""

    refund_is_in_winnings: bool | None = None  # where no line returns it; None if either may be
    marks_who_is_out: bool = True  # otherwise, whoever does nothing was not dealt in
    seats_are_in_order: bool = False  # clockwise as listed, whatever their numbers
    streets_are_marked: bool = True
    raise_is_ambiguous: bool = False  # it may be the chips added, or the total
    call_is_ambiguous: bool = False  # likewise
    names_are_positions: bool = False
    names_have_ids: bool = False  # `name @ id`, where the id is the player
    summary_splits_high_and_low: bool = (
        False  # a summary has a seat's high and low on separate lines
    )
    omits_a_lone_side_pot: bool = False  # one that only one player was left in
    takes_fees_unevenly: bool = False  # from tied winners, and no tax without a showdown
    may_pay_before_the_rake: bool = False  # as some rooms do, and we have no sample of this one


class UnparsedLine(NamedTuple):
    """A line that is not understood. It matters only if its hand makes no sense without it."""

    number: int
    text: str
    seat: RecordedSeat | None  # whose it is


@dataclass(slots=True)
class Record:
    """One hand. Its amounts are whole numbers, of which `unit` make one of the file's."""

    format: str
    line: int = 0
    number: str | None = None
    time: str | None = None
    site: str | None = None
    table: str | None = None
    table_size: int = 0  # in seats, if it is to be written
    tournament: Tournament | None = None  # if it is to be written
    currency: str | None = None
    played_for: PlayedFor = "money"
    unit: int = CENTS
    title: str = ""  # what the header calls the game
    game: Game = "omaha-hi-lo"
    hole_size: int = 0  # if it is to be written
    is_holdem: bool = False  # and so is read for its money alone
    stakes: StatedStakes = field(default_factory=StatedStakes)
    rules: Rules = DEFAULT_RULES  # all but the chip, which is an amount and is among the stakes
    stated_rules: frozenset[str] = frozenset()  # the names of those that the record gives
    button: int | None = None
    seats: list[RecordedSeat] = field(default_factory=list)
    hero: RecordedSeat | None = None  # whose history it is
    events: list[Event] = field(default_factory=list)
    boards: list[Cards] = field(default_factory=list)
    exposed: int = 0  # board cards that were seen before any betting
    stated: StatedTotals = field(default_factory=StatedTotals)
    quirks: SiteQuirks = field(default_factory=SiteQuirks)
    board_conflict: str | None = None  # how it contradicts itself on the board
    payout_conflict: str | None = None  # or on what a player won
    may_be_cut_off: bool = False  # it stops inside a line, or before the end of its summary
    has_end_marker: bool = False  # its end is known to be there, so what it lacks was not cut off
    ends_with_payouts: bool = False  # so that nothing shows whether they are all there
    may_lack_moves: bool = False  # it has one that moves no chips, and is not understood
    imbalance_excuse: str | None = (
        None  # why, if that would be the writer's fault and no one's loss
    )
    unparsed_lines: list[UnparsedLine] = field(default_factory=list)
    was_rounded: bool = False  # it pays fractions of a cent

    def format_amount(self, amount: int) -> str:
        """Write one of the hand's amounts for a sentence."""
        return format_amount(amount, self.unit, currency_prefix(self.currency))

    def set_unit(self, played_for: PlayedFor) -> None:
        """Set the unit. Readers count in hundredths, but chips are whole unless one is split."""
        self.played_for = played_for
        if played_for == "money" and has_cents(self.currency):
            return
        events = [event for event in self.events if isinstance(event, ChipEvent)]
        # Every other amount, as the object that holds it and the name of its field.
        others = [
            *((seat, name) for seat in self.seats for name in ("stack", "final_stack", "post_due")),
            *((event, "forgone") for event in events if isinstance(event, CashOut)),
            *((self.stakes, name) for name in ("small", "big", "min_bet", "cap", "chip")),
            *((self.stated, name) for name in ("total", "rake", "tax")),
        ]
        given = [
            (holder, name, chips) for holder, name in others if (chips := getattr(holder, name))
        ]
        amounts = [event.amount for event in events] + [chips for _, _, chips in given]
        if gcd(*amounts, *self.stated.pots) % CENTS:
            return
        for event in events:
            event.amount //= CENTS
        for holder, name, chips in given:
            setattr(holder, name, chips // CENTS)
        self.stated.pots = [pot // CENTS for pot in self.stated.pots]
        self.unit = 1
