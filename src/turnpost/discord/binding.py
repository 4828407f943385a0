"""The commands with which a GM gives a campaign its channels."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands

from turnpost.discord.bot import describe_lack
from turnpost.discord.interactions import Caller, Screen, answer
from turnpost.discord.slash import Commands, suggesting
from turnpost.engine.validation import named
from turnpost.errors import listed
from turnpost.markup import Paragraph
from turnpost.messages.threads import find_open_thread
from turnpost.table.boards.scenes import open_scenes
from turnpost.table.discord.channels import bind_channel, find_channel, unbind_channel
from turnpost.table.discord.seats import seats_of
from turnpost.table.errors import Forbidden, Refused
from turnpost.table.models import Board, Member

_BOARDS = {"story": Board.IG, "table talk": Board.OOG}
_KINDS_OF_CHANNEL = (
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.public_thread,
    discord.ChannelType.news_thread,
)


def _gm_seats(caller: Caller) -> list[Member]:
    return [seat for seat in seats_of(caller.id) if seat.is_gm]


@suggesting
def _campaigns(caller: Caller) -> list[str]:
    return [gm.campaign.name for gm in _gm_seats(caller)]


@suggesting
def _threads(caller: Caller) -> list[str]:
    return [scene.title for gm in _gm_seats(caller) for scene in open_scenes(gm.campaign, None)]


@app_commands.command(description="For the GM: show the story, or table talk, in this channel")
@app_commands.describe(
    board="What the channel is for",
    thread="One of the campaign's threads. Leave it out for all that have no channel of their own.",
    campaign="Which campaign, if you run more than one",
)
@app_commands.autocomplete(thread=_threads, campaign=_campaigns)
@app_commands.guild_only()
async def bind(
    interaction: discord.Interaction,
    board: Literal["story", "table talk"],
    thread: str = "",
    campaign: str = "",
) -> None:
    await answer(interaction, partial(_bind, interaction, board, thread, campaign))


def _bind(
    interaction: discord.Interaction, board: str, thread: str, campaign: str, caller: Caller
) -> Screen:
    gm, channel = _choose_gm(caller, campaign), interaction.channel
    _check_manages_channel(interaction)
    if channel is None or channel.type not in _KINDS_OF_CHANNEL or caller.guild_id is None:
        raise Refused("Only a text channel or a public thread can be bound.")
    scene = find_open_thread(gm, thread) if thread else None
    old = find_channel(caller.channel_id)
    is_news = not old or (old.board, old.scene) != (_BOARDS[board], scene)
    bind_channel(
        gm,
        _BOARDS[board],
        scene,
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        name=getattr(channel, "name", ""),
        parent_id=caller.parent_id,
    )
    what = f"the {board} of {gm.campaign.name}" + (f", in {scene.title}" if scene else "")
    notice = (
        f"This channel now has {what}. What its members write here is kept in the campaign, and "
        "read by those who play on the web or by mail. To take part, use /join."
    )
    bound = gm.campaign.discord_channels.filter(scene=None).values_list("board", flat=True)
    left = [name for name, each in _BOARDS.items() if each not in bound]
    then = f"Next, /bind another channel for the {left[0]}." if left else "Next, /invite."
    lack = describe_lack(interaction.app_permissions, is_thread=isinstance(channel, discord.Thread))
    public = Screen([Paragraph(notice)]) if is_news else None
    return Screen([Paragraph(then, "Bound."), Paragraph(lack)], public=public)


def _choose_gm(caller: Caller, campaign: str) -> Member:
    seats = _gm_seats(caller)
    if not seats:
        raise Forbidden("Only a GM can bind a channel. If you are one, first use /link.")
    if campaign:
        return _seat_named(campaign, seats)
    channel = caller.bound_channel()
    here = [seat for seat in seats if channel and seat.campaign_id == channel.campaign_id]
    if seats[1:] and not here:
        names = listed(seat.campaign.name for seat in seats)
        raise Refused(f'You run {names}. Say which, with the "campaign" option.')
    return (here or seats)[0]


def _seat_named(name: str, seats: list[Member]) -> Member:
    """The seat in the campaign that has this name, or this key."""
    if keyed := [seat for seat in seats if seat.campaign.key == name]:
        return keyed[0]
    wanted = named("campaign of yours", name, [seat.campaign.name for seat in seats])
    seat, *namesakes = (seat for seat in seats if seat.campaign.name == wanted)
    if namesakes:
        raise Refused(f"Two of your campaigns are called {wanted}. Ask a GM to rename one.")
    return seat


@app_commands.command(description="For the GM: stop playing in this channel")
@app_commands.guild_only()
async def unbind(interaction: discord.Interaction) -> None:
    def work(caller: Caller) -> Screen:
        channel = find_channel(caller.channel_id)
        if channel is None:
            raise Refused("This channel is not bound.")
        gm = caller.seat(channel.campaign.key)
        _check_manages_channel(interaction)
        unbind_channel(gm, channel.channel_id)
        notice = Paragraph(f"What is written here no longer goes to {gm.campaign.name}.")
        return Screen([Paragraph("Unbound.")], public=Screen([notice]))

    await answer(interaction, work)


def _check_manages_channel(interaction: discord.Interaction) -> None:
    """Otherwise any GM on a large server could have somebody else's channel copied out."""
    allowed, is_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    if not (allowed.manage_channels or (is_thread and allowed.manage_threads)):
        raise Forbidden("That takes the Manage Channels permission here. Ask the server's owner.")


BINDING_COMMANDS: Commands = (bind, unbind)
