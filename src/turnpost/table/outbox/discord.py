"""Whom letters can reach on Discord, and whether the bot is there to send them."""

from collections.abc import Iterable

from django.conf import settings
from django.utils import timezone

from turnpost.table.models import (
    DiscordArrival,
    DiscordCode,
    DiscordConnection,
    DiscordLink,
    Member,
)


def has_bot() -> bool:
    return bool(settings.TURNPOST_DISCORD_TOKEN)


def takes_letters(member: Member) -> bool:
    """Whether their letters go as direct messages, in place of mail.

    Those of somebody with no address come this way even before they agree. Each is then refused
    where the GM can see it, and waits for a yes.
    """
    if not (has_bot() and hasattr(member, "discord_link")):
        return False
    return bool(member.discord_link.allows_dms) or not member.user.has_address


def forget_members(members: Iterable[Member]) -> None:
    """Ends their links. The ids of their messages are kept a while, so that none acts again."""
    DiscordLink.objects.filter(member__in=members).delete()
    DiscordCode.objects.filter(member__in=members).delete()
    DiscordArrival.objects.filter(member__in=members).update(member=None, post=None)


def connection_trouble() -> str:
    """Why the bot is not connected. Empty if it is."""
    if not has_bot():
        return "This server has no Discord bot, since TURNPOST_DISCORD_TOKEN is not set."
    row = DiscordConnection.objects.first()
    if row and row.is_connected and row.held_until > timezone.now():
        return ""
    return (row and row.trouble) or "The bot is not connected to Discord."
