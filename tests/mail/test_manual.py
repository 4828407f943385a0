"""The recipes in docs/mail-setup.md, read from that page and run on real servers."""

import re
import shlex
import smtplib
import textwrap
from pathlib import Path

import pytest

from tests.cli.running import run
from tests.databases import with_database
from tests.mail.dovecot import running_dovecot
from tests.mail.office import GAME, reply, written
from tests.mail.postfix import running_postfix
from tests.ports import free_port
from tests.server.processes import Server, eventually
from turnpost.mail import config
from turnpost.server import doctor
from turnpost.table.models import Arrival

MANUAL = (Path(__file__).parents[2] / "docs/mail-setup.md").read_text()


def recipe(heading):
    section = MANUAL.partition(f"## {heading}")[2]
    return textwrap.dedent(re.search(r"```\w*\n(.+?)```", section, re.S)[1])


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "domain_class",
    [
        "mydestination = turnpost.test",
        "virtual_mailbox_domains = turnpost.test\nvirtual_mailbox_maps = inline:{ a=a }",
        "relay_domains = turnpost.test\nrelay_recipient_maps = inline:{ a=a }",
    ],
    ids=lambda lines: lines.split()[0],
)
def test_postfix_hands_over_a_players_order(office, settings, domain_class):
    listener = f"127.0.0.1:{free_port()}"
    settings.TURNPOST_MAIL_LISTEN = config.listening_server(f"lmtp://{listener}")
    lines = recipe("Behind your own").replace("game@example.org", GAME)
    lines = lines.replace("127.0.0.1:2424", listener)
    table = office.fight()
    own_address = office.inbox(table.ann)[-1].message["Reply-To"]
    # A blind copy, so that only the envelope can bring the token through.
    order = written(table.ann.user.email, "friends@example.org", "hold")
    with office.over_smtp(), running_postfix(f"{domain_class}\n{lines}") as port:
        with smtplib.SMTP("127.0.0.1", port, "example.org") as smtp:
            smtp.send_message(order, to_addrs=[own_address])
        eventually(Arrival.objects.exists, patience=60)
    assert Arrival.objects.get().envelope_recipient == own_address
    assert "saved: hold" in office.settle()[0]


def test_a_postfix_that_will_not_relay_is_found_by_the_doctor_and_loses_no_letter(office, settings):
    table, working = office.fight(), settings.TURNPOST_SMTP
    office.post(reply(office.inbox(table.ann)[-1], "status"))
    with running_postfix("smtpd_relay_restrictions = reject_unauth_destination") as port:
        settings.TURNPOST_SMTP = config.smtp_server(f"smtp+plain://127.0.0.1:{port}")
        (finding,) = (found for found in doctor.examine() if found.topic == "Mail out")
        office.settle()
    assert (finding.is_fault, "Relay access denied" in finding.text) == (True, True)
    letter = table.ann.letters.latest("pk")
    assert (letter.delivery, "554 5.7.1" in letter.trouble) == ("waiting", True)
    settings.TURNPOST_SMTP = working
    assert not any(found.is_fault for found in doctor.examine())


def test_the_easy_way_works_with_no_public_address(smtp, certificate, tmp_path):
    exports = (shlex.split(line)[1] for line in recipe("The easy way").strip().splitlines())
    env = dict(export.split("=", 1) for export in exports)
    config.smtp_server(env["TURNPOST_SMTP"])
    config.imap_server(env["TURNPOST_IMAP"])
    with running_dovecot(*certificate) as dovecot:
        smtp.pass_on = dovecot.deliver
        env |= {
            "TURNPOST_SMTP": f"smtp+plain://127.0.0.1:{smtp.port}",
            "TURNPOST_IMAP": dovecot.url("imap+plain"),
            "TURNPOST_DATA": str(tmp_path),
            "DATABASE_URL": "",
        }
        assert run("doctor", "--round-trip", env=env).returncode == 0
        server = Server("--port", 0, "--data", with_database(tmp_path), env=env)
        try:
            assert server.ready().stop() == 0
        finally:
            server.kill()
