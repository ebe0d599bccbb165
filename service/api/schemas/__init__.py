"""The marshmallow schemas of requests and responses, grouped by subject.

A schema's docstring is its description in the OpenAPI document. Response schemas only describe:
the `dump_*` function beside each one builds a plain dict, which is much faster. Generated clients
name their classes after the schemas, so renaming a schema breaks them.
"""
