"""The client, what Discord must allow it, and the way from its event loop to the database."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, ParamSpec, TypeVar

import discord
from django.db import close_old_connections

from turnpost.errors import listed

P = ParamSpec("P")
T = TypeVar("T")

INTENTS = discord.Intents(guilds=True, guild_messages=True, dm_messages=True, message_content=True)
PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "manage_webhooks": "Manage Webhooks",
}
"""Those that the bot needs, under the names that Discord's settings give them."""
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
        # Installed on a person, a command could be used in their chat with somebody else. It would
        # pass for a direct message to the bot, and the other person would read the answer.
        in_servers = discord.app_commands.AppInstallationType(guild=True, user=False)
        self.tree = discord.app_commands.CommandTree(self, allowed_installs=in_servers)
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


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def describe_lack(held: discord.Permissions, *, is_thread: bool) -> str:
    """As in "The bot lacks Embed Links there.", or empty if it lacks nothing."""
    needless = "send_messages" if is_thread else "send_messages_in_threads"
    lacking = [
        name for flag, name in PERMISSIONS.items() if flag != needless and not getattr(held, flag)
    ]
    return f"The bot lacks {listed(lacking)} there." if lacking else ""
