"""One module for each route. Each declares it as `ROUTE`, and any GET for it as `GET_ROUTE`."""

from importlib import import_module

from service.api.endpoint import Route

# In the order of the API reference.
_MODULES = [
    "showdown",
    "showdown_text",
    "batch",
    "replay",
    "history",
    "history_text",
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

ROUTES: tuple[Route, ...] = tuple(
    route
    for name in _MODULES
    for declared, route in vars(import_module(f"{__name__}.{name}")).items()
    if declared in ("ROUTE", "GET_ROUTE")
)
