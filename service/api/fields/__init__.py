"""Our own marshmallow fields. Their errors have a code and say what to send instead."""
