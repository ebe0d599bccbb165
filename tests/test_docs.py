import itertools
import json
import re
import subprocess
from typing import get_args

import pytest

from service.api.problems import ErrorCode
from service.histories.formats import FORMATS
from tests.support.contract import ROOT, contains, errors
from tests.support.servers import COMMAND

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, kind="json"):
    """Each block of shell that is followed by a block of its answer, with that answer."""
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    return [
        (command, answer)
        for (first, command), (second, answer) in itertools.pairwise(blocks)
        if (first, second) == ("sh", kind)
    ]


@pytest.mark.parametrize(
    "name",
    [
        "README.md",
        "docs/analysis.md",
        "docs/audit.md",
        "docs/errors.md",
        "docs/replay.md",
        "docs/showdown.md",
        "docs/table.md",
    ],
)
def test_the_examples_give_the_answers_shown(server, program, name):
    program("curl")
    commands, shown = zip(*examples(ROOT / name), strict=True)
    script = "".join(commands).replace("http://127.0.0.1:8000", server.url)
    answers = subprocess.check_output(["sh", "-ec", script], cwd=ROOT).splitlines()
    for answer, expected in zip(map(json.loads, answers), map(json.loads, shown), strict=True):
        assert contains(answer, expected, tolerance=0.005), answer


@pytest.mark.parametrize("name", ["README.md", "docs/showdown.md"])
def test_the_text_shown_is_what_the_service_says(server, program, name):
    program("curl")
    [(command, shown)] = examples(ROOT / name, "text")
    script = command.replace("http://127.0.0.1:8000", server.url)
    printed = subprocess.check_output(["sh", "-ec", script], text=True)
    assert re.fullmatch(re.escape(shown).replace("…", ".*"), printed, re.DOTALL)


@pytest.mark.parametrize("name", ["README.md", "docs/audit.md"])
def test_the_command_prints_what_is_shown(name):
    sessions = re.findall(r"\$ omaha-hilo (.*)\n([^`]*)", (ROOT / name).read_text("utf-8"))
    assert sessions
    for arguments, shown in sessions:
        command = [COMMAND, *arguments.split()]
        printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert re.fullmatch(re.escape(shown).replace("…", ".*"), printed.stdout, re.DOTALL)


def test_every_format_has_a_row():
    rows = re.findall(
        r"^\| `(\w+)` \|", (ROOT / "docs/formats.md").read_text("utf-8"), re.MULTILINE
    )
    assert sorted(rows[1:]) == [each.name for each in FORMATS]


def test_every_error_code_has_an_example_that_gives_it(client):
    page = (ROOT / "docs/errors.md").read_text("utf-8")
    rows = re.findall(r"^\| `(\w+)` \| .* \| `(/\S+)` \| `(.*)` \|$", page, re.MULTILINE)
    assert sorted(code for code, _, _ in rows) == sorted(get_args(ErrorCode))
    for code, path, body in rows:
        assert [found for _, found in errors(client.post(path, data=body))] == [code]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    links = [
        (page.parent / target if target else page, anchor)
        for page in [*PAGES, ROOT / "CHANGELOG.md"]
        for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    ]
    assert links
    assert [file for file, _ in links if not file.exists()] == []
    assert [
        (file, anchor) for file, anchor in links if anchor and anchor not in anchors(file)
    ] == []
