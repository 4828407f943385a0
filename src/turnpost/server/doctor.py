"""Trying the settings for the database, Discord and mail, and saying what is wrong with them."""

import asyncio
import secrets
import smtplib
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from email import policy
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import Error, connection, transaction
from django.db.migrations.loader import MigrationLoader

from turnpost.errors import TurnpostError
from turnpost.mail.config import MailServer
from turnpost.mail.connections import (
    IMAP_FAULTS,
    deliver,
    explain_fault,
    open_imap,
    open_smtp,
    stops_all_mail,
)
from turnpost.mail.mime import one_line
from turnpost.mail.receiving import try_port
from turnpost.mail.senders import OUR_HEADER
from turnpost.server.backups.sqlite import check_health
from turnpost.server.database import refuse_if_newer
from turnpost.server.environment import (
    NEEDS_DISCORD_EXTRA,
    NEEDS_PROXY,
    lacks_discord_extra,
    lacks_proxy,
)
from turnpost.table.links import links_are_local
from turnpost.table.models import DiscordChannel
from turnpost.table.outbox.addresses import ascii_address, reply_address

SECONDS_FOR_ROUND_TRIP = 60
_OUTSIDER = "player@example.com"  # reserved by RFC 2606, and only ever named: nothing is sent
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class Finding(NamedTuple):
    topic: str
    text: str
    is_fault: bool = False


def examine(send_to: str = "", round_trip: bool = False) -> Iterator[Finding]:
    """Nothing is mailed unless `send_to` or `round_trip` asks for it."""
    smtp, imap = settings.TURNPOST_SMTP, settings.TURNPOST_IMAP
    place = settings.TURNPOST_MAIL_LISTEN
    yield _try_database()
    if lacks_proxy(settings.TURNPOST_URL, settings.TURNPOST_PROXIES):
        yield Finding("Address", NEEDS_PROXY, True)
    if settings.TURNPOST_DISCORD_TOKEN:
        yield from _try_discord(settings.TURNPOST_DISCORD_TOKEN)
    if smtp is None:
        text = "Not set up, so letters are read on the web. To send them, set TURNPOST_SMTP."
        yield Finding("Mail", text, bool(send_to or round_trip))
        return
    yield _try_sending(smtp, send_to)
    if imap:
        yield _try_mailbox(imap)
    if place:
        yield _try_listening(place)
    if not (imap or place):
        text = "Not set up, so replies are not read. Set TURNPOST_IMAP or TURNPOST_MAIL_LISTEN."
        yield Finding("Mail in", text)
    if round_trip:
        yield _try_round_trip(smtp, imap)
    yield from _cautions(smtp, imap, place)


def _try_database() -> Finding:
    name, is_sqlite = connection.settings_dict["NAME"], connection.vendor == "sqlite"
    if is_sqlite and not Path(name).exists():  # Opening it would make an empty one.
        return Finding("Database", f"There is none yet. `turnpost serve` will make {name}.")
    try:
        refuse_if_newer(loader := MigrationLoader(connection))
        if loader.applied_migrations:
            if is_sqlite:
                check_health(connection.connection)
            _try_writing()
    except (Error, TurnpostError) as fault:
        return Finding("Database", one_line(str(fault)), True)
    return Finding("Database", f"Opened {name}.")


def _try_writing() -> None:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("UPDATE django_migrations SET name = 'a trial'")
        transaction.set_rollback(True)


def _try_discord(token: str) -> list[Finding]:
    if lacks_discord_extra():
        return [Finding("Discord", NEEDS_DISCORD_EXTRA, True)]
    from turnpost.discord.checkup import check_bot  # slow, and optional

    channels: list[DiscordChannel] = []
    if connection.vendor != "sqlite" or Path(connection.settings_dict["NAME"]).exists():
        with suppress(Error):  # It is not set up yet, or has a fault that has been reported.
            channels = list(DiscordChannel.objects.select_related("campaign").order_by("pk"))
    return [Finding("Discord", *found) for found in asyncio.run(check_bot(token, channels))]


