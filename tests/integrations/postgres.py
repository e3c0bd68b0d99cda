"""A PostgreSQL cluster of the tests' own, reached through a socket in its folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from .support import missing_tool


def find_programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if not initdb:
        missing_tool("PostgreSQL is not installed (apt-get install postgresql)")
    return Path(initdb).resolve().parent


@contextmanager
def cluster():
    programs = find_programs()
    # pytest's folders are closed to other users, and may be too long for a socket's name.
    with tempfile.TemporaryDirectory(prefix="mind-pg-") as folder:
        user = {}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(folder, "nobody")
            user = {"user": "nobody", "group": 65534, "extra_groups": []}

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120, **user)
            log = Path(folder, "log")
            assert done.returncode == 0, done.stderr + (log.read_text() if log.exists() else "")

        run("initdb", "-U", "mind", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        options = f"-c listen_addresses='' -c fsync=off -k {folder} -p 5432"  # the port only names the socket
        run("pg_ctl", "-w", "-l", f"{folder}/log", "-o", options, "start")
        try:
            yield f"host={folder} port=5432 user=mind dbname=postgres"
        finally:
            run("pg_ctl", "-w", "-m", "immediate", "stop")
