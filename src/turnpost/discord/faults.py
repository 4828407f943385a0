"""Sorts what goes wrong with a request into what may pass and what will not, in a GM's words."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

import aiohttp
import discord

from turnpost.discord.bot import Bot
from turnpost.messages.transport import ChannelDown, LetterRefused

TIME_TO_ANSWER = 90.0  # seconds, with the library's own retries

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK = 10003, 10008, 10015
BAD_WEBHOOK_TOKEN, THREAD_ARCHIVED = 50027, 50083
FILES_REFUSED = (40005, 50045, 400001)
"""The request or a file is too large, or uploads are switched off for the whole server."""
_OPENING_TOO_FAST = 40003

BAD_TOKEN = (
    "Discord refuses the bot's token. Reset it on the application's Bot page, put the new one in "
    "TURNPOST_DISCORD_TOKEN, and start Turnpost again."
)
NO_INTENT = (
    "The bot may not read messages. Switch on Message Content Intent on the application's Bot "
    "page, and start Turnpost again."
)
UNREACHABLE = "Discord cannot be reached."
_NO_DMS = "Discord refuses direct messages to them"
_REASONS = {
    UNKNOWN_CHANNEL: "The channel has been deleted.",
    10004: "The bot is no longer in that server.",
    30007: "The channel has as many webhooks as Discord allows.",
    50001: "The bot is not allowed to see the channel.",
    50007: f"{_NO_DMS}: they have blocked the bot, or take none from this server's members.",
    THREAD_ARCHIVED: "The thread is archived.",
    50013: "Discord says that a permission is missing.",
    50278: f"{_NO_DMS}: they share no server with the bot.",
    160005: "The thread is locked.",
}


class Down(ChannelDown):
    """It may work after `pause`."""

    def __init__(self, why: str, pause: timedelta = timedelta(seconds=15)) -> None:
        super().__init__(why)
        self.pause = pause


class Rejected(LetterRefused):
    """Discord has said no. `code` is its number for the reason."""

    def __init__(self, error: discord.HTTPException) -> None:
        unknown = f"Discord refused it, with the code {error.code or error.status}."
        super().__init__(_REASONS.get(error.code, unknown))
        self.code = error.code
        self.is_about_the_channel = error.code in _REASONS or error.status == 403
        """Whether any other message to the same channel would be refused too."""


def rate_limited(seconds: float) -> Down:
    return Down("Discord is limiting how fast the bot may send.", timedelta(seconds=seconds))


def server_fault(status: int) -> Down:
    return Down(f"Discord has a fault ({status}).")


@asynccontextmanager
async def asking_discord(bot: Bot) -> AsyncIterator[None]:
    """Put this around requests. Whatever goes wrong with them comes out as Down or Rejected."""
    if bot.token_was_refused:  # Too many refused requests get the whole address banned.
        raise Down(BAD_TOKEN)
    if bot.is_closed():
        raise Down(UNREACHABLE)
    try:
        async with asyncio.timeout(TIME_TO_ANSWER):
            yield
    except discord.RateLimited as error:
        raise rate_limited(error.retry_after) from None
    except discord.HTTPException as error:
        if error.status == 429 or error.code == _OPENING_TOO_FAST:
            wait = error.response.headers.get("Retry-After", "")
            raise rate_limited(int(wait) if wait.isdecimal() else 60) from None
        if error.status >= 500:
            raise server_fault(error.status) from None
        if error.status == 401 and not error.code:  # A webhook's bad token has a code.
            bot.token_was_refused = True
            raise Down(BAD_TOKEN) from None
        raise Rejected(error) from None
    except (OSError, aiohttp.ClientError):  # Their text may hold a webhook's address.
        raise Down(UNREACHABLE) from None
