import json

import pytest
import yaml
from openapi_spec_validator import validate

from tests.support.contract import DOCUMENT, ROOT, check_response, document_accepts

OPERATIONS = [
    (path, method, operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
]


def test_the_committed_document_is_the_generated_one(client):
    committed = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
    assert client.get("/openapi.yaml").text == committed, "run `make openapi`"
    assert client.get("/openapi.json").json == yaml.safe_load(committed)


def test_the_document_is_valid_openapi_3_1():
    validate(DOCUMENT)
    assert DOCUMENT["openapi"] == "3.1.0"


def test_every_route_is_in_the_document(app):
    routes = {
        (rule.rule, method.lower())
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    page_support = {("/static/<path:name>", "get"), ("/docs/", "get")}
    assert routes - page_support == {(path, method) for path, method, _ in OPERATIONS}


@pytest.mark.parametrize(
    ("path", "method", "operation"),
    OPERATIONS,
    ids=[each["operationId"] for _, _, each in OPERATIONS],
)
def test_every_example_works(client, path, method, operation):
    assert all(operation[key] for key in ("operationId", "summary", "description"))
    [(media_type, success)] = operation["responses"]["200"]["content"].items()
    if "examples" not in success:
        assert client.get(path).mimetype == media_type
        return
    for name, expected in success["examples"].items():
        if method == "post":
            [content] = operation["requestBody"]["content"].values()
            body = content["examples"][name]["value"]
            assert isinstance(body, str) or document_accepts(path, body)
            text = body if isinstance(body, str) else json.dumps(body)
            response = client.post(path, data=text)
            assert (response.json or response.text) == expected["value"]
        else:
            parameters = [p for p in operation["parameters"] if "examples" in p]
            query = {p["name"]: p["examples"][name]["value"] for p in parameters}
            assert client.get(path, query_string=query).json == expected["value"]


def test_each_error_response_has_an_example_of_its_own_status():
    responses = DOCUMENT["paths"]["/v1/showdown"]["post"]["responses"]
    for status in responses.keys() - {"200"}:
        error = DOCUMENT["components"]["responses"][responses[status]["$ref"].rpartition("/")[2]]
        [(media_type, content)] = error["content"].items()
        check_response("POST", "/v1/showdown", int(status), media_type, content["example"])
        assert "X-Request-ID" in error["headers"]
