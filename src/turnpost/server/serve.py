"""Running the site: the web server and the worker, together or apart."""

import logging
import os
from contextlib import AbstractContextManager, nullcontext
from importlib.metadata import version

from django.conf import settings
from django.db import connection

from turnpost.mail.receiving import listen_for_mail
from turnpost.server.backups.sqlite import folder_in_use
from turnpost.server.database import explaining_database_errors, migrate, migration_lock
from turnpost.server.environment import NEEDS_DISCORD_EXTRA, BadSetting, lacks_discord_extra
from turnpost.server.signals import wait_for_signal
from turnpost.server.web_server import ListenAddress, serve_pages
from turnpost.server.worker import JOBS, running_jobs
from turnpost.table.accounts.invitations import first_invitation
from turnpost.table.demo import install_demo
from turnpost.table.links import link
from turnpost.table.outbox.inbox import note_listening

log = logging.getLogger(__name__)


def run_server(place: ListenAddress | None, with_worker: bool, demo: bool) -> None:
    """Serves pages at `place`, if there is one, until SIGTERM or Ctrl-C."""
    _warn_of_unshared_settings(place, with_worker)
    bot = _discord_bot() if with_worker else nullcontext()
    migrate()
    with explaining_database_errors(), migration_lock():
        if with_worker and settings.TURNPOST_MAIL_LISTEN:
            note_listening()
        greeting = "\n".join(
            [_describe_address(place), *_first_links(place, demo), "Press Ctrl-C to stop."]
        )

    def greet() -> None:
        parts = [f"pages at {place.url}"] if place else []
        parts += ["the worker"] if with_worker else []
        about = version("turnpost"), connection.display_name, " and ".join(parts)
        log.info("Started Turnpost %s on %s: %s", *about)
        print(greeting, flush=True)

    with (
        folder_in_use(),
        listen_for_mail() if with_worker else nullcontext(),
        running_jobs(JOBS if with_worker else []),
        bot,
    ):
        if place:
            serve_pages(place, settings.TURNPOST_WEB_PROCESSES, greet)
        else:
            wait_for_signal(greet)
    log.info("Stopped")


def _discord_bot() -> AbstractContextManager[None]:
    if not settings.TURNPOST_DISCORD_TOKEN:
        return nullcontext()
    if lacks_discord_extra():
        raise BadSetting(NEEDS_DISCORD_EXTRA)
    from turnpost.discord.connection import running_bot  # slow, and optional

    return running_bot(settings.TURNPOST_DISCORD_TOKEN)


def _warn_of_unshared_settings(place: ListenAddress | None, with_worker: bool) -> None:
    if connection.vendor == "postgresql" and not (place and with_worker):
        for name in ("TURNPOST_URL", "TURNPOST_SECRET_KEY"):
            if not os.environ.get(name):
                log.warning("%s is not set. Servers that share no data folder need it.", name)


def _describe_address(place: ListenAddress | None) -> str:
    data = f"Its data folder is {settings.TURNPOST_DATA}"
    if place is None:
        return f"Turnpost's worker is running.\n{data}"
    behind = "" if place.url == settings.TURNPOST_URL else f" (listening on {place.url})"
    return f"Turnpost is at {settings.TURNPOST_URL}{behind}\n{data}"


def _first_links(place: ListenAddress | None, demo: bool) -> list[str]:
    lines = [""]
    if place and (first := first_invitation()):
        lines += ["Make the first account with this link:", f"  {link('join', first.token)}", ""]
    if demo:
        lines.append("Try the demo. Each link signs you in once, in place of the last, as:")
        for label, url in install_demo():
            lines += [f"  {label}", f"    {url}"]
        lines.append("")
    return lines
