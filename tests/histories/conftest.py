from functools import cache
from random import Random

import pytest

from service.histories.audit.auditor import audit_file
from service.histories.audit.finding import AuditOptions
from service.histories.files import split_hands
from tests.support.histories import WRITERS, play


@pytest.fixture(scope="session")
def audit():
    def findings(file, **options):
        data = file.encode() if isinstance(file, str) else file
        return list(audit_file(split_hands(data), AuditOptions(**options)))

    return findings


@pytest.fixture(scope="session", params=WRITERS)
def layout(request):
    return request.param


@pytest.fixture(scope="session")
def writer(layout):
    return WRITERS[layout]


@pytest.fixture(scope="session")
def hands(writer):
    """Legal hands that were paid right, most of them with side pots."""
    return _hands(0 if writer.rake == "none" else 60)


@cache
def _hands(rake_cap):
    random = Random(1)
    limits = ["pot_limit"] * 3 + ["no_limit", "fixed_limit"]
    return [play(random, rake_cap=rake_cap, betting=random.choice(limits)) for _ in range(250)]
