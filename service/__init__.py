"""omaha-hilo settles Omaha Hi/Lo hands over HTTP. `create_app` is its only public name."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app() -> "Flask":
    """Create the WSGI application, configured by the `OMAHA_HILO_*` environment variables."""
    # Imported late, so that `service.poker` loads without a web framework.
    from service.server.app import build_app
    from service.server.metrics import Metrics
    from service.server.settings import APP_OPTIONS, AppSettings, read_settings

    return build_app(AppSettings(**read_settings(APP_OPTIONS)), Metrics())
