"""Chromium at a phone's size, driven by its DevTools protocol. It can reach loopback alone."""

import base64
import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from tests.phones.phone import LOOPBACK, until
from tests.window.real_window import PATIENCE

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
WHY_SKIPPED = "needs Chromium"
_FLAGS = (
    "--headless", "--remote-debugging-port=0", f"--remote-debugging-address={LOOPBACK}",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-extensions", "--disable-gpu", "--no-first-run", "--no-proxy-server",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
)  # fmt: skip


@contextmanager
def browser(size=(360, 640)):
    as_root = ["--no-sandbox"] if os.name == "posix" and os.getuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [CHROMIUM, *_FLAGS, *as_root, f"--user-data-dir={profile}", "about:blank"]
        file = Path(profile, "DevToolsActivePort")
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                until(lambda: file.exists() and "\n" in file.read_text(), "Chromium")
                port, path = file.read_text().split()
                options = {"proxy": None, "max_size": None, "ping_interval": None}
                with connect(f"ws://{LOOPBACK}:{port}{path}", **options) as line:
                    yield Browser(line, size)
            finally:
                process.terminate()


class Browser:
    def __init__(self, line, size):
        self._line, self._numbers, self._size = line, count(1), size
        self.errors, self.fetched = [], []
        self.frame = lambda: None  # of the game, run while this waits
        self.new_tab()

    def new_tab(self):
        """One that has been frozen stays hidden, and takes no more touches."""
        self._tab, size = {}, self._size
        target = self.call("Target.createTarget", url="about:blank")
        self._tab = self.call("Target.attachToTarget", **target, flatten=True)
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 2, "mobile": True}
        self.call("Emulation.setDeviceMetricsOverride", **metrics)
        self.call("Emulation.setTouchEmulationEnabled", enabled=True)
        for domain in ("Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")

    def call(self, method, **params):
        number = next(self._numbers)
        self._line.send(json.dumps({"id": number, "method": method, "params": params, **self._tab}))
        while (reply := json.loads(self._line.recv(PATIENCE))).get("id") != number:
            if reply.get("method") in ("Runtime.exceptionThrown", "Log.entryAdded"):
                self.errors.append(reply["params"])
            elif reply.get("method") == "Network.requestWillBeSent":
                self.fetched.append(reply["params"]["request"]["url"])
        assert "error" not in reply, reply
        return reply["result"]

    def value(self, script):
        reply = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def wait_for(self, script):
        until(lambda: self.value(f"Boolean({script})"), script, self.frame)

    def open(self, url):
        self.call("Page.navigate", url=url)

    def join(self, url, seat):
        self.open(url)
        self.wait_for(f"document.querySelector('#game.{seat}')")

    @property
    def text(self):
        return self.value("document.body.innerText")

    def tap(self, selector):
        """With a finger, once it can be seen and nothing lies over it."""
        find = f"""(() => {{
              const it = document.querySelector({json.dumps(selector)});
              if (!it) return null;
              it.scrollIntoView({{block: "center"}});
              const box = it.getBoundingClientRect();
              const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
              return it.contains(document.elementFromPoint(x, y)) && {{x, y}};
            }})()"""
        point = until(lambda: self.value(find), selector, self.frame)
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def picture(self):
        self.wait_for("[...document.images].every((it) => it.complete)")
        self.wait_for("document.fonts.status === 'loaded'")
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
