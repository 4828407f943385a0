"""The real bot, in this process, against the stand-in."""

from contextlib import ExitStack

import pytest

from tests.discord.standin.people import PATIENCE
from tests.server.processes import eventually
from turnpost.discord import connection, lease
from turnpost.table.discord.channels import bind_channel
from turnpost.table.discord.seats import allow_dms, link_seat
from turnpost.table.models import DiscordArrival, DiscordConnection, Letter


class RunningBot:
    def __init__(self, fake):
        self.fake, self._running = fake, ExitStack()

    def start(self, wait=True):
        self._running.enter_context(connection.running_bot(self.fake.token))
        if wait:
            self.wait_until(DiscordConnection.objects.filter(is_connected=True).exists)

    def stop(self):
        self._running.close()

    def wait_until(self, holds):
        return eventually(holds, lambda: f"It never happened: {holds}", PATIENCE)

    def has_read(self, message):
        """Waits until this message has been acted on."""
        done = DiscordArrival.objects.filter(message_id=message.id, edited_at=message.edited_at)
        self.wait_until(done.filter(due_at=None).exists)

    def has_sent_letters(self):
        waiting = Letter.objects.filter(channel="discord", delivery="waiting")
        self.wait_until(lambda: not waiting.exists())

    def bind(self, gm, board, scene=None, name=None, inside=None):
        """A new channel, bound without the command."""
        channel = self.fake.channel(name or board, inside)
        place = {"guild_id": self.fake.world.guild_id, "parent_id": inside and inside.id}
        bind_channel(gm, board, scene, channel_id=channel.id, name=channel.name, **place)
        return channel

    def link(self, member, allows_dms=True):
        """A new person, linked to this member without the command."""
        person = self.fake.person(member.name, manages_server=member.is_gm)
        link_seat(member, person.id, person.name)
        allow_dms(member, allows_dms)
        return person


@pytest.fixture
def idle_bot(fake_discord, transactional_db, settings, monkeypatch):
    """A bot that has yet to `start`, with short pauses."""
    settings.TURNPOST_DISCORD_TOKEN = fake_discord.token
    for name in ("JOB_EVERY", "FIRST_RETRY"):
        monkeypatch.setattr(connection, name, 0.1)
    for name in ("LONGEST_RETRY", "PAUSE_AFTER_FAILURE"):
        monkeypatch.setattr(connection, name, 0.3)
    monkeypatch.setattr(lease, "FIRST_WAIT", lease.FIRST_WAIT / 100)
    running = RunningBot(fake_discord)
    yield running
    running.stop()


@pytest.fixture
def bot(idle_bot):
    idle_bot.start()
    return idle_bot
