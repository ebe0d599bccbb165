"""What Schemathesis holds each response to."""

import schemathesis
from schemathesis import checks

from tests.support.contract import ROOT
from tests.support.unstatable import is_unstatable

checks.load_all_checks()


def load_schema():
    # Schemathesis's own list of refusals lacks 413 and 414.
    refusals = {"negative_data_rejection": {"expected-statuses": ["4xx"]}}
    config = schemathesis.Config.from_dict({"checks": refusals})
    return schemathesis.openapi.from_path(ROOT / "openapi.yaml", config=config)


def what_the_document_accepts_is_accepted(ctx, response, case):
    if case.meta and case.meta.generation.mode.is_positive and response.status_code != 200:
        assert is_unstatable(response.json()), response.text


CHECKS = [
    *checks.CHECKS.get_by_names(
        [
            "not_a_server_error",
            "status_code_conformance",
            "content_type_conformance",
            "response_schema_conformance",
            "negative_data_rejection",
            "unsupported_method",
        ]
    ),
    what_the_document_accepts_is_accepted,
]
