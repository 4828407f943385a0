"""Keeps the mail that arrives, so that each message is acted on exactly once."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from turnpost.table.cleaning import storable
from turnpost.table.locking import leaving_a_gap, write_transaction
from turnpost.table.models import (
    Arrival,
    Campaign,
    Character,
    GivenOrder,
    Mailbox,
    MailedOrder,
    MailSeat,
    Member,
    OfferedTalk,
    Round,
)
from turnpost.table.outbox.addresses import takes_mail

MOST_ATTEMPTS = 5
WAIT_AFTER_FAULT = timedelta(minutes=1)
TIME_TO_FETCH = timedelta(minutes=5)
LONGEST_WAIT_FOR_INBOX = timedelta(hours=1)
MOST_FETCHES = 5
SKIP_IS_SHOWN_FOR = timedelta(days=7)
# A mail server that found the listener down tries again. Postfix does so within 10 minutes.
TIME_FOR_RETRIES = timedelta(minutes=15)
KEPT_FOR = timedelta(days=30)
LARGEST_KEPT = 50_000  # bytes of a message, once it has been acted on


def store_arrival(
    fingerprint: str, raw: bytes, sender: str | None, recipient: str, fault: str = ""
) -> None:
    """Once this returns, the message is safe. One that came before is not kept twice."""
    envelope = {
        "envelope_sender": sender and storable(sender),
        "envelope_recipient": storable(recipient),
    }
    Arrival.objects.get_or_create(
        fingerprint=fingerprint, defaults={"raw": raw, "fault": storable(fault), **envelope}
    )


def next_arrival() -> Arrival | None:
    now = timezone.now()
    # No wait is that long, so such a time was set by a clock that ran ahead.
    is_due = Q(due_at__lte=now) | Q(due_at__gt=now + 2 * WAIT_AFTER_FAULT)
    return Arrival.objects.filter(is_due).order_by("pk").first()


def act_on_arrival(arrival: Arrival, act: Callable[[], Member | None]) -> None:
    """`act` returns whose message it was. Its work and the claim are saved together, or neither."""
    row = Arrival.objects.filter(pk=arrival.pk)
    with leaving_a_gap(), write_transaction():
        if row.filter(due_at__isnull=False).update(due_at=None, trouble=""):
            member = act()
            row.update(member=member)
            if member is None or len(arrival.raw) > LARGEST_KEPT:
                row.filter(held_for=None).update(raw=b"")


def note_unread(arrival: Arrival, why: str) -> None:
    Arrival.objects.filter(pk=arrival.pk).update(trouble=why, raw=b"")


def put_off_arrival(arrival: Arrival, member: Member | None, why: str) -> bool:
    """Tries a message again later, after a fault of ours. False once it has had its last try."""
    attempts = arrival.attempts + 1
    again = attempts < MOST_ATTEMPTS
    Arrival.objects.filter(pk=arrival.pk, due_at__isnull=False).update(
        attempts=attempts,
        due_at=timezone.now() + WAIT_AFTER_FAULT if again else None,
        member=member,
        trouble=storable(why),
    )
    return again


def claim_mailbox() -> Mailbox | None:
    """The mailbox, if it is time to look in it and this worker is the one to do so."""
    mailbox, _ = Mailbox.objects.get_or_create(pk=1)
    now = timezone.now()
    unclaimed = Mailbox.objects.filter(pk=1, due_at=mailbox.due_at)
    longest_wait = TIME_TO_FETCH + timedelta(seconds=settings.TURNPOST_IMAP_SECONDS)
    is_due = not now < mailbox.due_at <= now + longest_wait
    is_ours = is_due and unclaimed.update(due_at=now + TIME_TO_FETCH)
    return mailbox if is_ours else None


def note_fetched(numbering: str, uid: int) -> None:
    Mailbox.objects.update(numbering=numbering, last_uid=uid, failed_fetches=0)


def note_failed_fetch() -> None:
    Mailbox.objects.update(failed_fetches=F("failed_fetches") + 1)


def note_skipped() -> None:
    Mailbox.objects.update(skipped_at=timezone.now())


def note_listening() -> None:
    Mailbox.objects.update_or_create(pk=1, defaults={"listening_since": timezone.now()})


def release_mailbox(wait: timedelta, emptied_at: datetime | None = None, trouble: str = "") -> None:
    emptied = {"emptied_at": emptied_at} if emptied_at else {}
    Mailbox.objects.update(due_at=timezone.now() + wait, trouble=storable(trouble), **emptied)


def forget_old_arrivals() -> None:
    old = Arrival.objects.filter(due_at=None, received_at__lt=timezone.now() - KEPT_FOR)
    old.filter(member=None).delete()
    old.exclude(raw=b"").update(raw=b"", envelope_recipient="", trouble="")


def inbox_is_drained(campaign: Campaign, deadline: datetime) -> bool:
    """Whether all that was mailed before this deadline has been acted on.

    A mailbox that stays dead holds a round up for an hour, and no longer.
    """
    now = timezone.now()
    if not takes_mail() or now >= deadline + LONGEST_WAIT_FOR_INBOX:
        return True
    if not MailSeat.objects.filter(member__campaign=campaign).exists():
        return True
    if Mailbox.objects.filter(listening_since__range=(now - TIME_FOR_RETRIES, now)).exists():
        return False
    was_emptied = Mailbox.objects.filter(emptied_at__range=(deadline, now))
    if settings.TURNPOST_IMAP and not was_emptied.exists():
        return False
    return not Arrival.objects.filter(due_at__isnull=False).exists()


def arrivals_today(member: Member) -> int:
    now = timezone.now()
    return member.arrivals.filter(received_at__range=(now - timedelta(days=1), now)).count()


def note_order_written_at(round: Round, character: Character, written_at: datetime) -> None:
    order = GivenOrder.objects.filter(round=round, character=character).latest("given_at")
    MailedOrder.objects.bulk_create(  # one query, where `update_or_create` makes six
        [MailedOrder(order=order, given_at=order.given_at, written_at=written_at)],
        update_conflicts=True,
        unique_fields=["order"],
        update_fields=["given_at", "written_at"],
    )


def order_written_at(round: Round, character: Character) -> datetime | None:
    """When this character's latest order or post was written, in a message or on the web.

    A time in the future was stored by a clock that ran ahead, and is not believed.
    """
    proposals = round.proposals.filter(character=character, written_at__lte=timezone.now())
    if proposal := proposals.first():
        return proposal.written_at
    order = GivenOrder.objects.filter(round=round, character=character).order_by("given_at").last()
    if order is None or order.given_at > timezone.now():
        return None
    mailed = MailedOrder.objects.filter(order=order, given_at=order.given_at).first()
    return mailed.written_at if mailed else order.given_at


def offer_talk(member: Member, text: str) -> None:
    OfferedTalk.objects.update_or_create(member=member, defaults={"text": text})


def offered_talk(member: Member) -> str:
    return OfferedTalk.objects.filter(member=member).values_list("text", flat=True).first() or ""


def take_offered_talk(member: Member) -> str:
    """The text on offer, if any. An offer is open to one message only, so this ends it."""
    offer = OfferedTalk.objects.filter(member=member).first()
    if offer:
        offer.delete()
    return offer.text if offer else ""


def unread_arrivals(gm: Member) -> QuerySet[Arrival]:
    """Members' messages that were kept, and not acted on."""
    arrivals = Arrival.objects.filter(member__campaign=gm.campaign).exclude(trouble="")
    arrivals = arrivals.select_related("member__user").defer("raw").order_by("-pk")
    return arrivals if gm.is_gm else arrivals.none()


def mailbox_trouble() -> str:
    mailbox = Mailbox.objects.first() if settings.TURNPOST_IMAP else None
    if mailbox is None:
        return ""
    notes = [f"Players' mail cannot be fetched. {mailbox.trouble}"] if mailbox.trouble else []
    if (day := mailbox.skipped_at) and timezone.now() - day < SKIP_IS_SHOWN_FOR:
        notes.append(
            f"On {day.day} {day:%B} a message could not be fetched, and was skipped. "
            "It is still in the mailbox, and the server's log has its number."
        )
    return " ".join(notes)
