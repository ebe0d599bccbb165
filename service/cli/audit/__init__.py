"""This package is `omaha-hilo audit`, which audits files of any size without a server."""
