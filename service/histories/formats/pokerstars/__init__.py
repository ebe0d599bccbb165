"""The text layout of PokerStars, which GGPoker and others write too, and trackers read."""

from service.histories.formats.pokerstars.reading import FORMAT

__all__ = ["FORMAT"]
