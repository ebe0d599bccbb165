"""The schema of an error response, which `service.api.problems` builds."""

from marshmallow import Schema

from service.api.problems import MAX_ERRORS, ErrorCode
from service.api.schemas import documented


class FaultSchema(Schema):
    """One thing that is wrong with a request."""

    pointer = documented.text("A JSON pointer to the value. A query parameter is `/name`.")
    code = documented.choice(ErrorCode, "What is wrong, for programs.")
    detail = documented.text("What is wrong, where, and what to send instead.")
    message = documented.text(
        "For a fault in the cards or the game: what is wrong, in words for whoever typed the hand.",
        required=False,
    )


class ProblemSchema(Schema):
    """An RFC 9457 problem."""

    type = documented.text("Always `about:blank`.")
    title = documented.text("The name of the status.")
    status = documented.count("The HTTP status.", 400, 599)
    detail = documented.text("The first error, for people.")
    errors = documented.many(
        FaultSchema, f"Up to {MAX_ERRORS} errors. Empty if no body or parameter is at fault."
    )
