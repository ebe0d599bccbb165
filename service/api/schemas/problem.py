"""The schema of an error response, which `service.api.problems` builds."""

from marshmallow import Schema

from service.api.problems import MAX_ERRORS, ErrorCode
from service.api.schemas import documented


class FaultSchema(Schema):
    """One error in a request."""

    pointer = documented.text(
        "A JSON pointer to the invalid value, such as `/players/0/hole`. It is `/name` for a "
        "query parameter, and empty for the body as a whole."
    )
    code = documented.choice(ErrorCode, "The kind of error, for programs to test.")
    detail = documented.text("What is wrong and what to send. The wording may change.")
    message = documented.text(
        "An error in the cards or the game, worded for the person who typed the hand.",
        required=False,
    )


class ProblemSchema(Schema):
    """The body of every error response, in the format of RFC 9457."""

    type = documented.text("Always `about:blank`.")
    title = documented.text("The name of the HTTP status.")
    status = documented.count("The HTTP status.", 400, 599)
    detail = documented.text("A summary for people. The wording may change.")
    errors = documented.many(
        FaultSchema,
        f"Up to {MAX_ERRORS} errors. The list is empty unless the body or query is invalid.",
    )
