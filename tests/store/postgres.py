"""A throw-away PostgreSQL cluster on loopback."""

import contextlib
import glob
import os
import secrets
import shutil
import subprocess
import tempfile

import pytest

from tests.server.process import free_port


class Cluster:
    def __init__(self, programs, folder):
        self._programs, self._folder, self._port = programs, folder, free_port()
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=ratz", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def _run(self, program, *arguments):
        command = [os.path.join(self._programs, program), "-D", self._folder, *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k ''"
        self._run("pg_ctl", "start", "-o", options, "-l", os.path.join(self._folder, "log"), "-t", "300")

    def crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def new_database(self):
        """Its URL."""
        import psycopg

        server, name = f"postgresql://ratz@127.0.0.1:{self._port}", f"test_{secrets.token_hex(4)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextlib.contextmanager
def running_cluster():
    pytest.importorskip("psycopg", reason="the extra `postgres` is not installed")
    found = [*sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb"), reverse=True), shutil.which("initdb")]
    if not found[0] or os.name != "posix":
        pytest.skip("PostgreSQL is not installed")
    # pytest's own temporary folders are closed to other users.
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(os.path.dirname(found[0]), folder)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.crash()
