"""Describe a table's stakes, and check and collect the forced bets."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.round import Betting, Seat
from service.poker.betting.streets import FLOP, FirstRound
from service.poker.checks import bounds_errors, unknown_player_error
from service.poker.errors import HandError
from service.poker.limits import AMOUNT

PostKind: TypeAlias = Literal["small_blind", "big_blind", "entry", "dead", "straddle", "kill"]
CountedBlinds: TypeAlias = Literal["as_posted", "full"]
CountedAntes: TypeAlias = Literal["counted", "ignored"]


class Post(NamedTuple):
    """A post is a forced bet that one player owes, such as a blind or a straddle.

    An `entry` is a live big blind from a new or returning player. A `dead` post goes to the main
    pot, and does not count toward the player's bet.
    """

    player: str
    kind: PostKind
    amount: int | None = None  # None means the default amount for this kind of post.


class PreflopPot(NamedTuple):
    """These rules say how the pot limit counts short blinds and antes before the flop."""

    blinds: CountedBlinds = "as_posted"
    antes: CountedAntes = "counted"


class Stakes(NamedTuple):
    """The stakes are a hand's betting structure and all of its forced bets."""

    betting: Betting
    small_blind: int
    big_blind: int
    ante: int = 0
    big_blind_ante: int = 0
    max_bets: int = 4
    posts: tuple[Post, ...] = ()
    bomb_pot: int | None = None
    preflop_pot: PreflopPot = PreflopPot()


BLINDS = ("small_blind", "big_blind")
_ONCE_A_HAND = (*BLINDS, "kill")


class PaidPost(NamedTuple):
    """This records the chips that a player really paid for an ante or a post."""

    player: str
    kind: PostKind | Literal["ante"]
    chips: int
    due: int = 0  # This is the post's full amount, which is more than `chips` for a short stack.


def post_forced_bets(order: Sequence[Seat], stakes: Stakes, paid: list[PaidPost]) -> FirstRound:
    """Take the antes and posts from the stacks, and append each payment to `paid`.

    The seats in `order` start on the left of the button.
    """
    for seat in order:
        seat.contribution = seat.pay(stakes.ante + (stakes.bomb_pot or 0))
    paid += [
        PaidPost(seat.player.id, "ante", seat.contribution) for seat in order if seat.contribution
    ]
    if stakes.bomb_pot:
        return FirstRound(0, stakes.big_blind, 0, 0, FLOP)
    antes = sum(seat.contribution for seat in order)

    ids = [seat.player.id for seat in order]
    posts = [*_default_blinds(ids, stakes), *stakes.posts]
    posts.sort(key=lambda post: (post.kind != "small_blind", post.kind != "big_blind"))
    live: dict[Seat, int] = {}
    last: dict[PostKind, tuple[int, int]] = {}  # This has each kind's last seat index and amount.
    for post, amount, _ in _with_amounts(posts, stakes):
        index = ids.index(post.player)
        seat, last[post.kind] = order[index], (index, amount)
        stack = seat.stack
        if post.kind == "dead":
            seat.dead += seat.pay(amount)
        else:
            live[seat] = max(amount, live.get(seat, 0))
            seat.bet_to(amount)
        paid.append(PaidPost(post.player, post.kind, stack - seat.stack, amount))
    big = order[last["big_blind"][0]]
    big.dead += (big_blind_ante := big.pay(stakes.big_blind_ante))
    if big_blind_ante:
        paid.append(PaidPost(big.player.id, "dead", big_blind_ante))

    correction = 0
    if stakes.preflop_pot.blinds == "full":
        correction += sum(amount - seat.bet for seat, amount in live.items())
        correction += 0 if "small_blind" in last else stakes.small_blind
    if stakes.preflop_pot.antes == "ignored":
        correction -= antes + big_blind_ante
    _, big_blind = last.get("kill", last["big_blind"])
    acts_last, _ = last.get("straddle", last["big_blind"])
    return FirstRound(max(live.values()), big_blind, acts_last + 1, correction)


def post_errors(stakes: Stakes, ids: Sequence[str]) -> Iterator[HandError]:
    """Yield the errors in a hand's posts, such as two big blinds or too small a straddle."""
    posts = stakes.posts
    kinds = [post.kind for post in posts]
    if stakes.bomb_pot and (posts or stakes.big_blind_ante):
        detail = "A bomb pot has no blinds, so it cannot have posts or a big-blind ante."
        yield HandError(("bomb_pot",), "conflict", detail)
    if "small_blind" in kinds and "big_blind" not in kinds:
        detail = "A player posts the small blind, but no one posts the big blind."
        yield HandError(("posts",), "missing", detail)
    for n, post in enumerate(posts):
        blinds = [earlier.player for earlier in posts[:n] if earlier.kind in BLINDS]
        if post.player not in ids:
            yield unknown_player_error(post.player, "posts", n, "player")
        elif post.kind in _ONCE_A_HAND and post.kind in kinds[:n]:
            yield HandError(
                ("posts", n), "conflict", f"A hand has only one {_kind_in_words(post)}."
            )
        elif post.kind in BLINDS and post.player in blinds:
            yield HandError(("posts", n), "conflict", "One player cannot post both blinds.")
    yield from _amount_errors(stakes)


def _amount_errors(stakes: Stakes) -> Iterator[HandError]:
    for n, (post, amount, highest) in enumerate(_with_amounts(stakes.posts, stakes)):
        path, default = ("posts", n, "amount"), _default_amount(post, stakes, highest)
        if errors := bounds_errors(amount, AMOUNT, *path):
            yield from errors
        elif post.kind == "straddle" and amount <= highest:
            detail = f"A straddle must be above the {highest} posted before it, and is {amount}."
            yield HandError(path, "out_of_range", detail)
        elif post.kind == "kill" and amount <= stakes.big_blind:
            detail = f"A kill must be above the big blind of {stakes.big_blind}, and is {amount}."
            yield HandError(path, "out_of_range", detail)
        elif post.kind in (*BLINDS, "entry") and amount != default:
            yield HandError(
                path, "conflict", f"The {_kind_in_words(post)} is {default} here, not {amount}."
            )


def _default_blinds(ids: Sequence[str], stakes: Stakes) -> list[Post]:
    """Give the blinds to the usual players, unless the posts already say who has them."""
    if any(post.kind in BLINDS for post in stakes.posts):
        return []
    small, big = ids[::-1] if len(ids) == 2 else ids[:2]
    return [Post(small, "small_blind"), Post(big, "big_blind")]


def _with_amounts(posts: Sequence[Post], stakes: Stakes) -> Iterator[tuple[Post, int, int]]:
    """Yield each post, its amount, and the largest live post before it, counting the big blind."""
    highest = stakes.big_blind
    for post in posts:
        amount = _default_amount(post, stakes, highest) if post.amount is None else post.amount
        yield post, amount, highest
        if post.kind != "dead":
            highest = max(highest, amount)


def _default_amount(post: Post, stakes: Stakes, highest: int) -> int:
    match post.kind:
        case "small_blind" | "dead":
            return stakes.small_blind
        case "straddle":
            return 2 * highest
        case "kill":
            return 2 * stakes.big_blind
    return stakes.big_blind


def _kind_in_words(post: Post) -> str:
    return post.kind.replace("_", " ")
