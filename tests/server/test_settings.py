import os
import socket
import subprocess

import pytest

from service.server.cpus import usable_cpus
from service.server.settings import SETTINGS, read_app_settings, read_server_settings
from service.version import VERSION
from tests.support.contract import ROOT
from tests.support.servers import COMMAND, running, send


def run(*arguments, **env):
    return subprocess.run(
        [COMMAND, *arguments], env=os.environ | env, capture_output=True, text=True, timeout=20
    )


def test_a_flag_beats_our_variable_which_beats_the_platforms(monkeypatch):
    def chosen(**flags):
        settings = read_server_settings(flags)
        return str(settings.bind), settings.workers

    assert chosen() == ("127.0.0.1:8000", usable_cpus())
    monkeypatch.setenv("PORT", "9000")
    monkeypatch.setenv("WEB_CONCURRENCY", "3")
    assert chosen() == ("[::]:9000" if socket.has_dualstack_ipv6() else "0.0.0.0:9000", 3)
    monkeypatch.setenv("OMAHA_HILO_BIND", "[::1]:9001")
    monkeypatch.setenv("OMAHA_HILO_WORKERS", "4")
    assert chosen() == ("[::1]:9001", 4)
    assert chosen(bind="localhost:9002", workers="5") == ("localhost:9002", 5)


def test_origins_are_read_as_browsers_send_them(monkeypatch):
    monkeypatch.setenv("OMAHA_HILO_CORS_ORIGINS", "https://A.example/, http://localhost:3000")
    assert read_app_settings().cors_origins == ("https://a.example", "http://localhost:3000")
    monkeypatch.setenv("OMAHA_HILO_CORS_ORIGINS", "https://a:443/ http://b:80 http://c:443")
    assert read_app_settings().cors_origins == ("https://a", "http://b", "http://c:443")


@pytest.mark.parametrize(
    ("arguments", "env", "named"),
    [
        (["--workers", "0"], {}, "--workers is '0'"),
        (["--bind", "8000"], {}, "HOST:PORT"),
        (["--bind", "127.0.0.1:70000"], {}, "HOST:PORT"),
        (["--cors-origins", "example.com"], {}, "--cors-origins"),
        (["--wrokers", "2"], {}, "--wrokers"),
        ([], {"WEB_CONCURRENCY": "many"}, "WEB_CONCURRENCY is 'many'"),
        ([], {"PORT": "80\n80"}, "PORT is"),
        ([], {"OMAHA_HILO_TRUST_PROXY": "maybe"}, "true or false"),
    ],
)
def test_a_bad_value_stops_the_start_with_one_line(arguments, env, named):
    result = run("serve", *arguments, **env)
    [line] = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert named in line


def test_a_port_in_use_stops_the_start_with_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        result = run("serve", "--bind", address)
    assert result.returncode == 2
    assert result.stderr == f"omaha-hilo: cannot listen on {address}: Address already in use\n"


@pytest.mark.slow
def test_an_empty_variable_counts_as_unset():
    with running(env={"WEB_CONCURRENCY": "", "OMAHA_HILO_KEEP_ALIVE": ""}) as server:
        assert send(server.port, "/healthz").json == {"status": "ok", "version": VERSION}


def test_version_and_help_work_and_every_setting_is_documented():
    assert run("--version").stdout == f"omaha-hilo {VERSION}\n"
    usage, manual = run("serve", "--help").stdout, (ROOT / "docs/deployment.md").read_text("utf-8")
    for setting in SETTINGS.values():
        assert setting.flag in usage
        assert setting.flag in manual
        assert setting.variable in manual


@pytest.mark.parametrize(
    ("files", "cpus"),
    [
        ({}, 8),
        ({"cpu.max": "max 100000"}, 8),
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu.max": "10000 100000"}, 1),
        ({"cpu.max": "6400000 100000"}, 8),
        ({"pod/cpu.max": "300000 100000", "pod/app/cpu.max": "max 100000"}, 3),
        ({"cpu/cpu.cfs_quota_us": "400000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 4),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 8),
    ],
)
def test_usable_cpus_follow_the_containers_quota(tmp_path, monkeypatch, files, cpus):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    tree = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (tree | {"proc/self/cgroup": "0::/pod/app\n"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert usable_cpus(tmp_path) == cpus
