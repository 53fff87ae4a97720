"""The system's own WebKit and Firefox, each answering WebDriver's commands.

Playwright drives only its own builds of these, and Selenium needs geckodriver, which Debian lacks.
Firefox takes the same commands itself, over its Marionette socket.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

import pytest

PATIENCE = 90  # seconds; only a failing test, or a very busy machine, waits so long

# Marionette's name for each command that is used, and its place in WebDriver's HTTP interface.
COMMANDS = {
    "Navigate": "POST url",
    "ExecuteScript": "POST execute/sync",
    "ElementClick": "POST element/{id}/click",
    "ElementSendKeys": "POST element/{id}/value",
    "MinimizeWindow": "POST window/minimize",
    "SetWindowRect": "POST window/rect",
    "TakeScreenshot": "GET screenshot",  # for looking into a failure
}
FIREFOX_PREFERENCES = {
    "marionette.port": 0,  # any free one, which it then writes into its profile
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


class DriverError(Exception):
    """A command was refused. Its arguments are WebDriver's error code and a message."""


def eventually(attempt, describe):
    """The first true result of `attempt`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.1)
    return result


def program(*names):
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip(f"This test needs {names[0]} on PATH.")
    return path


@contextmanager
def running(command, home, **environment):
    """A program with a home folder of its own, stopped afterwards with all that it started."""
    inherited = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    environment |= inherited | {"HOME": str(home)}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def written(file):
    """What a program that is starting writes to a file."""
    return eventually(lambda: file.exists() and file.read_text().strip(), lambda: f"No {file}.")


@contextmanager
def firefox(home):
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", home]
    lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in FIREFOX_PREFERENCES.items())
    (home / "user.js").write_text("".join(lines))
    with running(command, home):
        address = "127.0.0.1", int(written(home / "MarionetteActivePort"))
        with socket.create_connection(address, PATIENCE) as line, line.makefile("rb") as replies:

            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def send(name, **parameters):
                message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
                line.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = receive()
                if error:
                    raise DriverError(error["error"], error["message"])
                return result and result.get("value", result)

            receive()  # its greeting
            send("NewSession")
            yield send


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [program("xvfb-run"), "-a", "-s", "-screen 0 1280x1024x24", "-f", home / "authority"]
    command += [program("WebKitWebDriver"), f"--port={port}"]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    def request(method, path, body):
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        connection.request(method, path, json.dumps(body) if method == "POST" else None)
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise DriverError(value["error"], value["message"])
        return value

    def send(name, **parameters):
        method, path = COMMANDS[name].format(**parameters).split()
        return request(method, f"/session/{session}/{path}", parameters)

    with running(command, home, TMPDIR=str(home), WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        eventually(is_listening, lambda: "WebKitWebDriver did not start.")
        session = request("POST", "/session", {"capabilities": {}})["sessionId"]
        yield send
