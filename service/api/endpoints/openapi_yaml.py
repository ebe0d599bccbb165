"""GET /openapi.yaml"""

from service.api.endpoint import SERVICE, Resource
from service.api.openapi.serving import as_yaml, serve_document

ROUTE = Resource(
    path="/openapi.yaml",
    operation_id="getOpenApiYaml",
    tag=SERVICE,
    summary="Get this document as YAML",
    description="Its `servers` entry follows the gateway's path prefix.",
    view=lambda: serve_document(as_yaml, "application/yaml"),
    media_type="application/yaml",
    example={"openapi": "3.1.0"},
)
