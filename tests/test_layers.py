import ast
import re
import subprocess
import sys
from collections import defaultdict

import pytest

from tests.support.contract import ROOT

MODULES = {
    path.relative_to(ROOT): ast.parse(path.read_text("utf-8"))
    for path in (ROOT / "service").rglob("*.py")
}

LIST_IMPORTS = """
import importlib, pkgutil, sys
package = importlib.import_module(sys.argv[1])
for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
print(*sys.modules)
"""


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("service.poker", {"flask", "werkzeug", "marshmallow", "service.api", "service.histories"}),
        ("service.histories", {"flask", "werkzeug", "marshmallow", "service.api"}),
        (
            "service.cli.audit",
            {"gevent", "service.server", "flask", "werkzeug", "marshmallow", "service.api"},
        ),
        ("service.api", {"gunicorn", "service.server", "multiprocessing", "resource"}),
        ("service.server", {"service.cli"}),
    ],
)
def test_imports_go_one_way(package, forbidden):
    loaded = subprocess.check_output(
        [sys.executable, "-c", LIST_IMPORTS, package], text=True
    ).split()
    assert "service.poker.settlement.settle" in loaded
    assert not forbidden.intersection(loaded)


def test_the_games_tests_load_nothing_of_the_api():
    modules = sorted((ROOT / "tests/poker").rglob("test_*.py"))
    script = (
        "import runpy, sys\nfor path in sys.argv[1:]: runpy.run_path(path)\nprint(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, *modules], text=True, cwd=ROOT)
    assert "service.poker.betting.dealer" in loaded.split()
    assert "service.api" not in loaded.split()


def test_no_public_type_has_a_namesake():
    homes = defaultdict(list)
    for path, module in MODULES.items():
        for node in module.body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(path)
            elif isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
                homes[node.target.id].append(path)
    assert {"Seat", "Json"} <= homes.keys()
    assert {name: paths for name, paths in homes.items() if paths[1:] and name[0] != "_"} == {}


def imported_by(module):
    for node in ast.walk(module):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_no_two_modules_or_folders_import_each_other():
    """A folder counts with all that is in it, so each pair is compared where their paths part."""
    uses = set()
    for path, module in MODULES.items():
        for name in imported_by(module):
            here, there = path.with_suffix("").parts, tuple(name.split("."))
            depth = next(n for n, (a, b) in enumerate(zip(here, there, strict=False), 1) if a != b)
            pair = "/".join(here[:depth]), "/".join(there[:depth])
            uses.add(pair)
    assert ("service/api/views", "service/api/schemas") in uses
    assert ("service/api/schemas", "service/api/problems") in uses
    assert {(one, other) for one, other in uses if (other, one) in uses} == set()


def test_a_screen_of_the_page_imports_only_itself_and_lib():
    uses = {
        (script.parent.name, folder)
        for script in (ROOT / "service/web").glob("*/*.js")
        for folder in re.findall(r'"\.\./([\w.-]+)', script.read_text("utf-8"))
    }
    assert uses == {("audit", "lib"), ("check", "lib"), ("practice", "lib")}
