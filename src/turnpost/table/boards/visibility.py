"""Which posts a member may see.

`visible_posts` is the one filter for whispers, private threads and hidden posts. The boards,
search, unread counts, images and messages all go through it.
"""

from django.db.models import Q, QuerySet

from turnpost.table.models import Campaign, Member, Post
from turnpost.table.permissions import shared_with


def visible_posts(campaign: Campaign, member: Member | None) -> QuerySet[Post]:
    """Everything for a GM; else the open posts, whispers to this member, and their own."""
    if member is None or member.removed_at or member.campaign_id != campaign.pk:
        return public_posts(campaign) if campaign.open_to_read else Post.objects.none()
    if member.is_gm:
        return Post.objects.filter(campaign=campaign)
    whispers = Post.recipients.through.objects.filter(member=member).values("post")
    heard = Q(is_whisper=False) | Q(pk__in=whispers)
    scenes = shared_with(campaign.scenes.all(), member)
    return Post.objects.filter(
        Q(author=member) | Q(hidden_at=None) & heard,
        Q(scene=None) | Q(scene__in=scenes),
        campaign=campaign,
    )


def public_posts(campaign: Campaign) -> QuerySet[Post]:
    """The posts that every member may see."""
    return Post.objects.filter(campaign=campaign, is_whisper=False, hidden_at=None).exclude(
        scene__is_private=True
    )


def whisper_participants(whisper: Post) -> list[Member]:
    """A whisper's author and recipients, less any who have left the campaign."""
    circle = (whisper.author, *whisper.recipients.all())
    return [member for member in circle if member and not member.removed_at]


def may_see(member: Member, post: Post) -> bool:
    return visible_posts(member.campaign, member).filter(pk=post.pk).exists()


def count_needing_gm(member: Member) -> int:
    """How many posts are marked as needing the GM. Zero for anybody else."""
    if not member.is_gm:
        return 0
    return visible_posts(member.campaign, member).filter(needs_gm=True, hidden_at=None).count()
