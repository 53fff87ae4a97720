"""A throwaway PostgreSQL on loopback. `python -m tests.postgres COMMAND` runs a command on one."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import psycopg

from tests.processes import Brink, free_port

# PostgreSQL refuses to run as root.
ACCOUNT = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def programs():
    """The folder that holds initdb and pg_ctl, which Debian keeps off PATH, or None."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).parent if found else None


class Postgres:
    def __init__(self, folder, durable=False):
        self.durable = durable  # whether a commit waits for the disk, as it does in use
        self.folder = Path(folder)
        self.port = free_port()
        password = secrets.token_hex()
        self.address = f"postgres://brink:{password}@127.0.0.1:{self.port}"
        (self.folder / "password").write_text(password)
        if ACCOUNT:
            shutil.chown(self.folder, ACCOUNT)
        self._run(
            "initdb", "-U", "brink", "-A", "password", "--pwfile", "password", "-E", "UTF8", "-N"
        )

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={self.durable}"
        self._run("pg_ctl", "start", "--wait", "--log", "log", "--options", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode", "fast")

    def new_database(self, template="template1"):
        """Make an empty database and return its URL."""
        name = f"brink_{secrets.token_hex(4)}"
        with psycopg.connect(f"{self.address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"{self.address}/{name}"

    def migrated_database(self):
        """The same, with Brink's tables."""
        return self.new_database(self._migrated_template)

    @cached_property
    def _migrated_template(self):
        url = self.new_database()
        Brink(self.folder / "brink", DATABASE_URL=url).run("migrate")
        return url.rpartition("/")[2]

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, cwd=self.folder, user=ACCOUNT, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def running_postgres(durable=False):
    with tempfile.TemporaryDirectory(prefix="brink-postgres-") as folder:
        postgres = Postgres(folder, durable)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()


if __name__ == "__main__":
    if not programs():
        sys.exit("PostgreSQL's initdb was not found.")
    with running_postgres() as postgres:
        variables = os.environ | {"DATABASE_URL": postgres.new_database()}
        sys.exit(subprocess.run(sys.argv[1:], env=variables).returncode)
