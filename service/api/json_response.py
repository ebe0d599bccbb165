"""A JSON answer."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response


class JsonResponse(Response):
    def __init__(
        self, answer: object, status: int = 200, media_type: str = "application/json"
    ) -> None:
        body = orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)
        super().__init__(body, status, content_type=media_type)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Werkzeug's own copies and mends headers, for redirects and streams that we never send.
        start_response(self.status, self.headers.to_wsgi_list())
        return () if environ["REQUEST_METHOD"] == "HEAD" else self.iter_encoded()
