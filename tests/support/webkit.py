"""Drive a stock WebKit over WebDriver, on a screen of its own. Playwright needs its own build."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager
from http.client import HTTPConnection

from tests.support.servers import free_port, is_up, wait_until


class WebKit:
    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + self._post("", capabilities={})["sessionId"]

    def open(self, url):
        self._post("/url", url=url)

    def click(self, selector):
        self._post(f"/element/{self._find(selector)}/click")

    def type(self, selector, text):
        """A file's input takes its path."""
        self._post(f"/element/{self._find(selector)}/value", text=text)

    def await_text(self, selector, text):
        read = "return document.querySelector(arguments[0])?.textContent ?? ''"
        wait_until(lambda: text in self._run(read, selector))

    def _find(self, selector):
        wait_until(lambda: self._run("return !!document.querySelector(arguments[0])", selector))
        script = "const found = document.querySelector(arguments[0]);"
        script += "found.scrollIntoView({block: 'center'}); return found"
        [element] = self._run(script, selector).values()
        return element

    def _run(self, script, *args):
        return self._post("/execute/sync", script=script, args=args)

    def _post(self, path, **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=60)
        try:
            connection.request("POST", self._path + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value


@contextmanager
def webkit(driver, xvfb_run):
    port = free_port()
    screen = [xvfb_run, "--auto-servernum", "--server-args=-screen 0 1280x800x24"]
    with subprocess.Popen(
        [*screen, driver, f"--port={port}"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # so that the screen, the driver and the browser stop together
    ) as process:
        try:
            wait_until(lambda: is_up(port, "/status"), seconds=60)
            yield WebKit(port)
        finally:
            os.killpg(process.pid, signal.SIGTERM)
