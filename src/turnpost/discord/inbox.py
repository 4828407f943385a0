"""Keeps what people write on Discord, so that each message is acted on once, and in order."""

from collections.abc import Callable, Collection, Iterable
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from turnpost.table import limits
from turnpost.table.allowances import take_allowance
from turnpost.table.cleaning import storable
from turnpost.table.discord.seats import seats_of
from turnpost.table.locking import leaving_a_gap, write_transaction
from turnpost.table.models import (
    DiscordArrival,
    DiscordChannel,
    DiscordLink,
    DiscordMessage,
    DiscordReply,
    Post,
)
from turnpost.table.models.discord import first_id_at
from turnpost.table.outbox.inbox import KEPT_FOR, MOST_ATTEMPTS, WAIT_AFTER_FAULT

FROM_A_STRANGER_A_DAY = 20
"""Direct messages from somebody with no seat, who has only a code to give."""
WAIT_FOR_ROOM = timedelta(seconds=10)

_NO_WORDS = {"text": "", "attachments": [], "mentions": {}}


def store_message(new: DiscordArrival) -> None:
    """Keeps a message, or its edit if it is known. One from an unbound channel is not kept."""
    if DiscordArrival.objects.filter(message_id=new.message_id).exists():
        store_edit(new)
    elif _is_for_us(new):
        DiscordArrival.objects.bulk_create([new], ignore_conflicts=True)


def _is_for_us(new: DiscordArrival) -> bool:
    if not new.is_direct:
        return DiscordChannel.objects.filter(channel_id=new.channel_id).exists()
    links = DiscordLink.objects.filter(discord_id=new.author_id)
    if links.update(dm_channel_id=new.channel_id):
        return True
    return take_allowance(f"direct messages from {new.author_id}", FROM_A_STRANGER_A_DAY)


def store_edit(new: DiscordArrival) -> None:
    """Discord also sends a message again when it adds a link's preview, and that is no edit."""
    if new.edited_at:
        known = DiscordArrival.objects.filter(message_id=new.message_id, is_deleted=False)
        known.exclude(edited_at__gte=new.edited_at).update(
            **{name: getattr(new, name) for name in _NO_WORDS},
            edited_at=new.edited_at,
            due_at=timezone.now(),
            attempts=0,
        )


def store_deletions(message_ids: Iterable[int]) -> None:
    ids = list(message_ids)
    # A status message that is forgotten is made again.
    statuses = DiscordChannel.objects.values("status_message")
    DiscordMessage.objects.filter(message_id__in=ids, pk__in=statuses).delete()
    known = DiscordArrival.objects.filter(message_id__in=ids, is_deleted=False)
    known.update(is_deleted=True, due_at=timezone.now(), attempts=0, **_NO_WORDS)


def next_arrival(except_in: Collection[int] = ()) -> DiscordArrival | None:
    """The oldest that is due. While one is put off, its author's others wait for it."""
    now = timezone.now()
    waiting = DiscordArrival.objects.exclude(due_at=None).exclude(channel_id__in=except_in)
    # No wait is longer than this, so such a time was set by a clock that ran ahead.
    put_off = Q(due_at__gt=now, due_at__lte=now + 2 * WAIT_AFTER_FAULT)
    due = waiting.exclude(author_id__in=waiting.filter(put_off).values("author_id"))
    return due.select_related("member__campaign", "post").order_by("message_id").first()


def act_once(arrival: DiscordArrival, save: Callable[[], object] = lambda: None) -> bool:
    """Saves the work and the claim together, or neither. False if it was not ours to do.

    `save` may set the arrival's `member` and `post`, which are kept. Its words are not.
    """
    with leaving_a_gap(), write_transaction():
        if not _as_it_was_read(arrival).update(due_at=None, trouble="", was_acted_on=True):
            return False
        save()
        row = DiscordArrival.objects.filter(pk=arrival.pk)
        row.update(member=arrival.member_id, post=arrival.post_id, **_NO_WORDS)
    return True


def wait_for_room(arrival: DiscordArrival) -> bool:
    """Holds back a missed message whose writer has made as many posts as a minute allows.

    They were written over hours, so being read together must not get them refused.
    """
    now = timezone.now()
    minute = (now - timedelta(minutes=1), now)
    recent = Post.objects.filter(author__in=seats_of(arrival.author_id), created_at__range=minute)
    if recent.count() < limits.POSTS_A_MINUTE:
        return False
    _as_it_was_read(arrival).update(due_at=now + WAIT_FOR_ROOM)
    return True


def put_off(arrival: DiscordArrival, why: str) -> bool:
    """Tries a message again later, after a fault of ours. False once it has had its last try."""
    attempts = arrival.attempts + 1
    again = attempts < MOST_ATTEMPTS
    _as_it_was_read(arrival).update(
        attempts=attempts,
        due_at=timezone.now() + WAIT_AFTER_FAULT if again else None,
        trouble=storable(why),
        **({} if again else _NO_WORDS),
    )
    return again


def _as_it_was_read(arrival: DiscordArrival) -> QuerySet[DiscordArrival]:
    """Its row, unless it has been acted on, edited or deleted since."""
    due = DiscordArrival.objects.exclude(due_at=None)
    return due.filter(pk=arrival.pk, edited_at=arrival.edited_at, is_deleted=arrival.is_deleted)


def forget_old_messages() -> None:
    """A message that became a post is remembered, so that an edit can still follow."""
    old = DiscordArrival.objects.filter(due_at=None, written_at__lt=timezone.now() - KEPT_FOR)
    old.filter(post=None).delete()
    before = first_id_at(timezone.now() - KEPT_FOR)
    DiscordReply.objects.filter(message_id__lt=before, changes_due=0, once="").delete()
