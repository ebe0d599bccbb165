from io import BytesIO

import pytest

from service.histories.audit.finding import Inquiry
from service.histories.audit.hand import audit_file
from service.histories.files import read_passages


@pytest.fixture(scope="session")
def audit():
    def findings(file, **inquiry):
        data = file.encode() if isinstance(file, str) else file
        return list(audit_file(read_passages(BytesIO(data)), Inquiry(**inquiry)))

    return findings
