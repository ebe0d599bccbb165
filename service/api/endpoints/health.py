"""GET /healthz"""

from marshmallow import Schema

from service.api.endpoint import SERVICE, Endpoint
from service.api.fields import shown
from service.version import VERSION


class HealthSchema(Schema):
    """The service is up."""

    status = shown.text("Always `ok`.")
    version = shown.text("The release.")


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
