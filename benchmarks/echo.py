"""The limit of Flask: a bare route that echoes its JSON, under the service's own gunicorn."""

from flask import Flask, Response, jsonify, request

from service.server.runner import serve
from service.server.settings import read_server_settings

app = Flask(__name__)


@app.post("/v1/showdown")
def echo() -> Response:
    return jsonify(request.get_json())


if __name__ == "__main__":
    serve(read_server_settings(), lambda: app)
