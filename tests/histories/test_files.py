"""Files as people save, join, cut and damage them."""

from contextlib import suppress
from random import Random

import pytest

from service.histories.files import UnknownFormatError
from service.histories.formats import FORMATS
from tests.support.histories import WRITERS, play
from tests.support.histories.mangling import mangled
from tests.support.pokerstars_cases import HAND


def test_every_format_has_a_writer():
    assert {writer.format for writer in WRITERS.values()} == {each.name for each in FORMATS}


@pytest.mark.slow
def test_a_hand_cut_off_anywhere_raises_no_alarm(audit, hands, writer):
    played = next(each for each in hands if len(each.winners) > 1 and len(each.steps) < 12)
    first, second = writer.write(hands[0], 1), writer.write(played, 2)
    for length in range(0, len(second), 1 + len(second) // 700):
        whole, *rest = audit(first + second[:length])
        assert (whole.verdict, len(rest) <= 1) == ("agrees", True), second[:length]
        if rest:
            assert rest[0].verdict in ("unknown", "agrees"), second[:length]
            assert not rest[0].irregularities, second[:length]


@pytest.mark.slow
def test_no_sound_file_is_accused_when_it_is_cut_at_a_line_or_inside_the_last(audit, hands, writer):
    random = Random(6)
    for played in random.sample(hands, 12):
        text, start = writer.file([played]), 0
        for line in text.splitlines(keepends=True):
            for length in (start + random.randrange(len(line)), start + len(line)):
                with suppress(UnknownFormatError):
                    for found in audit(text[:length]):
                        assert found.verdict != "differs", text[:length]
                        assert not found.irregularities, text[:length]
            start += len(line)


def test_an_accent_is_read_wherever_a_block_ends(audit):
    hand = HAND.replace("A", "José").replace("CJoséRDS", "CARDS").replace("JoséRY", "ARY")
    hand = hand.replace("Josés", "As").replace("Joséh", "Ah")
    before = 256 * 1024 - hand.encode().index("é".encode())
    for padding in range(before - 3 - len(HAND), before + 1 - len(HAND)):
        *_, last = audit(HAND + "\n" * padding + hand)
        assert (last.verdict, last.players[0].player) == ("agrees", "José")


@pytest.mark.slow
def test_a_broken_hand_never_hides_its_neighbours(audit, hands, writer):
    random = Random(3)
    for _ in range(300):
        texts = [writer.write(p, n) for n, p in enumerate(random.sample(hands, 3), 1)]
        before, broken, after = texts
        start = broken.index("\n", 12) + 1  # without its first line, it is part of the hand before
        text = before + broken[:start] + mangled(random, broken[start:]) + "\n" + after
        first, *_, last = audit(text)
        assert (first.verdict, last.verdict, last.hand) == ("agrees", "agrees", "3"), text


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_is_read_as_it_was_saved(audit, hands, writer, encoding, line_end):
    plain = [p for p in hands if "é said" in p.won and "[龍] (2)" not in p.won][:5]
    text = "My hands, 2026\n\n" + writer.file(plain)
    if encoding == "cp1252":
        text = text.translate(str.maketrans("♣♦♥♠", "cdhs"))
    saved = text.replace("\n", line_end).encode(encoding) + b"\0" * encoding.startswith("utf-16")
    assert audit(saved) == audit(text)
    assert [found.verdict for found in audit(saved)] == ["agrees"] * 5


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_encoding_that_shows_only_late_in_a_file_is_read(audit, encoding):
    text = HAND * 600 + HAND.replace("$", "€").replace(" USD", "")
    *_, last = audit(text.encode(encoding))
    assert (last.verdict, last.currency) == ("agrees", "EUR")


@pytest.mark.parametrize("gap", ["\n", ""])
def test_formats_may_be_joined_in_any_order(audit, gap):
    random = Random(4)
    played = [play(random, rake_cap=0) for _ in range(20)]
    writers = [random.choice(list(WRITERS.values())) for _ in range(600)]
    texts = [w.write(random.choice(played), n).rstrip() for n, w in enumerate(writers)]
    texts = [text if gap or text[-1] in "}>" else text + "\n" for text in texts]
    text = gap.join(texts)
    findings = audit(text)
    expected = [(str(n), writer.format, "agrees") for n, writer in enumerate(writers)]
    assert [(found.hand, found.format, found.verdict) for found in findings] == expected
    lines = text.split("\n")
    assert all(f.hand in lines[f.line - 1] for f in findings if f.format in ("888", "pokernow"))


STRANGER = """Game 77 of some other site
Seat 1: A (200)
Seat 2: B (200)
A posts the small blind of 1
B posts the big blind of 2
"""


@pytest.mark.parametrize("unsupported", [STRANGER, "CoinPoker Hand #5: PLO\n" + STRANGER])
def test_a_hand_in_a_format_that_is_not_read_is_listed(audit, hands, writer, unsupported):
    text = writer.write(hands[0], 1) + unsupported + "\n" + writer.write(hands[1], 2)
    assert [found.verdict for found in audit(text)] == ["agrees", "unknown", "agrees"]


def test_a_hand_over_the_size_limit_is_listed_and_not_parsed(audit, hands, writer):
    lines = writer.write(hands[1], 2).splitlines(keepends=True)
    lines[4:4] = ["# " + "x" * 900 + "\n"] * 300
    _, large, last = audit(writer.write(hands[0], 1) + "".join(lines) + writer.write(hands[2], 3))
    assert (large.verdict, last.verdict) == ("unknown", "agrees")
    assert "over 256 KiB" in large.detail


def test_a_file_of_one_long_line_is_read(audit):
    random = Random(5)
    hand = WRITERS["ohh"].write(play(random)).replace("\n", "")
    assert [found.verdict for found in audit(hand * 400)] == ["agrees"] * 400


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "It is empty"),
        (b"eggs\nmilk", "It is other text"),
        (b"CoinPoker Hand #1: PLO 4 (1/2) - 2026/07/17 23:00:00", "CoinPoker"),
        (b"Unibet Hand #1 - 5/10 - Pot Limit Omaha - UTC 20:00:00 2026/11/09", "Unibet"),
        ("Mano n.º 254000000001 de Zoom de PokerStars:  Omaha".encode(), "English"),
        (b"PokerStars Hand Nr. 254000000001:  Omaha Pot Limit", "English"),
        (b"--x\r\nContent-Disposition: form-data\r\n\r\nPokerStars Hand #1: Omaha", "curl -F"),
        (b"Stage #1: Omaha Hi/Lo Pot Limit $1", "Absolute"),
        (b"Full Tilt Poker Game #1: Table A - $1/$2 - Pot Limit Omaha H/L", "Full Tilt"),
        (b"***** History for hand R5-1 *****", "Ongame"),
    ],
)
def test_the_error_for_an_unknown_format_names_the_cause(audit, file, cause):
    with pytest.raises(
        UnknownFormatError, match=f"{cause}.*Open Hand History.*the PokerStars layout"
    ):
        audit(file)


def test_lost_line_breaks_are_reported_where_they_matter(audit, hands, writer):
    text = writer.file(hands[:2]).replace("\n", "")
    if writer.format in ("ohh", "ipoker"):
        assert [found.verdict for found in audit(text)] == ["agrees"] * 2
    else:
        with pytest.raises(UnknownFormatError, match="curl -d"):
            audit(text)
