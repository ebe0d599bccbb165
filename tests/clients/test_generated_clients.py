"""Clients made from openapi.yaml by the manual's commands, and not edited."""

import importlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
import yaml
from openapi_spec_validator import OpenAPIV30SpecValidator, validate

from tests.support.contract import DOCUMENT, ROOT
from tests.support.servers import COMMAND

USE_IN_TYPESCRIPT = """
import createClient from "openapi-fetch";
import type { components, paths } from "./omaha-hilo.js";

const client = createClient<paths>();
const request: components["schemas"]["ShowdownRequest"] = REQUEST;
const { data } = await client.POST("/v1/showdown", { body: request });
export const payout: number | undefined = data?.players[0].payout;
await client.POST("/v1/showdown/batch", { body: { showdowns: [request] } });
// @ts-expect-error: a batch's items have a type
await client.POST("/v1/showdown/batch", { body: { showdowns: [{ players: 2 }] } });
"""


def run_documented_command(tool, folder):
    [command] = re.findall(
        f"^.*{tool} .*openapi.yaml.*", (ROOT / "docs/clients.md").read_text(), re.M
    )
    shutil.copy(ROOT / "openapi.yaml", folder)
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(command, shell=True, cwd=folder, env=env, capture_output=True, text=True)


def snake_case(name):
    return re.sub("(?=[A-Z])", "_", name).lower()


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    run = run_documented_command("openapi-python-client", folder)
    assert run.returncode == 0
    warned = re.findall("WARNING (.*)", run.stdout + run.stderr)
    assert warned == ["parsing GET /openapi.yaml within service."]  # it has no reader for YAML
    return folder / "omaha-hilo-client"


@pytest.fixture
def module(generated, monkeypatch):
    monkeypatch.syspath_prepend(generated)
    return lambda name: importlib.import_module(f"omaha_hilo_client.{name}")


def test_the_python_client_calls_every_v1_route(module, server):
    def body_of(content, example):
        if "$ref" not in content["schema"]:
            return module("types").File(io.BytesIO(example.encode()))
        return getattr(module("models"), content["schema"]["$ref"].split("/")[-1]).from_dict(
            example
        )

    routes = [
        op for path, ops in DOCUMENT["paths"].items() if "/v1/" in path for op in ops.values()
    ]
    with module("client").Client(server.url, raise_on_unexpected_status=True) as client:
        for route in routes:
            call = module(f"api.{route['tags'][0].lower()}.{snake_case(route['operationId'])}").sync
            [success] = route["responses"]["200"]["content"].values()
            for name, expected in success["examples"].items():
                arguments = {
                    p["name"]: p["examples"][name]["value"]
                    for p in route["parameters"]
                    if "examples" in p
                }
                for content in route.get("requestBody", {}).get("content", {}).values():
                    arguments["body"] = body_of(content, content["examples"][name]["value"])
                got = call(client=client, **arguments)
                assert (got if isinstance(got, str) else got.to_dict()) == expected["value"]
    assert len(routes) == 16
    assert not [name for name in dir(module("models")) if re.search(r"Type[1-9]", name)]


@pytest.mark.parametrize("status", [429, 502, 503, 504])
def test_the_python_client_reads_a_gateways_error(module, status):
    problem = {"type": "about:blank", "title": "T", "status": status, "detail": "D", "errors": []}
    gateway = httpx.MockTransport(lambda _: httpx.Response(status, json=problem))
    options = {"raise_on_unexpected_status": True, "httpx_args": {"transport": gateway}}
    with module("client").Client("http://127.0.0.1", **options) as client:
        assert module("api.service.check_health").sync(client=client).to_dict() == problem


def test_the_manuals_table_runs_and_its_histories_pass_the_audit(generated, tmp_path, server):
    [loop] = re.findall("```python\n(.*?)```", (ROOT / "docs/table.md").read_text(), re.DOTALL)
    env = os.environ | {"OMAHA_HILO_URL": server.url, "PYTHONPATH": str(generated)}
    loop = f"import random; random.seed(1)\n{loop}"
    printed = subprocess.check_output([sys.executable, "-c", loop], cwd=tmp_path, env=env)
    ends = [state for state in map(json.loads, printed.splitlines()) if state["settlement"]]
    stacks = {player["id"]: player["final_stack"] for end in ends for player in end["players"]}
    rake = sum(end["settlement"]["totals"]["rake"] for end in ends)
    assert len(stacks) > 2
    assert sum(stacks.values()) + rake == 200 * len(stacks)
    audit = [COMMAND, "audit", "--strict", "--players", "--json", tmp_path / "table.ohh"]
    totals = json.loads(subprocess.check_output(audit).splitlines()[-1])["players"]
    assert {each["player"]: each["net"] + 200 for each in totals} == stacks


@pytest.fixture(scope="module")
def npm_project(tmp_path_factory, program):
    folder = tmp_path_factory.mktemp("npm")
    for name in ("package.json", "package-lock.json"):
        shutil.copy(Path(__file__).with_name(name), folder)
    subprocess.run([program("npm"), "ci", "--silent", "--no-audit"], cwd=folder, check=True)
    return folder


def test_the_manuals_conversion_gives_valid_openapi_3_0(npm_project):
    assert run_documented_command("openapi-down-convert", npm_project).returncode == 0
    converted = yaml.safe_load((npm_project / "openapi-3.0.yaml").read_text("utf-8"))
    validate(converted, cls=OpenAPIV30SpecValidator)
    assert converted["paths"].keys() == DOCUMENT["paths"].keys()
    assert converted["security"] == []


def test_the_readmes_request_compiles_in_strict_typescript(npm_project):
    assert run_documented_command("openapi-typescript", npm_project).returncode == 0

    request = re.search("v1/showdown -d '([^']*)'", (ROOT / "README.md").read_text("utf-8"))[1]
    (npm_project / "use.ts").write_text(
        USE_IN_TYPESCRIPT.replace("REQUEST", json.dumps(json.loads(request)))
    )
    flags = "--strict --noEmit --target es2022 --module nodenext".split()
    compiled = subprocess.run(
        ["npx", "tsc", *flags, "use.ts"], cwd=npm_project, capture_output=True, text=True
    )
    assert (compiled.returncode, compiled.stdout) == (0, "")
