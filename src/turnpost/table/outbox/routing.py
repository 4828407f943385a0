"""Chooses the channel by which a member's letter goes, and when. Each letter takes only one."""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from turnpost.table.models import Letter, Member
from turnpost.table.models.outbox import Channel, Delivery, LetterKind, Wants
from turnpost.table.outbox import discord

DIGEST_WAIT = timedelta(days=1)

_URGENT = (LetterKind.REMINDER, LetterKind.ROLL_CALLED)
_ASKED_FOR = (LetterKind.ANSWER, LetterKind.WELCOME)


def route(letter: Letter, member: Member, channel: Channel | None = None) -> bool:
    """Sets its channel and its time, without saving. False if its reader would not want it at all.

    An answer names the `channel` that it was asked on. Any other takes the first that is open.
    """
    letter.channel = channel or next(
        (each for each, is_open in _IS_OPEN.items() if is_open(member)), Channel.MAIL
    )
    if letter.channel == Channel.MAIL:
        return _schedule_mail(letter, member)
    letter.delivery, letter.due_at = Delivery.WAITING, timezone.now()
    return True


def reroute(letter: Letter) -> bool:
    """Hands a letter that its channel cannot deliver to mail. False if mail would not send it."""
    member = letter.member
    if member is None or letter.channel == Channel.MAIL:
        return False
    by_mail = Letter.objects.get(pk=letter.pk)
    if not route(by_mail, member, Channel.MAIL) or by_mail.delivery == Delivery.KEPT:
        return False
    by_mail.attempts, by_mail.trouble, by_mail.in_reply_to = 0, "", ""
    by_mail.save()
    return True


def wants_of(member: Member) -> Wants:
    return Wants(member.mail_seat.wants) if hasattr(member, "mail_seat") else Wants.EVERYTHING


def _can_be_mailed(member: Member) -> bool:
    return bool(settings.TURNPOST_SMTP and member.user.email_confirmed)


_IS_OPEN: dict[Channel, Callable[[Member], bool]] = {
    Channel.DISCORD: discord.takes_letters,
    Channel.MAIL: _can_be_mailed,
}
"""In order of preference."""


def _schedule_mail(letter: Letter, member: Member) -> bool:
    wants = Wants.EVERYTHING if letter.kind in _ASKED_FOR else wants_of(member)
    if wants == Wants.MY_TURN and not _concerns_turn(letter, member):
        return False
    if wants == Wants.NOTHING or not _can_be_mailed(member):
        letter.delivery = Delivery.KEPT
    elif wants == Wants.DIGEST and letter.kind not in _URGENT:
        letter.delivery, letter.due_at = Delivery.FOR_DIGEST, letter.created_at + DIGEST_WAIT
    else:
        letter.delivery, letter.due_at = Delivery.WAITING, letter.created_at
    return True


def _concerns_turn(letter: Letter, member: Member) -> bool:
    if post := letter.post:
        is_named = any(member.key in (part["readers"] or ()) for part in post.passages or ())
        is_for_gm = member.is_gm and (post.needs_gm or post.passages is not None)
        return post.is_whisper or is_named or is_for_gm or post.mentions_member(member)
    return member.plays or letter.kind == LetterKind.DICE
