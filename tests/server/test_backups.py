"""Backing up, restoring and moving, with the real commands, on whichever database is set."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import pytest

from tests.cli.running import run
from tests.databases import with_database
from tests.server.processes import Server
from tests.table.test_archive import files_in, rewrite, swap


@dataclass
class Installation:
    data: Path
    url: str = ""

    def run(self, *args):
        return run(*args, "--data", self.data, env={"DATABASE_URL": self.url})

    @contextmanager
    def serving(self, *options):
        options = "--only", "worker", "--data", self.data, *options
        server = Server(*options, env={"DATABASE_URL": self.url})
        try:
            yield server.ready()
            assert server.stop() == 0
        finally:
            server.kill()

    def sql(self, statement):
        if self.url:
            import psycopg

            connection = psycopg.connect(self.url, autocommit=True)
        else:
            connection = sqlite3.connect(self.data / "turnpost.sqlite3", isolation_level=None)
        with closing(connection):
            cursor = connection.execute(statement)
            return [row[0] for row in cursor] if cursor.description else None

    def names(self):
        return self.sql("SELECT name FROM table_campaign ORDER BY id")

    def kept(self):
        return sorted(path.name for path in self.data.glob("backups/*"))


@pytest.fixture
def new_site(tmp_path):
    server, made = Installation(tmp_path, os.environ.get("DATABASE_URL", "")), []

    def make(may_have_tables=False):
        name = f"site_{uuid4().hex}"
        if not server.url:
            folder = tmp_path / name
            return Installation(with_database(folder) if may_have_tables else folder)
        server.sql(f"CREATE DATABASE {name}")
        made.append(name)
        return Installation(tmp_path / name, f"{server.url.rsplit('/', 1)[0]}/{name}")

    yield make
    for name in made:
        server.sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def demo_folder(tmp_path_factory):
    site = Installation(with_database(tmp_path_factory.mktemp("demo")))
    with site.serving("--demo"):
        pass
    return site.data


@pytest.fixture
def on_sqlite(demo_folder, tmp_path):
    """The demo, with its server stopped."""
    return Installation(shutil.copytree(demo_folder, tmp_path / "data"))


DEMO = ["The Loading Dock", "The Relay Station", "The Toll at Alder Ford"]


def test_a_backup_of_a_running_server_restores_once_it_has_stopped(new_site, tmp_path):
    site, other, backup = new_site(may_have_tables=True), new_site(), tmp_path / "backup.zip"
    with site.serving("--demo"):
        assert site.run("backup", backup).returncode == 0
        assert "already there" in site.run("backup", backup).stderr
        assert "Stop it first" in site.run("restore", backup).stderr
    assert backup.stat().st_mode & 0o077 == 0

    site.sql("UPDATE table_campaign SET name = 'Spoilt'")
    assert "is kept as" in site.run("restore", backup).stdout
    assert site.names() == DEMO
    assert ["before-restore" in name for name in site.kept()] == [True]

    assert other.run("restore", backup).returncode == 0
    assert (other.data / "secret-key").read_text() == (site.data / "secret-key").read_text()
    # An export writes a new row, which shows that the ids go on from where they were.
    assert other.run("export", DEMO[0], tmp_path / "dock.zip").returncode == 0


def test_a_bad_backup_is_refused_with_the_reason_and_changes_nothing(new_site, tmp_path):
    site, good, bad = new_site(may_have_tables=True), tmp_path / "good.zip", tmp_path / "bad.zip"
    with site.serving("--demo"):
        site.run("backup", good)
    site.sql("UPDATE table_campaign SET name = 'Later'")
    rows = "table_member.csv" if site.url else "turnpost.sqlite3"
    spoil = (lambda d: d.split(b"\n")[0]) if site.url else (lambda d: d[: len(d) // 2])
    for name, change, reason in [
        ("manifest.json", swap(b"0001_initial", b"0099_later"), "newer Turnpost"),
        ("manifest.json", swap(b'"database": "', b'"database": "other'), "turnpost export"),
        (rows, lambda data: None, "damaged"),
        (rows, spoil, "damaged"),
    ]:
        bad.write_bytes(good.read_bytes())
        rewrite(bad, name, change)
        refused = site.run("restore", bad)
        assert (refused.returncode, reason in refused.stderr) == (2, True), refused.stderr
        assert site.names() == ["Later"] * len(DEMO)


def test_a_campaign_moves_from_sqlite_by_export_and_restore(on_sqlite, new_site, tmp_path):
    old, new, archive = on_sqlite, new_site(), tmp_path / "relay.zip"
    with old.serving():
        assert DEMO[1] in old.run("export", "Relay").stderr
        assert old.run("export", DEMO[1].lower(), archive).returncode == 0
    restored = new.run("restore", archive)
    assert "its dice record holds" in restored.stdout
    assert len(re.findall(r"http://\S+", restored.stdout)) == 3
    assert "127.0.0.1:8000 is a guess" in restored.stderr
    assert new.run("export", DEMO[1], tmp_path / "again.zip").returncode == 0
    first, second = files_in(archive), files_in(tmp_path / "again.zip")
    assert first["game.jsonl"] == second["game.jsonl"]
    assert first["posts.jsonl"].count(b"\n") == second["posts.jsonl"].count(b"\n") > 3


def test_an_upgrade_backs_up_first_and_an_older_turnpost_leaves_a_newer_database_alone(new_site):
    site = new_site()
    with site.serving():
        assert site.kept() == []
    site.sql("DROP TABLE django_session")
    site.sql("DELETE FROM django_migrations WHERE app = 'sessions'")
    with site.serving():
        [kept] = site.kept()
    with zipfile.ZipFile(site.data / "backups" / kept) as backup:
        assert b"sessions" not in backup.read("manifest.json")
    assert site.sql("SELECT count(*) FROM django_session") == [0]
    assert site.run("restore", site.data / "backups" / kept).returncode == 0

    site.sql(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('table', '0099', '2031-01-01')"
    )
    assert "newer Turnpost" in site.run("serve", "--only", "worker").stderr
    assert "newer Turnpost" in site.run("password", "a@example.org").stderr
    examined = site.run("doctor")
    assert (examined.returncode, "newer Turnpost" in examined.stdout) == (1, True)


MAKES_THE_FIRST_RELEASES_TABLES = """
import sys
from turnpost.server.startup import setup

