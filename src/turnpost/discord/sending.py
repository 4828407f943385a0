"""The one way to send a message. It pings only those named, and never posts the same thing twice.

A message is stored before it is sent. If no answer comes, the next try first looks for it in the
channel, since a nonce holds only for minutes and a webhook has none.
"""

import json
import logging
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from hashlib import sha256
from io import BytesIO
from typing import Any

import aiohttp
import discord
from django.db.models import Model

from turnpost.discord.bot import Bot, db
from turnpost.discord.faults import (
    BAD_WEBHOOK_TOKEN,
    FILES_REFUSED,
    THREAD_ARCHIVED,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    UNKNOWN_WEBHOOK,
    UNREACHABLE,
    Down,
    Rejected,
    asking_discord,
    rate_limited,
    server_fault,
)
from turnpost.discord.pictures import File
from turnpost.table.discord.channels import find_channel, mark_gone, pause_channel, update_channel
from turnpost.table.discord.troubles import note_left_out, tell_gms
from turnpost.table.models import DiscordChannel, DiscordLink, DiscordMessage

PAUSE_AFTER_REFUSAL = timedelta(minutes=2)
CLOCKS_DIFFER_BY = timedelta(minutes=1)
WEBHOOK_NAME = "Turnpost"

_DEAD_WEBHOOK = (UNKNOWN_WEBHOOK, BAD_WEBHOOK_TOKEN)
_OUT_OF_REACH = (UNKNOWN_MESSAGE, *_DEAD_WEBHOOK)
"""The message can never be edited or deleted."""
_RESERVED_WORD = re.compile(r"(?<=c)(?=lyde)|(?<=d)(?=iscord)|^(?=(?:everyone|here)$)", re.I)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outgoing:
    """One message, already fitted to Discord's limits."""

    content: str = ""
    embeds: Sequence[discord.Embed] = ()
    files: Sequence[File] = ()
    view: discord.ui.View | None = None
    pings: Sequence[int] = ()
    """The users whom it may ping. Whoever else it names is not disturbed."""
    reply_to: int | None = None

    @property
    def digest(self) -> str:
        """It starts with the digest of its words alone, by which it is known in a channel."""
        embeds = [embed.to_dict() for embed in self.embeds]
        files = [(name, sha256(data).hexdigest()) for name, data in self.files]
        parts = [self.content, embeds, files, self.view and self.view.to_components()]
        whole = sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
        return _words_digest(self.content, self.embeds) + whole[:32]

    def without_files(self) -> "Outgoing":
        """The remark is an embed, since the text may already be as long as Discord allows."""
        remark = discord.Embed(description="Discord refused the file that goes with this.")
        return replace(self, files=(), embeds=[*self.embeds, remark])

    def arguments(self, files_as: str) -> dict[str, Any]:
        """What the library's `send` and `edit` have in common, apart from the name for files."""
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user) for user in self.pings] or False
        return {
            "content": self.content or None,
            "embeds": list(self.embeds),
            "allowed_mentions": mentions,
            files_as: [discord.File(BytesIO(data), name) for name, data in self.files],
        }


async def send(
    bot: Bot,
    channel_id: int,
    key: str,
    outgoing: Outgoing,
    speaker: str = "",
    **about: Model | None,
) -> DiscordMessage:
    """Makes the message that `key` names say this: sends it, edits it, or leaves it as it is.

    With a `speaker` it appears under that name. `about` gives its campaign, post, round or letter.
    ChannelDown means that it should be tried again, and LetterRefused that it never will go.
    """
    fields = {"channel_id": channel_id, "digest": outgoing.digest, **about}
    message, is_new = await db(DiscordMessage.objects.get_or_create, key=key, defaults=fields)
    if message.message_id and message.digest == outgoing.digest:
        return message
    async with _noting_trouble(bot, channel_id):
        if not (is_new or message.message_id):
            await _look_for(bot, message)
        try:
            await _edit_or_post(bot, message, outgoing, speaker)
        except Rejected as refusal:
            if refusal.code not in FILES_REFUSED:
                raise
            await _edit_or_post(bot, message, outgoing.without_files(), speaker)
        message.digest = outgoing.digest
        await _save(message, "message_id", "webhook_id", "digest", "created_at")
    await db(_tell_if_out_of_reach, message)
    return message


async def _edit_or_post(
    bot: Bot, message: DiscordMessage, outgoing: Outgoing, speaker: str
) -> None:
    if message.message_id and message.digest != outgoing.digest:
        await _edit(bot, message, outgoing, speaker)
    if not message.message_id:
        if message.digest != outgoing.digest:  # The next try looks for what this one sends.
            message.digest = outgoing.digest
            await _save(message, "digest")
        await _post(bot, message, outgoing, speaker)


