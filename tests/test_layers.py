import subprocess
import sys

import pytest

from tests.support.contract import ROOT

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
        ("service.cli.audit", {"flask", "werkzeug", "marshmallow", "service.api"}),
        ("service.api", {"gunicorn", "service.server"}),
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
