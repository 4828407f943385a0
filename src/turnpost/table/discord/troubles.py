"""How Discord is doing for one campaign: what the clock must wait for, and what the GM is shown."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from turnpost.table.accounts.members import gms_of
from turnpost.table.allowances import take_allowance
from turnpost.table.cleaning import storable
from turnpost.table.discord.channels import find_channel, update_channel
from turnpost.table.locking import write_transaction
from turnpost.table.models import Campaign, DiscordArrival, DiscordConnection, Member
from turnpost.table.outbox.discord import connection_trouble, has_bot
from turnpost.table.outbox.notices import send_news

LONGEST_WAIT = timedelta(days=1)
"""How long a deadline waits for a bot that is trying to get through."""
LONGEST_WAIT_IF_STOPPED = timedelta(hours=1)
LETTERS_A_DAY = 5
"""The most that the GMs are sent about one channel's troubles."""

_NO_WEBHOOK = "Posts appear under the bot's name, as it has no webhook."


def uses_discord(campaign: Campaign) -> bool:
    return campaign.discord_links.exists() or campaign.discord_channels.exists()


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


def longest_wait() -> timedelta:
    """A bot that has stopped for good, as when its token is refused, is soon done without."""
    has_stopped = DiscordConnection.objects.filter(holder="").exclude(trouble="").exists()
    return LONGEST_WAIT_IF_STOPPED if has_stopped else LONGEST_WAIT


def note_left_out(channel_id: int, why: str) -> None:
    tell_gms(channel_id, f"A message was left out. {why}")


@write_transaction()
def tell_gms(channel_id: int, what: str) -> None:
    """Reports a trouble that no retry will mend. It does nothing if the channel is not bound.

    The note on the channel is cleared by its next message, so the GMs get a letter too.
    """
    if channel := find_channel(channel_id):
        update_channel(channel_id, trouble=storable(what))
        if take_allowance(f"troubles in {channel_id}", LETTERS_A_DAY):
            send_news(gms_of(channel.campaign), f"Something went wrong in #{channel.name}", [what])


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


def _arrivals_for(campaign: Campaign) -> QuerySet[DiscordArrival]:
    """What its members wrote in its channels, or to the bot."""
    channels = campaign.discord_channels.filter(is_gone=False).values("channel_id")
    return DiscordArrival.objects.filter(
        Q(is_direct=True) | Q(channel_id__in=channels),
        author_id__in=campaign.discord_links.values("discord_id"),
    )
