"""A wrongly paid hand never looks like success, however its file is named, joined or damaged."""

import csv
import re
from io import StringIO
from itertools import permutations
from random import Random

import pytest

from service.cli.commands import run
from service.histories.files import UnknownFormatError
from service.histories.formats import FORMATS
from service.histories.formats.shared.unsupported import UNSUPPORTED
from tests.support.histories import WRITERS, play

HEADER_LOOKALIKES = [
    "PokerStars Hand #1: Razz",
    "Poker Hand #1: Razz - 2026/01/02 3:04:05",
    "Room Hand #1: Razz - 2026/01/02",
    "Bovada Hand #1 TBL#1 7CARD Razz",
    "Ignition Hand #1",
    "Bodog Hand #1",
    "Hand #1 - Razz",
    "Game started at: 2026/1/2 3:04:05",
    "***** Hand History for Game 1 *****",
    "***** 888poker Hand History for Game 1",
    "Winamax Poker - x - HandId: #1 - Razz",
    "#1: Fixed Limit Razz",
    "<game gamecode=1>",
    '{"ohh": {"a',
    "variant = 'FR'",
    "entry,at,order",
    "-- starting hand #1",
    "FullTiltPoker Game #1",
    "Stage #2: Final",
    "*** HEADER *** Site: Betclic",
    "BetOnline Poker Game #1",
    "<HISTORY ID=1",
    "Hand#1 - x",
    "CoinPoker Hand #1",
    "Everleaf Gaming Game #1",
    "GAME #1: x",
    "<description type=x",
    "<Game hhversion=1",
    "***** History for hand 1",
    "Hand #1-1 - 2026-01",
    "Mano PokerStars",
    "PokerStars Nr. 12345678: x",
    "Unibet Hand #1",
]
HARMLESS_LINES = ["Time bank: 30, 45", "Session 77 was saved", "ash is thinking", "*** BREAK ***"]
OTHER_LINES = [
    "ash tips the dealer $1.00",
    "ash flashes [As Ks]",
    "Cadeau: $0.50",
    "birch gives up",
]


def wrongly_paid(random, names=("ash", "birch")):
    """A showdown whose chips add up, and go to the hand that lost."""
    while True:
        played = play(random, rake_cap=0, seated=[(name, 500) for name in names], folds=0)
        if played.showing and len(played.winners) == 1 and not played.refunded:
            one, other = played.hand["players"]
            one["hole"], other["hole"] = other["hole"], one["hole"]
            return played


@pytest.fixture
def status(tmp_path, capsys, monkeypatch):
    """The command's exit status for a file."""
    monkeypatch.setattr("gc.freeze", lambda: None)
    monkeypatch.setattr("gc.set_threshold", lambda _: None)

    def audit(file):
        (tmp_path / "file").write_bytes(file.encode() if isinstance(file, str) else file)
        with pytest.raises(SystemExit) as ended:
            run(["audit", "--jobs", "1", str(tmp_path / "file")])
        capsys.readouterr()
        return ended.value.code

    return audit


def verdicts(audit, file):
    try:
        return [found.verdict for found in audit(file)]
    except UnknownFormatError:
        return []


def details(audit, file):
    try:
        return " ".join(found.detail for found in audit(file))
    except UnknownFormatError as error:
        return str(error)


def test_every_start_pattern_is_tried_as_a_name():
    marks = [mark for each in (*FORMATS, UNSUPPORTED) for mark in each.start_patterns]
    assert [mark for mark in marks if not any(map(mark.search, HEADER_LOOKALIKES))] == []


def test_a_name_a_table_or_chat_never_starts_a_hand(audit, writer):
    random = Random(1)
    for name in HEADER_LOOKALIKES:
        plain = writer.write(wrongly_paid(random), 2)
        at_a_table = re.sub(r"\bT\b(?=[' \n])", lambda _, name=name: name, plain, count=1)
        texts = [writer.write(wrongly_paid(random, ("ash", name)), 2)]
        if writer.format not in ("ohh", "phh", "ipoker", "pokernow"):
            lines = plain.splitlines(keepends=True)
            lines.insert(random.randrange(3, len(lines) - 2), f'birch said, "{name}"\n')
            lines.insert(random.randrange(3, len(lines) - 2), f"{name} joins the table\n")
            texts += [at_a_table, "".join(lines)]
        for text in texts:
            assert verdicts(audit, text) == ["differs"], text
            assert verdicts(audit, plain + text + plain) == ["differs"] * 3, text


