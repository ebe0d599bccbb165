"""Map a record's values to the Open Hand History specification's names for them."""

from service.histories.record import CardVisibility, ForcedBetKind, RecordedMove
from service.poker.betting.round import Betting
from service.poker.table import Game

PLAY_MONEY = "XPM"
EXTENSION = "omaha_hilo"  # this service's member, for facts that the specification has no place for
HOUSE_MONEY = "Add to Pot"

GAMES: dict[Game, str] = {"omaha": "Omaha", "omaha-hi-lo": "OmahaHiLo"}
LIMITS: dict[Betting, str] = {"fixed_limit": "FL", "pot_limit": "PL", "no_limit": "NL"}
POSTS: dict[ForcedBetKind, str] = {
    "ante": "Post Ante",
    "small_blind": "Post SB",
    "big_blind": "Post BB",
    "straddle": "Straddle",
    "entry": "Post Extra Blind",
    "dead": "Post Dead",
}
MOVES: dict[RecordedMove, str] = {
    "fold": "Fold",
    "check": "Check",
    "call": "Call",
    "bet": "Bet",
    "raise": "Raise",
}
CARD_ACTIONS: dict[CardVisibility, str] = {
    "known": "Dealt Cards",
    "shown": "Shows Cards",
    "mucked": "Mucks Cards",
}
