"""A run fails if it loses a test, and says which."""

import os
import subprocess
import sys

import pytest

from tests.support.contract import ROOT

CONFTEST = """
import os
import pytest
from tests.support.completeness import CompletenessCheck

def pytest_configure(config):
    config.pluginmanager.register(CompletenessCheck())

def pytest_runtest_protocol(item):
    return item.name == os.environ["LOSE"] or None
"""
TESTS = """
import pytest

def test_runs(): pass
def test_skips(): pytest.skip()
def test_last(): pass
"""
XDIST = ["-p", "xdist", "--numprocesses", "2", "--dist", "loadfile"]


@pytest.mark.parametrize("arguments", [[], pytest.param(XDIST, marks=pytest.mark.slow)], ids=str)
@pytest.mark.parametrize(("lose", "status"), [("", 0), ("test_last", 1)])
def test_a_lost_test_fails_the_run(tmp_path, arguments, lose, status):
    (tmp_path / "conftest.py").write_text(CONFTEST)
    (tmp_path / "test_sample.py").write_text(TESTS)
    variables = {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "LOSE": lose}
    command = [sys.executable, "-m", "pytest", *arguments]
    run = subprocess.run(
        command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True
    )
    assert run.returncode == status, run.stdout
    assert ("did not run: test_sample.py::test_last" in run.stdout) == bool(lose)