@pytest.mark.parametrize("spaces", [" ", "  "])
@pytest.mark.parametrize("brackets", ["", "()", "[]"])
def test_a_header_is_read_whatever_its_brackets_and_spacing(audit, layout, spaces, brackets):
    writer, played = WRITERS[layout], wrongly_paid(Random(2))
    text = writer.write(played._replace(hand=played.hand | {"game": "omaha-hi-lo"}), 2)
    [expected] = audit(text)
    if writer.format in ("ohh", "phh") or (layout, brackets) == ("winning-old", ""):
        # In that format, only the brackets mark the game's name.
        return assert_unchanged(text, expected, audit)
    title = re.search(
        r"\(?((?:\w+ Limit )?(?i:Omaha)(?:8|HL| Hi/Lo 8 or Better| H\S{1,4}\w| H/L)?)\)?", text
    )
    bracketed = brackets[:1] + title[1].replace(" ", spaces) + brackets[1:]
    text = text[: title.start()] + spaces[1:] + bracketed + text[title.end() :]
    return assert_unchanged(text, expected, audit)


def assert_unchanged(text, expected, audit):
    [found] = audit(text)
    assert (found.verdict, found.showdown) == (expected.verdict, expected.showdown), found.detail


def with_a_line(random, writer, text, line):
    lines = text.rstrip().splitlines(keepends=True)
    if writer.format == "pokernow":
        line = '"' + re.sub("ash|birch", r'""\g<0>""', line) + '",2026-01-02T03:04:05.678Z,1'
    lines.insert(random.randrange(6, len(lines) - 2), line + "\n")
    return "".join(lines) + "\n"


def test_an_unrecognized_line_matters_only_if_it_could_change_the_hand(audit, status, writer):
    random = Random(3)
    for line in 3 * (HARMLESS_LINES + OTHER_LINES):
        text = with_a_line(random, writer, writer.write(wrongly_paid(random)), line)
        assert status(text) != 0, text
        if writer.format not in ("ohh", "phh", "ipoker"):
            sound = writer.write(play(random, rake_cap=0, seated=[("ash", 500), ("birch", 500)]))
            [found] = audit(with_a_line(random, writer, sound, line))
            assert found.verdict == "agrees" or (
                line in OTHER_LINES and found.reason == "unreadable"
            )
            assert not found.irregularities


@pytest.mark.parametrize("tries", [20, pytest.param(500, marks=pytest.mark.slow)])
def test_a_stray_byte_never_hides_a_wrong_payout(status, writer, tries):
    random = Random(4)
    sound = writer.write(play(random, rake_cap=0, seated=[("é", 500), ("ü", 500)]), 1).encode()
    for _ in range(tries):
        wrong = writer.write(wrongly_paid(random), 2).encode()
        at = random.randrange(len(wrong))
        damaged = wrong[:at] + bytes([random.choice([0x81, 0xA4, 0xE9, 0xFF])]) + wrong[at:]
        assert status(random.choice([b"", sound]) + damaged) != 0, damaged[
            max(0, at - 60) : at + 60
        ]


@pytest.mark.parametrize("ours", ["utf-8", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("theirs", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_joined_part_in_another_encoding_is_listed_with_its_cause(
    audit, status, writer, ours, theirs
):
    random = Random(5)
    sound = writer.write(play(random, rake_cap=0), 1).encode(ours) * 3
    wrong = writer.write(wrongly_paid(random), 2).translate(str.maketrans("♣♦♥♠", "cdhs"))
    for file in (sound + wrong.encode(theirs), sound + wrong.encode(theirs) + sound):
        if status(file) != 1:
            assert status(file) == 2
            assert "encoding is the cause" in details(audit, file)


def test_a_header_keeps_its_time_when_an_editor_has_lengthened_its_dash(audit):
    text = WRITERS["pokerstars"].file([play(Random(1))])
    [plain], [edited] = audit(text), audit(text.replace(" - 20", " \u2013 20"))
    assert plain.time
    assert (edited.time, edited.verdict) == (plain.time, "agrees")


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_log_is_read_with_its_columns_in_any_order(audit, order, quoting):
    random, writer, saved = Random(3), WRITERS["pokernow"], StringIO()
    rows = csv.reader(StringIO(writer.file([writer.play(random) for _ in range(3)])))
    csv.writer(saved, quoting=quoting).writerows([row[n] for n in order] for row in rows)
    assert verdicts(audit, saved.getvalue()) == ["agrees"] * 3


@pytest.mark.parametrize("layout", ["pokerstars", "bovada", "winning", "partypoker", "winamax"])
@pytest.mark.parametrize(("seated", "later"), list(permutations(["Zo\u00eb", "Zoe\u0308"])))
def test_a_name_is_the_same_however_its_accents_are_encoded(audit, layout, seated, later):
    played = play(Random(2), seated=[(later, 900), ("ash", 900)])
    [found] = audit(WRITERS[layout].file([played]).replace(later, seated, 1))
    assert found.verdict == "agrees"
    assert seated in [each.player for each in found.players]
