"""The `brink` command as its users run it: in a process of its own, with its own data."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests import offline

ROOT = Path(__file__).parent.parent
MANAGE = (sys.executable, str(ROOT / "manage.py"))
CALL = "import json, pkgutil; print(json.dumps(pkgutil.resolve_name({!r})(*{!r})))"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {condition}."
        time.sleep(0.02)
    return result


@dataclass
class Serving:
    process: subprocess.Popen
    log: Path

    @property
    def output(self):
        return self.log.read_text()

    @property
    def url(self):
        return re.search(r"running at (\S+)/", self.output)[1]

    def link_after(self, words):
        return re.search(rf"{words}\s(http\S+)", self.output)[1]

    def kill(self):
        """End a `killable` server and its workers at once, with no chance to tidy up."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait(30)


class Brink:
    def __init__(self, data_dir, command=MANAGE, **variables):
        self.data_dir = Path(data_dir)
        self.command = command
        ours = ("BRINK_", "DATABASE_URL", "DJANGO_")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.variables = inherited | {"BRINK_DATA_DIR": str(data_dir)} | variables
        self.variables["PYTHONPATH"] = offline.python_path(self.variables)

    def attempt(self, *arguments):
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.variables,
            cwd=tempfile.gettempdir(),
            capture_output=True,
            text=True,
            timeout=600,
        )

    def run(self, *arguments):
        result = self.attempt(*arguments)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def call(self, function, *arguments):
        """What "module:function" returns when it runs on this Brink's database."""
        code = CALL.format(function, arguments)
        return json.loads(self.run("shell", "--no-imports", "-c", code))

    def refusal(self, *arguments):
        """The one line with which a command fails."""
        result = self.attempt(*arguments)
        assert result.returncode != 0
        assert len(result.stderr.splitlines()) == 1, result.stderr
        return result.stderr

    @contextmanager
    def serve(self, *arguments, killable=False):
        """Serve on a free loopback port, unless the arguments name one."""
        with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
            process = subprocess.Popen(
                [*self.command, "serve", "--port", "0", *map(str, arguments)],
                env=self.variables, cwd=folder, stdout=log, stderr=log, stdin=subprocess.DEVNULL,
                start_new_session=killable,
            )  # fmt: skip
            serving = Serving(process, Path(log.name))
            try:
                wait_for(lambda: "running at" in serving.output or process.poll() is not None, 90)
                assert process.poll() is None, serving.output
                yield serving
            finally:
                process.terminate()
                process.wait(30)
