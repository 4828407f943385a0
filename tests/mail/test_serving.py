"""`turnpost serve` itself sends, listens and answers."""

import os
import smtplib
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

from tests.databases import with_database
from tests.mail.office import GAME, reply
from tests.ports import free_port

INVITE = """
from turnpost.server.startup import setup
setup()
from turnpost.table.accounts import campaigns, invitations, users
gm = campaigns.create_campaign(users.create_user("Gwen", "gwen@example.org"), "Relay", "3d6")
invitations.invite(gm, email="ana@example.org")
"""


def test_serve_answers_mail_and_logs_no_token(smtp, tmp_path):
    def awaited(subject):
        for _ in range(1200):
            if found := [mail for mail in smtp.received if subject in mail.subject]:
                return found[0]
            assert server.poll() is None
            time.sleep(0.1)
        raise AssertionError(f"No {subject} came")

    port, log = free_port(), tmp_path / "log"
    ours = ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")
    env = {name: value for name, value in os.environ.items() if name not in ours} | {
        "TURNPOST_DATA": str(with_database(tmp_path / "data")),
        "TURNPOST_MAIL_ADDRESS": GAME,
        "TURNPOST_SMTP": f"smtp+plain://127.0.0.1:{smtp.port}",
        "TURNPOST_MAIL_LISTEN": f"smtp://127.0.0.1:{port}",
        "TURNPOST_LOG": "debug",
    }
    subprocess.run([sys.executable, "-c", INVITE], env=env, check=True)
    serve = [sys.executable, "-m", "turnpost", "serve", "--port", str(free_port())]
    with log.open("w") as out, subprocess.Popen(serve, env=env, stdout=out, stderr=out) as server:
        try:
            acceptance = reply(awaited("invites you"), "accept")
            with smtplib.SMTP("127.0.0.1", port, "example.org") as client:
                client.send_message(acceptance)
            assert "You are in Relay as a player" in awaited("Welcome")
        finally:
            server.terminate()
    assert server.returncode == 0
    with closing(sqlite3.connect(tmp_path / "data/turnpost.sqlite3")) as database:
        assert database.execute("SELECT listening_since FROM table_mailbox").fetchone()[0]
    assert acceptance["To"].partition("+")[2][:24] not in log.read_text()
