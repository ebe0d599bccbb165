"""Run nginx with deploy/nginx.conf, changing its addresses."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.contract import ROOT
from tests.support.servers import free_port, is_up, wait_until

_MAIN = """
daemon off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


@contextmanager
def gateway(nginx, first_port, second_port, changes=(), log=os.devnull):
    port = free_port()
    site = (ROOT / "deploy/nginx.conf").read_text()
    for shipped, ours in (
        ("listen 8080;", f"listen 127.0.0.1:{port};"),
        ("127.0.0.1:8001 ", f"127.0.0.1:{first_port} "),
        ("127.0.0.1:8002 ", f"127.0.0.1:{second_port} "),
        ("/var/log/nginx/omaha-hilo.log", str(log)),
        ("/var/log/nginx/error.log", str(log)),
        *changes,
    ):
        assert shipped in site
        site = site.replace(shipped, ours)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # started by root, nginx's workers run as nobody
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(_MAIN)
        with subprocess.Popen([nginx, "-p", name, "-c", "nginx.conf", "-e", "stderr"]) as process:
            try:
                wait_until(lambda: is_up(port, "/poker", 301))
                yield port
            finally:
                process.terminate()
