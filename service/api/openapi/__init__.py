"""The OpenAPI document. `python -m service.api.openapi` prints it."""
