import shutil

import pytest
from hypothesis import settings

import service
from tests.support.completeness import CompletenessCheck
from tests.support.contract import CheckedClient
from tests.support.servers import running

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--require-programs",
        action="store_true",
        help="fail, not skip, a test that needs a missing program such as nginx",
    )


def pytest_configure(config):
    config.pluginmanager.register(CompletenessCheck())


SLOW_FOLDERS = {"web", "clients"}


def pytest_itemcollected(item):
    if item.path.parent.name in SLOW_FOLDERS:
        item.add_marker("slow")


@pytest.fixture(scope="session")
def program(pytestconfig):
    """Find a program by any of its names, or skip the test and say so."""

    def find(*names):
        for name in names:
            if path := shutil.which(name) or shutil.which(name, path="/usr/sbin"):
                return path
        give_up = pytest.fail if pytestconfig.getoption("require_programs") else pytest.skip
        return give_up(f"{names[0]} is not installed")

    return find


@pytest.fixture(scope="session")
def app():
    app = service.create_app()
    app.test_client_class = CheckedClient
    return app


@pytest.fixture
def client(app):
    """A client that holds every response against openapi.yaml."""
    return app.test_client()


@pytest.fixture(scope="session")
def server():
    with running("--workers", "1") as started:
        yield started
