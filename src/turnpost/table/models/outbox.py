"""Letters to people, and each member's settings for mail."""

from django.db import models
from django.utils import timezone

from turnpost.table.models.accounts import Invitation, Member, SecondAddress, User
from turnpost.table.models.boards import Post, Scene
from turnpost.table.models.keys import Keyed, new_key
from turnpost.table.models.rounds import Round


def new_mail_token() -> str:
    """Unguessable, and short enough to fit in an address."""
    return new_key() + new_key()


class Wants(models.TextChoices):
    """How much mail a member wants."""

    EVERYTHING = "everything", "Everything"
    MY_TURN = "my_turn", "Only my turn"
    DIGEST = "digest", "A daily digest"
    NOTHING = "nothing", "Nothing"


class MailSeat(models.Model):
    """A member's token for acting by mail, and how much mail they want."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="mail_seat")
    token = models.CharField(max_length=24, unique=True, default=new_mail_token)
    wants = models.CharField(max_length=10, choices=Wants, default=Wants.EVERYTHING)


class Channel(models.TextChoices):
    """The ways in which a letter can go out. Each has one `Transport`."""

    MAIL = "mail"
    DISCORD = "discord"


class LetterKind(models.TextChoices):
    INVITATION = "invitation"
    CONFIRMATION = "confirmation"
    SECOND_ADDRESS = "second_address"
    PASSWORD_RESET = "password_reset"
    WELCOME = "welcome"
    ROUND_OPENED = "call"
    RECEIPT = "receipt"
    REMINDER = "reminder"
    RESULTS = "results"
    GM_NEEDED = "gm_needed"
    POST = "post"
    ROLL_CALLED = "roll_called"
    ANSWER = "answer"
    NEWS = "news"
    DICE = "dice"
    DIGEST = "digest"


CALLS_FOR_ORDERS = (LetterKind.ROUND_OPENED, LetterKind.REMINDER)


class Delivery(models.TextChoices):
    WAITING = "waiting"
    FOR_DIGEST = "for_digest"
    SENT = "sent"
    FAILED = "failed"
    KEPT = "kept"  # not sent, and only read on the web


class Letter(Keyed):
    """One notice for one person. It names what it is about, and is worded when read or sent."""

    kind = models.CharField(max_length=20, choices=LetterKind)
    channel = models.CharField(max_length=20, choices=Channel, default=Channel.MAIL)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="letters")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="letters")
    created_at = models.DateTimeField(default=timezone.now)

    invitation = models.ForeignKey(Invitation, models.CASCADE, null=True, related_name="letters")
    second_address = models.ForeignKey(SecondAddress, models.CASCADE, null=True, related_name="+")
    post = models.ForeignKey(Post, models.CASCADE, null=True, related_name="+")
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="+")
    scene = models.ForeignKey(Scene, models.CASCADE, null=True, related_name="+")  # for replies
    subject = models.TextField(blank=True)
    blocks = models.JSONField(default=list)  # words that were fixed when it was queued
    follow_ups = models.JSONField(default=list)  # an answer's, for a channel that has buttons
    digest = models.ForeignKey("self", models.CASCADE, null=True, related_name="contents")

    # Mailed and never shown, so that its return proves the address.
    proof = models.CharField(max_length=24, null=True, unique=True)  # noqa: DJ001
    in_reply_to = models.TextField(blank=True)  # the channel's own id for the message it answers
    # Orders in a reply are meant for the first round after this one.
    last_round_over = models.BigIntegerField(default=0)

    delivery = models.CharField(max_length=10, choices=Delivery)
    due_at = models.DateTimeField(null=True, db_index=True)
    attempts = models.PositiveIntegerField(default=0)
    trouble = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["member", "created_at"], name="letters_by_member")]
