"""A pytest plugin that fails a run in which a collected test neither ran nor was skipped."""

from collections import Counter

import pytest


class CompletenessCheck:
    """It counts test ids, since pytest-xdist runs only one of several tests that share an id."""

    def __init__(self):
        self.collected, self.finished = Counter(), Counter()

    def pytest_collection_finish(self, session):
        self.collected = Counter(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids):
        self.collected = Counter(ids)  # Every worker collects the same tests.

    def pytest_runtest_logreport(self, report):
        if report.when == "teardown":
            self.finished[report.nodeid] += 1

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session):
        result = yield  # It raises if the run is interrupted, or stopped by --exitfirst.
        is_worker = hasattr(session.config, "workerinput")  # It runs only a share of the tests.
        if is_worker or session.config.option.collectonly:
            return result
        if missing := self.collected - self.finished:
            names = ", ".join(missing)
            session.shouldfail = f"{missing.total()} collected test(s) did not run: {names}"
            raise session.Failed(session.shouldfail)
        return result
