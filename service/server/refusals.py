"""The refusals that are about the server's state, and not about the request."""

from werkzeug.exceptions import HTTPException, ServiceUnavailable

from service.api.problems import BUSY, RETRY_AFTER_SECONDS, SEND_AGAIN


class CallerGoneError(HTTPException):
    code = 499  # as nginx logs it
    description = "The caller hung up."


def busy() -> ServiceUnavailable:
    return ServiceUnavailable(BUSY, retry_after=RETRY_AFTER_SECONDS)


def stopping() -> ServiceUnavailable:
    detail = f"This replica is stopping, {SEND_AGAIN}"
    return ServiceUnavailable(detail, retry_after=RETRY_AFTER_SECONDS)