async def delete(bot: Bot, message: DiscordMessage) -> None:
    """Takes a message of ours back, and forgets it."""
    async with _noting_trouble(bot, message.channel_id):
        if not message.message_id:
            await _look_for(bot, message)
        try:
            if message.message_id and message.webhook_id:
                async with _webhook_that_sent(bot, message) as (webhook, where):
                    if webhook:
                        await webhook.delete_message(message.message_id, **where)
            elif message.message_id:
                async with asking_discord(bot):
                    await bot.http.delete_message(message.channel_id, message.message_id)
        except Rejected as refusal:
            if refusal.code not in _OUT_OF_REACH:
                raise
    await db(_tell_if_out_of_reach, message)
    await db(DiscordMessage.objects.filter(pk=message.pk).delete)


def _tell_if_out_of_reach(message: DiscordMessage) -> None:
    """Only the webhook that sent a message can change it, and anyone may delete a webhook."""
    if not (message.message_id and message.webhook_id):
        return
    channel = find_channel(message.channel_id)
    if channel and channel.webhook_id != message.webhook_id:
        place = f"{channel.guild_id}/{channel.channel_id}/{message.message_id}"
        tell_gms(
            channel.channel_id,
            "A post was edited or hidden, but its message still reads as before, because the "
            f"webhook that sent it is gone. You can delete it: https://discord.com/channels/{place}",
        )


async def _save(message: DiscordMessage, *names: str) -> None:
    row = DiscordMessage.objects.filter(pk=message.pk)  # It may have gone with its channel.
    await db(row.update, **{name: getattr(message, name) for name in names})


@asynccontextmanager
async def _noting_trouble(bot: Bot, channel_id: int) -> AsyncIterator[None]:
    """Keeps how it went for the GM to see, and rests a bound channel that cannot be sent to."""
    try:
        yield
    except Down as fault:
        await db(pause_channel, channel_id, str(fault), fault.pause)
        raise
    except Rejected as refusal:
        if refusal.code == THREAD_ARCHIVED and await _unarchive(bot, channel_id):
            raise Down(str(refusal), timedelta()) from None
        channel = await db(find_channel, channel_id)
        if not (refusal.is_about_the_channel and channel):
            log.warning("A message was left out. %s", refusal)
            await db(note_left_out, channel_id, str(refusal))
            raise
        await db(pause_channel, channel_id, str(refusal), PAUSE_AFTER_REFUSAL)
        if refusal.code == UNKNOWN_CHANNEL:
            await db(mark_gone, channel_id)
        raise Down(str(refusal), PAUSE_AFTER_REFUSAL) from None  # The GM can put that right.
    await db(update_channel, channel_id, trouble="", retry_at=None)


async def _unarchive(bot: Bot, thread_id: int) -> bool:
    """A new message wakes a quiet thread by itself, but an edit or a deletion does not."""
    with suppress(Down, Rejected):
        async with asking_discord(bot):
            await bot.http.edit_channel(thread_id, archived=False)
        return True
    return False


async def _post(bot: Bot, message: DiscordMessage, outgoing: Outgoing, speaker: str) -> None:
    if speaker and await _post_by_webhook(bot, message, outgoing, speaker):
        return
    outgoing = _signed(outgoing, speaker)
    channel = bot.get_partial_messageable(message.channel_id)
    arguments = outgoing.arguments("files")
    arguments["view"] = outgoing.view
    if outgoing.reply_to:
        arguments["reference"] = discord.MessageReference(
            message_id=outgoing.reply_to, channel_id=channel.id, fail_if_not_exists=False
        )
    nonce = sha256(f"{message.key} {message.created_at.timestamp()}".encode()).hexdigest()[:25]
    async with asking_discord(bot):  # Given a nonce, the library sets `enforce_nonce` too.
        sent = await channel.send(nonce=nonce, **arguments)
    message.message_id, message.webhook_id = sent.id, None


def _signed(outgoing: Outgoing, speaker: str) -> Outgoing:
    """Shows the speaker's name on a message that the bot has to send as itself."""
    if not speaker:
        return outgoing
    words = discord.Embed(description=outgoing.content or None).set_author(name=speaker)
    return replace(outgoing, content="", embeds=[words, *outgoing.embeds])


async def _edit(bot: Bot, message: DiscordMessage, outgoing: Outgoing, speaker: str) -> None:
    assert message.message_id
    try:
        if message.webhook_id:
            async with _webhook_that_sent(bot, message) as (webhook, where):
                if webhook:
                    arguments = outgoing.arguments("attachments")
                    await webhook.edit_message(message.message_id, **arguments, **where)
        else:
            old = bot.get_partial_messageable(message.channel_id)
            arguments = _signed(outgoing, speaker).arguments("attachments")
            async with asking_discord(bot):
                await old.get_partial_message(message.message_id).edit(
                    view=outgoing.view, **arguments
                )
    except Rejected as refusal:
        if refusal.code not in _OUT_OF_REACH:
            raise
        if not (message.post_id or message.webhook_id):  # A post that was deleted there stays so.
            message.message_id, message.created_at = None, discord.utils.utcnow()
            await _save(message, "message_id", "created_at")


