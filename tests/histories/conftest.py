from io import BytesIO

import pytest

from service.histories.audit import audit_hands
from service.histories.files import open_history


@pytest.fixture(scope="session")
def audit():
    def findings(file):
        data = file.encode() if isinstance(file, str) else file
        return list(audit_hands(*open_history(BytesIO(data))))

    return findings
