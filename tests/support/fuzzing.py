"""The schema and the checks that Schemathesis applies to each response."""

import schemathesis
from schemathesis import checks

from tests.support.contract import ROOT

checks.load_all_checks()


def load_schema():
    # Schemathesis's own list of error statuses lacks 413 and 414.
    overrides = {"negative_data_rejection": {"expected-statuses": ["4xx"]}}
    config = schemathesis.Config.from_dict({"checks": overrides})
    return schemathesis.openapi.from_path(ROOT / "openapi.yaml", config=config)


def checks_for(case):
    names = [
        "not_a_server_error",
        "status_code_conformance",
        "content_type_conformance",
        "response_headers_conformance",
        "response_schema_conformance",
        "unsupported_method",
    ]
    # A batch returns 200 even for an invalid item, which gets a problem as its result.
    if case.path != "/v1/showdown/batch":
        names.append("negative_data_rejection")
    return checks.CHECKS.get_by_names(names)
