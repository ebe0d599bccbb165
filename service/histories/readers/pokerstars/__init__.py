"""The text layout of PokerStars, which GGPoker and others write too."""

from service.histories.readers.pokerstars.hand import read
from service.histories.readers.pokerstars.headers import SIGNATURE, number, split
from service.histories.record import Format

FORMAT = Format("pokerstars", "the PokerStars layout", SIGNATURE, split, number, read)
