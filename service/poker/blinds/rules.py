"""Move the button and the blinds by the dead-button rule, and collect missed blinds."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from service.poker.betting.stakes import Post, PostKind
from service.poker.blinds.state import BlindsState, KnownPlayer, Missed, digest_of
from service.poker.checks import table_errors
from service.poker.errors import HandError, raise_if_any
from service.poker.table import Player, left_of_button

_OWED_BY_NEW_PLAYER: tuple[PostKind, ...] = ("entry",)
_OWED_FOR: dict[Missed, tuple[PostKind, ...]] = {
    Missed.NOTHING: (),
    Missed.SMALL_BLIND: ("dead",),
    Missed.BOTH_BLINDS: ("entry", "dead"),
}


class Lineup(NamedTuple):
    """A lineup is the players who want to play the next hand, and the table's state before it."""

    players: Sequence[Player]
    state: BlindsState | None = None  # There is no state before a table's first hand.
    button: int | None = None  # The button can be chosen only for the first hand.
    willing_to_post: Collection[str] = ()  # These players would rather post than wait.
    tournament: bool = False


class Blinds(NamedTuple):
    """`Blinds` says who has the button in a hand, who posts what, and who is dealt in."""

    button: int
    posts: list[Post]
    dealt_in: list[str]
    waiting: list[str]
    state: BlindsState


class _Positions(NamedTuple):
    """`_Positions` holds seat numbers. The button's and the small blind's may be empty."""

    button: int
    small_blind: int
    big_blind: int


def assign_blinds(lineup: Lineup) -> Blinds:
    """Work out the next hand's button and posts, or raise `InvalidHandError`."""
    raise_if_any(_lineup_errors(lineup))
    players, previous = lineup.players, lineup.state
    if previous is None:
        clockwise = left_of_button(players, lineup.button)
        big_blind = clockwise[0 if len(players) == 2 else 1].seat
        return _start_hand(lineup, players, _positions_without_gaps(players, big_blind), {})

    big_blind = left_of_button(players, previous.big_blind_seat)[0].seat
    positions = _Positions(previous.small_blind_seat, previous.big_blind_seat, big_blind)
    known = _still_known(previous.known, players)
    if not lineup.tournament:
        known = _mark_missed_blinds(known, players, positions)
    owed = {
        player.id: () if lineup.tournament or player.seat == big_blind else _owed_by(player, known)
        for player in players
    }
    dealt_in = [
        player
        for player in players
        if _may_play(player, positions, bool(owed[player.id]), player.id in lineup.willing_to_post)
    ]
    if len(dealt_in) > 2:
        owed_posts = [Post(player.id, kind) for player in dealt_in for kind in owed[player.id]]
        return _start_hand(lineup, dealt_in, positions, known, owed_posts)

    # Missed blinds are not collected heads-up, or if the waiting players are needed to make a game.
    if len(dealt_in) < 2:
        dealt_in = list(players)
    return _start_hand(lineup, dealt_in, _positions_without_gaps(dealt_in, big_blind), known)


def _lineup_errors(lineup: Lineup) -> Iterator[HandError]:
    yield from table_errors(lineup.players, boards=[()])
    if lineup.button is None:
        return
    if lineup.state is not None:
        detail = "The button can be chosen only for a table's first hand, which has no state."
        yield HandError(("button",), "conflict", detail)
    elif all(player.seat != lineup.button for player in lineup.players):
        detail = f"The first button must be at a player's seat, and seat {lineup.button} is empty."
        yield HandError(("button",), "conflict", detail)


def _positions_without_gaps(players: Sequence[Player], big_blind: int) -> _Positions:
    """Give the small blind and the button to the players on the big blind's right."""
    others = [player.seat for player in left_of_button(players, big_blind)[:-1]]
    small_blind = others[-1]
    button = others[-2] if len(others) > 1 else small_blind
    return _Positions(button, small_blind, big_blind)


def _still_known(
    known: Mapping[int, KnownPlayer], players: Sequence[Player]
) -> dict[int, KnownPlayer]:
    """Forget each player who has moved to another seat, or whose seat someone else has taken."""
    listed = {player.seat: digest_of(player.id) for player in players}
    return {
        seat: player
        for seat, player in known.items()
        if listed.get(seat) == player.digest
        or (seat not in listed and player.digest not in listed.values())
    }


def _mark_missed_blinds(
    known: Mapping[int, KnownPlayer], players: Sequence[Player], positions: _Positions
) -> dict[int, KnownPlayer]:
    """Record the blinds that absent players miss in this hand."""
    present = {player.seat for player in players}
    marked = dict(known)
    for seat in known.keys() - present:
        if _is_between(positions.small_blind, seat, positions.big_blind):
            marked[seat] = known[seat]._replace(missed=Missed.BOTH_BLINDS)
        elif seat == positions.small_blind:
            marked[seat] = known[seat]._replace(missed=Missed.SMALL_BLIND)
    return marked


def _owed_by(player: Player, known: Mapping[int, KnownPlayer]) -> tuple[PostKind, ...]:
    return _OWED_FOR[known[player.seat].missed] if player.seat in known else _OWED_BY_NEW_PLAYER


def _may_play(player: Player, positions: _Positions, owes: bool, is_willing: bool) -> bool:
    if player.seat == positions.big_blind:
        return True
    if _is_between(positions.button, player.seat, positions.small_blind):
        return False
    if player.seat in (positions.button, positions.small_blind):
        return not owes
    return not owes or is_willing


def _is_between(start: int, seat: int, end: int) -> bool:
    """Return whether a seat is passed on the way clockwise from `start` to `end`.

    >>> _is_between(7, 0, 2), _is_between(2, 0, 7), _is_between(2, 2, 7)
    (True, False, False)
    """
    return start < seat < end if start < end else seat > start or seat < end


def _start_hand(
    lineup: Lineup,
    dealt_in: Sequence[Player],
    positions: _Positions,
    known: Mapping[int, KnownPlayer],
    owed_posts: Sequence[Post] = (),
) -> Blinds:
    """List the posts, and record that everyone who is dealt in now owes nothing."""
    ids = {player.seat: player.id for player in dealt_in}
    blinds = [Post(ids[positions.big_blind], "big_blind")]
    if positions.small_blind in ids:
        blinds.insert(0, Post(ids[positions.small_blind], "small_blind"))
    paid_up = {player.seat: KnownPlayer(digest_of(player.id)) for player in dealt_in}
    return Blinds(
        button=positions.button,
        posts=[*blinds, *owed_posts],
        dealt_in=[player.id for player in dealt_in],
        waiting=[player.id for player in lineup.players if player.seat not in ids],
        state=BlindsState(positions.small_blind, positions.big_blind, {**known, **paid_up}),
    )
