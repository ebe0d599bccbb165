"""The blinds and the button, which a record may give outright, or only by its posts."""

from collections.abc import Sequence
from typing import NamedTuple

from service.histories.record import Deal, ForcedBet, ForcedBetKind, Record, RecordedSeat


class BigBlind(NamedTuple):
    amount: int
    is_sure: bool = True


def big_blind(record: Record) -> BigBlind:
    """Find the size of the big blind. The posts decide, not the header, unless one was all-in."""
    stakes, posts = record.stakes, _posts(record)
    small, big = _first(posts, "small_blind"), _first(posts, "big_blind")
    if big and big.amount and not _is_all_in(big, posts):
        return BigBlind(big.amount)
    if stakes.may_be_bets and small and not _is_all_in(small, posts):
        return BigBlind(stakes.small if small.amount < stakes.small else stakes.big)
    if stakes.big:
        is_sure = not stakes.may_be_bets or stakes.betting in ("pot_limit", "no_limit")
        return BigBlind(
            max(stakes.big if is_sure else stakes.small, big.amount if big else 0), is_sure
        )
    if not (small or big):
        return BigBlind(stakes.least_bet or 1)
    guess = max(big.amount if big else 0, 2 * small.amount if small else 0, stakes.least_bet)
    return BigBlind(guess, is_sure=False)


def button_seat(record: Record, clockwise: Sequence[RecordedSeat]) -> int | None:
    """Find the button. Unless stated, it is before the first blind, or heads-up the small one."""
    if record.button is not None:
        return record.button
    posts = _posts(record)
    first = _first(posts, "small_blind") or _first(posts, "big_blind")
    if not first:
        return None
    if len(clockwise) == 2 and first.kind == "small_blind":
        return first.seat.number
    return clockwise[clockwise.index(first.seat) - 1].number


def _posts(record: Record) -> list[ForcedBet]:
    posts = []
    for event in record.events:
        if isinstance(event, ForcedBet):
            posts.append(event)
        elif isinstance(event, Deal):
            break
    return posts


def _first(posts: Sequence[ForcedBet], kind: ForcedBetKind) -> ForcedBet | None:
    for post in posts:
        if post.kind == kind:
            return post
    return None


def _is_all_in(post: ForcedBet, posts: Sequence[ForcedBet]) -> bool:
    if post.basis == "owed" or post.seat.stack is None:
        return False
    return sum([each.amount for each in posts if each.seat is post.seat]) >= post.seat.stack
