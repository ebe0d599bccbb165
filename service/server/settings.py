"""Settings, from a flag, an `OMAHA_HILO_*` variable or the default, in that order.

click would not do: it cannot say which variable was wrong, or read `PORT` unlike `--bind`.
"""

import os
import re
import socket
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from service.api.spelling import suggest
from service.poker.text import series
from service.server.cpus import usable_cpus

_PREFIX = "OMAHA_HILO_"
_ADDRESS = re.compile(r"(\[[0-9A-Fa-f:.]+\]|[A-Za-z0-9][A-Za-z0-9.-]*):([0-9]{1,5})")
_ORIGIN = re.compile(r"https?://(\[[0-9a-f:.]+\]|[a-z0-9.-]+)(:[0-9]{1,5})?")
_DEFAULT_PORT = re.compile(r"^(?:(http://.*):80|(https://.*):443)$")  # browsers leave it out
_MAX_PORT = 65535
_SWITCH = dict.fromkeys(["true", "yes", "on", "1"], True) | dict.fromkeys(
    ["false", "no", "off", "0"], False
)


class SettingError(ValueError):
    """A setting has a value that cannot be used. The message is one line."""


class Address(NamedTuple):
    host: str  # an IPv6 address has no brackets here
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class AppSettings(NamedTuple):
    trust_proxy: bool
    cors_origins: tuple[str, ...]


class ServerSettings(NamedTuple):
    bind: Address
    workers: int
    keep_alive: int
    graceful_timeout: int


class Setting(NamedTuple):
    name: str
    metavar: str | None  # None for a switch
    help: str
    parse: Callable[[str], Any]  # raises ValueError, saying what it expected
    default: Callable[[], Any]
    fallback: tuple[str, Callable[[str], Any]] | None = None  # a variable that platforms set

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def variable(self) -> str:
        return _PREFIX + self.name.upper()


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return parse


def _address(text: str) -> Address:
    match = _ADDRESS.fullmatch(text)
    if not match or int(match[2]) > _MAX_PORT:
        raise ValueError("HOST:PORT, such as 127.0.0.1:8000 or [::]:8000")
    return Address(match[1].strip("[]"), int(match[2]))


def _port(text: str) -> Address:
    return Address("::" if socket.has_dualstack_ipv6() else "0.0.0.0", _whole(1, _MAX_PORT)(text))


def _switch(text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise ValueError("true or false")
    return _SWITCH[text.lower()]


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.removesuffix("/") for origin in text.lower().replace(",", " ").split())
    if not all(origin == "*" or _ORIGIN.fullmatch(origin) for origin in origins):
        raise ValueError("origins with commas between them, such as https://example.com, or *")
    return tuple(_DEFAULT_PORT.sub(r"\1\2", origin) for origin in origins)


_workers = _whole(1, 256)

SETTINGS = {
    setting.name: setting
    for setting in (
        Setting(
            "bind",
            "HOST:PORT",
            "where to listen (default: 127.0.0.1:8000, or every interface if PORT is set)",
            _address,
            lambda: Address("127.0.0.1", 8000),
            ("PORT", _port),
        ),
        Setting(
            "workers",
            "N",
            "worker processes (default: $WEB_CONCURRENCY, or one for each usable CPU)",
            _workers,
            usable_cpus,
            ("WEB_CONCURRENCY", _workers),
        ),
        Setting(
            "keep_alive",
            "SECONDS",
            "how long an idle connection stays open; keep it above the gateway's (default: 620)",
            _whole(0, 86400),
            lambda: 620,
        ),
        Setting(
            "graceful_timeout",
            "SECONDS",
            "how long accepted requests may take to finish after SIGTERM or Ctrl-C (default: 25)",
            _whole(1, 3600),
            lambda: 25,
        ),
        Setting(
            "trust_proxy",
            None,
            "honour the X-Forwarded-* headers that a gateway sets, its path prefix included",
            _switch,
            lambda: False,
        ),
        Setting(
            "cors_origins",
            "ORIGINS",
            "origins whose pages may call the API, with commas between them (default: none)",
            _origins,
            tuple,
        ),
    )
}


def read_app_settings(flags: Mapping[str, str | None] = {}) -> AppSettings:
    return AppSettings(*(_read(SETTINGS[name], flags) for name in AppSettings._fields))


def read_server_settings(flags: Mapping[str, str | None] = {}) -> ServerSettings:
    return ServerSettings(*(_read(SETTINGS[name], flags) for name in ServerSettings._fields))


def unknown_variables() -> Iterator[str]:
    """A warning for each variable that looks like one of ours, and is not."""
    known = [setting.variable for setting in SETTINGS.values()]
    for name in sorted(os.environ):
        if name.upper().startswith(_PREFIX) and name not in known:
            near = suggest(name, known)
            advice = f"Did you mean {near}?" if near else f"The settings are {series(known)}."
            yield f"{name} is not a setting, and is ignored. {advice}"


def _read(setting: Setting, flags: Mapping[str, str | None]) -> Any:
    # An empty variable counts as unset, as templates leave them.
    sources = [(setting.flag, flags.get(setting.name), setting.parse)]
    variables = [(setting.variable, setting.parse)]
    if setting.fallback:
        variables.append(setting.fallback)
    for variable, parse in variables:
        sources.append((variable, os.environ.get(variable, "").strip() or None, parse))
    for source, text, parse in sources:
        if text is not None:
            try:
                return parse(text)
            except ValueError as expected:
                raise SettingError(f"{source} is {text!r}, but must be {expected}") from None
    return setting.default()
