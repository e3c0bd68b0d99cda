"""A PostgreSQL server of the tests' own, reached only through a socket in its folder.

Run as a script, this installs one from conda-forge, unless the machine has one with pgvector.
Any arguments are a command, which is run beside a new server with the word URL replaced by its address.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import quote

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# PostgreSQL refuses to run as root, and no other user can read root's home.
INSTALLED = Path("/usr/local/lib" if IS_ROOT else Path.home() / ".cache", "mind-test-postgres")
MISSING = "There is no PostgreSQL with pgvector. `make test` installs one if micromamba is on PATH"


def find_programs():
    on_path = [Path(initdb).resolve().parent for initdb in [shutil.which("initdb")] if initdb]
    for folder in (INSTALLED / "bin", *on_path, *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]):
        if (folder / "initdb").exists() and (folder / "pg_config").exists():
            shared = subprocess.check_output([folder / "pg_config", "--sharedir"], text=True).strip()
            if Path(shared, "extension/vector.control").exists():
                return folder
    return None


def required_programs():
    import pytest  # the script runs before that is installed

    give_up = pytest.fail if os.environ.get("MIND_REQUIRE_TOOLS") else pytest.skip
    return find_programs() or give_up(MISSING)


class Server:
    def __init__(self, programs, folder, settings):
        self._programs, self.folder, self._numbers = programs, folder, count()
        # The port only names the socket.
        self._options = f"-c listen_addresses='' -k {folder} -p 5432 {settings}"
        self._user = {"user": "nobody", "group": 65534, "extra_groups": []} if IS_ROOT else {}
        if IS_ROOT:
            shutil.chown(folder, "nobody")
        self._run("initdb", "-U", "mind", "-E", "UTF8", "--no-locale", "--no-sync")
        Path(folder, "data/pg_hba.conf").write_text("local all mind trust\nlocal all all scram-sha-256\n")

    def url(self, database="postgres", user="mind"):
        return f"postgresql://{user}@{quote(self.folder, safe='')}:5432/{database}"

    def execute(self, statement, database="postgres"):
        import psycopg

        with psycopg.connect(self.url(database), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, options=""):
        """Gives its name."""
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return name

    def start(self):
        self._run("pg_ctl", "-w", "-l", f"{self.folder}/log", "-o", self._options, "start")

    def stop(self, mode="immediate"):
        """An immediate stop is a crash: nothing is written first."""
        if Path(self.folder, "data/postmaster.pid").exists():
            self._run("pg_ctl", "-w", "-m", mode, "stop")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", f"{self.folder}/data", *arguments]
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, text=True, timeout=120, **self._user
        )
        log = Path(self.folder, "log")
        assert done.returncode == 0, done.stderr + (log.read_text()[-2000:] if log.exists() else "")


@contextmanager
def running(settings="", within=None):
    programs = required_programs()
    # pytest's folders are closed to other users, and may be too long for a socket's name.
    with tempfile.TemporaryDirectory(prefix="mind-pg-", dir=within) as folder:
        server = Server(programs, folder, settings)
        try:
            server.start()
            yield server
        finally:
            server.stop()


if __name__ == "__main__":
    if not find_programs() and shutil.which("micromamba"):
        packages = ["--override-channels", "-c", "conda-forge", "postgresql", "pgvector>=0.8"]
        subprocess.run(["micromamba", "create", "-y", "-q", "-p", INSTALLED, *packages], check=True)
    if command := sys.argv[1:]:
        # /tmp may be in memory, where fsync is free.
        with running("-c shared_buffers=1GB", within="/var/tmp") as started:
            sys.exit(subprocess.call([started.url() if word == "URL" else word for word in command]))
