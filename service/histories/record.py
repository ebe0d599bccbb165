"""Define `Record`, the form into which every format is parsed.

A record holds a hand as its history states it. Nothing in it has been added up or checked.
"""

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
    "both_blinds",  # one big blind is live, and the rest is dead money
]
RecordedMove: TypeAlias = Literal[
    "fold",
    "check",
    "call",
    "bet",
    "raise",
    "all_in",
    "cap",  # a bet or call that reaches the table's cap
    "disconnect",  # the player stays in for what they have bet, as if all-in
]
# An event's amount is the chips "added", the player's "total" for the street, or what was "owed".
# An owed amount is paid as far as the stack allows. For a call, the ledger works it out.
AmountBasis: TypeAlias = Literal["added", "total", "owed"]
PlayedFor: TypeAlias = Literal["money", "chips", "tournament"]
CardVisibility: TypeAlias = Literal[
    "known",  # not shown at the table: dealt to the hero, for example
    "shown",
    "part",  # shown, but perhaps only some of the cards
    "tabled",  # shown, but the cards are listed on another line
    "mucked",
]


@dataclass(slots=True, eq=False)
class RecordedSeat:
    """A recorded seat is a seat and its player, as the history lists them."""

    name: str
    number: int
    stack: int | None = None
    final_stack: int | None = None  # set by formats that give final stacks in place of payouts
    is_out: bool = False  # marked as not dealt in
    latest_name: str | None = None  # set if the player is renamed later in the file
    post_due: int | None = None  # the full size of a straddle or kill that put the player all-in

    @property
    def label(self) -> str:
        """Return the player's name for a message, or the seat's number if there is no name."""
        return self.name or f"Seat {self.number}"


@dataclass(slots=True)
class ChipEvent:
    """`ChipEvent` is the base class of the events that have an amount."""

    line: int
    amount: int


@dataclass(slots=True)
class HouseMoney(ChipEvent):
    """The house adds chips to the pot, as in a promotion."""


@dataclass(slots=True)
class ForcedBet(ChipEvent):
    """A player posts a blind, an ante or a straddle."""

    seat: RecordedSeat
    kind: ForcedBetKind
    basis: AmountBasis = "added"


@dataclass(slots=True)
class PlayerAction(ChipEvent):
    """A player folds, checks, calls, bets or raises."""

    seat: RecordedSeat
    move: RecordedMove
    basis: AmountBasis = "added"


@dataclass(slots=True)
class Refund(ChipEvent):
    """An uncalled bet is returned to a player."""

    seat: RecordedSeat


@dataclass(slots=True)
class Collect(ChipEvent):
    """A player is paid from a pot."""

    seat: RecordedSeat
    pot: int | None = None  # the pot's index, if it is stated; the main pot is 0
    board: int | None = None  # the board's index, if it is stated


@dataclass(slots=True)
class CashOut(ChipEvent):
    """A player is paid for an all-in cash-out. A negative amount is paid by the player."""

    seat: RecordedSeat
    forgone: int | None = 0  # winnings that the player gave up for it; None if they are not stated


@dataclass(slots=True)
class SidePayment(ChipEvent):
    """A player receives insurance or a bounty outside the pot, or pays it if it is negative."""

    seat: RecordedSeat


@dataclass(slots=True)
class Deal:
    """A street is dealt. With several boards, the event is repeated for each board."""

    line: int
    street: int  # an index into `STREETS`


@dataclass(slots=True)
class Show:
    """A player's cards are dealt, shown or mucked."""

    line: int
    seat: RecordedSeat
    cards: Cards
    visibility: CardVisibility


Event: TypeAlias = (
    HouseMoney | ForcedBet | PlayerAction | Refund | Collect | CashOut | SidePayment | Deal | Show
)


@dataclass(slots=True)
class StatedStakes:
    """`StatedStakes` holds the betting structure and the stakes, as the history states them."""

    betting: Betting | None = None
    after_flop: Betting | None = None  # set if the structure changes after the flop
    small: int = 0
    big: int = 0
    may_be_bets: bool = False  # `small` and `big` may be fixed-limit bet sizes, not blinds
    min_bet: int = 0  # set if it is stated separately from the blinds
    cap: int = 0
    chip: int = 0  # the smallest chip, if it is stated


@dataclass(slots=True)
class StatedTotals:
    """`StatedTotals` holds the sizes of the pots and the rake, as the history states them."""

    total: int | None = None  # the pot before rake
    rake: int | None = 0  # the sum of all fees; None if the format never states them
    pots: list[int] = field(default_factory=list)  # each after rake, main pot first
    pot_rakes: list[int] = field(default_factory=list)  # used only for writing a history
    tax: int = 0  # the part of the rake that the history calls a tax
    hidden_fee: int = 0  # the largest fee that this table is known to take without stating it


