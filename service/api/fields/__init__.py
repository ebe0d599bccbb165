"""The marshmallow fields and schemas that several routes share."""
