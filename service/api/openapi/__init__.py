"""The OpenAPI document, which is built from the views' declarations."""
