import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.support.contract import ROOT
from tests.support.hands import QUARTERED, payouts
from tests.support.servers import running, send

pytestmark = pytest.mark.slow


def test_the_wheel_serves_everything_outside_the_checkout(tmp_path):
    def uv(*arguments):
        subprocess.run([find_uv_bin(), "--quiet", *arguments], cwd=tmp_path, check=True)

    uv("build", "--python", sys.executable, "--out-dir", ".", ROOT)
    uv("venv", "--python", sys.executable, "env")
    uv("export", "--project", ROOT, "--frozen", "--no-emit-project", "-o", "locked.txt")
    uv("pip", "install", "--python", "env", "-c", "locked.txt", *tmp_path.glob("*.whl"))

    shutil.copy(ROOT / "service/web/sample-hands.txt", tmp_path)
    command = ["env/bin/omaha-hilo", "audit", "sample-hands.txt"]
    audited = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (audited.returncode, "1 differs" in audited.stdout) == (1, True)

    with running("--workers", "1", command=tmp_path / "env/bin/omaha-hilo") as server:
        assert payouts(send(server.port, "/v1/showdown", QUARTERED).json) == {"A": 90, "B": 30}
        assert send(server.port, "/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()
        for path in ("/", "/docs", "/static/lib/api.js", "/static/swagger-ui-bundle.js"):
            assert send(server.port, path).status == 200
