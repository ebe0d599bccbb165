"""What a table plays for, and what its players must put in before they see a card."""

from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.structures import Betting

PostKind: TypeAlias = Literal["small_blind", "big_blind", "entry", "dead", "straddle", "kill"]
CountedBlinds: TypeAlias = Literal["as_posted", "full"]
CountedAntes: TypeAlias = Literal["counted", "ignored"]


class Post(NamedTuple):
    player: str
    kind: PostKind
    amount: int | None = None  # None for the usual one


class PreflopPot(NamedTuple):
    """What the pot limit counts before the flop."""

    blinds: CountedBlinds = "as_posted"
    antes: CountedAntes = "counted"


class Stakes(NamedTuple):
    betting: Betting
    small_blind: int
    big_blind: int
    ante: int = 0
    big_blind_ante: int = 0
    max_bets: int = 4
    posts: tuple[Post, ...] = ()
    bomb_pot: int | None = None
    preflop_pot: PreflopPot = PreflopPot()
