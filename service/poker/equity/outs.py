"""Who is ahead on a flop or turn, and which next cards would change that."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

import numpy as np

from service.poker.cards import BOARD_SIZE, FLOP_SIZE, Card, Cards
from service.poker.equity.query import EquityQuery
from service.poker.equity.showdowns import PARTS, divide_pot
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard


class Out(NamedTuple):
    """A next card that would raise a player's share of the pot, and the share that it gives."""

    card: Card
    share: Fraction


class Lead(NamedTuple):
    """A player's share if the hand ended now, and the next cards that would raise it."""

    share_now: Fraction | None = None
    outs: list[Out] | None = None


class Leads:
    """Calculates each live player's `Lead` on one board.

    Leads exist only on a flop or turn, with every hand known. Otherwise every `Lead` is empty.
    `among(contenders)` returns the leads in a pot that those players contest.
    """

    def __init__(self, query: EquityQuery, board: Cards) -> None:
        self._game = query.game
        self._exist = not query.unknown and FLOP_SIZE <= len(board) < BOARD_SIZE
        self.among = cache(self._among)
        if self._exist:
            holes, self._deck = [query.players[n].hole for n in query.live], query.deck
            boards = [board, *((*board, card) for card in self._deck)]
            highs = [[high.rank(hole)[0] for hole in holes] for high in map(HighBoard, boards)]
            lows = [[low.rank(hole) for hole in holes] for low in map(LowBoard, boards)]
            self._highs, self._lows = np.transpose(highs), np.transpose(lows)

    def of_no_hand(self, *, keeps_the_pot: bool = False) -> Lead:
        """Return the lead of a player who has folded or mucked."""
        return Lead(Fraction(keeps_the_pot), []) if self._exist else Lead()

    def _among(self, contenders: tuple[int, ...]) -> dict[int, Lead]:
        if not (self._exist and contenders):
            return dict.fromkeys(contenders, Lead())
        divided = divide_pot(self._highs[[*contenders]], self._lows[[*contenders]], self._game)
        leads = {}
        for player, (now, *later) in zip(contenders, divided.total.tolist(), strict=True):
            shares = zip(self._deck, later, strict=True)
            outs = [Out(card, Fraction(share, PARTS)) for card, share in shares if share > now]
            leads[player] = Lead(Fraction(now, PARTS), outs)
        return leads
