"""Takes in what people write: as it comes, and afterwards if the bot was away.

Only a fetch moves a channel's mark forward, so no gap in the live events can lose a message. Each
is fetched when a session starts, once a day, and when a deadline passes, which the clock waits for.
"""

import logging
import time
from collections import deque
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

import discord
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from turnpost.discord import inbox
from turnpost.discord.boards.arrivals import take_channel_message
from turnpost.discord.bot import Bot, db, describe_lack
from turnpost.discord.direct import take_direct_message
from turnpost.discord.faults import UNKNOWN_CHANNEL, Down, Rejected, asking_discord
from turnpost.discord.sending import open_dm
from turnpost.messages.answering import apologise_for, describe_fault
from turnpost.table.cleaning import storable
from turnpost.table.discord.channels import find_channel, mark_gone, update_channel
from turnpost.table.discord.seats import seats_of
from turnpost.table.errors import OUTAGES
from turnpost.table.models import DiscordArrival, DiscordChannel, DiscordLink, Round, Stage
from turnpost.table.models.outbox import Channel, LetterKind
from turnpost.table.outbox.inbox import WAIT_AFTER_FAULT
from turnpost.table.outbox.notices import notify

PAGE = 100
FETCH_EVERY = timedelta(days=1)

Source = DiscordChannel | DiscordLink
"""A bound channel, or one person's direct messages."""

log = logging.getLogger(__name__)


class Receiver:
    """One session's listener. Only its `work` stores or acts, which keeps things in order."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._heard: deque[Callable[[], object]] = deque()
        self._since = timezone.now()
        self._resting: dict[Source, float] = {}
        for name in dir(self):
            if name.startswith("on_"):
                bot.event(getattr(self, name))

    def note_gap(self) -> None:
        """Events may have been missed until now."""
        self._since = timezone.now()

    async def on_message(self, message: discord.Message) -> None:
        if arrival := _as_arrival(message):
            self._heard.append(partial(inbox.store_message, arrival))

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if arrival := _as_arrival(event.message):
            self._heard.append(partial(inbox.store_edit, arrival))

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._heard.append(partial(inbox.store_deletions, [event.message_id]))

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._heard.append(partial(inbox.store_deletions, event.message_ids))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._heard.append(partial(mark_gone, channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._heard.append(partial(mark_gone, event.thread_id))

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self._heard.append(partial(_look_again, channel.guild.id))
        self._heard.append(partial(update_channel, channel.id, name=storable(channel.name)))

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self._heard.append(partial(_look_again, role.guild.id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._heard.append(partial(_look_again, guild.id))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._heard.append(partial(_look_again, guild.id))

    async def work(self, bot: Bot) -> None:
        since, behind = self._since, set()
        for source in await db(_sources_to_fetch, since):
            if not await self._catch_up(source):
                behind.add(_channel_id(source) or 0)
        while since == self._since:
            while self._heard:
                await self._store_next()
            if not (arrival := await db(inbox.next_arrival, behind)):
                return
            if not (arrival.written_at < since and await db(inbox.wait_for_room, arrival)):
                await _act_on(bot, arrival)

    async def _store_next(self) -> None:
        try:
            await db(self._heard[0])
        except OUTAGES:
            raise
        except Exception:
            log.exception("An event from Discord could not be stored")
        self._heard.popleft()

    async def _catch_up(self, source: Source) -> bool:
        """False if what was missed there has yet to be fetched."""
        if time.monotonic() < self._resting.get(source, 0):
            return False
        started, refusal = timezone.now(), None
        try:
            await _fetch(self._bot, source)
        except Down as fault:
            log.warning("Missed messages will be fetched later. %s", fault)
            self._resting[source] = time.monotonic() + fault.pause.total_seconds()
            await db(_update, source, **_trouble_in(source, str(fault)))
            return False
        except Rejected as error:  # Waiting would not help, so the round goes on.
            refusal = error
        except OUTAGES:
            raise
        except Exception:
            log.exception("Missed messages could not be read, and will be fetched again")
            self._resting[source] = time.monotonic() + WAIT_AFTER_FAULT.total_seconds()
            return False
        if refusal and refusal.code == UNKNOWN_CHANNEL:
            await db(mark_gone, _channel_id(source) or 0)
        why = str(refusal or self._lack_in(source))
        await db(_update, source, fetched_at=started, **_trouble_in(source, why))
        return True

    def _lack_in(self, source: Source) -> str:
        """Discord gives no error, only an empty page, to a bot that may not read the history."""
        if isinstance(source, DiscordChannel):
            channel = self._bot.get_channel(source.parent_id or source.channel_id)
            if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
                held = channel.permissions_for(channel.guild.me)
                return describe_lack(held, is_thread=bool(source.parent_id))
        return ""


def _look_again(guild_id: int) -> None:
    """The bot's permissions may have changed, so its channels are fetched and tried at once."""
    channels = DiscordChannel.objects.filter(guild_id=guild_id)
    channels.update(fetched_at=timezone.now() - 2 * FETCH_EVERY, retry_at=None)


