"""No reader's work grows faster than its text."""

import re
import tracemalloc
from random import Random

import pytest

from service.histories.formats.shared import strange
from tests.support.histories import WRITERS
from tests.support.histories.costly import COSTLY
from tests.support.histories.stretching import Yardstick, costly_texts
from tests.support.pokerstars_cases import HAND, before_cards, changed

pytestmark = pytest.mark.slow


def test_no_stretched_line_costs_more_than_its_length_calls_for(writer):
    random = Random(1)
    sample = writer.write(writer.play(random, players=(3, 3)))
    assert list(costly_texts(random, [sample], tries=4)) == []


def test_the_search_finds_a_pattern_that_backtracks(monkeypatch):
    monkeypatch.setattr(strange, "_CARDS", re.compile(r"\w.*\w{2}.*\0"))
    sample = changed(before_cards("some chat"))
    assert next(costly_texts(Random(1), [sample], tries=4), None)


@pytest.mark.parametrize("text", COSTLY.values(), ids=COSTLY)
def test_text_that_is_made_to_be_costly_is_not(text):
    random, writer = Random(1), WRITERS["pokerstars"]
    assert not Yardstick([writer.write(writer.play(random)) for _ in range(5)]).is_too_costly(text)


@pytest.mark.parametrize("padding", ["\n", "x\n"])
def test_padded_hands_are_not_held_together(audit, padding):
    file = (HAND + padding * 50_000).encode() * 8
    tracemalloc.start()
    try:
        verdicts = [found.verdict for found in audit(file)]
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert verdicts == ["agrees"] * 8
    assert peak < (4 if padding == "\n" else 45) * 2**20
