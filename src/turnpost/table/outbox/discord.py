"""What the table needs to know of Discord: whom it reaches, what it shows, and how it is doing."""

from django.conf import settings

from turnpost.table.models import Campaign, DiscordChannel, Member, Scene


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
