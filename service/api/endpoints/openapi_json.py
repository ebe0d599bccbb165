"""GET /openapi.json"""

from service.api.endpoint import SERVICE, Resource
from service.api.openapi.serving import as_json, serve_document

ROUTE = Resource(
    path="/openapi.json",
    operation_id="getOpenApiJson",
    tag=SERVICE,
    summary="Get this document as JSON",
    description="Its `servers` entry follows the gateway's path prefix.",
    view=lambda: serve_document(as_json, "application/json"),
    media_type="application/json",
    example={"openapi": "3.1.0"},
)
