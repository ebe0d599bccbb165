"""The errors that are caused by the server's state, and not by the request's content."""

from werkzeug.exceptions import HTTPException, ServiceUnavailable

from service.api.problems import RETRY_AFTER_SECONDS, SEND_AGAIN

STOPPING = f"This replica is stopping, {SEND_AGAIN}"
OUT_OF_RESOURCES = f"This replica has run out of file descriptors or processes, {SEND_AGAIN}"
TOO_SLOW = f"This replica is too busy to finish the request in time, {SEND_AGAIN}"


class UnavailableError(ServiceUnavailable):
    """A 503 response, which tells the client when to retry."""

    def __init__(self, detail: str) -> None:
        super().__init__(detail, retry_after=RETRY_AFTER_SECONDS)


class ClientDisconnectedError(HTTPException):
    """The client disconnected before its response was ready. nginx logs the same status."""

    code = 499
    description = "The request was cancelled, because the client closed its side of the connection."


class HelperFailedError(Exception):
    """A helper process died, or its work raised. The message never quotes the request."""
