"""One module for each format. A module that declares a `FORMAT` is found without being listed."""

from importlib import import_module
from pkgutil import iter_modules

from service.histories.record import Format

FORMATS: list[Format] = [
    import_module(f"{__name__}.{module.name}").FORMAT for module in iter_modules(__path__)
]
