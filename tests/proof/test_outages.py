"""A locked database, a full disk and a dead mail server: a clear error, and then recovery."""

import random
import re
import resource
import shutil
import smtplib
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from html import unescape
from pathlib import Path

import pytest
from django.db import connection, transaction

from tests.mail.office import SmtpServer, written
from tests.proof.games import check_rounds_are_whole, long_fight, published
from tests.proof.mailing import check_all_mail_went
from tests.proof.site import pass_the_deadline, visitor
from tests.server.processes import eventually
from tests.table.helpers import url
from turnpost.table.errors import NOT_SAVED
from turnpost.table.models import Campaign
from turnpost.table.outbox.addresses import issue_token, reply_address
from turnpost.table.outbox.notices import was_told


class Game:
    """A fight on a running server, with a player who has its page open."""

    def __init__(self, site, **env):
        self.smtp = SmtpServer()
        self.mail_port = site.use_mail(self.smtp.port)
        self.table = table = long_fight()
        self.ann, self.round = visitor(table.ann), table.round
        self.mail = written(
            table.bob.user.email, reply_address(issue_token(table.bob)), "OOG: Hello?"
        )
        self.server = site.serve(**env)
        self.page = self.ann.ask(self.url("fight"))

    def url(self, route, *args):
        return self.server.url + url(route, self.table, *args)

    def order(self, description):
        fields = {"round": self.round.key, "text": "pass", "description": description}
        return self.ann.send(self.url("order", self.table.pcs[0].key), self.page, **fields)

    def send_mail(self):
        with smtplib.SMTP("127.0.0.1", self.mail_port, "example.org") as smtp:
            smtp.send_message(self.mail)

    def check_recovery(self, description):
        assert self.ann.get(f"{self.server.url}/healthz") == "ok\n"
        self.send_mail()
        eventually(self.table.campaign.posts.filter(text="Hello?").exists)
        pass_the_deadline(self.table.campaign)
        eventually(lambda: published(self.table.campaign), lambda: self.server.log)
        assert self.round.orders.get().description == description
        check_rounds_are_whole(self.table.campaign)


@contextmanager
def locked_against_writers():
    with transaction.atomic():  # on SQLite, that is enough
        if connection.vendor == "postgresql":
            _lock_every_table("EXCLUSIVE")
        yield


@contextmanager
def locked_against_all():
    with transaction.atomic():
        if connection.vendor == "postgresql":
            _lock_every_table("ACCESS EXCLUSIVE")
        else:
            connection.connection.executescript("BEGIN EXCLUSIVE")
        yield


def _lock_every_table(mode):
    tables = ", ".join(connection.introspection.table_names())
    connection.cursor().execute(f"LOCK {tables} IN {mode} MODE")


def check_it_was_refused_and_kept(answer, typed):
    assert (answer.status, NOT_SAVED in answer.text, typed in answer.text) == (200, True, True)
    assert "order is saved" not in answer.text


def test_a_locked_database_gives_clear_errors_loses_nothing_and_recovers(site):
    game = Game(site, TURNPOST_DATABASE_WAIT="2")
    with locked_against_writers():
        assert "Brakka" in game.ann.get(game.url("fight"))
        check_it_was_refused_and_kept(game.order("I wait."), "I wait.")
        with pytest.raises(smtplib.SMTPDataError, match=r"451.*Try again"):
            game.send_mail()
    assert not game.round.orders.exists()

    with locked_against_all():
        assert game.ann.ask(f"{game.server.url}/healthz").status == 503
        answer = game.order("I <wait> & see.")
        game.server.logs("keep_time cannot use the database")
    assert (answer.status, "The database is not answering" in answer.text) == (503, True)
    kept = re.findall(r'<input type="hidden" name="(.*?)" value="(.*?)">', answer.text)
    again = {name: unescape(value) for name, value in kept}
    game.server.logs("keep_time is working again")
    assert game.ann.ask(game.url("order", game.table.pcs[0].key), again).status == 302
    game.check_recovery("I <wait> & see.")


