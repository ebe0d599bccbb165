"""The limit of Flask: a bare route that echoes its JSON, for a stock gunicorn to serve."""

from flask import Flask, Response, jsonify, request

app = Flask(__name__)


@app.post("/v1/showdown")
def echo() -> Response:
    return jsonify(request.get_json())
