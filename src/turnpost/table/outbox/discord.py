"""What the table needs to know of Discord: whom it reaches, what it shows, and how it is doing."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from turnpost.table.models import (
    Campaign,
    DiscordArrival,
    DiscordChannel,
    DiscordCode,
    DiscordConnection,
    DiscordLink,
    Member,
    Scene,
)

LONGEST_WAIT = timedelta(days=1)
"""How long a deadline waits for a bot that is trying to get through."""
LONGEST_WAIT_IF_STOPPED = timedelta(hours=1)

_NO_WEBHOOK = "Posts appear under the bot's name, as it has no webhook."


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


def channel_for(campaign: Campaign, board: str, scene: Scene | None) -> DiscordChannel | None:
    """The channel that shows this board of this thread. A private thread never has one.

    A thread with no channel of its own uses the main thread's.
    """
    if scene and scene.is_private:
        return None
    channels = campaign.discord_channels.filter(board=board, is_gone=False)
    return (scene and channels.filter(scene=scene).first()) or channels.filter(scene=None).first()


def uses_discord(campaign: Campaign) -> bool:
    return campaign.discord_links.exists() or campaign.discord_channels.exists()


def forget_members(members: Iterable[Member]) -> None:
    """Ends their links. The ids of their messages are kept a while, so that none acts again."""
    DiscordLink.objects.filter(member__in=members).delete()
    DiscordCode.objects.filter(member__in=members).delete()
    DiscordArrival.objects.filter(member__in=members).update(member=None, post=None)


def has_caught_up(campaign: Campaign, deadline: datetime) -> bool:
    """Whether all that the members wrote there before this deadline has been acted on."""
    links, channels = campaign.discord_links.all(), campaign.discord_channels.filter(is_gone=False)
    if not (has_bot() and links.exists()):
        return True
    fetched = Q(fetched_at__range=(deadline, timezone.now()))
    if links.exclude(fetched).exists() or channels.exclude(fetched).exists():
        return False
    return (
        not _arrivals_for(campaign).filter(written_at__lte=deadline).exclude(due_at=None).exists()
    )


def _arrivals_for(campaign: Campaign) -> QuerySet[DiscordArrival]:
    """What its members wrote in its channels, or to the bot."""
    channels = campaign.discord_channels.filter(is_gone=False).values("channel_id")
    return DiscordArrival.objects.filter(
        Q(is_direct=True) | Q(channel_id__in=channels),
        author_id__in=campaign.discord_links.values("discord_id"),
    )


def longest_wait() -> timedelta:
    """A bot that has stopped for good, as when its token is refused, is soon done without."""
    has_stopped = DiscordConnection.objects.filter(holder="").exclude(trouble="").exists()
    return LONGEST_WAIT_IF_STOPPED if has_stopped else LONGEST_WAIT


def connection_trouble() -> str:
    """Why the bot is not connected. Empty if it is."""
    if not has_bot():
        return "This server has no Discord bot, since TURNPOST_DISCORD_TOKEN is not set."
    row = DiscordConnection.objects.first()
    if row and row.is_connected and row.held_until > timezone.now():
        return ""
    return (row and row.trouble) or "The bot is not connected to Discord."


def discord_troubles(gm: Member) -> list[str]:
    """A sentence or two on each thing that is wrong there. For the GMs alone."""
    campaign = gm.campaign
    return list(filter(None, _troubles(campaign))) if gm.is_gm and uses_discord(campaign) else []


def _troubles(campaign: Campaign) -> Iterator[str]:
    yield connection_trouble()
    for channel in campaign.discord_channels.order_by("pk"):
        unsigned = channel.webhook_trouble and _NO_WEBHOOK
        found = (channel.trouble, channel.fetch_trouble, unsigned, channel.webhook_trouble)
        notes = dict.fromkeys(filter(None, found))
        if channel.is_gone:
            yield f"#{channel.name} has been deleted. Bind another channel in its place."
        elif notes:
            yield f"#{channel.name}: {' '.join(notes)}"
    links = campaign.discord_links.select_related("member__user")
    yield from (f"{link.member.name}: {link.trouble}" for link in links if link.trouble)
    names = {link.discord_id: link.member.name for link in links}
    unread = _arrivals_for(campaign).filter(author_id__in=names).exclude(trouble="")
    for arrival in unread.order_by("-pk")[:20]:
        yield f"A message from {names[arrival.author_id]} was not acted on. {arrival.trouble}"
