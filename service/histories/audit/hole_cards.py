"""Work out each player's hole cards, and who was still in the hand at the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from service.histories.accounts import Account, still_in
from service.poker.cards import HOLE_SIZES, UNSEEN, Cards, format_cards, seen_cards
from service.poker.table import Status

_SHOWN = ("shown", "part", "tabled")
_MIN_HOLE_SIZE, _MAX_HOLE_SIZE = HOLE_SIZES[0], HOLE_SIZES[-1]


class HoleCards(NamedTuple):
    """`HoleCards` holds the players' cards and statuses, in the order of their accounts."""

    cards: list[Cards]  # a partly known hand is padded with `UNSEEN`
    statuses: list[Status]
    conflict: str | None  # a message, if these cards cannot have been dealt


@dataclass(slots=True)
class _SeenCards:
    known: Cards
    whole: Cards  # the longest list that was given as a whole hand
    shown: int  # how many cards were shown
    is_tabled: bool
    has_mucked: bool


def read_hole_cards(accounts: Sequence[Account]) -> HoleCards:
    """Combine every mention of each player's cards, and decide who is live, mucked or folded."""
    held = [_seen_cards(account) for account in accounts]
    size = max([_MIN_HOLE_SIZE, *[max(len(each.known), len(each.whole)) for each in held]])
    cards = [
        (*each.known, *[UNSEEN] * (size - len(each.known))) if each.known else () for each in held
    ]
    return HoleCards(cards, _statuses(accounts, held, size), _find_impossible_cards(accounts, held))


def _seen_cards(account: Account) -> _SeenCards:
    """Combine the mentions of one player's cards, which may be partial or repeated."""
    known: dict[int, None] = {}  # a set that keeps its order
    shown: set[int] = set()
    whole: Cards = ()
    visibilities = set()
    for show in account.shows:
        cards = seen_cards(show.cards)
        known.update(dict.fromkeys(cards))
        if show.visibility in _SHOWN:
            shown.update(cards)
        if show.visibility != "part" and len(show.cards) >= _MIN_HOLE_SIZE:
            is_first_show = show.visibility == "shown" and "shown" not in visibilities
            if len(show.cards) > len(whole) or (is_first_show and len(show.cards) == len(whole)):
                whole = show.cards
        visibilities.add(show.visibility)
    # Prefer the complete hand as written, which keeps its order and any duplicate card.
    own = seen_cards(whole) if len(seen_cards(whole)) >= len(known) else tuple(known)
    count = len(own) if len(shown) == len(known) else len(shown)
    return _SeenCards(own, whole, count, "tabled" in visibilities, "mucked" in visibilities)


def _statuses(accounts: Sequence[Account], held: Sequence[_SeenCards], size: int) -> list[Status]:
    """Mark as live the players who showed a whole hand or, if no one did, who did not muck."""
    staying = [n for n, account in enumerate(accounts) if not account.has_folded]
    live = staying
    if len(staying) > 1:
        showing = [n for n in staying if held[n].shown == size or held[n].is_tabled]
        keeping = [n for n in staying if not held[n].has_mucked]
        # Some sites list a winner's cards without saying that they were shown.
        paid = [n for n in keeping if accounts[n].collected and len(held[n].known) == size]
        live = showing + paid if showing else keeping
    return [
        "live" if n in live else "folded" if account.has_folded else "mucked"
        for n, account in enumerate(accounts)
    ]


def _find_impossible_cards(accounts: Sequence[Account], held: Sequence[_SeenCards]) -> str | None:
    sizes: dict[int, Account] = {}
    contested = len(still_in(accounts)) > 1
    for account, each in zip(accounts, held, strict=True):
        if len(each.known) > (len(each.whole) or _MAX_HOLE_SIZE):
            whole = each.whole or each.known[:_MAX_HOLE_SIZE]
            others = tuple(card for card in each.known if card not in whole)
            return (
                f"{account.seat.label} has {format_cards(whole)}, "
                f"and is also seen with {format_cards(others)}."
            )
        # A player who does not have to show may show only some cards, so skip that hand's size.
        if each.whole and (not each.shown or (contested and not account.has_folded)):
            sizes.setdefault(len(each.whole), account)
    if len(sizes) > 1:
        (one, first), (other, second), *_ = sizes.items()
        return f"{first.seat.label} has {one} cards, and {second.seat.label} has {other}."
    return None
