"""The bot's replies to what is written in a channel. They are saved with the work, and sent later.

Everybody reads a reply, so what may be for its addressee alone goes behind a button.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import discord
from django.db.models import F

from turnpost.discord.buttons import button, round_buttons, view_of
from turnpost.discord.interactions import Caller, Screen, answer
from turnpost.discord.sending import Outgoing
from turnpost.markup import Block, Paragraph
from turnpost.markup.discord import discord_messages
from turnpost.messages.answering import read_command
from turnpost.messages.choosing import answer_with_follow_ups
from turnpost.messages.commands import COMMAND_NAMED
from turnpost.table.models import DiscordArrival, DiscordChannel, DiscordReply, Post, Round
from turnpost.table.outbox.notices import dump_blocks, load_blocks

_LONGEST = 1000
_NOT_THEIRS = Paragraph("That is only for whoever wrote the message.")


@dataclass(frozen=True)
class Remark:
    words: Paragraph
    private: Sequence[Block] = ()
    round: Round | None = None
    """The round whose buttons go under it."""
    offered_post: Post | None = None
    """A button then offers to read it as an order for that round."""
    pings: bool = False
    once: str = ""
    """A name for advice that one person is given only once in a channel."""
    is_to_a_secret: bool = False


def save_reply(channel: DiscordChannel, arrival: DiscordArrival, remark: Remark | None) -> None:
    """A message has one reply at most. This replaces it, or with None takes it back."""
    earlier = channel.replies.filter(message_id=arrival.message_id)
    if remark is None:
        earlier.exclude(text="").update(text="", private=[], changes_due=F("changes_due") + 1)
        return
    if (
        remark.once
        and channel.replies.filter(author_id=arrival.author_id, once=remark.once).exists()
    ):
        return
    reply = earlier.first() or DiscordReply(
        channel=channel, message_id=arrival.message_id, author_id=arrival.author_id, changes_due=0
    )
    reply.text = discord_messages([remark.words], _LONGEST)[0]
    reply.private = dump_blocks(remark.private)
    reply.round, reply.pings = remark.round, remark.pings
    reply.once, reply.is_to_a_secret = remark.once or reply.once, remark.is_to_a_secret
    reply.offered_post = remark.offered_post
    reply.changes_due += 1
    reply.save()


def reply_message(reply: DiscordReply) -> Outgoing:
    view: discord.ui.View | None
    if reply.private:
        view = view_of([button("Show me why", "why", reply.key)])
    elif reply.offered_post_id:
        view = view_of([button("Use it as my order", "use", reply.key)])
    else:
        view = round_buttons(reply.round) if reply.round else None
    return Outgoing(
        f"<@{reply.author_id}> {reply.text}" if reply.pings else reply.text,
        view=view,
        pings=[reply.author_id] * reply.pings,
        reply_to=reply.message_id,
    )


async def show_why(interaction: discord.Interaction, key: str) -> None:
    def look(caller: Caller) -> Screen:
        reply = DiscordReply.objects.filter(key=key, author_id=caller.id).first()
        if reply and reply.private:
            return Screen(load_blocks(reply.private))
        return Screen([_NOT_THEIRS])

    await answer(interaction, look)


async def use_as_order(interaction: discord.Interaction, key: str) -> None:
    """As if its writer had put the post in the box for orders."""

    def take(caller: Caller) -> Screen:
        reply = DiscordReply.objects.filter(key=key, author_id=caller.id).first()
        if not (reply and (post := reply.offered_post) and post.character):
            return Screen([_NOT_THEIRS])
        member = caller.seat(post.campaign.key)
        message = replace(caller.message(member, post.text), round=reply.round)
        exchange = read_command(message, COMMAND_NAMED["order"], post.character.name)
        return Screen.of(member, answer_with_follow_ups(exchange))

    await answer(interaction, take)
