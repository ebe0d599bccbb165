import os
import socket
import subprocess

import pytest

import service
from service.cpus import usable_cpus
from service.server.settings import APP_OPTIONS, SERVER_OPTIONS, read_settings
from service.version import VERSION
from tests.support.contract import ROOT
from tests.support.heavy import HISTORY
from tests.support.servers import COMMAND, running, send


def run(*arguments, **env):
    return subprocess.run(
        [COMMAND, *arguments], env=os.environ | env, capture_output=True, text=True, timeout=20
    )


def test_a_flag_beats_our_variable_which_beats_the_platforms(monkeypatch):
    def chosen(*flags):
        settings = read_settings(SERVER_OPTIONS, flags)
        return *settings["bind"], settings["workers"]

    assert chosen() == ("127.0.0.1", 8000, usable_cpus())
    monkeypatch.setenv("PORT", "9000")
    monkeypatch.setenv("WEB_CONCURRENCY", "3")
    assert chosen() == ("::" if socket.has_dualstack_ipv6() else "0.0.0.0", 9000, 3)
    monkeypatch.setenv("OMAHA_HILO_BIND", "[::1]:9001")
    monkeypatch.setenv("OMAHA_HILO_WORKERS", "4")
    assert chosen() == ("::1", 9001, 4)
    assert chosen("--bind", "localhost:9002", "--workers=5") == ("localhost", 9002, 5)


def test_origins_are_read_as_browsers_send_them(monkeypatch):
    monkeypatch.setenv("OMAHA_HILO_CORS_ORIGINS", "https://A.example/, http://localhost:3000")
    assert read_settings(APP_OPTIONS)["cors_origins"] == (
        "https://a.example",
        "http://localhost:3000",
    )
    monkeypatch.setenv("OMAHA_HILO_CORS_ORIGINS", "https://a:443/ http://b:80 http://c:443")
    assert read_settings(APP_OPTIONS)["cors_origins"] == ("https://a", "http://b", "http://c:443")


@pytest.mark.parametrize(
    ("arguments", "env", "named"),
    [
        (["--workers", "0"], {}, "'--workers'"),
        (["--bind", "8000"], {}, "HOST:PORT"),
        (["--bind", "127.0.0.1:70000"], {}, "HOST:PORT"),
        (["--cors-origins", "example.com"], {}, "--cors-origins"),
        (["--wrokers", "2"], {}, "--wrokers"),
        ([], {"WEB_CONCURRENCY": "many"}, "WEB_CONCURRENCY"),
        ([], {"PORT": "80\n80"}, "PORT is"),
        ([], {"OMAHA_HILO_TRUST_PROXY": "maybe"}, "OMAHA_HILO_TRUST_PROXY"),
    ],
)
def test_a_bad_value_stops_the_start_with_one_line(arguments, env, named):
    result = run("serve", *arguments, **env)
    [line] = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert named in line


def test_a_port_in_use_stops_the_start_with_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--bind", f"127.0.0.1:{port}")
    assert result.returncode == 2
    assert (
        result.stderr
        == f"omaha-hilo: cannot listen on port {port} of 127.0.0.1: Address already in use\n"
    )


@pytest.mark.slow
def test_an_empty_variable_counts_as_unset():
    with running(env={"WEB_CONCURRENCY": "", "OMAHA_HILO_KEEP_ALIVE": ""}) as server:
        assert send(server.port, "/healthz").json == {"status": "ok", "version": VERSION}


def test_version_and_help_work_and_every_setting_is_documented():
    assert run("--version").stdout == f"omaha-hilo {VERSION}\n"
    usage, manual = run("serve", "--help").stdout, (ROOT / "docs/deployment.md").read_text("utf-8")
    for option in SERVER_OPTIONS + APP_OPTIONS:
        for name in (*option.opts, f"OMAHA_HILO_{option.name.upper()}"):
            assert (name in usage, name in manual) == (True, True)


def test_create_app_reads_only_its_own_variables_and_names_a_bad_one(monkeypatch):
    monkeypatch.setenv("PORT", "not for the application")
    monkeypatch.setenv("OMAHA_HILO_IGNORE_PARAMETERS", "Tenant, sig")
    client = service.create_app().test_client()
    statuses = [client.get(f"/v1/deal?{name}=1").status_code for name in ("TENANT", "sig", "key")]
    assert statuses == [200, 200, 422]
    monkeypatch.setenv("OMAHA_HILO_CORS_ORIGINS", "example.com")
    with pytest.raises(ValueError, match="OMAHA_HILO_CORS_ORIGINS"):
        service.create_app()


@pytest.mark.slow
def test_a_helper_ignores_the_same_parameters_as_its_worker():
    with running("--workers", "1", "--ignore-parameters", "tenant") as server:
        assert send(server.port, "/v1/audit?tenant=1", HISTORY).status == 200
        assert send(server.port, "/v1/audit?key=1", HISTORY).status == 422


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
