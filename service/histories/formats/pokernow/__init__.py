"""Poker Now's log: a CSV file of a whole game, with the newest row first."""

import re

from service.histories.formats.pokernow.entries import read
from service.histories.formats.pokernow.log import split
from service.histories.passage import Format

_SIGNATURE = re.compile(r'entry"?[,;\t] ?"?at"?[,;\t] ?"?order|-- (?:starting|ending) hand #\d')

FORMAT = Format("pokernow", "Poker Now's log", _SIGNATURE, split, read)
