"""What `turnpost doctor` asks Discord. It only reads, and starts no session."""

from collections.abc import AsyncIterator, Sequence

import discord

from turnpost.discord.bot import Bot, describe_lack, invite_link
from turnpost.discord.faults import BAD_TOKEN, NO_INTENT, Down, Rejected, asking_discord
from turnpost.table.models import DiscordChannel

_HAS_ENDPOINT = (
    "Commands and buttons will not reach the bot. Clear the Interactions Endpoint URL on the "
    "application's General Information page."
)


async def check_bot(token: str, channels: Sequence[DiscordChannel]) -> list[tuple[str, bool]]:
    """Each finding, with whether it is a fault."""
    findings: list[tuple[str, bool]] = []
    async with Bot() as bot:
        try:
            async with asking_discord(bot):
                await bot.login(token)
            async for finding in _check(bot, channels):
                findings.append(finding)
        except discord.LoginFailure:
            findings.append((BAD_TOKEN, True))
        except (Down, Rejected) as fault:
            findings.append((str(fault), True))
    return findings


async def _check(bot: Bot, channels: Sequence[DiscordChannel]) -> AsyncIterator[tuple[str, bool]]:
    application = bot.application
    assert application
    yield f"The token is {application.name}'s.", False
    flags = application.flags
    may_read = flags.gateway_message_content or flags.gateway_message_content_limited
    yield ("The bot may read messages.", False) if may_read else (NO_INTENT, True)
    if application.interactions_endpoint_url:
        yield _HAS_ENDPOINT, True
    yield f"This link invites the bot to a server: {invite_link(application.id)}", False
    for channel in channels:
        fault = await _fault_in(bot, channel)
        place = f"#{channel.name}, in {channel.campaign.name}"
        yield f"{place}: {fault or 'The bot has every permission that it needs.'}", bool(fault)


async def _fault_in(bot: Bot, bound: DiscordChannel) -> str:
    assert bot.user
    try:
        async with asking_discord(bot):
            guild = await bot.fetch_guild(bound.guild_id)
            member = await guild.fetch_member(bot.user.id)
            channel = await guild.fetch_channel(bound.channel_id)
            if bound.parent_id:  # A thread has its parent's permissions.
                channel = await guild.fetch_channel(bound.parent_id)
    except Rejected as refusal:
        return str(refusal)
    return describe_lack(channel.permissions_for(member), is_thread=bool(bound.parent_id))
