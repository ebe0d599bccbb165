"""No parser's work grows faster than the length of its text."""

import re
import tracemalloc
from random import Random

import pytest

from service.histories.formats.shared import text_parser
from tests.support.histories import WRITERS
from tests.support.histories.pathological import PATHOLOGICAL_TEXTS
from tests.support.histories.stretching import Baseline, find_slow_texts
from tests.support.pokerstars_cases import HAND, before_cards, changed

pytestmark = pytest.mark.slow


def test_no_stretched_line_costs_more_than_its_length_calls_for(writer):
    random = Random(1)
    sample = writer.write(writer.play(random, players=(3, 3)))
    assert list(find_slow_texts(random, [sample], tries=4)) == []


def test_the_search_finds_a_pattern_that_backtracks(monkeypatch):
    monkeypatch.setattr(text_parser, "_CARDS", re.compile(r"\w.*\w{2}.*\0"))
    sample = changed(before_cards("some chat"))
    assert next(find_slow_texts(Random(1), [sample], tries=4), None)


@pytest.mark.parametrize("text", PATHOLOGICAL_TEXTS.values(), ids=PATHOLOGICAL_TEXTS)
def test_pathological_text_is_parsed_quickly(text):
    random, writer = Random(1), WRITERS["pokerstars"]
    assert not Baseline([writer.write(writer.play(random)) for _ in range(5)]).is_too_costly(text)


@pytest.mark.parametrize("padding", ["\n", "x\n"])
def test_padded_hands_are_not_all_held_in_memory(audit, padding):
    file = (HAND + padding * 50_000).encode() * 8
    tracemalloc.start()
    try:
        verdicts = [found.verdict for found in audit(file)]
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert verdicts == ["agrees"] * 8
    assert peak < (4 if padding == "\n" else 45) * 2**20
