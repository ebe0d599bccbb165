import sys
import unicodedata

import pytest

from service.poker.table import Player
from service.poker.text import printable, quote

NAMES = [
    "山田\u3000太郎",
    "علی\u200cرضا",
    "👩\u200d🚀",
    "Jean\u00a0Luc",
    "דן\u200f",
    "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "\U0001fae9",  # This emoji is newer than some interpreters' Unicode tables.
    "back\\slash",
]
REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@pytest.mark.parametrize("name", NAMES)
def test_an_ordinary_name_is_written_unchanged(name):
    assert printable(name) == name
    assert Player(name, 1).quoted == f"'{name}'"


def test_only_controls_separators_and_reordering_characters_are_escaped():
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    unsafe = [
        character
        for character in everything
        if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(character) in REORDERING
    ]
    safe = everything.translate(dict.fromkeys(map(ord, unsafe)))
    assert printable(safe) == safe
    escaped = printable("".join(unsafe))
    assert escaped.isascii()
    assert escaped.isprintable()


def test_a_quoted_name_is_short_and_safe():
    assert Player("O'Brien\u202e", 1).quoted == '"O\'Brien\\u202e"'
    assert Player("x" * 64, 1).quoted == f"'{'x' * 40}…'"


def test_text_that_was_not_understood_shows_its_invisible_characters():
    assert quote("fold\u200b") == "'fold\\u200b'"