setup(sys.argv[1])

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

executor = MigrationExecutor(connection)
others = [node for node in executor.loader.graph.leaf_nodes() if node[0] != "table"]
apps = executor.migrate([("table", "0001_initial"), *others]).apps
apps.get_model("table", "Letter").objects.create(kind="welcome", delivery="kept")
"""


def test_a_backup_from_before_channels_restores_and_its_letters_are_mail(new_site, tmp_path):
    old, new, backup = new_site(), new_site(), tmp_path / "backup.zip"
    command = [sys.executable, "-c", MAKES_THE_FIRST_RELEASES_TABLES, old.data]
    subprocess.run(command, env=os.environ | {"DATABASE_URL": old.url}, check=True)
    assert old.run("backup", backup).returncode == new.run("restore", backup).returncode == 0
    with new.serving():
        assert new.sql("SELECT channel FROM table_letter") == ["mail"]


DIES_BEFORE_RECORDING_A_MIGRATION = """
import os
from django.db.migrations.executor import MigrationExecutor
from turnpost.cli import main

record = MigrationExecutor.record_migration
MigrationExecutor.record_migration = (
    lambda self, one: os._exit(9) if one.app_label == "table" else record(self, one)
)
main()
"""


def test_a_migration_that_is_cut_off_is_undone_whole(new_site):
    site, command = new_site(), [sys.executable, "-c", DIES_BEFORE_RECORDING_A_MIGRATION]
    options = "--only", "worker", "--data", site.data
    server = Server(*options, env={"DATABASE_URL": site.url}, command=command)
    try:
        assert server.wait() == 9
    finally:
        server.kill()
    with site.serving():
        assert site.names() == site.kept() == []


def test_the_key_that_a_restore_replaces_is_kept_beside_the_old_database(on_sqlite, tmp_path):
    key, backup = on_sqlite.data / "secret-key", tmp_path / "backup.zip"
    first = key.read_text()
    on_sqlite.run("backup", backup)
    key.write_text("a later key")
    old = Path(on_sqlite.run("restore", backup).stdout.split()[-1])
    assert (key.read_text(), key.stat().st_mode & 0o077) == (first, 0)
    assert old.with_suffix(".secret-key").read_text() == "a later key"


def test_a_damaged_database_is_found_by_the_doctor_and_makes_no_false_backup(on_sqlite):
    assert on_sqlite.run("doctor").returncode == 0
    [page] = on_sqlite.sql("SELECT rootpage FROM sqlite_master WHERE name = 'table_post'")
    [size] = on_sqlite.sql("PRAGMA page_size")
    with (on_sqlite.data / "turnpost.sqlite3").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    for command, code in ("backup", 2), ("doctor", 1):
        done = on_sqlite.run(command)
        assert (done.returncode, "is damaged" in done.stdout + done.stderr) == (code, True)
    assert on_sqlite.kept() == []


def test_the_doctor_makes_no_database_and_finds_one_that_cannot_be_written(on_sqlite, tmp_path):
    new = Installation(tmp_path / "new")
    assert "none yet" in new.run("doctor").stdout
    assert "no database in" in new.run("backup").stderr
    with (on_sqlite.data / "turnpost.sqlite3").open("r+b") as file:
        file.seek(18)  # SQLite only reads a file whose write version is over 2, even for root.
        file.write(b"\x03")
    examined = on_sqlite.run("doctor")
    assert (examined.returncode, "readonly" in examined.stdout) == (1, True)


def test_a_place_that_cannot_take_a_backup_is_a_clear_error(on_sqlite, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (on_sqlite.data / "backups").touch()
    for args, words in [
        (["backup"], "backups: File exists"),
        (["backup", "x" * 300], "File name too long"),
        (["backup", "-"], "not to standard output"),
        (["export", DEMO[0], "-"], "not to standard output"),
    ]:
        done = on_sqlite.run(*args)
        assert (done.returncode, words in done.stderr) == (2, True), done.stderr


STOPPED_WHILE_BACKING_UP = """
import os, signal, time
from turnpost.cli import main
from turnpost.files import bundles

