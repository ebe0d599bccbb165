"""The forced bets: who owes which, and their payment."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from service.poker.betting.seat import Seat
from service.poker.betting.stakes import Post, PostKind, Stakes
from service.poker.betting.streets import FLOP, Opening
from service.poker.checks import out_of_bounds, stranger
from service.poker.faults import Fault
from service.poker.limits import AMOUNT

BLINDS = ("small_blind", "big_blind")
_ONCE_A_HAND = (*BLINDS, "kill")


class Posting(NamedTuple):
    """A forced bet, as it was paid."""

    player: str
    kind: PostKind | Literal["ante"]
    chips: int
    due: int = 0  # of a post: what it comes to, for a player who has the chips


def post_forced_bets(order: Sequence[Seat], stakes: Stakes, paid: list[Posting]) -> Opening:
    """Take the antes and posts, and note them in `paid`. The seats start left of the button."""
    for seat in order:
        seat.contribution = seat.pay(stakes.ante + (stakes.bomb_pot or 0))
    paid += [
        Posting(seat.player.id, "ante", seat.contribution) for seat in order if seat.contribution
    ]
    if stakes.bomb_pot:
        return Opening(0, stakes.big_blind, 0, 0, FLOP)
    antes = sum(seat.contribution for seat in order)

    ids = [seat.player.id for seat in order]
    posts = [*_usual_blinds(ids, stakes), *stakes.posts]
    posts.sort(key=lambda post: (post.kind != "small_blind", post.kind != "big_blind"))
    live: dict[Seat, int] = {}
    last: dict[PostKind, tuple[int, int]] = {}  # each kind's last poster and amount
    for post, amount, _ in _priced(posts, stakes):
        place = ids.index(post.player)
        seat, last[post.kind] = order[place], (place, amount)
        stack = seat.stack
        if post.kind == "dead":
            seat.dead += seat.pay(amount)
        else:
            live[seat] = max(amount, live.get(seat, 0))
            seat.bet_to(amount)
        paid.append(Posting(post.player, post.kind, stack - seat.stack, amount))
    big = order[last["big_blind"][0]]
    big.dead += (big_blind_ante := big.pay(stakes.big_blind_ante))
    if big_blind_ante:
        paid.append(Posting(big.player.id, "dead", big_blind_ante))

    correction = 0
    if stakes.preflop_pot.blinds == "full":
        correction += sum(amount - seat.bet for seat, amount in live.items())
        correction += 0 if "small_blind" in last else stakes.small_blind
    if stakes.preflop_pot.antes == "ignored":
        correction -= antes + big_blind_ante
    _, big_blind = last.get("kill", last["big_blind"])
    acts_last, _ = last.get("straddle", last["big_blind"])
    return Opening(max(live.values()), big_blind, acts_last + 1, correction)


def post_faults(stakes: Stakes, ids: Sequence[str]) -> Iterator[Fault]:
    posts = stakes.posts
    kinds = [post.kind for post in posts]
    if stakes.bomb_pot and (posts or stakes.big_blind_ante):
        detail = "A bomb pot has no blinds, so it cannot have posts or a big-blind ante."
        yield Fault(("bomb_pot",), "conflict", detail)
    if "small_blind" in kinds and "big_blind" not in kinds:
        yield Fault(("posts",), "missing", "Someone posts the small blind, but no one the big.")
    for n, post in enumerate(posts):
        blinds = [earlier.player for earlier in posts[:n] if earlier.kind in BLINDS]
        if post.player not in ids:
            yield stranger(post.player, "posts", n, "player")
        elif post.kind in _ONCE_A_HAND and post.kind in kinds[:n]:
            yield Fault(("posts", n), "conflict", f"A hand has only one {_noun(post)}.")
        elif post.kind in BLINDS and post.player in blinds:
            yield Fault(("posts", n), "conflict", "One player cannot post both blinds.")
    yield from _amount_faults(stakes)


def _amount_faults(stakes: Stakes) -> Iterator[Fault]:
    for n, (post, amount, highest) in enumerate(_priced(stakes.posts, stakes)):
        path, usual = ("posts", n, "amount"), _usual_amount(post, stakes, highest)
        if faults := out_of_bounds(amount, AMOUNT, *path):
            yield from faults
        elif post.kind == "straddle" and amount <= highest:
            detail = f"A straddle must be above the {highest} posted before it, and is {amount}."
            yield Fault(path, "out_of_range", detail)
        elif post.kind == "kill" and amount <= stakes.big_blind:
            detail = f"A kill must be above the big blind of {stakes.big_blind}, and is {amount}."
            yield Fault(path, "out_of_range", detail)
        elif post.kind in (*BLINDS, "entry") and amount != usual:
            yield Fault(path, "conflict", f"The {_noun(post)} is {usual} here, not {amount}.")


def _usual_blinds(ids: Sequence[str], stakes: Stakes) -> list[Post]:
    if any(post.kind in BLINDS for post in stakes.posts):
        return []
    small, big = ids[::-1] if len(ids) == 2 else ids[:2]
    return [Post(small, "small_blind"), Post(big, "big_blind")]


def _priced(posts: Sequence[Post], stakes: Stakes) -> Iterator[tuple[Post, int, int]]:
    """Each post, with its amount and the largest live post before it. The blinds come first."""
    highest = stakes.big_blind
    for post in posts:
        amount = _usual_amount(post, stakes, highest) if post.amount is None else post.amount
        yield post, amount, highest
        if post.kind != "dead":
            highest = max(highest, amount)


def _usual_amount(post: Post, stakes: Stakes, highest: int) -> int:
    match post.kind:
        case "small_blind" | "dead":
            return stakes.small_blind
        case "straddle":
            return 2 * highest
        case "kill":
            return 2 * stakes.big_blind
    return stakes.big_blind


def _noun(post: Post) -> str:
    return post.kind.replace("_", " ")
