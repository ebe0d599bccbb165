"""Keep the books while a reader goes through a hand, and close them as a record."""

from dataclasses import dataclass
from typing import Literal

from service.histories.money import CENTS, BadValueError
from service.histories.record import Entry, NoVerdictError, Record
from service.poker.cards import HOLE_SIZES, UNSEEN, Cards, seen
from service.poker.limits import AMOUNT, Bounds
from service.poker.notation import InvalidCardError, parse_cards, plain_cards
from service.poker.table import Game, Status

SEATS = Bounds(0, 999)

_MAX_SEATED = 30  # more than any table, with those who sit out
_MAX_CARD_TEXT = 100


@dataclass(slots=True, eq=False)
class Account:
    """One seat. Amounts are in hundredths."""

    name: str
    seat: int
    ante: int = 0
    bets: int = 0  # on all streets
    bet: int = 0  # on this one
    dead: int = 0
    collected: int = 0
    returned: int = 0
    dealt: Cards = ()  # known from anything but a show
    shown: Cards = ()
    gave_up: Literal["folded", "mucked"] | None = None
    acted: bool = False

    def add(self, amount: int) -> None:
        self.bet += amount
        self.bets += amount

    def bet_to(self, total: int) -> None:
        if total < self.bet:
            raise BadValueError("It is less than the player had already bet.")
        self.add(total - self.bet)

    def show(self, cards: Cards) -> None:
        """A hand may be shown a card at a time, and again."""
        cards = seen(cards)
        if len(cards) < HOLE_SIZES[0] and len(self.shown) <= HOLE_SIZES[-1]:
            self.shown += tuple(card for card in cards if card not in self.shown)
        elif len(cards) >= len(self.shown):
            self.shown = cards

    def fold(self) -> None:
        self.gave_up = "folded"

    def muck(self) -> None:
        self.gave_up = self.gave_up or "mucked"

    @property
    def took_part(self) -> bool:
        chips = self.ante or self.bets or self.dead or self.collected or self.returned
        return bool(self.acted or chips or self.shown or self.gave_up)


class Ledger:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.accounts: list[Account] = []
        self.button: int | None = None
        self.boards: list[Cards] = []
        self.added = 0
        self.rake: int | None = 0
        self.total: int | None = None
        self.pots: list[int] = []
        self.collects_refund = False

    def seat(self, name: str, seat: object) -> Account:
        if not isinstance(seat, int) or seat not in SEATS or len(self.accounts) >= _MAX_SEATED:
            raise BadValueError(f"A table has at most {_MAX_SEATED} seats, numbered from {SEATS}.")
        self.accounts.append(account := Account(name.encode(errors="replace").decode(), seat))
        return account

    def next_street(self) -> None:
        for account in self.accounts:
            account.bet = 0

    def close(self, *, is_money: bool) -> Record:
        """Chips are counted as money after all if there is a fraction of one."""
        accounts = sorted((a for a in self.accounts if a.took_part), key=lambda a: a.seat)
        amounts = [self.added, self.rake or 0, self.total or 0, *self.pots]
        for a in accounts:
            amounts += a.ante, a.bets, a.dead, a.collected, a.returned
        if sum(amounts) > AMOUNT.most:
            raise NoVerdictError("unreadable", "The amounts are too large to count.")
        scale = 1 if is_money or any(amount % CENTS for amount in amounts) else CENTS

        # An ante from one player alone is the big blind's, for the whole table.
        if len(anted := [account for account in accounts if account.ante]) == 1:
            anted[0].dead, anted[0].ante = anted[0].dead + anted[0].ante, 0
        size = max([HOLE_SIZES[0], *(len(cards) for a in accounts for cards in (a.dealt, a.shown))])
        live = _live(accounts, size)
        entries = []
        for a in accounts:
            status: Status = "live" if a in live else a.gave_up or "mucked"
            known = max(a.shown, seen(a.dealt), key=len)
            hole = known and known + (UNSEEN,) * (size - len(known))
            chips = (
                amount // scale for amount in (a.ante + a.bets, a.dead, a.collected, a.returned)
            )
            entries.append(Entry(a.name, a.seat, hole, status, *chips))
        return Record(
            self.game,
            CENTS // scale,
            self.button,
            entries,
            tuple(self.boards) or ((),),
            self.added // scale,
            self.rake and self.rake // scale,
            self.total and self.total // scale,
            [pot // scale for pot in self.pots],
            self.collects_refund,
        )


def read_cards(written: object) -> Cards:
    """Cards in a string or a list of strings."""
    if isinstance(written, list) and all(isinstance(card, str) for card in written):
        written = " ".join(written)
    if not isinstance(written, str) or len(written) > _MAX_CARD_TEXT:
        raise BadValueError("Cards are written as in As Td.")
    try:
        return plain_cards(written) or parse_cards(written)
    except InvalidCardError:
        raise BadValueError("Cards are written as in As Td.") from None


def _live(accounts: list[Account], hole_size: int) -> list[Account]:
    """Those who showed a whole hand. If no one did, those who did not give theirs up."""
    staying = [account for account in accounts if account.gave_up != "folded"]
    showing = [account for account in staying if len(account.shown) == hole_size]
    if len(staying) == 1:
        return staying
    return showing or [account for account in staying if not account.gave_up]
