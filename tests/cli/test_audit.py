import gzip
import json
import os
import pty
import re
import signal
import subprocess
import sys
import termios
from concurrent.futures import ThreadPoolExecutor
from random import Random
from types import SimpleNamespace

import pytest

from service.cli.audit import jobs
from tests.support.archives import zipped
from tests.support.contract import ROOT
from tests.support.histories import WRITERS
from tests.support.processes import children
from tests.support.servers import COMMAND, wait_until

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
        "  north was paid $9.00 and is owed $13.50. south was paid $9.00 and is owed $4.50.",
    ]
    assert lines[-4:] == [
        "3 hands: 2 agrees, 0 rounding, 1 differs, 0 unknown, 0 skipped",
        "2 files with no hand history, passed over:",
        "  in/pipe: not a regular file",
        "  in/notes.txt: It is other text.",
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["right.txt"], 0, ""),
        (["right.txt", "lost.txt"], 2, "lost.txt: No such file"),
        (["lost.txt", "in"], 1, "lost.txt: No such file"),
        (["in/notes.txt"], 2, "in/notes.txt: No hand history was found"),
        (["empty"], 2, "no hand was found"),
        ([], 2, "PATH"),
    ],
)
def test_the_exit_status(audit, arguments, status, message):
    result = audit(*arguments)
    assert (result.returncode, bool(result.stderr)) == (status, bool(message))
    assert message in result.stderr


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


@pytest.mark.slow
def test_long_work_shows_progress_on_a_terminal(tmp_path):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    (file := tmp_path / "hands.txt").write_text(many(500))
    command = [COMMAND, "audit", "--jobs", "1", *[file] * 200]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs) as process:
        shown = os.read(ours, 999)
        process.kill()
    os.close(ours), os.close(theirs)
    assert re.search(rb"\dM?k?B", shown)


def test_a_file_in_an_archive_is_named_after_it(audit, tmp_path):
    (tmp_path / "empty/march.zip").write_bytes(zipped({"a/one.txt": SAMPLE, "notes.txt": "milk"}))
    (tmp_path / "empty/two.txt.gz").write_bytes(gzip.compress(SAMPLE.encode()))
    lines = audit("empty").stdout.splitlines()
    assert [line.partition(": ")[0] for line in lines if "differs (" in line] == [
        "empty/march.zip/a/one.txt:18",
        "empty/two.txt.gz:18",
    ]
    assert lines[-1] == "  empty/march.zip/notes.txt: It is other text."


def many(count):
    return "".join(SAMPLE.replace("#700", f"#{n}x") for n in range(count))


def test_one_hand_is_printed_and_explained_even_if_it_agrees(audit):
    result = audit("--hand", "7001", "--explain", "in")
    assert (result.returncode, result.stdout.splitlines()[0]) == (
        0,
        "in/deep/both.txt:1: hand 7001: agrees",
    )
    assert "    In all: " in result.stdout
    assert "no such hand" in audit("--player", "nobody", "in").stderr


def test_totals_count_a_hand_that_is_in_two_files_once(audit):
    table = audit("--players", "right.txt", "in").stdout.split("\n\n")[-1].splitlines()
    assert table[0].split()[:5] == ["player", "(USD)", "hands", "net", "expected"]
    assert {row.split()[1] for row in table[1:]} == {"2"}
    assert "The totals cover 2 of 3 hands." in audit("--players", "right.txt", "in").stdout
    assert "The totals cover" not in audit("--players", "in").stdout
    totals = json.loads(audit("--players", "--json", "right.txt", "in").stdout.splitlines()[-1])
    assert [each["player"] for each in totals["players"]] == [row.split()[0] for row in table[1:]]


@pytest.mark.parametrize(
    ("arguments", "stdin", "lenient"),
    [
        (["-"], RIGHT + RIGHT, 0),
        (["-"], SAMPLE, 1),
        (["-"], RIGHT + RIGHT[:200], 0),
        (["-"], RIGHT.replace("Omaha Hi/Lo", "Razz"), 0),
        (["empty"], "", 2),
    ],
    ids=["irregular", "differs", "unknown", "none judged", "no hand"],
)
def test_strict_fails_on_anything_short_of_agreement(audit, arguments, stdin, lenient):
    assert audit(*arguments, stdin=stdin).returncode == lenient
    assert audit("--strict", *arguments, stdin=stdin).returncode == 1


def test_linked_folders_are_named_and_fail_a_strict_run(audit, tmp_path):
    (tmp_path / "empty/link").symlink_to(tmp_path / "in")
    assert audit("--strict", "right.txt").returncode == 0
    result = audit("--strict", "right.txt", "empty")
    assert (result.returncode, "empty/link: a link to a folder" in result.stdout) == (1, True)


def test_an_assumed_rake_is_reported(audit):
    random, writer = Random(1), WRITERS["phh"]
    hands = [writer.play(random) for _ in range(20)]
    raked = sum(played.rake > 0 for played in hands)
    assert f"In {raked} hands no rake is stated" in audit("-", stdin=writer.file(hands)).stdout


