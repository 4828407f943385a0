"""Takes letters out of the outbox, and records how each one fared.

Any number of workers may do so at once: each letter is claimed by one.
"""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from turnpost.table.cleaning import storable
from turnpost.table.locking import write_as
from turnpost.table.models import Invitation, Letter, Member, Round, Stage, User
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.models.outbox import CALLS_FOR_ORDERS, Channel, Delivery, LetterKind
from turnpost.table.outbox.discord import connection_trouble
from turnpost.table.outbox.routing import reroute
from turnpost.table.permissions import visible_rounds

TIME_TO_SEND = timedelta(minutes=15)  # longer than a mail server may take to answer
FIRST_WAIT, LONGEST_WAIT = timedelta(minutes=1), timedelta(hours=4)
MOST_ATTEMPTS = 32  # about four days, as RFC 5321 advises
LONGEST_WAIT_FOR_BOT = timedelta(minutes=15)
KEPT_FOR = timedelta(days=365)


def claim_letter(channel: Channel) -> Letter | None:
    """The next letter to send on this channel. If its worker dies, it falls due again."""
    now = timezone.now()
    too_far_off = Q(due_at__gt=now + LONGEST_WAIT + TIME_TO_SEND) | Q(
        created_at__gt=now, attempts=0
    )
    is_due = Q(due_at__lte=now) | too_far_off  # Those times were set by a clock that ran ahead.
    due = Letter.objects.filter(is_due, channel=channel, delivery=Delivery.WAITING)
    while pk := due.order_by("due_at", "pk").values_list("pk", flat=True).first():
        if due.filter(pk=pk).update(due_at=now + TIME_TO_SEND, attempts=F("attempts") + 1):
            return Letter.objects.select_related("user", "member__campaign").get(pk=pk)
    return None


def mark_sent(letter: Letter) -> None:
    _finish(letter, Delivery.SENT)


def mark_overtaken(letter: Letter) -> None:
    """Leaves a letter unsent, because what it was about has passed."""
    _finish(letter, Delivery.KEPT)


def cancel_letters(letters: QuerySet[Letter]) -> None:
    """Stops any of these that are still to be sent. They can still be read on the web."""
    letters.exclude(due_at=None).update(delivery=Delivery.KEPT, due_at=None, trouble="")


def mark_failed(letter: Letter, why: str) -> None:
    """Gives up on a letter, unless its reader can be sent it in another way."""
    if not reroute(letter):
        _finish(letter, Delivery.FAILED, why)


def try_later(letter: Letter, why: str) -> None:
    """Each wait is twice the last, and in the end the letter fails."""
    if letter.attempts >= MOST_ATTEMPTS:
        mark_failed(letter, why)
        return
    wait = min(FIRST_WAIT * 2 ** (letter.attempts - 1), LONGEST_WAIT)
    Letter.objects.filter(pk=letter.pk).update(due_at=timezone.now() + wait, trouble=storable(why))


def _finish(letter: Letter, delivery: Delivery, why: str = "") -> None:
    Letter.objects.filter(pk=letter.pk).update(
        delivery=delivery, due_at=None, trouble=storable(why)
    )


def send_again(member: Member) -> None:
    """Starts afresh on each of the campaign's undelivered letters."""
    with write_as(member, GM_ROLES, "send mail again"):
        start_afresh(undelivered_letters(member))
        member.campaign.discord_channels.update(retry_at=None)


def start_afresh(letters: QuerySet[Letter]) -> None:
    letters.update(delivery=Delivery.WAITING, due_at=timezone.now(), attempts=0, trouble="")


def reroute_stranded_letters() -> None:
    """While the bot is away, those who can be mailed get their letters by mail."""
    now = timezone.now()
    waiting = Letter.objects.filter(channel=Channel.DISCORD, delivery=Delivery.WAITING)
    stranded = waiting.filter(due_at__lt=now - LONGEST_WAIT_FOR_BOT)
    if not (stranded.exists() and (why := connection_trouble())):
        return
    for pk in list(stranded.exclude(trouble=why).values_list("pk", flat=True)):
        with transaction.atomic():
            if stranded.filter(pk=pk).update(trouble=why):
                reroute(Letter.objects.get(pk=pk))


def gather_digests() -> None:
    """Once somebody's oldest held letter is a day old, all of theirs go out as one."""
    now = timezone.now()
    held = Letter.objects.filter(delivery=Delivery.FOR_DIGEST)
    for member_id, channel in set(held.filter(due_at__lte=now).values_list("member", "channel")):
        with transaction.atomic():
            theirs = held.filter(member=member_id, channel=channel)
            if (latest := theirs.order_by("pk").last()) is None:
                continue
            digest = Letter.objects.create(
                kind=LetterKind.DIGEST,
                channel=channel,
                user_id=latest.user_id,
                member_id=member_id,
                last_round_over=latest.last_round_over,
                delivery=Delivery.WAITING,
                due_at=now,
            )
            if not theirs.update(delivery=Delivery.KEPT, due_at=None, digest=digest):
                digest.delete()  # Another worker was quicker.


def forget_old_letters() -> None:
    Letter.objects.filter(due_at=None, created_at__lt=timezone.now() - KEPT_FOR).delete()


def letters_to(user: User) -> QuerySet[Letter]:
    """Latest first. A letter that proves an address has no member, so it is never shown."""
    letters = Letter.objects.filter(member__user=user, member__removed_at=None).order_by("-pk")
    return letters.exclude(kind=LetterKind.DIGEST).select_related("member__campaign")


def find_letter(key: str) -> Letter | None:
    return Letter.objects.filter(key=key).first()


def undelivered_letters(gm: Member) -> QuerySet[Letter]:
    """The campaign's letters that have failed or are being tried again. For the GMs alone."""
    ours = Q(member__campaign=gm.campaign) | Q(invitation__campaign=gm.campaign)
    letters = Letter.objects.filter(ours).exclude(trouble="").select_related("user", "invitation")
    return letters.order_by("-pk") if gm.is_gm else letters.none()


def describe_mailing(invitations: Sequence[Invitation]) -> dict[int, str]:
    """How mailing each of these has gone so far, by its id. The latest letter decides."""
    states = {one.pk: "Not mailed: pass the link on yourself." for one in invitations}
    letters = Letter.objects.filter(invitation__in=states).exclude(delivery=Delivery.KEPT)
    for pk, delivery, trouble in letters.order_by("pk").values_list(
        "invitation", "delivery", "trouble"
    ):
        if delivery == Delivery.SENT:
            states[pk] = "Mailed."
        elif delivery == Delivery.FAILED:
            states[pk] = f"Not delivered: pass the link on yourself. {trouble}"
        else:
            states[pk] = f"Not mailed yet. {trouble}".strip()
    return states


def letters_today(member: Member, subject: str) -> int:
    since = timezone.now() - timedelta(days=1)
    return member.letters.filter(subject=subject, created_at__gt=since).count()


def round_meant_by(letter: Letter, member: Member) -> Round | None:
    """The round that orders in a reply to this letter are for."""
    return (
        visible_rounds(member.campaign, member)
        .filter(pk__gt=letter.last_round_over)
        .order_by("pk")
        .first()
    )


def calls_for_orders(letter: Letter) -> bool:
    """Whether it, or any letter in it if it is a digest, asks for orders in an open round."""
    calls = Letter.objects.filter(kind__in=CALLS_FOR_ORDERS)
    return calls.filter(Q(pk=letter.pk) | Q(digest=letter), round__stage=Stage.OPEN).exists()