bundles.write_bundle = lambda *_: (os.kill(os.getpid(), signal.SIGTERM), time.sleep(60))
main()
"""


def test_an_upgrade_that_is_stopped_leaves_no_scratch_folder(on_sqlite):
    on_sqlite.sql("DELETE FROM django_migrations WHERE app = 'sessions'")
    command = [sys.executable, "-c", STOPPED_WHILE_BACKING_UP]
    options = "--only", "worker", "--data", on_sqlite.data
    server = Server(*options, env={"DATABASE_URL": ""}, command=command)
    try:
        assert server.wait() == 0
    finally:
        server.kill()
    assert (on_sqlite.data / "backups").is_dir()
    assert not list(on_sqlite.data.rglob(".turnpost-*"))


def test_a_late_refusal_leaves_no_new_data_folder(on_sqlite, tmp_path):
    new, archive = Installation(tmp_path / "new" / "data"), tmp_path / "dock.zip"
    on_sqlite.run("export", DEMO[0], archive)
    rewrite(archive, "posts.jsonl", lambda data: b"{" + data)
    assert new.run("restore", archive).returncode == 2
    https = {"TURNPOST_URL": "https://games.example.org"}
    assert "TURNPOST_PROXIES" in run("serve", "--port", 0, "--data", new.data, env=https).stderr
    assert not new.data.parent.exists()