@pytest.mark.parametrize("flags", [["--players"], ["--json"]])
@pytest.mark.slow
def test_jobs_change_nothing_of_the_output(audit, flags):
    text = many(500) + RIGHT * 2
    alone, parallel_map = (audit("--jobs", jobs, *flags, "-", "in", stdin=text) for jobs in "13")
    assert (alone.stdout, alone.returncode, alone.stderr) == (
        parallel_map.stdout,
        parallel_map.returncode,
        parallel_map.stderr,
    )


@pytest.mark.slow
def test_jobs_change_nothing_of_the_output_for_a_large_file(audit, tmp_path):
    (tmp_path / "large.txt").write_text(many(150) + SAMPLE + "\n" * 1024 * 1024)
    alone, parallel_map = (audit("--jobs", jobs, "--json", "large.txt") for jobs in "12")
    assert (parallel_map.stdout, parallel_map.returncode, parallel_map.stderr) == (
        alone.stdout,
        1,
        "",
    )


@pytest.fixture
def with_jobs(tmp_path):
    """The command, at work in two jobs."""
    (file := tmp_path / "hands.txt").write_text(many(500))
    command = [COMMAND, "audit", "--jobs", "2", *[file] * 200]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        wait_until(lambda: len(children(process.pid)) >= 2)
        yield process


@pytest.mark.slow
def test_ctrl_c_stops_every_job_quietly(with_jobs):
    with_jobs.send_signal(signal.SIGINT)
    assert with_jobs.wait() == -signal.SIGINT
    assert with_jobs.stderr.read() == b""  # stderr closes only when every job has ended


@pytest.mark.slow
def test_a_killed_job_is_reported(with_jobs):
    os.kill(children(with_jobs.pid)[-1], signal.SIGKILL)
    assert (with_jobs.wait(), b"one of the jobs was killed" in with_jobs.stderr.read()) == (2, True)


@pytest.mark.parametrize("jobs", "12")
def test_a_closed_pipe_ends_the_command_quietly(tmp_path, jobs):
    (file := tmp_path / "large.txt").write_text(many(2000))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([COMMAND, "audit", "--jobs", jobs, "--json", file], **pipes) as process:
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (-signal.SIGPIPE, b"")


def test_ctrl_c_is_quiet_before_anything_slow_is_imported():
    script = "import sys, service.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name for name in loaded if name.startswith("service")} == {
        "service",
        "service.cli",
        "service.cli.main",
    }


@pytest.mark.parametrize(
    ("redirection", "message"),
    [
        ("in >/dev/full", "cannot write the output: No space left on device"),
        ("in >&-", "cannot write the output: stdout is closed"),
        ("- <&-", "-: stdin is closed"),
        ("lost.txt 2>&-", None),
    ],
)
def test_a_failed_stream_exits_with_an_error(audit, tmp_path, redirection, message):
    shell = ["sh", "-c", f"{COMMAND} audit {redirection}"]
    result = subprocess.run(shell, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (
        2,
        f"omaha-hilo: {message}\n" if message else "",
    )


@pytest.mark.parametrize("flags", [[], ["--players"], ["--json"], ["--player", "north"]])
def test_a_hand_that_cannot_be_read_is_no_success(audit, flags):
    result = audit("-", *flags, stdin=RIGHT + RIGHT.replace("Omaha", "Twist"))
    last = (result.stderr or result.stdout).splitlines()[-1]
    assert (result.returncode, "1 hand could not be read" in last) == (2, True)


def test_it_expands_a_pattern_that_the_shell_has_not(audit, tmp_path):
    (tmp_path / "[may] é.txt").write_text(RIGHT)
    assert "2 hands: 2 agrees" in audit("*.txt").stdout
    assert "1 hand: 1 agrees" in audit("[may]*").stdout
    assert audit("*.csv").returncode == 2


def test_a_pipe_gets_utf_8_whatever_the_code_page():
    command, hand = [COMMAND, "audit", "--players", "-"], RIGHT.replace("north", "龍").encode()
    printed = subprocess.check_output(
        command, input=hand, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert "龍" in printed.decode()


def test_windows_gets_no_more_jobs_than_it_takes(monkeypatch):
    asked = []
    monkeypatch.setattr(jobs, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        jobs, "ProcessPoolExecutor", lambda n, **_: asked.append(n) or ThreadPoolExecutor()
    )
    assert (list(jobs.parallel_map(abs, [-1, -2], 128, lambda: True)), asked) == ([1, 2], [61])


def test_omaha_only_columns_are_labelled_when_other_games_are_counted(audit):
    holdem = RIGHT.replace("Omaha Hi/Lo", "Hold'em").replace("7001", "1").replace("north", "west")
    rows = [
        line.split() for line in audit("--players", "-", stdin=RIGHT + holdem).stdout.splitlines()
    ]
    assert ["Omaha"] * 5 in rows
    by_name = {row[0]: row[1:] for row in rows if row}
    assert (by_name["west"].count("-"), by_name["north"].count("-")) == (5, 0)
    assert "Omaha" not in audit("--players", "right.txt").stdout
