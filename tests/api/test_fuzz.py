from collections import Counter
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from werkzeug import Response

import service
from tests.support.contract import document_accepts
from tests.support.fuzzing import CHECKS, load_schema
from tests.support.mutations import POSTS, nearly_right
from tests.support.unstatable import is_unstatable

schema = load_schema()
app = service.create_app()


def buffered_app(environ, start_response):
    # Schemathesis never closes a response, which would leave a page's file open.
    return Response.from_app(app, environ, buffered=True)(environ, start_response)


schema.app = buffered_app


@schema.parametrize()
@settings(max_examples=30, suppress_health_check=list(HealthCheck))
def test_generated_requests_get_documented_answers(case):
    case.call_and_validate(checks=CHECKS)


@pytest.mark.parametrize("path", POSTS)
def test_the_document_and_the_validator_accept_the_same_requests(client, path):
    random = Random(path)
    verdicts = Counter()
    for _ in range(1200 if path in ("/v1/showdown", "/v1/replay") else 300):
        body = nearly_right(random, path)
        response = client.post(path, json=body)
        if response.status_code == 200 or not is_unstatable(response.json):
            assert document_accepts(path, body) == (response.status_code == 200), body
            verdicts[response.status_code] += 1
    assert set(verdicts) == {200, 422}
