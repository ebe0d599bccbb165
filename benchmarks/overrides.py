"""What the two overrides of Flask and Werkzeug gain on a showdown, in process."""

from io import BytesIO
from unittest.mock import patch

import orjson
from flask import Flask, Response
from werkzeug.test import EnvironBuilder

from benchmarks.deals import showdowns
from benchmarks.timing import compare, report, timed
from service.api import reply
from service.api.app import create_api


def run() -> None:
    app, bodies = create_api(), list(map(orjson.dumps, showdowns(300)))
    environ = EnvironBuilder("/v1/showdown", method="POST").get_environ()

    def settle() -> None:
        for body in bodies:
            sent = {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
            b"".join(app(environ | sent, lambda *_: None))

    ours = timed(settle, len(bodies))
    for name, stock in {
        "URL adapter": patch.object(type(app), "create_url_adapter", Flask.create_url_adapter),
        "response": patch.object(reply, "_WholeResponse", Response),
    }.items():
        report(f"a showdown in process, beside the stock {name}", compare(ours, stock(ours), 61))
