"""What every command and button does alike: finding the person's seat, and answering them.

Discord wants a first answer within three seconds, and the database may be busy for longer. So an
answer is promised before the database is touched, and what cannot be promised has a time limit.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple, TypeVar

import discord
from discord.ui import Button, View
from django.utils import timezone

from turnpost.discord.bot import db
from turnpost.discord.buttons import BUTTONS_A_MESSAGE, follow_up_buttons, view_of
from turnpost.discord.pictures import File, with_files
from turnpost.discord.sending import Outgoing
from turnpost.errors import TurnpostError, listed
from turnpost.markup import Block, Paragraph
from turnpost.markup.discord import MESSAGE_LENGTH, Line, fit_lines, lines_of
from turnpost.messages.answering import Answer
from turnpost.messages.exchange import TextMessage
from turnpost.messages.status import quoted_back
from turnpost.table.discord.channels import find_channel
from turnpost.table.discord.seats import seats_of
from turnpost.table.errors import NOT_SAVED, OUTAGES, Refused, describe_outage, describe_refusal
from turnpost.table.models import DiscordChannel, Member
from turnpost.table.play import live_round

T = TypeVar("T")

TIME_TO_LOOK = 1.5  # seconds, of Discord's three
NOT_IN = (
    "You are not in this game. Use /join in one of its channels to ask the GM, or /link if you "
    "already play it on the web or by mail."
)
_FAULT = "A fault in the server stopped that. The server's log has more."

log = logging.getLogger(__name__)


class Caller(NamedTuple):
    """Who has used a command or a button, and where. Discord vouches for all of it."""

    id: int
    name: str
    guild_id: int | None
    channel_id: int
    parent_id: int | None
    """The channel around it, if it is one of Discord's threads."""

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Caller":
        user, parent_id = interaction.user, getattr(interaction.channel, "parent_id", None)
        channel_id = interaction.channel_id or 0
        return cls(user.id, user.display_name, interaction.guild_id, channel_id, parent_id)

    def bound_channel(self) -> DiscordChannel | None:
        """The campaign's channel that they are in, or inside."""
        places = filter(None, (self.channel_id, self.parent_id))
        return next(filter(None, map(find_channel, places)), None)

    def seats(self) -> list[Member]:
        """Those that they may mean here: the channel's, or else the server's, or else all."""
        seats = seats_of(self.id)
        if channel := self.bound_channel():
            return [seat for seat in seats if seat.campaign_id == channel.campaign_id]
        here = [s for s in seats if s.campaign.discord_channels.filter(guild_id=self.guild_id or 0)]
        return here or seats

    def seat(self, campaign_key: str = "") -> Member:
        """Their seat in this campaign, or with no key the only one that they may mean."""
        if campaign_key:
            seats = [seat for seat in seats_of(self.id) if seat.campaign.key == campaign_key]
        else:
            seats = self.seats()
        if not seats:
            raise Refused(NOT_IN)
        if seats[1:]:
            names = listed(seat.campaign.name for seat in seats)
            raise Refused(f"You are in {names}. Do that in a channel of the one that you mean.")
        return seats[0]

    def message(self, member: Member, text: str = "") -> TextMessage:
        """What they ask for now, in the thread that their channel shows."""
        channel = self.bound_channel()
        channel = channel if channel and channel.campaign_id == member.campaign_id else None
        return TextMessage(
            member=member,
            text=text,
            round=live_round(member.campaign),
            written_at=timezone.now(),
            scene=channel.scene if channel else None,
            knows_thread=channel is not None,
            vouches_for_account=False,
        )


@dataclass
class Screen:
    """An answer. Only the caller sees it, and everybody in the channel sees its `public` part."""

    blocks: Sequence[Block]
    buttons: Sequence[Button[View]] = ()
    lines: Sequence[Line] = ()
    """What follows the blocks and is laid out already, as a post is."""
    public: "Screen | None" = None
    pings: Sequence[int] = ()
    is_refusal: bool = False
    files: Sequence[File] = ()

    @classmethod
    def of(cls, member: Member, answer: Answer) -> "Screen":
        """Its hints are left out: a written reply in a channel would be read by everyone."""
        blocks = [b for b in answer.blocks if not (isinstance(b, Paragraph) and b.is_hint)]
        buttons = follow_up_buttons(member.campaign.key, answer.follow_ups)
        blocks, files = with_files(member.campaign, blocks)
        return cls(blocks, buttons, is_refusal=answer.is_refusal, files=files)


async def answer(
    interaction: discord.Interaction, work: Callable[[Caller], Screen], typed: str = ""
) -> None:
    """Does the work in a thread and shows the result. If it fails, `typed` is shown back."""
    await promise_answer(interaction)
    await show(interaction, await attempt(lambda: work(Caller.of(interaction)), typed))


async def promise_answer(interaction: discord.Interaction) -> None:
    await interaction.response.defer(ephemeral=interaction.guild_id is not None, thinking=True)


async def attempt(work: Callable[[], Screen], typed: str = "") -> Screen:
    try:
        return await db(work)
    except TurnpostError as refusal:
        why = describe_refusal(refusal)
    except OUTAGES as outage:
        log.error("Something asked on Discord could not be done: %s", describe_outage(outage))
        why = NOT_SAVED
    except Exception:
        log.exception("Something asked on Discord could not be done")
        why = _FAULT
    return Screen([Paragraph(why), *quoted_back(typed)], is_refusal=True)


async def in_time(look: Callable[[], T]) -> T | None:
    """For a box or for suggestions, which cannot be promised. None if it is slow, or fails."""
    try:
        return await asyncio.wait_for(db(look), TIME_TO_LOOK)
    except (TimeoutError, *OUTAGES):
        return None


async def show(interaction: discord.Interaction, screen: Screen) -> None:
    """Sends the answer that was promised. In direct messages it is an ordinary one, and lasts."""
    first, *rest = _messages_of(screen)
    await interaction.edit_original_response(**first.arguments("attachments"), view=first.view)
    public = _messages_of(screen.public) if screen.public else []
    for messages, ephemeral in ((rest, interaction.guild_id is not None), (public, False)):
        for message in messages:
            view = message.view or discord.utils.MISSING
            await interaction.followup.send(
                **message.arguments("files"), view=view, ephemeral=ephemeral
            )


def _messages_of(screen: Screen) -> list[Outgoing]:
    """As many as it takes, with the files and buttons under the last of its text."""
    pings = "".join(f"<@{user}> " for user in screen.pings)
    lines = [*lines_of(screen.blocks), *screen.lines]
    first, *rest = fit_lines(lines, MESSAGE_LENGTH - len(pings)) or ["Done."]
    starts = range(0, len(screen.buttons), BUTTONS_A_MESSAGE)
    views = [view_of(screen.buttons[at : at + BUTTONS_A_MESSAGE]) for at in starts]
    parts = zip_longest([pings + first, *rest], [*[None] * len(rest), *views])
    messages = [Outgoing(text or "", view=view, pings=screen.pings) for text, view in parts]
    messages[len(rest)] = replace(messages[len(rest)], files=screen.files)
    return messages
