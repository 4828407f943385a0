"""The real command, in a process of its own."""

import os
import signal
import socket
import stat
import sys
from pathlib import Path

import pytest

from tests.cli.running import run
from tests.databases import with_database
from tests.server.processes import Server, Visitor, eventually
from tests.table.helpers import PASSWORD

pytestmark = pytest.mark.usefixtures("own_database")


def test_a_server_starts_from_nothing_stops_cleanly_and_starts_again(serve, tmp_path):
    server, data, gwen = serve(from_nothing=True), tmp_path / "data", Visitor()
    site, first_link = server.links
    assert gwen.get(f"{site}/healthz") == "ok\n"
    assert "--paper" in gwen.get(f"{site}/static/turnpost/base.css")
    fields = {"name": "Gwen", "email": "g@example.org", "password": PASSWORD, "time_zone": "UTC"}
    assert "Welcome, Gwen" in gwen.submit(first_link, **fields)
    assert gwen.ask(first_link).status == 404
    link = run("password", "G@example.org", "--data", data).stdout.strip()
    assert "new password is set" in gwen.submit(link, password="quite another one")
    assert "No account" in run("password", "h@example.org", "--data", data).stderr
    assert server.stop() == 0

    assert "/join/[token]/" in server.log
    assert "Traceback" not in server.log
    assert stat.S_IMODE((data / "secret-key").stat().st_mode) == 0o600
    [site] = serve().links
    assert "Welcome, Gwen" in gwen.get(site)


def test_the_demos_links_sign_in_and_ctrl_c_stops_it_quietly(serve):
    server = serve("--demo")
    links = [link for link in server.links if "/sign-in/" in link]
    assert len(links) >= 2
    for link in links:
        assert "What happened in" in Visitor().submit(link)
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.wait() == 0
    assert "Traceback" not in server.log
    assert "WARNING" not in server.log


def test_no_child_outlives_a_killed_server(serve):
    server = serve("--only", "web")
    server.process.kill()
    server.wait()
    with pytest.raises(ConnectionError):
        Visitor().get(server.links[0])


def test_a_worker_alone_serves_no_pages_and_stops_when_told(serve):
    worker = serve("--only", "worker")
    assert (worker.links, "worker is running" in worker.greeting) == ([], True)
    assert worker.stop() == 0


@pytest.mark.parametrize("part", ["web", "worker"])
def test_a_signal_that_does_not_wake_the_main_thread_still_stops_the_server(serve, part):
    """Linux gives a signal to the thread whose id it was sent to, as it may with any signal."""
    server = serve("--only", part)
    main = Path(f"/proc/{server.process.pid}/task/{server.process.pid}")
    if server.url:
        Visitor().get(f"{server.url}/healthz")
    eventually(lambda: "(sleeping)" in (main / "status").read_text())
    other = min(int(task.name) for task in main.parent.iterdir() if task != main)
    os.kill(other, signal.SIGTERM)
    assert server.wait() == 0


SIGNALS_ITSELF = """
import signal, sys
from turnpost.cli import main

class Litter:
    def __del__(self):  # where Python ignores whatever a handler raises
        signal.raise_signal(signal.Signals[sys.argv[1]])

def watch(event, args):
    if event == "import" and args[0] == sys.argv[2]:
        Litter()

sys.addaudithook(watch)
main(sys.argv[3:])
"""


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("module", ["typer", "django", "django.db.migrations.autodetector"])
def test_a_signal_while_the_server_is_loading_stops_it_quietly(tmp_path, name, module):
    command = [sys.executable, "-c", SIGNALS_ITSELF, name, module]
    server = Server("--data", tmp_path, "--port", 0, command=command)
    try:
        assert server.process.stdout.readline() == ""
        assert (server.wait(), server.log) == (0, "")
    finally:
        server.kill()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_to_the_whole_group_while_a_web_process_is_loading_is_a_clean_stop(
    tmp_path, number
):
    def is_loading():
        maps = (Path(f"/proc/{pid}/maps").read_text() for pid in server.pids()[1:])
        return server.pids()[2:] and any("_granian" in text for text in maps)

    server = Server("--data", with_database(tmp_path), "--port", 0, "--only", "web")
    try:
        eventually(is_loading, lambda: server.log)
        os.killpg(server.process.pid, number)
        assert server.wait() == 0, server.log
        assert "Traceback" not in server.log
    finally:
        server.kill()


def test_a_busy_port_is_an_error_even_if_its_owner_would_share_it(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        done = run("serve", "--data", with_database(tmp_path), "--port", port)
    assert (done.returncode, f"Port {port} is in use" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TURNPOST_URL", "example.org/games"),
        ("TURNPOST_WEB_PROCESSES", "many"),
        ("TURNPOST_SECRET_KEY", "hunter2"),
        ("TURNPOST_SECRET_KEY", "ab" * 30),
        ("TURNPOST_PROXIES", "nginx"),
        ("TURNPOST_DATABASE_WAIT", "0"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/games"),
    ],
)
def test_a_bad_setting_is_named_without_repeating_its_value(tmp_path, name, value):
    done = run("serve", "--data", tmp_path, "--port", 0, env={name: value})
    assert (done.returncode, f"{name} must" in done.stderr) == (2, True)
    assert "hunter2" not in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_folder_or_database_that_cannot_be_used_is_a_clear_error(tmp_path):
    assert "no database in" in run("password", "a@example.org", "--data", tmp_path).stderr
    damaged = tmp_path / "turnpost.sqlite3"
    damaged.write_text("not a database" * 100)
    assert "Cannot keep data in" in run("serve", "--data", damaged, "--port", 0).stderr
    assert "Cannot use the database" in run("serve", "--data", tmp_path, "--port", 0).stderr


def test_a_damaged_key_or_the_home_of_nobody_is_a_clear_error(tmp_path):
    (tmp_path / "secret-key").write_bytes(b"\xff\xfe")
    for done, words in [
        (run("doctor", "--data", tmp_path), "secret-key is damaged"),
        (run("doctor", "--data", "~no-such-user/data"), "home folder"),
        (run("doctor", env={"TURNPOST_DATA": "~no-such-user/data"}), "home folder"),
    ]:
        assert (done.returncode, words in done.stderr) == (2, True), done.stderr