async def _look_for(bot: Bot, message: DiscordMessage) -> None:
    """Finds out whether an earlier try, which got no answer, arrived after all."""
    channel = bot.get_partial_messageable(message.channel_id)
    since = message.created_at - CLOCKS_DIFFER_BY
    try:
        async with asking_discord(bot):
            seen = [one async for one in channel.history(after=since, limit=500)]
    except Rejected:  # The bot may be allowed to send and not to read.
        return
    for one in seen:
        is_ours = one.author == bot.user or (
            one.webhook_id and one.webhook_id == message.webhook_id
        )
        if not (is_ours and message.digest.startswith(_words_digest(one.content, one.embeds))):
            continue
        if not await db(DiscordMessage.objects.filter(message_id=one.id).exists):
            message.message_id, message.webhook_id = one.id, one.webhook_id
            return


def _words_digest(content: str, embeds: Sequence[discord.Embed]) -> str:
    """What a message says, without the spaces that Discord trims and the previews that it adds."""
    ours = (embed.description or "" for embed in embeds if embed.type == "rich")
    words = " ".join([content, *ours]).split()
    return sha256(json.dumps(words).encode()).hexdigest()[:32]


async def _post_by_webhook(
    bot: Bot, message: DiscordMessage, outgoing: Outgoing, speaker: str
) -> bool:
    """False if the channel can have no webhook."""
    for _ in range(2):  # The first may have been deleted.
        channel = await db(find_channel, message.channel_id)
        if not (channel and (channel.webhook_id or await _make_webhook(bot, channel))):
            break
        message.webhook_id = channel.webhook_id
        await _save(message, "webhook_id")
        try:
            async with _webhook_that_sent(bot, message) as (webhook, where):
                if webhook:
                    arguments = outgoing.arguments("files") | where
                    sent = await webhook.send(
                        username=webhook_name(speaker), wait=True, **arguments
                    )
                    message.message_id = sent.id
                    return True
        except Rejected as refusal:
            if refusal.code not in _DEAD_WEBHOOK:
                raise
    return False


def webhook_name(speaker: str) -> str:
    """A name that Discord takes: "Clyde" gets a hair space after its first letter."""
    return _RESERVED_WORD.sub("\N{HAIR SPACE}", " ".join(speaker.split()))[:80]


async def _make_webhook(bot: Bot, channel: DiscordChannel) -> bool:
    """Takes up one that the bot made before, if it can: a channel has room for only 15."""
    home = channel.parent_id or channel.channel_id
    try:
        async with asking_discord(bot):
            ours = (
                hook
                for hook in await bot.http.channel_webhooks(home)
                if hook.get("token") and str(hook.get("application_id")) == str(bot.application_id)
            )
            hook = next(ours, None) or await bot.http.create_webhook(home, name=WEBHOOK_NAME)
    except Rejected as refusal:
        await db(update_channel, channel.channel_id, webhook_trouble=str(refusal))
        return False
    channel.webhook_id = int(hook["id"])
    fields = {"webhook_id": channel.webhook_id, "webhook_token": hook["token"]}
    await db(update_channel, channel.channel_id, webhook_trouble="", **fields)
    return True


@asynccontextmanager
async def _webhook_that_sent(
    bot: Bot, message: DiscordMessage
) -> AsyncIterator[tuple[discord.Webhook | None, dict[str, Any]]]:
    """The message's webhook, unless it is gone, and the arguments that name its thread."""
    channel = await db(find_channel, message.channel_id)
    if not (channel and channel.webhook_id and channel.webhook_id == message.webhook_id):
        yield None, {}
        return
    where = {"thread": discord.Object(channel.channel_id)} if channel.parent_id else {}
    try:
        async with (
            asking_discord(bot),
            aiohttp.ClientSession(middlewares=[_stop_retries]) as web,
        ):
            yield (
                discord.Webhook.partial(channel.webhook_id, channel.webhook_token, session=web),
                where,
            )
    except Rejected as refusal:
        if refusal.code in _DEAD_WEBHOOK:  # Discord bans those who keep using one.
            await db(update_channel, channel.channel_id, webhook_id=None, webhook_token="")
        raise


async def _stop_retries(
    request: aiohttp.ClientRequest, ask: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """The library would repeat a webhook's post after a 502 or a reset connection, and wait out
    any rate limit.
    """
    try:
        response = await ask(request)
        await response.read()
    except OSError:
        raise Down(UNREACHABLE) from None
    if response.status >= 500:
        raise server_fault(response.status)
    if response.status == 429 and (wait := float(response.headers.get("Retry-After", 60))) > 5:
        raise rate_limited(wait)
    return response


async def open_dm(bot: Bot, link: DiscordLink) -> int:
    """The id of the channel that holds this person's direct messages. It sends them nothing."""
    if link.dm_channel_id is None:
        async with asking_discord(bot):
            link.dm_channel_id = (await bot.create_dm(discord.Object(link.discord_id))).id
        links = DiscordLink.objects.filter(discord_id=link.discord_id)
        await db(links.update, dm_channel_id=link.dm_channel_id)
    return link.dm_channel_id
