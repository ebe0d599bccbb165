"""This package reads and writes PokerStars' text format, which GGPoker and others also use."""

from service.histories.formats.pokerstars.reading import FORMAT

__all__ = ["FORMAT"]
