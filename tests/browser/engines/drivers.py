"""Starts WebKit and Firefox, and speaks WebDriver to them. Playwright drives only its own builds of the two."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

PATIENCE = 60
#: Keeps Firefox from calling home.
_STAYING_IN = {"network.dns.disabled": True, "network.proxy.type": 0, "services.settings.server": "data:,"}
_SETTINGS = {
    "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",
    # WebKit has no desktop and no graphics card here.
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


class Refused(Exception):
    pass


def until(is_so, describe=str):
    deadline = time.monotonic() + PATIENCE
    while not (found := is_so()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.05)
    return found


def _program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on the PATH. .ci/run shows how to install it."
    return path


def _webkit(home):
    (settings := home / ".config/gtk-3.0/settings.ini").parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    (binary,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    options = {"binary": str(binary), "args": ["--automation"]}
    return [_program("WebKitWebDriver")], {"webkitgtk:browserOptions": options}


def _firefox(_home):
    binary = Path(_program("geckodriver")).with_name("FirefoxApp") / "firefox"
    options = {"binary": str(binary), "args": ["-headless"], "prefs": {**_STAYING_IN, "ui.prefersReducedMotion": 1}}
    return [_program("geckodriver"), "--websocket-port=0"], {"moz:firefoxOptions": options}


ENGINES = {"webkit": _webkit, "firefox": _firefox}


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def _started(command, **how):
    with subprocess.Popen(command, start_new_session=True, **how) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def driven(engine, folder):
    """A function that sends one command to a new browser, whose files are all in the folder.

    It asks for reduced motion, since with no graphics card an animation takes a whole core.
    """
    (command, capabilities), port = ENGINES[engine](folder), _free_port()
    own = {"HOME": str(folder), "TMPDIR": str(folder), "PATH": os.environ["PATH"], "LANG": "C"}

    def send(path, method="POST", **values):
        with closing(HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE)) as connection:
            body = json.dumps(values) if method == "POST" else None
            connection.request(method, path, body, {"Content-Type": "application/json"})
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        if reply.status != 200:
            raise Refused(value["error"], value["message"])
        return value

    with ExitStack() as running:
        if engine == "webkit":
            screen = running.enter_context(_started([_program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE))
            own["DISPLAY"] = f":{int(screen.stdout.readline())}"
        running.enter_context(_started([*command, f"--port={port}"], env=own | _SETTINGS))
        until(lambda: _is_open(port))
        session = send("/session", capabilities={"alwaysMatch": capabilities})["sessionId"]
        yield lambda path, *method, **values: send(f"/session/{session}/{path}", *method, **values)
