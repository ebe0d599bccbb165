"""GET /healthz"""

from marshmallow import Schema

from service.api.answers import documented
from service.api.endpoint import SERVICE, Endpoint
from service.version import VERSION


class HealthSchema(Schema):
    """The service is up."""

    status = documented.text("Always `ok`.")
    version = documented.text("The release.")


ROUTE = Endpoint(
    path="/healthz",
    operation_id="checkHealth",
    tag=SERVICE,
    summary="Check the service",
    description="Answers as soon as the service can settle hands.",
    view=lambda: {"status": "ok", "version": VERSION},
    answer=HealthSchema,
    examples={"up": {}},
)