@pytest.fixture
def small_disk():
    """A filesystem of 64 MB, or None where we may not mount one."""
    with tempfile.TemporaryDirectory(prefix="turnpost-disk-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=64m,mode=1777", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
            yield None
            return
        yield Path(folder)
        subprocess.run(["umount", folder], check=True)


@contextmanager
def full(disk):
    with (disk / "ballast").open("wb", buffering=0) as ballast, suppress(OSError):
        while True:
            ballast.write(bytes(4096))
    yield
    (disk / "ballast").unlink()


@contextmanager
def unable_to_write(server):
    """A limit of 0 on the size of files, for each of a server's processes."""
    pids = server.pids()
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    for pid in pids:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    for pid in pids:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


def test_a_full_disk_gives_clear_errors_leaves_no_half_round_and_recovers(small_disk, open_site):
    if not small_disk and (connection.vendor != "sqlite" or not hasattr(resource, "prlimit")):
        pytest.skip("Filling this database's disk takes the right to mount a tmpfs.")
    game = Game(open_site(small_disk))
    table, gm = game.table, visitor(game.table.gm)
    desk = gm.ask(game.url("desk"))
    # Text that will not compress, and needs more room than PostgreSQL's files have to spare.
    long = random.Random(8).randbytes(9000).hex()
    game.mail.set_content(f"OOG: Hello?\n\n-- \n{long}")
    assert game.order(long).status == 302
    assert "order is saved" in game.ann.get(game.url("fight"))

    with full(small_disk) if small_disk else unable_to_write(game.server):
        check_it_was_refused_and_kept(game.order(long[::-1]), long[::-1])
        with pytest.raises(smtplib.SMTPDataError, match=r"451.*Try again"):
            game.send_mail()
        refused = gm.send(game.url("draft"), desk, round=game.round.key, publish="1")
        assert (NOT_SAVED in refused.text, "is published" in refused.text) == (True, False)
        for route in ("fight", "talk"):
            assert "Brakka" in game.ann.ask(game.url(route)).text, game.server.log[-2000:]
    assert re.search("could not be saved: .*(full|No space left|I/O error)", game.server.log)
    assert published(table.campaign) == 0
    check_rounds_are_whole(table.campaign)
    game.check_recovery(long)


def test_a_dead_mail_server_holds_up_no_round_and_gets_every_letter_once_it_is_back(site):
    game = Game(site)
    complaint = f"Nothing answers at 127.0.0.1:{game.smtp.port}"
    game.server.logs(complaint)
    assert complaint in visitor(game.table.gm).get(game.url("outbox"))
    assert game.order("I wait.").status == 302
    game.check_recovery("I wait.")
    assert game.server.stop() == 0

    with game.smtp:
        letters, repeats = check_all_mail_went(site, game.smtp)
    assert (letters > 10, repeats) == (True, 0)


def test_campaigns_that_raise_hold_up_no_other_and_go_on_once_mended(site):
    *broken, sound = tables = [long_fight() for _ in range(4)]
    no_rules, damaged, constrained = (table.campaign for table in broken)
    entry = damaged.log.latest("pk")
    Campaign.objects.filter(pk=no_rules.pk).update(rules="uninstalled")
    damaged.log.filter(pk=entry.pk).update(state="{")
    # This one fails last of all, in the database, as it opens the next round.
    index = f"one_round ON table_round (campaign_id) WHERE campaign_id = {constrained.pk}"
    connection.cursor().execute(f"CREATE UNIQUE INDEX {index}")
    for table in tables:
        pass_the_deadline(table.campaign)

    worker = site.serve("--only", "worker")
    eventually(lambda: published(sound.campaign), lambda: worker.log)
    for table in broken:
        assert (published(table.campaign), was_told(table.round, "keeps trying")) == (0, True)
        assert table.gm.letters.filter(kind="gm_needed").count() == 1
        worker.logs(f"could not go on in campaign {table.campaign.key}")
    check_rounds_are_whole(constrained)

    Campaign.objects.filter(pk=no_rules.pk).update(rules="narnia")
    entry.save()
    connection.cursor().execute("DROP INDEX one_round")
    pass_the_deadline(no_rules, damaged, constrained)
    eventually(lambda: all(published(table.campaign) for table in tables), lambda: worker.log)
    for table in tables:
        check_rounds_are_whole(table.campaign)
