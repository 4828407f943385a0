"""A throwaway PostgreSQL on loopback.

`python -m tests.postgres COMMAND...` runs a command with DATABASE_URL set to one.
"""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.ports import free_port

MISSING = (
    "PostgreSQL's server programs were not found. On Debian or Ubuntu: apt-get install "
    "postgresql. Elsewhere, put initdb and pg_ctl on the PATH."
)


def programs():
    """The folder that holds initdb, or None."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    debians = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in debians), key=lambda p: float(p.parent.name), default=None)


class Cluster:
    """`tables` is a folder for all but the write-ahead log. `durable` is as in real use."""

    def __init__(self, tables=None, durable=False):
        self.folder = Path(tempfile.mkdtemp(prefix="turnpost-postgres-"))
        self.tables, self.durable = (tables or self.folder) / "tables", durable
        self.port, self.password = free_port(), secrets.token_hex(8)
        self.url = f"postgresql://turnpost:{self.password}@127.0.0.1:{self.port}/postgres"
        self._owner = {}
        if os.geteuid() == 0:  # which PostgreSQL refuses to run as
            users = {user.pw_name: user for user in pwd.getpwall()}
            user = users.get("postgres") or users["nobody"]
            self._owner = {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
            os.chown(self.folder, user.pw_uid, user.pw_gid)

    def __enter__(self):
        (self.folder / "password").write_text(self.password)
        try:
            self._run(
                "initdb --no-sync --encoding=UTF8 --locale=C --username=turnpost "
                "--auth=scram-sha-256 --pwfile=password",
                f"--waldir={self.folder / 'wal'}",
            )
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if (self.tables / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k ''"
        options += "" if self.durable else " -c fsync=off -c autovacuum=off"
        self._run("pg_ctl start --wait --timeout=300 --log=log", f"--options={options}")

    def stop(self, mode="fast"):
        """To PostgreSQL, "immediate" is a crash."""
        self._run(f"pg_ctl stop --wait --mode={mode}")

    def dump(self):
        return subprocess.check_output([programs() / "pg_dump", self.url])

    def load(self, dump):
        psql = [programs() / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", self.url]
        subprocess.run(psql, input=dump, stdout=subprocess.DEVNULL, check=True)

    def _run(self, command, *more):
        program, *options = command.split()
        done = subprocess.run(
            [programs() / program, *options, *more, f"--pgdata={self.tables}"],
            cwd=self.folder,
            capture_output=True,
            text=True,
            **self._owner,
        )
        log = self.folder / "log"
        assert done.returncode == 0, done.stderr + (log.read_text() if log.exists() else "")


def main(command):
    if not programs():
        print(MISSING, file=sys.stderr)
        if os.environ.get("CI"):
            return 1
        print("Nothing was run on PostgreSQL.", file=sys.stderr)
        return 0
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with Cluster() as cluster:
        return subprocess.call(command, env=os.environ | {"DATABASE_URL": cluster.url})


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
