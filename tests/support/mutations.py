"""Nearly valid requests, which are made by changing a value or two in a valid request."""

from copy import deepcopy

from tests.support.contract import DOCUMENT, document_accepts
from tests.support.hands import random_showdown, random_table

# The example bodies of each route that takes JSON.
POSTS = {
    path: [example["value"] for example in content["examples"].values()]
    for path, methods in DOCUMENT["paths"].items()
    if "post" in methods
    if (content := methods["post"]["requestBody"]["content"].get("application/json"))
}

_KEYS = sorted(
    {
        key
        for name, schema in DOCUMENT["components"]["schemas"].items()
        if schema.get("additionalProperties") is False
        for key in schema["properties"]
    }
)
_VALUES = [
    *[None] * 6,
    *(True, 0, 1, 2, 7, 7.0, -1, 1.5, 2**53 - 1, 2**53, 10**64 - 1, 10**64),
    *("", " ", "A", "7", "x" * 64, "x" * 65, "folded", "mucked", "live", "raise", "call", "omaha"),
    *("6s", "6s 6d", "6s6d6h", "6♠ 6♦ 6♥ 6♣", "S6,D6,H6,C6,S5\n", "6s 6d 6h 6c 5s 5h", "6x"),
    *("6s 6d 6h 6c".ljust(200), "6s 6d 6h 6c".ljust(201), ["6s", "6d", "6h", " 10S "], ["6s 6d"]),
    *([], [None], [1], ["A"], ["6s 6d 6h 6c 5s"], [{}, {}], {}, {"chip": 5}, {"status": "folded"}),
    *("all_in", "straddle", "?? ?? ?? ??", "As ?? ?? ??", "*", "AA,(", {"basis_points": 500}),
    [{"player": "A", "kind": "kill"}],
    [{"amount": 5, "eligible": ["A", 2]}],
]


def mutated_request(random, path):
    """Return a body for `path` with one or two random changes, which may leave it valid."""
    makers = {"/v1/showdown": random_showdown, "/v1/replay": random_table}
    if path in makers and random.random() < 0.3:
        body = makers[path](random)
    else:
        body = deepcopy(random.choice(POSTS[path]))
    for _ in range(random.choice([1, 1, 2])):
        _mutate(random, random.choice([body, *_containers(body)]))
    return body


def check_acceptance(path, body, status, response):
    """Assert that the document allows a body if the service accepted it."""
    accepted = status == 200 and not any("problem" in each for each in response.get("results", ()))
    assert document_accepts(path, body) or not accepted, body


def _containers(value):
    if isinstance(value, dict | list):
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from _containers(item)


def _mutate(random, container):
    value = deepcopy(random.choice(_VALUES))
    places = list(container) if isinstance(container, dict) else range(len(container))
    change = random.choice(["add", "replace", "remove"]) if places else "add"
    if change == "replace":
        container[random.choice(places)] = value
    elif change == "remove":
        del container[random.choice(places)]
    elif isinstance(container, dict):
        container[random.choice(_KEYS)] = value
    else:
        container.append(value)
