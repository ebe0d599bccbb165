from collections import Counter
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings, strategies
from schemathesis import GenerationMode
from werkzeug import Response

import service
from tests.support.fuzzing import checks_for, load_schema
from tests.support.mutations import POSTS, check_acceptance, mutated_request

schema = load_schema()
app = service.create_app()


def buffered_app(environ, start_response):
    # Schemathesis never closes a response, which would leave a page's file open.
    return Response.from_app(app, environ, buffered=True)(environ, start_response)


schema.app = buffered_app


OPERATIONS = [result.ok() for result in schema.get_all_operations()]


# `schema.parametrize()` gives all its tests one id, and pytest-xdist runs each id only once.
@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_generated_requests_get_documented_responses(operation):
    has_input = operation.body or operation.query
    modes = GenerationMode if has_input else [GenerationMode.POSITIVE]

    @settings(max_examples=30 if has_input else 3, suppress_health_check=list(HealthCheck))
    @given(strategies.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
    def send(case):
        case.call_and_validate(checks=checks_for(case))

    send()


@pytest.mark.parametrize("path", POSTS)
@pytest.mark.slow
def test_the_document_accepts_whatever_the_service_does(client, path):
    random = Random(path)
    verdicts = Counter()
    for _ in range(1000 if path in ("/v1/showdown", "/v1/replay") else 300):
        body = mutated_request(random, path)
        response = client.post(path, json=body)
        check_acceptance(path, body, response.status_code, response.json or {})
        verdicts[response.status_code] += 1
    assert set(verdicts) == {200, 422}
