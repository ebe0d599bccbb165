"""HTTP: bytes in, a schema, one call to the game, bytes out."""
