"""The model-written cases in tests/cases: rules, spellings, mistakes, betting, ranges."""

import json

import pytest

from tests.support.contract import ROOT, contains

CASES = [
    json.loads(line)
    for file in sorted((ROOT / "tests/cases").glob("*.jsonl"))
    for line in file.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(client, case):
    text = json.dumps(case["request"]) if "request" in case else case.get("text")
    if text is None:
        response = client.get(case["path"])
    else:
        body = text.encode(case.get("encoding", "utf-8"))
        media_type = case.get("content_type", "application/json")
        response = client.post(case["path"], data=body, content_type=media_type)

    assert response.status_code == case.get("status", 200)
    expected = dict(case["expect"])
    for error in expected.pop("errors", []):
        assert any(contains(found, error) for found in response.json["errors"])
    assert contains(response.json, expected, case.get("tolerance", 0.00051))  # three decimals
