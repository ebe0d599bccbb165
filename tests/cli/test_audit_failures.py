"""What was not read or not checked never looks like success."""

import gzip
import subprocess
from random import Random
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest

from tests.support.archives import zipped
from tests.support.contract import ROOT
from tests.support.histories import WRITERS, play
from tests.support.servers import COMMAND

SAMPLE = (ROOT / "service/web/sample-hands.txt").read_text()
RIGHT = SAMPLE[: SAMPLE.index("PokerStars Hand #7002")]


def audit(*arguments, stdin=None):
    command = [COMMAND, "audit", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def damaged(files):
    return zipped(files, ZIP_STORED).replace(b"#7002", b"#7003")


def with_a_password(archive):
    flags = archive.rindex(b"PK\x01\x02") + 8
    return archive[:flags] + b"\x01" + archive[flags + 1 :]


@pytest.mark.parametrize(
    ("archive", "message"),
    [
        (damaged({"a.txt": RIGHT, "b.txt": SAMPLE}), "hands.zip/b.txt: It is damaged."),
        (damaged({"notes.txt": "milk", "b.txt": SAMPLE}), "'b.txt': It is damaged."),
        (with_a_password(zipped({"a.txt": RIGHT, "b.txt": SAMPLE})), "b.txt: It needs a password."),
        (zipped({"b.txt": SAMPLE}, ZIP_BZIP2), "use Deflate"),
        (zipped({"b.txt": SAMPLE})[:-30], "damaged or cut off"),
        (gzip.compress(SAMPLE.encode())[:-30], "damaged or cut off"),
    ],
    ids=["damaged", "nothing else", "password", "bzip2", "cut off", "gzip"],
)
def test_a_file_that_cannot_be_unpacked_is_a_failure(tmp_path, archive, message):
    (tmp_path / "hands.zip").write_bytes(archive)
    (tmp_path / "right.txt").write_text(RIGHT)
    result = audit(tmp_path)
    assert (result.returncode, message in result.stderr) == (2, True)


def test_a_file_that_is_read_and_is_no_history_is_only_passed_over(tmp_path):
    (tmp_path / "hands.zip").write_bytes(zipped({"a.txt": RIGHT, "notes.txt": "milk"}))
    (tmp_path / "sheet.xlsx").write_bytes(zipped({"sheet.xml": "<sheet/>"}))
    result = audit(tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.fixture(scope="module")
def short_by_a_twentieth():
    random = Random(1)
    hands = (play(random, seated=[("ann", 900), ("bob", 900)]) for _ in range(99))
    return next(each for each in hands if each.rake == 90)


@pytest.mark.parametrize(
    ("flags", "status"),
    [
        ([], 0),
        (["--strict"], 1),
        (["--strict", "--max-rake-percent", "4"], 1),
        (["--strict", "--max-rake-percent", "5"], 0),
        (["--strict", "--max-rake", "0.90"], 0),
    ],
)
def test_strict_needs_a_bound_that_allows_missing_chips(short_by_a_twentieth, flags, status):
    result = audit(*flags, "-", stdin=WRITERS["phh"].file([short_by_a_twentieth]))
    assert result.returncode == status
    assert ("--max-rake-percent or --max-rake" in result.stderr) == bool(status)


def test_strict_sees_chips_that_are_missing_from_hold_em(short_by_a_twentieth):
    text = RIGHT + WRITERS["phh"].file([short_by_a_twentieth.as_holdem()])
    assert audit("--strict", "-", stdin=text).returncode == 1


def test_ordinary_names_are_printed_as_they_are():
    names = {"north": "Ann\u00a0Lee", "south": "山田\u3000太郎", "east": "👨\u200d👩\u200d👧"}
    text = SAMPLE
    for old, new in names.items():
        text = text.replace(old, new)
    printed = audit("--players", "-", stdin=text).stdout
    assert f"{names['north']} was paid $9.00" in printed
    assert all(f"\n{name}  " in printed for name in names.values())
