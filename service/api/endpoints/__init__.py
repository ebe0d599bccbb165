"""One module for each route. Each declares it as `ROUTE`."""

from importlib import import_module

from service.api.endpoint import Route

# In the order of the API reference.
_MODULES = [
    "showdown",
    "batch",
    "replay",
    "history",
    "audit",
    "high",
    "low",
    "board",
    "equity",
    "deal",
    "health",
    "metrics",
    "openapi_yaml",
    "openapi_json",
    "docs",
    "page",
]

ROUTES: tuple[Route, ...] = tuple(import_module(f"{__name__}.{name}").ROUTE for name in _MODULES)