def _try_sending(server: MailServer, to: str, subject: str = "A test from Turnpost") -> Finding:
    ours, to = settings.TURNPOST_MAIL_ADDRESS, ascii_address(to)
    if not to.isascii():
        return Finding("Mail out", f"Mail cannot be sent to {to}. Check its spelling.", True)
    try:
        with open_smtp(server, ours.partition("@")[2]) as smtp:
            if to:
                deliver(smtp, ours, to, _test_mail(ours, to, subject).as_bytes())
                return Finding("Mail out", f"{server} took a test mail for {to}.")
            smtp.ehlo_or_helo_if_needed()
            code, words = smtp.mail(ours)
            if code >= 400:
                raise smtplib.SMTPSenderRefused(code, words, ours)
            # Most servers say only now that they will not relay, or that the day's cap is reached.
            if stops_all_mail(*(answer := smtp.rcpt(_OUTSIDER))):
                raise smtplib.SMTPRecipientsRefused({_OUTSIDER: answer})
    except OSError as fault:
        return Finding("Mail out", explain_fault(fault, server), True)
    return Finding("Mail out", f"{server} takes mail from {ours}.")


def _test_mail(sender: str, to: str, subject: str) -> EmailMessage:
    message = EmailMessage(policy.SMTP)
    message["From"], message["To"], message["Subject"] = sender, to, subject
    message["Date"] = formatdate()
    message["Message-ID"] = make_msgid(domain=sender.partition("@")[2])
    message["Auto-Submitted"], message[OUR_HEADER] = "auto-generated", "test"
    message.set_content("If you can read this, Turnpost can send mail.")
    return message


def _try_mailbox(server: MailServer) -> Finding:
    try:
        with open_imap(server) as box:
            folder = box.folder.get()
    except IMAP_FAULTS as fault:
        return Finding("Mailbox", explain_fault(fault, server), True)
    return Finding("Mailbox", f"Signed in to {server} as {server.user}, and opened {folder}.")


def _try_listening(place: MailServer) -> Finding:
    try:
        try_port(place)
    except OSError as fault:
        if _is_ours(place):
            return Finding("Listener", f"Turnpost is listening at {place}.")
        return Finding("Listener", f"Cannot listen at {place}: {fault.strerror}.", True)
    return Finding("Listener", f"{place} is free for `turnpost serve` to listen at.")


def _is_ours(place: MailServer) -> bool:
    try:
        with socket.create_connection((place.host, place.port), timeout=3) as line:
            return b"Turnpost" in line.recv(500)
    except OSError:
        return False


def _try_round_trip(smtp: MailServer, imap: MailServer | None) -> Finding:
    if imap is None:
        return Finding("Round trip", "This test needs a mailbox: set TURNPOST_IMAP.", True)
    mark = secrets.token_hex(12)
    address = reply_address(mark)
    sent = _try_sending(smtp, address, f"A test from Turnpost {mark}")
    if sent.is_fault:
        return sent._replace(topic="Round trip")
    try:
        has_come = _wait_for_mail(imap, mark)
    except IMAP_FAULTS as fault:
        return Finding("Round trip", explain_fault(fault, imap), True)
    if has_come:
        return Finding("Round trip", "Mail to a player's address reaches the mailbox.")
    advice = "Look in the spam folder. If plus addresses fail, set TURNPOST_MAIL_TOKEN=subject."
    return Finding("Round trip", f"Mail to {address} did not reach the mailbox. {advice}", True)


def _wait_for_mail(imap: MailServer, mark: str) -> bool:
    give_up = time.monotonic() + SECONDS_FOR_ROUND_TRIP
    with open_imap(imap) as box:
        while not box.uids(f'SUBJECT "{mark}"', charset=None):
            if time.monotonic() > give_up:
                return False
            time.sleep(1)
            box.client.noop()
    return True


def _cautions(
    smtp: MailServer, imap: MailServer | None, place: MailServer | None
) -> Iterator[Finding]:
    for server in filter(None, (smtp, imap, place)):
        if server.security == "none" and server.host not in _THIS_MACHINE:
            yield Finding(
                "Caution", f"Mail at {server} is not encrypted. Keep it off the internet."
            )
    if links_are_local():
        text = f"Links in mail lead to {settings.TURNPOST_URL}. Set TURNPOST_URL to a public one."
        yield Finding("Caution", text)
