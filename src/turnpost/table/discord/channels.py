"""Binds a campaign's boards to Discord's channels, and keeps how each channel is doing."""

from datetime import timedelta

from django.db import IntegrityError
from django.db.models import Q, QuerySet
from django.utils import timezone

from turnpost.table.cleaning import storable
from turnpost.table.errors import Refused
from turnpost.table.locking import write_as
from turnpost.table.models import (
    Campaign,
    DiscordChannel,
    DiscordCopy,
    DiscordMessage,
    Member,
    Scene,
)
from turnpost.table.models.accounts import GM_ROLES

LONGEST_PAUSE = timedelta(hours=1)
_TAKEN = "Another campaign uses this channel. Its GM can unbind it."


def bind_channel(
    gm: Member,
    board: str,
    scene: Scene | None,
    *,
    guild_id: int,
    channel_id: int,
    name: str,
    parent_id: int | None = None,
) -> DiscordChannel:
    """From now on the channel shows this board, in place of any other that did.

    With no scene it follows the main thread. Binding it again as it is clears its troubles.
    """
    with write_as(gm, GM_ROLES, "bind a channel"):
        campaign = gm.campaign
        if scene and not campaign.scenes.filter(pk=scene.pk, is_private=False).exists():
            raise Refused("Only a thread for everyone can have a channel.")
        old = find_channel(channel_id)
        if old and old.campaign_id != campaign.pk:
            raise Refused(_TAKEN)
        channel = old or DiscordChannel(campaign=campaign, channel_id=channel_id)
        channel.board, channel.scene, channel.name = board, scene, storable(name)[:100]
        channel.guild_id, channel.parent_id = guild_id, parent_id
        channel.trouble = channel.fetch_trouble = channel.webhook_trouble = ""
        channel.retry_at, channel.is_gone = None, False
        try:
            channel.save()
        except IntegrityError:  # The other campaign has a lock of its own, and was quicker.
            raise Refused(_TAKEN) from None
        for other in campaign.discord_channels.filter(board=board, scene=scene):
            if other != channel:
                _unsent_copies(other).update(channel=channel)
                _forget(other)
        return channel


def _unsent_copies(channel: DiscordChannel) -> QuerySet[DiscordCopy]:
    """The posts that nobody on Discord has seen yet."""
    waiting = channel.copies.filter(changes_due__gt=0, original_id=None)
    return waiting.exclude(post__discord_messages__message_id__gt=0)


def unbind_channel(gm: Member, channel_id: int) -> None:
    with write_as(gm, GM_ROLES, "unbind a channel", even_if_closed=True):
        for channel in gm.campaign.discord_channels.filter(channel_id=channel_id):
            _forget(channel)


def _forget(channel: DiscordChannel) -> None:
    DiscordMessage.objects.filter(channel_id=channel.channel_id).delete()
    channel.delete()


def find_channel(channel_id: int) -> DiscordChannel | None:
    channels = DiscordChannel.objects.select_related("campaign", "scene")
    return channels.filter(channel_id=channel_id).first()


def channel_for(campaign: Campaign, board: str, scene: Scene | None) -> DiscordChannel | None:
    """The channel that shows this board of this thread. A private thread never has one.

    A thread with no channel of its own uses the main thread's.
    """
    if scene and scene.is_private:
        return None
    channels = campaign.discord_channels.filter(board=board, is_gone=False)
    return (scene and channels.filter(scene=scene).first()) or channels.filter(scene=None).first()


def working_channels() -> list[DiscordChannel]:
    """Those that are worth sending to just now."""
    now = timezone.now()
    # A time beyond the longest pause was set by a clock that ran ahead.
    resting = Q(retry_at__gt=now, retry_at__lte=now + LONGEST_PAUSE)
    channels = DiscordChannel.objects.filter(is_gone=False).exclude(resting)
    return list(channels.select_related("campaign", "scene", "status_message").order_by("pk"))


def update_channel(channel_id: int, **fields: object) -> None:
    """Does nothing if the channel is not bound, as a direct message's never is."""
    DiscordChannel.objects.filter(channel_id=channel_id).exclude(**fields).update(**fields)


def pause_channel(channel_id: int, why: str, pause: timedelta) -> None:
    retry_at = timezone.now() + min(pause, LONGEST_PAUSE)
    update_channel(channel_id, trouble=storable(why), retry_at=retry_at)


def mark_gone(channel_id: int) -> None:
    update_channel(channel_id, is_gone=True)
