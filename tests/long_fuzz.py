"""A long fuzzing run against gunicorn on loopback: `make fuzz`, or `make fuzz ARGS=REQUESTS`."""

import sys
from collections import Counter
from itertools import count
from multiprocessing import Process
from random import Random

from hypothesis import HealthCheck, given, seed, settings
from schemathesis import GenerationMode

from tests.support.contract import DOCUMENT, check_response
from tests.support.fuzzing import checks_for, load_schema
from tests.support.histories import WRITERS
from tests.support.histories.mangling import mangled
from tests.support.histories.stretching import find_slow_texts
from tests.support.mutations import POSTS, check_acceptance, mutated_request
from tests.support.servers import running, send

PROCESSES = 2
EXAMPLES = 200


def generate(url, operation, mode, number):
    """Send Schemathesis's requests for one route, and count them."""
    sent = []

    @seed(number)
    @settings(
        max_examples=EXAMPLES, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    @given(operation.as_strategy(generation_mode=mode))
    def attempt(case):
        sent.append(case.call_and_validate(base_url=url, checks=checks_for(case)).status_code)

    attempt()
    return len(sent)


def send_and_check(port, path, query, body):
    """Check a response against the document, and return its status and its JSON, if any."""
    response = send(port, path + query, body)
    media_type = response.headers["Content-Type"].partition(";")[0]
    parsed = response.json if media_type.endswith("json") else {}
    check_response("POST", path, response.status, media_type, parsed)
    return response.status, parsed


def mutate(port, path, random):
    """Send requests that are nearly valid, which reach deeper than generated ones."""
    parameters = [each.get("name") for each in DOCUMENT["paths"][path]["post"]["parameters"]]
    query = "?explain=true" if "explain" in parameters else ""
    # A rejected query would stop every body below from being read.
    assert send(port, path + query, POSTS[path][0]).status == 200
    for _ in range(EXAMPLES):
        body = mutated_request(random, path)
        check_acceptance(path, body, *send_and_check(port, path, query, body))


def mangle_histories(port, random):
    for writer in WRITERS.values():
        text = writer.file([writer.play(random), writer.play(random)])
        for _ in range(EXAMPLES * 5):
            file = mangled(random, text).encode()
            status, _ = send_and_check(port, "/v1/audit", "?explain=true", file)
            assert status in (200, 422)


def fuzz(port, requests, process):
    schema = load_schema()
    url, sent = f"http://127.0.0.1:{port}", 0
    for number in count(process, PROCESSES):
        for operation in (result.ok() for result in schema.get_all_operations()):
            has_input = operation.path in POSTS or operation.query
            for mode in GenerationMode if has_input else [GenerationMode.POSITIVE]:
                sent += generate(url, operation, mode, number)
            if operation.path in POSTS:
                mutate(port, operation.path, Random(number))
        mangle_histories(port, Random(number))
        print(f"process {process}: {sent} requests from Schemathesis", flush=True)
        if sent >= requests:
            return


def stretch_histories():
    for name, writer in WRITERS.items():
        random = Random(2)
        samples = [writer.write(writer.play(random)) for _ in range(4)]
        for text in find_slow_texts(random, samples, tries=60):
            sys.exit(f"This costs too much to read:\n{text}")
        print(f"{name}: no stretched line costs too much", flush=True)


def main(requests):
    stretch_histories()
    with running("--workers", "2") as server:
        share = requests / PROCESSES
        runs = [Process(target=fuzz, args=(server.port, share, n)) for n in range(PROCESSES)]
        for run in runs:
            run.start()
        for run in runs:
            run.join()
        assert not any(run.exitcode for run in runs), "the failure is printed above"
        counts = Counter((line["route"], line["status"]) for line in server.lines("stdout"))
        assert {line["level"] for line in server.lines("stderr")} == {"info"}
    for (route, status), times in sorted(counts.items()):
        print(f"{times:7} {status} {route}")
    print(f"{counts.total()} requests, and nothing found")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
