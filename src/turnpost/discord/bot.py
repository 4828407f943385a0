"""The client, and the places where the rest of this package hooks into it."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, ParamSpec, TypeVar

import discord
from django.db import close_old_connections

from turnpost.table.models import DiscordArrival, DiscordChannel, Letter

P = ParamSpec("P")
T = TypeVar("T")

INTENTS = discord.Intents(guilds=True, guild_messages=True, dm_messages=True, message_content=True)
LONGEST_RATE_LIMIT = 30.0
"""Seconds that a request waits for its turn. The library allows no less."""

# There is no voice here, so the library need not warn that it lacks the means.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def db(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs Django code in a thread, so that the connection's heartbeat never waits for it."""

    def run() -> T:
        close_old_connections()
        try:
            return work(*args, **kwargs)
        finally:
            close_old_connections()

    return await asyncio.to_thread(run)


async def _do_nothing(*_: object) -> None:
    return None


class Bot(discord.Client):
    """One session with Discord. `connection` makes a new one whenever a session is lost."""

    def __init__(self) -> None:
        super().__init__(
            intents=INTENTS,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            guild_ready_timeout=0.2,  # nothing here needs the library's cache to be whole
        )
        # Otherwise somebody could install the commands for themselves, where the bot is not.
        installs = discord.app_commands.AppInstallationType(guild=True, user=False)
        self.tree = discord.app_commands.CommandTree(self, allowed_installs=installs)

        # Each gets live and missed messages alike, one at a time and oldest first, and saves its
        # work through `inbox.act_once`. An edit or a deletion brings the message to it again.
        self.direct_message_handler: Callable[[Bot, DiscordArrival], Awaitable[None]] = _do_nothing
        self.channel_message_handler: Callable[
            [Bot, DiscordArrival, DiscordChannel], Awaitable[None]
        ] = _do_nothing

        self.letter_buttons: Callable[[Bot, Letter], Awaitable[discord.ui.View | None]]
        self.letter_buttons = _do_nothing
        """What goes under a letter that is sent as a direct message."""
        self.jobs: list[Callable[[Bot], Awaitable[None]]] = []
        """Each is repeated in a task of its own, for as long as the session lasts."""
        self.token_was_refused = False
        self._tasks: set[asyncio.Task[None]] = set()

    def start_task(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Runs something beside the jobs. It is stopped if the session ends first."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await super().close()
