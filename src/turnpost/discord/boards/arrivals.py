"""Takes what is written in a bound channel to the boards, and follows edits and deletions."""

import asyncio
from contextlib import suppress
from typing import Any

from django.db.models import Q

from turnpost.discord.boards.channel_message import ChannelMessage
from turnpost.discord.boards.layout import opening_words
from turnpost.discord.boards.message_text import as_plain_text, as_post_text
from turnpost.discord.boards.posting import read_deletion, read_edit, read_new
from turnpost.discord.boards.replies import save_reply
from turnpost.discord.bot import Bot, db
from turnpost.discord.faults import Rejected, asking_discord
from turnpost.discord.inbox import act_once
from turnpost.errors import TurnpostError
from turnpost.messages.transport import ChannelDown
from turnpost.table import limits
from turnpost.table.boards.images import Picture, read_picture
from turnpost.table.boards.visibility import public_posts
from turnpost.table.discord.seats import seat_of
from turnpost.table.models import DiscordArrival, DiscordChannel, DiscordMessage, Post

QUOTED_IN_A_REPLY = 120  # characters
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")


async def take_channel_message(bot: Bot, arrival: DiscordArrival, channel: DiscordChannel) -> None:
    member = await db(seat_of, channel.campaign, arrival.author_id)
    files, picture, old = list(arrival.attachments), None, arrival.post
    first = next(filter(_may_be_a_picture, files), None)
    if first and member and member.plays and not old:
        picture = await _fetch_picture(bot, first["url"])
    if picture or (first and old and old.image_id):
        files.remove(first)
    guild = bot.get_guild(channel.guild_id)
    places = [*guild.roles, *guild.channels, *guild.threads] if guild else []
    names = {str(each.id): each.name for each in places} | arrival.mentions

    def act() -> None:
        seated = channel.campaign.discord_links.filter(discord_id__in=list(arrival.mentions))
        names.update((str(link.discord_id), link.member.name) for link in seated)
        links = [f"[{as_plain_text(file['filename'])}](<{file['url']}>)" for file in files]
        answered = _post_answered(arrival, channel)
        message = ChannelMessage(
            arrival,
            channel,
            member,
            text="\n\n".join([as_post_text(arrival.text, names), *links]).strip(),
            quotation=_quotation_of(answered) if answered else "",
            picture=picture,
            answered=answered,
        )
        read = read_deletion if arrival.is_deleted else read_edit if arrival.member_id else read_new
        save = read(message)  # Whatever is slow is done before the transaction.
        act_once(arrival, lambda: save_reply(channel, arrival, save()))

    await db(act)


def _may_be_a_picture(file: dict[str, Any]) -> bool:
    """One that is marked as a spoiler stays a link, since the boards cannot cover a picture."""
    name: str = file["filename"]
    is_shown = name.lower().endswith(_PICTURES) and not name.startswith("SPOILER_")
    return is_shown and file["size"] <= limits.IMAGE_BYTES


async def _fetch_picture(bot: Bot, url: str) -> Picture | None:
    """Discord's links to files expire, so a picture is kept. If it cannot be, its link will do."""
    with suppress(ChannelDown, Rejected, TurnpostError):
        async with asking_discord(bot):
            data = await bot.http.get_from_cdn(url)
        return await asyncio.to_thread(read_picture, data)
    return None


def _post_answered(arrival: DiscordArrival, channel: DiscordChannel) -> Post | None:
    if arrival.reply_to_id is None:
        return None
    ours = DiscordMessage.objects.filter(message_id=arrival.reply_to_id).values("post")
    theirs = channel.copies.filter(original_id=arrival.reply_to_id).values("post")
    return public_posts(channel.campaign).filter(Q(pk__in=ours) | Q(pk__in=theirs)).first()


def _quotation_of(post: Post) -> str:
    """The line that Discord shows above a reply. The referee's reports are not quoted."""
    words = opening_words(post.html, QUOTED_IN_A_REPLY)
    if not (words and post.author):
        return ""
    return f"> **{as_plain_text(post.speaker or post.author.name)}:** {as_plain_text(words)}\n\n"
