"""Who and what is tied to Discord, and the messages that have come and gone there.

Discord's ids are 64-bit numbers that grow with time, so they also give the order of messages.
"""

from datetime import UTC, datetime, timedelta

from django.db import models
from django.utils import timezone

from turnpost.table.models.accounts import Campaign, Member
from turnpost.table.models.boards import Board, Post, Scene
from turnpost.table.models.keys import Keyed
from turnpost.table.models.outbox import Letter
from turnpost.table.models.rounds import Round

_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


def first_id_at(moment: datetime) -> int:
    """Whatever is made from this moment on has a larger id."""
    return ((moment - _EPOCH) // timedelta(milliseconds=1) << 22) - 1


def first_id_now() -> int:
    return first_id_at(timezone.now())


class Fetched(models.Model):
    """Somewhere that people write, from which missed messages are fetched."""

    # The next fetch starts after it, so nothing from before a link or a binding is read.
    last_message_id = models.BigIntegerField(default=first_id_now)
    fetched_at = models.DateTimeField(default=timezone.now)  # all that came before is stored

    class Meta:
        abstract = True


class DiscordLink(Fetched):
    """Lets one Discord user act as one member, and as nobody else."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="discord_link")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="discord_links")
    discord_id = models.BigIntegerField(db_index=True)
    name = models.CharField(max_length=100, blank=True)  # on Discord, when the link was made
    allows_dms = models.BooleanField(null=True)  # none until they have answered
    dm_channel_id = models.BigIntegerField(null=True)
    trouble = models.TextField(blank=True)  # why the last direct message was refused

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "discord_id"], name="one_seat_a_discord_id")
        ]


class DiscordCode(models.Model):
    """A code that links whoever gives it to the bot to this member, once."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()


class DiscordMessage(models.Model):
    """A message of ours. It is stored before it is sent, so that a retry knows to look for it."""

    key = models.CharField(max_length=200, unique=True)  # what it is, in its sender's own terms
    channel_id = models.BigIntegerField()
    message_id = models.BigIntegerField(null=True, db_index=True)  # none until Discord answers
    webhook_id = models.BigIntegerField(null=True)
    digest = models.CharField(max_length=64)  # of what it says now
    created_at = models.DateTimeField(default=timezone.now)

    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    post = models.ForeignKey(Post, models.SET_NULL, null=True, related_name="discord_messages")
    round = models.ForeignKey(Round, models.SET_NULL, null=True, related_name="+")
    letter = models.ForeignKey(Letter, models.CASCADE, null=True, related_name="+")


class DiscordChannel(Fetched):
    """A channel that shows one board of one thread. With no scene, that is the main thread."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="discord_channels")
    board = models.CharField(max_length=3, choices=Board)
    scene = models.ForeignKey(Scene, models.CASCADE, null=True, related_name="+")
    guild_id = models.BigIntegerField()
    channel_id = models.BigIntegerField(unique=True)
    parent_id = models.BigIntegerField(null=True)  # if it is one of Discord's own threads
    name = models.CharField(max_length=100)

    webhook_id = models.BigIntegerField(null=True)
    webhook_token = models.TextField(blank=True)  # whoever has it can post in the channel
    status_message = models.ForeignKey(DiscordMessage, models.SET_NULL, null=True, related_name="+")

    trouble = models.TextField(blank=True)  # with sending
    retry_at = models.DateTimeField(null=True)  # nothing is sent before then
    fetch_trouble = models.TextField(blank=True)
    webhook_trouble = models.TextField(blank=True)
    is_gone = models.BooleanField(default=False)  # deleted on Discord


class Queued(models.Model):
    """Something that a channel is to be brought up to date with."""

    changes_due = models.PositiveIntegerField(default=1, db_index=True)  # since it was last sent

    class Meta:
        abstract = True


class DiscordCopy(Queued):
    """A post's place in a channel. Only a post that was public when it was written has one."""

    channel = models.ForeignKey(DiscordChannel, models.CASCADE, related_name="copies")
    post = models.OneToOneField(Post, models.CASCADE, related_name="+")
    round = models.ForeignKey(Round, models.SET_NULL, null=True, related_name="+")  # its results
    # If it was written in the channel: the author's own message, and the post's text from that.
    original_id = models.BigIntegerField(null=True, db_index=True)
    original_text = models.TextField(blank=True)


class DiscordReply(Keyed, Queued):
    """The bot's reply to a message in a channel."""

    channel = models.ForeignKey(DiscordChannel, models.CASCADE, related_name="replies")
    message_id = models.BigIntegerField(db_index=True)
    author_id = models.BigIntegerField()
    text = models.TextField(blank=True)  # empty once it is taken back
    private = models.JSONField(default=list)  # blocks that a button shows to the author alone
    round = models.ForeignKey(Round, models.SET_NULL, null=True, related_name="+")  # its buttons
    # A post that its button would take as an order for that round.
    offered_post = models.ForeignKey(Post, models.SET_NULL, null=True, related_name="+")
    pings = models.BooleanField(default=False)
    once = models.CharField(max_length=50, blank=True)  # names advice that is not repeated
    is_to_a_secret = models.BooleanField(default=False)


class DiscordArrival(models.Model):
    """A message that somebody wrote. Its id outlasts its words, so that it only acts once."""

    message_id = models.BigIntegerField(unique=True)
    channel_id = models.BigIntegerField()
    is_direct = models.BooleanField()
    author_id = models.BigIntegerField()
    text = models.TextField(blank=True)
    attachments = models.JSONField(default=list)
    mentions = models.JSONField(default=dict)  # the names of the users that it names, by id
    reply_to_id = models.BigIntegerField(null=True)
    written_at = models.DateTimeField()
    edited_at = models.DateTimeField(null=True)
    is_deleted = models.BooleanField(default=False)

    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    attempts = models.PositiveIntegerField(default=0)
    was_acted_on = models.BooleanField(default=False)  # so if it is due again, it has changed
    trouble = models.TextField(blank=True)
    # For whom it did something, and the post that it became. An edit or a deletion acts on these.
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    post = models.ForeignKey(Post, models.SET_NULL, null=True, related_name="discord_arrivals")


class DiscordConnection(models.Model):
    """How the bot's connection goes. There is one row, which one worker at a time holds."""

    holder = models.CharField(max_length=36, blank=True)
    held_until = models.DateTimeField(default=timezone.now)
    is_connected = models.BooleanField(default=False)
    trouble = models.TextField(blank=True)

    # Kept here so that a server which restarts in a loop still backs off.
    next_attempt_at = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)
    commands_digest = models.CharField(max_length=64, blank=True)  # as last given to Discord