class Tournament(NamedTuple):
    """These details of a tournament go into the histories that the service writes."""

    number: str
    name: str = ""
    buy_in: int = 0  # in hundredths of the record's currency, like the fee
    fee: int = 0
    starting_stack: int = 0
    level: int = 1


class SiteQuirks(NamedTuple):
    """`SiteQuirks` holds a site's conventions, which its histories never state."""

    # Whether winnings include an uncalled bet that no line returns; None if it varies.
    refund_is_in_winnings: bool | None = None
    marks_who_is_out: bool = True  # if false, a player who does nothing was not dealt in
    seats_are_in_order: bool = False  # seats are listed clockwise, whatever their numbers
    streets_are_marked: bool = True
    raise_is_ambiguous: bool = False  # a raise may give the chips added or the street's total
    call_is_ambiguous: bool = False  # a call may give the chips added or the street's total
    names_are_positions: bool = False
    names_have_ids: bool = False  # players are written `name @ id`, and the id identifies them
    summary_splits_high_and_low: bool = False  # each half that a seat won has its own line
    omits_a_lone_side_pot: bool = False  # a side pot with one player left in it is not written
    # Tied winners may pay unequal fees, and the tax is not taken without a showdown.
    takes_fees_unevenly: bool = False
    # Some sites state winnings before the rake, and we have no sample to show whether this site
    # does.
    may_pay_before_the_rake: bool = False


class UnparsedLine(NamedTuple):
    """This line was not recognized. It is reported only if the hand is wrong without it."""

    number: int
    text: str
    seat: RecordedSeat | None  # the player whom the line names, if any


@dataclass(slots=True)
class Record:
    """A record is one parsed hand.

    Every amount is an integer. `unit` is 100 if the amounts are hundredths of those in the file,
    and 1 if they are whole chips.
    """

    format: str
    line: int = 0
    number: str | None = None
    time: str | None = None
    site: str | None = None
    table: str | None = None
    table_size: int = 0  # the number of seats; used only for writing a history
    tournament: Tournament | None = None  # used only for writing a history
    currency: str | None = None
    played_for: PlayedFor = "money"
    unit: int = CENTS
    title: str = ""  # what the header calls the game
    game: Game = "omaha-hi-lo"
    hole_size: int = 0  # used only for writing a history
    is_holdem: bool = False  # only the money of a hold'em hand is checked
    stakes: StatedStakes = field(default_factory=StatedStakes)
    rules: Rules = DEFAULT_RULES  # the smallest chip is not set here, but in `stakes.chip`
    stated_rules: frozenset[str] = frozenset()  # the names of the rules that the history states
    button: int | None = None
    seats: list[RecordedSeat] = field(default_factory=list)
    hero: RecordedSeat | None = None  # the player for whom the history was written
    events: list[Event] = field(default_factory=list)
    boards: list[Cards] = field(default_factory=list)
    exposed: int = 0  # the number of board cards that were seen before any betting
    stated: StatedTotals = field(default_factory=StatedTotals)
    quirks: SiteQuirks = field(default_factory=SiteQuirks)
    board_conflict: str | None = None  # a message, if the history gives two different boards
    payout_conflict: str | None = None  # a message, if it gives two amounts for a player's winnings
    may_be_cut_off: bool = False  # the text stops inside a line, or before the summary ends
    has_end_marker: bool = False  # the hand's end was seen, so the text was not cut off
    ends_with_payouts: bool = False  # no line follows the payouts, so a lost payout would not show
    may_lack_moves: bool = False  # an unrecognized line may be a fold or a check
    # A message about a known flaw in the history, which would explain chips that do not add up.
    known_flaw: str | None = None
    unparsed_lines: list[UnparsedLine] = field(default_factory=list)
    was_rounded: bool = False  # the history pays fractions of a cent, which were rounded

    def format_amount(self, amount: int) -> str:
        """Format one of the hand's amounts for a message.

        >>> Record("pokerstars", currency="USD").format_amount(1350)
        '$13.50'
        """
        return format_amount(amount, self.unit, currency_prefix(self.currency))

    def set_unit(self, played_for: PlayedFor) -> None:
        """Record what the hand is played for, and convert hundredths to whole chips if possible.

        Parsers count in hundredths. Money that has cents stays in hundredths. Any other amounts are
        divided by 100, unless one of them has a fraction.
        """
        self.played_for = played_for
        if played_for == "money" and has_cents(self.currency):
            return
        events = [event for event in self.events if isinstance(event, ChipEvent)]
        # List every other amount as the object that holds it and the name of the field.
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
