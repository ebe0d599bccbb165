"""The settings. Each comes from its flag, its `OMAHA_HILO_*` variable or its default."""

import os
import re
import socket
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import click

from service.api.limits import DEFAULT_IGNORED_PARAMETERS
from service.api.spelling import suggest
from service.cpus import usable_cpus
from service.poker.text import join_words

_PREFIX = "OMAHA_HILO_"
_ADDRESS = re.compile(r"(\[[0-9A-Fa-f:.]+\]|[A-Za-z0-9][A-Za-z0-9.-]*):([0-9]{1,5})")
_ORIGIN = re.compile(r"\*|https?://(\[[0-9a-f:.]+\]|[a-z0-9.-]+)(:[0-9]{1,5})?")
_DEFAULT_PORT = re.compile(r"^(?:(http://.*):80|(https://.*):443)$")  # Browsers leave it out.
_MAX_PORT = 65535


class AppSettings(NamedTuple):
    """The settings of the application, which apply under any WSGI server."""

    trust_proxy: bool = False
    cors_origins: tuple[str, ...] = ()
    ignore_parameters: tuple[str, ...] = DEFAULT_IGNORED_PARAMETERS


def _address(text: str) -> tuple[str, int]:
    match = _ADDRESS.fullmatch(text.strip())
    if not match or int(match[2]) > _MAX_PORT:
        raise ValueError(f"{text!r} is not HOST:PORT, such as 127.0.0.1:8000 or [::]:8000.")
    return match[1].strip("[]"), int(match[2])


def _default_address() -> str:
    if not (port := os.environ.get("PORT", "").strip()):
        return "127.0.0.1:8000"
    if not re.fullmatch("[0-9]{1,5}", port) or not 1 <= int(port) <= _MAX_PORT:
        raise click.UsageError(f"PORT is {port!r}, but must be a number from 1 to {_MAX_PORT}.")
    return f"[::]:{port}" if socket.has_dualstack_ipv6() else f"0.0.0.0:{port}"


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.lower().replace(",", " ").split())


def _origins(text: str) -> tuple[str, ...]:
    origins = [origin.removesuffix("/") for origin in _words(text)]
    if not all(map(_ORIGIN.fullmatch, origins)):
        raise ValueError(f"{text!r} is not a list of origins, such as https://example.com, or *.")
    return tuple(_DEFAULT_PORT.sub(r"\1\2", origin) for origin in origins)


def _option(flag: str, help: str, *fallbacks: str, **more: Any) -> click.Option:
    variables = [_PREFIX + flag.removeprefix("--").replace("-", "_").upper(), *fallbacks]
    envvar = variables if fallbacks else variables[0]
    return click.Option([flag], help=help, envvar=envvar, show_envvar=True, **more)


SERVER_OPTIONS = [
    _option(
        "--bind",
        "The address to listen on.",
        metavar="HOST:PORT",
        type=_address,
        default=_default_address,
        show_default="127.0.0.1:8000, or every interface if PORT is set",
    ),
    _option(
        "--workers",
        "The number of worker processes.",
        "WEB_CONCURRENCY",
        metavar="N",
        type=click.IntRange(1, 256),
        default=usable_cpus,
        show_default="one for each CPU",
    ),
    _option(
        "--keep-alive",
        "How long an idle connection stays open.",
        metavar="SECONDS",
        type=click.IntRange(0, 86400),
        default=620,
    ),
    _option(
        "--graceful-timeout",
        "How long requests have to finish after SIGTERM or Ctrl-C.",
        metavar="SECONDS",
        type=click.IntRange(1, 3600),
        default=25,
    ),
]
APP_OPTIONS = [
    _option("--trust-proxy", "Trust the X-Forwarded-* headers of a gateway.", is_flag=True),
    _option(
        "--cors-origins",
        "The origins whose pages may call the API, separated by commas.",
        metavar="ORIGINS",
        type=_origins,
        default="",
    ),
    _option(
        "--ignore-parameters",
        "The query parameters that a gateway adds, separated by commas.",
        metavar="NAMES",
        type=_words,
        default=",".join(DEFAULT_IGNORED_PARAMETERS),
    ),
]


def read_settings(options: Sequence[click.Option], flags: Sequence[str] = ()) -> dict[str, Any]:
    """Read some options outside the command. Raise `ValueError` if one has a bad value."""
    try:
        return click.Command(None, params=[*options]).make_context(None, [*flags]).params
    except click.UsageError as error:
        raise ValueError(error.format_message()) from None


def unknown_variables() -> Iterator[str]:
    """Yield a warning for each variable that has our prefix, but is not a setting."""
    known = [f"{_PREFIX}{option.name}".upper() for option in SERVER_OPTIONS + APP_OPTIONS]
    for name in sorted(os.environ):
        if name.upper().startswith(_PREFIX) and name not in known:
            near = suggest(name, known)
            advice = f"Did you mean {near}?" if near else f"The settings are {join_words(known)}."
            yield f"{name} is not a setting, and is ignored. {advice}"
