"""The `omaha-hilo` command."""
