"""The bot's replies to what is written in a channel. They are saved with the work, and sent later.

Everybody reads a reply, so what may be for its addressee alone goes behind a button.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import discord
from django.db.models import F

from turnpost.discord.buttons import button, round_buttons, view_of
from turnpost.discord.interactions import Caller, Screen, answer
from turnpost.discord.sending import Outgoing
from turnpost.markup import Block, Paragraph
from turnpost.markup.discord import discord_messages
from turnpost.table.models import DiscordArrival, DiscordChannel, DiscordReply, Round
from turnpost.table.outbox.notices import dump_blocks, load_blocks

_LONGEST = 1000


@dataclass(frozen=True)
class Remark:
    words: Paragraph
    private: Sequence[Block] = ()
    round: Round | None = None
    """The round whose buttons go under it."""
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
    reply.private, reply.round, reply.pings = (
        dump_blocks(remark.private),
        remark.round,
        remark.pings,
    )
    reply.once, reply.is_to_a_secret = remark.once or reply.once, remark.is_to_a_secret
    reply.changes_due += 1
    reply.save()


def reply_message(reply: DiscordReply) -> Outgoing:
    view = round_buttons(reply.round) if reply.round else None
    return Outgoing(
        f"<@{reply.author_id}> {reply.text}" if reply.pings else reply.text,
        view=view_of([button("Show me why", "why", reply.key)]) if reply.private else view,
        pings=[reply.author_id] * reply.pings,
        reply_to=reply.message_id,
    )


async def show_why(interaction: discord.Interaction, key: str) -> None:
    def look(caller: Caller) -> Screen:
        reply = DiscordReply.objects.filter(key=key, author_id=caller.id).first()
        if reply and reply.private:
            return Screen(load_blocks(reply.private))
        return Screen([Paragraph("That is only for whoever wrote the message.")])

    await answer(interaction, look)
