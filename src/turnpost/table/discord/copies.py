"""Queues posts for the channels that show them. Call these in the transaction that makes the news.

Nothing that is private when it is written is ever queued, and neither is a channel's past.
"""

from collections.abc import Collection

from django.db.models import F

from turnpost.table.discord.channels import channel_for
from turnpost.table.models import Board, Campaign, DiscordChannel, DiscordCopy, Post, Round, Scene
from turnpost.table.outbox.discord import has_bot

_ONE_MORE = F("changes_due") + 1


def referees_channel(campaign: Campaign, board: str, scene: Scene | None) -> DiscordChannel | None:
    """A group that binds only one board gets all of a fight there."""
    other = Board.OOG if board == Board.IG else Board.IG
    return channel_for(campaign, board, scene) or channel_for(campaign, other, scene)


def channel_showing(post: Post) -> DiscordChannel | None:
    """Where the post goes, if it is for everyone."""
    find = channel_for if post.author_id else referees_channel
    return find(post.campaign, post.board, post.scene)


def queue_post(post: Post) -> None:
    if has_bot() and _is_for_everyone(post) and (channel := channel_showing(post)):
        DiscordCopy.objects.create(channel=channel, post=post)


def queue_change(post: Post) -> None:
    """The post has been edited, hidden or shown again."""
    DiscordCopy.objects.filter(post=post).update(changes_due=_ONE_MORE)


def note_results(round: Round, posts: Collection[Post]) -> None:
    if has_bot():
        DiscordCopy.objects.filter(post__in=posts).update(round=round)


def queue_undoing(round: Round) -> None:
    DiscordCopy.objects.filter(round=round).update(changes_due=_ONE_MORE)


def note_original(post: Post, channel: DiscordChannel, message_id: int) -> None:
    """The post's words are in this channel already, so they are not sent back."""
    if _is_for_everyone(post):
        fields = {"channel": channel, "original_id": message_id, "original_text": post.text}
        DiscordCopy.objects.update_or_create(post=post, defaults=fields)
        queue_change(post)


def note_original_deleted(channel: DiscordChannel, message_id: int) -> None:
    """Whatever is still public of it is then shown like any other post."""
    copies = channel.copies.filter(original_id=message_id)
    copies.update(original_id=None, original_text="", changes_due=_ONE_MORE)


def _is_for_everyone(post: Post) -> bool:
    return not (post.is_whisper or (post.scene and post.scene.is_private))
