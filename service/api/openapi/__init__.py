"""The OpenAPI document, which is built from the routes' declarations."""
