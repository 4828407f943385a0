"""Keeps each bound channel up to date with its campaign.

What is due waits in the database, and each message has a key, so work that is cut off is just done
again. Each channel has a task of its own: its messages keep their order, and it holds up no other.
"""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import timedelta

import discord
from django.db.models import Q, QuerySet

from turnpost.discord.boards.fight import (
    FightMessage,
    fight_messages,
    fight_versions,
    holds_status,
    status_key,
)
from turnpost.discord.boards.posts import messages_for
from turnpost.discord.boards.replies import reply_message
from turnpost.discord.bot import Bot, db
from turnpost.discord.buttons import round_buttons
from turnpost.discord.faults import UNKNOWN_MESSAGE, Rejected, asking_discord
from turnpost.discord.sending import Outgoing, delete, send
from turnpost.messages.answering import describe_fault
from turnpost.messages.transport import ChannelDown, LetterRefused
from turnpost.table.discord.channels import pause_channel, update_channel, working_channels
from turnpost.table.discord.troubles import note_left_out
from turnpost.table.errors import OUTAGES
from turnpost.table.models import DiscordChannel, DiscordCopy, DiscordMessage, DiscordReply

PAUSE_AFTER_FAULT = timedelta(minutes=1)
LOOK_FOR_STATUS_EVERY = 60 * 60.0  # seconds

log = logging.getLogger(__name__)


class Mirror:
    """One session's sender. What it remembers only saves work."""

    def __init__(self) -> None:
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._shown: dict[int, object] = {}
        """For each channel, the version of the fight that it was last given."""
        self._status_seen_at: dict[int, float] = {}

    async def start_what_is_due(self, bot: Bot) -> None:
        self._tasks = {pk: task for pk, task in self._tasks.items() if not task.done()}
        for channel, version, has_queue in await db(_channels_now):
            is_due = has_queue or version != self._shown.get(channel.pk)
            if is_due and channel.pk not in self._tasks:
                self._tasks[channel.pk] = bot.start_task(self._update(bot, channel, version))

    async def _update(self, bot: Bot, channel: DiscordChannel, version: object) -> None:
        try:
            while work := await db(_next_in_queue, channel):
                await _send_queued(bot, work)
            if version != self._shown.get(channel.pk):
                fight = await db(fight_messages, channel)
                if await db(_next_in_queue, channel):
                    return  # A call for orders must not overtake results that have just come.
                await self._look_for_status(bot, channel)
                await _show_fight(bot, channel, fight)
            self._shown[channel.pk] = version
        except (ChannelDown, *OUTAGES):
            pass  # The channel rests for a while, and the GM is shown why.
        except Exception as fault:
            log.exception("A channel on Discord could not be brought up to date")
            with suppress(*OUTAGES):
                await db(
                    pause_channel, channel.channel_id, describe_fault(fault), PAUSE_AFTER_FAULT
                )

    async def _look_for_status(self, bot: Bot, channel: DiscordChannel) -> None:
        """It may have been deleted while the bot was away, which Discord does not tell."""
        status, now = channel.status_message, time.monotonic()
        if status and status.message_id and now >= self._status_seen_at.get(channel.pk, now):
            try:
                async with asking_discord(bot):
                    await bot.http.get_message(channel.channel_id, status.message_id)
            except Rejected as refusal:
                if refusal.code == UNKNOWN_MESSAGE:
                    await db(status.delete)
            except ChannelDown:
                return
            self._status_seen_at[channel.pk] = now + LOOK_FOR_STATUS_EVERY


def _channels_now() -> list[tuple[DiscordChannel, object, bool]]:
    """Each that can be sent to, with its fight's version and whether anything waits for it."""
    channels = working_channels()
    if not channels:
        return []
    versions = fight_versions({channel.campaign_id for channel in channels})
    waiting = {
        *DiscordCopy.objects.filter(changes_due__gt=0).values_list("channel", flat=True),
        *DiscordReply.objects.filter(changes_due__gt=0).values_list("channel", flat=True),
    }
    return [(c, (versions[c.campaign_id], c.status_message_id), c.pk in waiting) for c in channels]


def _next_in_queue(channel: DiscordChannel) -> DiscordCopy | DiscordReply | None:
    is_due = Q(changes_due__gt=0)
    copy = channel.copies.filter(is_due).select_related("post__campaign").order_by("pk").first()
    return (
        copy
        or channel.replies.filter(is_due).select_related("round__campaign").order_by("pk").first()
    )


async def _send_queued(bot: Bot, work: DiscordCopy | DiscordReply) -> None:
    try:
        await (_show_post(bot, work) if isinstance(work, DiscordCopy) else _show_reply(bot, work))
    except LetterRefused:
        pass  # It will never go, and the GM is shown that it was left out.
    except (ChannelDown, *OUTAGES):
        raise
    except Exception as fault:  # One post must not stop all that come after it.
        log.exception("A post could not be written for Discord")
        await db(note_left_out, work.channel.channel_id, describe_fault(fault))
    # If it has changed again meanwhile, it stays due.
    unchanged = type(work).objects.filter(pk=work.pk, changes_due=work.changes_due)
    await db(unchanged.update, changes_due=0)


async def _show_post(bot: Bot, copy: DiscordCopy) -> None:
    wanted, post, channel_id = await db(messages_for, copy), copy.post, copy.channel.channel_id
    ours = DiscordMessage.objects.filter(post=post, key__startswith="post/")
    await _take_back(bot, ours.exclude(key__in=wanted.messages))
    for key, outgoing in wanted.messages.items():
        await send(
            bot, channel_id, key, outgoing, wanted.speaker, campaign=post.campaign, post=post
        )
    if wanted.removes_original and copy.original_id:
        await _remove_if_allowed(bot, copy.channel, copy.original_id)


async def _show_reply(bot: Bot, reply: DiscordReply) -> None:
    channel, key = reply.channel, f"reply/{reply.key}"
    if reply.text:
        await send(bot, channel.channel_id, key, reply_message(reply), campaign=channel.campaign)
    else:
        await _take_back(bot, DiscordMessage.objects.filter(key=key))
    if reply.is_to_a_secret:
        await _remove_if_allowed(bot, channel, reply.message_id)


async def _show_fight(bot: Bot, channel: DiscordChannel, messages: list[FightMessage]) -> None:
    for key, text, round, has_buttons, pings in messages:
        view = round_buttons(round) if round and has_buttons else None
        with suppress(LetterRefused):
            outgoing = Outgoing(text, view=view, pings=pings)
            sent = await send(
                bot, channel.channel_id, key, outgoing, campaign=channel.campaign, round=round
            )
            if key == status_key(channel):
                await db(update_channel, channel.channel_id, status_message=sent)
    if channel.status_message and not await db(holds_status, channel):
        with suppress(LetterRefused):
            await delete(bot, channel.status_message)


async def _take_back(bot: Bot, messages: QuerySet[DiscordMessage]) -> None:
    for message in await db(lambda: list(messages)):
        await delete(bot, message)


async def _remove_if_allowed(bot: Bot, channel: DiscordChannel, message_id: int) -> None:
    """Deletes a person's message, if the server has given the bot Manage Messages."""
    place = bot.get_channel(channel.parent_id or channel.channel_id)
    if not isinstance(place, discord.abc.GuildChannel):
        return
    if place.permissions_for(place.guild.me).manage_messages:
        with suppress(Rejected):
            async with asking_discord(bot):
                await bot.http.delete_message(channel.channel_id, message_id)
