import json
import os
import pty
import re
import select
import subprocess
import termios

import pytest

from tests.support.contract import ROOT
from tests.support.servers import COMMAND

SAMPLE = (ROOT / "service/web/sample-hands.txt").read_text()
RIGHT = SAMPLE[: SAMPLE.index("PokerStars Hand #7002")]


@pytest.fixture
def audit(tmp_path):
    for name, text in {
        "right.txt": RIGHT,
        "in/deep/both.txt": SAMPLE,
        "in/notes.txt": "milk",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "empty").mkdir()
    os.mkfifo(tmp_path / "in/pipe")

    def run(*arguments, stdin=""):
        command = [COMMAND, "audit", *arguments]
        return subprocess.run(command, input=stdin, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_a_folder_is_searched_and_other_files_are_counted(audit):
    result = audit("in", "right.txt")
    lines = result.stdout.splitlines()
    assert (result.returncode, result.stderr) == (1, "")
    assert lines[:2] == [
        "in/deep/both.txt:18: hand 7002: differs (payout)",
        "  Seat 1 was paid 9.00 and is owed 13.50. Seat 3 was paid 9.00 and is owed 4.50.",
    ]
    assert lines[-4:] == [
        "3 hands: 2 agrees, 0 rounding, 1 differs, 0 unknown, 0 skipped",
        "2 files with no hand history, passed over:",
        "  in/pipe: not a regular file",
        "  in/notes.txt: It is other text.",
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        (["right.txt"], 0, ""),
        (["right.txt", "lost.txt"], 2, "lost.txt: No such file"),
        (["lost.txt", "in"], 1, "lost.txt: No such file"),
        (["in/notes.txt"], 2, "in/notes.txt: No hand history was found"),
        (["empty"], 2, "no hand was found"),
        ([], 2, "PATH"),
    ],
)
def test_the_exit_status(audit, arguments, status, complaint):
    result = audit(*arguments)
    assert (result.returncode, bool(result.stderr)) == (status, bool(complaint))
    assert complaint in result.stderr


def test_json_is_the_routes_hands_with_their_file(audit, client):
    printed = list(map(json.loads, audit("--json", "-", stdin=SAMPLE).stdout.splitlines()))
    assert printed == [
        h | {"file": "-"} for h in client.post("/v1/audit", data=SAMPLE).json["hands"]
    ]


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_no_name_can_act_on_a_terminal(audit, flags):
    printed = audit(*flags, "-", stdin=SAMPLE.replace("north", "n\x1b[2J\x9b\u202e\x7fth")).stdout
    assert "[2J" in printed
    assert printed.replace("\n", "").isprintable()


def test_long_work_shows_progress_on_a_terminal():
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": theirs}
    with subprocess.Popen([COMMAND, "audit", "-"], text=True, **pipes) as process:
        shown = b""
        for n in range(1000):
            process.stdin.write("".join(RIGHT.replace("7001", f"{n}x{k}") for k in range(200)))
            if shown := os.read(ours, 999) if select.select([ours], [], [], 0.02)[0] else b"":
                break
        assert "0 differs" in process.communicate()[0]
    os.close(ours), os.close(theirs)
    assert re.search(rb"\dM?k?B", shown)
