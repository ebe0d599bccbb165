"""This package reads and writes Open Hand History, in which each hand is `{"ohh": {…}}` in JSON."""

from service.histories.formats.ohh.reading import FORMAT

__all__ = ["FORMAT"]
