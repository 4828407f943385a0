"""Gives the bot its slash commands, and sends each press of a button to what handles it."""

from collections.abc import Awaitable, Callable

import discord

from turnpost.discord import boxes, direct, joining
from turnpost.discord.binding import BINDING_COMMANDS
from turnpost.discord.boards.replies import show_why, use_as_order
from turnpost.discord.bot import Bot
from turnpost.discord.slash import PLAYING_COMMANDS

_HANDLERS: dict[str, Callable[..., Awaitable[None]]] = {
    "do": boxes.press,
    "again": boxes.press_again,
    "box": boxes.submit,
    "join": joining.accept,
    "admit": joining.admit,
    "start": joining.get_started,
    "dms": joining.choose_dms,
    "unlink": joining.confirm_unlinking,
    "for": direct.choose_campaign,
    "why": show_why,
    "use": use_as_order,
}
"""By the first field of an id. Each takes the interaction and the other fields."""


def add_controls(bot: Bot) -> None:
    for command in (*PLAYING_COMMANDS, *joining.JOINING_COMMANDS, *BINDING_COMMANDS):
        bot.tree.add_command(command)
    bot.event(on_interaction)


async def on_interaction(interaction: discord.Interaction) -> None:
    """The library's own routing would forget a half-written box at a restart."""
    kind, *fields = (interaction.custom_id or "").split(":")
    if kind in _HANDLERS:
        await _HANDLERS[kind](interaction, *fields)
