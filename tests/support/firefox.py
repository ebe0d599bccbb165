"""Drive a stock Firefox over WebDriver BiDi. Playwright needs a build of its own."""

import json
import subprocess
import tempfile
from contextlib import closing, contextmanager
from itertools import count

import websocket

from tests.support.servers import free_port, is_up, wait_until


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._tab, wait="complete")

    def click(self, selector):
        find = f"document.querySelector({json.dumps(selector)})"
        wait_until(lambda: self._evaluate(f"{find}?.checkVisibility()").get("value"))
        self._evaluate(f"{find}.scrollIntoView({{block: 'center'}})")
        origin = {"type": "element", "element": {"sharedId": self._evaluate(find)["sharedId"]}}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform(
            "pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *presses]
        )

    def type(self, selector, text):
        self.click(selector)
        self._perform(
            "key", [{"type": k, "value": mark} for mark in text for k in ("keyDown", "keyUp")]
        )

    def await_text(self, selector, text):
        read = f"document.querySelector({json.dumps(selector)})?.textContent ?? ''"
        wait_until(lambda: text in self._evaluate(read)["value"])

    def _evaluate(self, expression):
        target = {"context": self._tab}
        return self._call(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )["result"]

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._call("input.performActions", context=self._tab, actions=[source])

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def firefox(path):
    port = free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [path, "--headless", "--profile", profile, "--remote-debugging-port", str(port)]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            try:
                wait_until(lambda: is_up(port, "/"), seconds=60)
                url = f"ws://127.0.0.1:{port}/session"
                with closing(websocket.create_connection(url, 60, suppress_origin=True)) as socket:
                    yield Firefox(socket)
            finally:
                process.terminate()
