"""Poker Now's log: a CSV file of a whole game, with the newest row first."""

from service.histories.formats.pokernow.entries import read
from service.histories.formats.pokernow.log import split
from service.histories.passage import Format, signatures

_SIGNATURES = signatures(
    r'entry"?[,;\t] ?"?at"?[,;\t] ?"?order', r"-- (?:starting|ending) hand #\d"
)

# A player's id, or a cell with a row's time. The columns may be in any order, and quoted.
_SEQUEL = r' @ [\w-]+"|[,;\t\n] ?"?\d{4}-\d\d-\d\dT[\d:.]+Z'

FORMAT = Format("pokernow", "Poker Now's log", _SIGNATURES, split, read, sequel=_SEQUEL)