def _sources_to_fetch(since: datetime) -> list[Source]:
    now = timezone.now()
    overdue = Round.objects.filter(
        campaign=OuterRef("campaign"),
        stage=Stage.OPEN,
        deadline__gt=OuterRef("fetched_at"),
        deadline__lte=now,
    )
    # A time in the future was set by a clock that ran ahead.
    is_fresh = Q(fetched_at__range=(max(since, now - FETCH_EVERY), now))
    due = ~is_fresh | Exists(overdue)
    return [*DiscordChannel.objects.filter(due, is_gone=False), *DiscordLink.objects.filter(due)]


def _channel_id(source: Source) -> int | None:
    return source.channel_id if isinstance(source, DiscordChannel) else source.dm_channel_id


def _trouble_in(source: Source, why: str) -> dict[str, str]:
    return {"fetch_trouble": why} if isinstance(source, DiscordChannel) else {}


def _update(source: Source, **fields: object) -> None:
    type(source).objects.filter(pk=source.pk).update(**fields)


async def _fetch(bot: Bot, source: Source) -> None:
    """Stores all that follows the source's mark, oldest first, and recent edits and deletions."""
    if isinstance(source, DiscordLink):
        channel = bot.get_partial_messageable(
            await open_dm(bot, source), type=discord.ChannelType.private
        )
    else:
        channel = bot.get_partial_messageable(source.channel_id, guild_id=source.guild_id)
    async with asking_discord(bot):
        latest = [one async for one in channel.history(limit=PAGE)][::-1]
    await db(_store_changes, latest)
    while len(latest) == PAGE and source.last_message_id < latest[0].id:
        mark = discord.Object(source.last_message_id)
        async with asking_discord(bot):
            page = [one async for one in channel.history(limit=PAGE, after=mark, oldest_first=True)]
        if not page:
            break
        await db(_store_page, source, page)
    await db(_store_page, source, [one for one in latest if one.id > source.last_message_id])


def _store_page(source: Source, page: list[discord.Message]) -> None:
    if page:
        with transaction.atomic():
            for arrival in filter(None, map(_as_arrival, page)):
                inbox.store_message(arrival)
            _update(source, last_message_id=page[-1].id)
        source.last_message_id = page[-1].id


def _store_changes(latest: list[discord.Message]) -> None:
    """Compares a channel's latest page with what is known of it."""
    if not latest:  # That is also what a bot gets that may not read the history.
        return
    for arrival in filter(None, map(_as_arrival, latest)):
        inbox.store_edit(arrival)
    start = latest[0].id if len(latest) == PAGE else 0
    known = DiscordArrival.objects.filter(channel_id=latest[0].channel.id, message_id__gte=start)
    ids = set(known.filter(is_deleted=False).values_list("message_id", flat=True))
    inbox.store_deletions(ids - {message.id for message in latest})


def _as_arrival(message: discord.Message) -> DiscordArrival | None:
    """None for whatever no person wrote, which includes all that Turnpost sends."""
    is_written = message.type in (discord.MessageType.default, discord.MessageType.reply)
    if message.author.bot or message.webhook_id or not is_written:
        return None
    is_reply = message.type is discord.MessageType.reply
    return DiscordArrival(
        message_id=message.id,
        channel_id=message.channel.id,
        is_direct=message.channel.type is discord.ChannelType.private,
        author_id=message.author.id,
        text=storable(message.content),
        attachments=[
            {
                "url": a.url,
                "filename": storable(a.filename),
                "content_type": a.content_type,
                "size": a.size,
            }
            for a in message.attachments
        ],
        mentions={str(user.id): storable(user.display_name) for user in message.mentions},
        reply_to_id=message.reference.message_id if is_reply and message.reference else None,
        written_at=min(message.created_at, timezone.now()),
        edited_at=message.edited_at,
    )


async def _act_on(bot: Bot, arrival: DiscordArrival) -> None:
    """Live and missed messages alike. An edit or a deletion brings a message here again."""
    try:
        if arrival.is_deleted and not arrival.was_acted_on:
            pass  # It was taken back before anything came of it.
        elif arrival.is_direct:
            await take_direct_message(bot, arrival)
        elif channel := await db(find_channel, arrival.channel_id):
            await take_channel_message(bot, arrival, channel)
        await db(inbox.act_once, arrival)  # in case there was nothing to save
    except OUTAGES:
        raise
    except Exception as fault:
        log.exception("A message from Discord could not be acted on")
        await db(_put_off, arrival, fault)


def _put_off(arrival: DiscordArrival, fault: Exception) -> None:
    """Has a message tried again, and tells its writer after the last try."""
    if inbox.put_off(arrival, describe_fault(fault)):
        return
    seats = seats_of(arrival.author_id)
    if channel := find_channel(arrival.channel_id):
        seats = [seat for seat in seats if seat.campaign_id == channel.campaign_id]
    notify(
        seats[:1],
        LetterKind.ANSWER,
        blocks=[apologise_for(fault)],
        channel=Channel.DISCORD if arrival.is_direct else None,
        in_reply_to=str(arrival.message_id) if arrival.is_direct else "",
    )
