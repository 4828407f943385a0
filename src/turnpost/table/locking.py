"""Write transactions: one writer at a time in a campaign, and each form acted on only once."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from typing import NamedTuple

from django.db import connection, transaction
from django.utils import timezone

from turnpost.errors import TurnpostError
from turnpost.table.allowances import counting_bytes
from turnpost.table.errors import Forbidden, Refused
from turnpost.table.models import Campaign, Member, Role, Submission, User

REMEMBERED_FOR = timedelta(days=30)
LONGEST_GAP = 2.0  # seconds


_if_refused: ContextVar[list[Callable[[], str]] | None] = ContextVar("if_refused", default=None)


@contextmanager
def write_transaction() -> Iterator[None]:
    """A transaction that a refusal undoes, apart from what was left with `if_refused`.

    Use it in place of Django's `atomic` around anything that may roll dice. It may be nested.
    """
    outer = _if_refused.get()
    waiting: list[Callable[[], str]] = []
    token = _if_refused.set(waiting)
    try:
        with transaction.atomic():
            yield
    except TurnpostError as refusal:
        for keep in waiting:
            if note := keep():
                refusal.add_note(note)
        raise
    finally:
        _if_refused.reset(token)
        if outer is not None:
            outer += waiting


def if_refused(keep: Callable[[], str]) -> None:
    """Has `keep` called after each rollback of the present work, before anyone is told of it.

    This is how dice stay spent. A rollback alone would leave the same dice for the next try, and
    the refusal might have told something of them. `keep` returns a sentence for the refusal, or "".
    """
    if (waiting := _if_refused.get()) is not None:
        waiting.append(keep)


@contextmanager
def lock_campaign(campaign: Campaign) -> Iterator[None]:
    """A transaction that no other writer of this campaign overlaps. It may be nested.

    Rows read before it began may be stale: read again whatever a decision rests on.
    """
    with write_transaction():
        # PostgreSQL locks the row. SQLite ignores that, but has locked the whole file at BEGIN.
        row = Campaign.objects.select_for_update(no_key=True).values_list("closed_at", "deletes_at")
        campaign.closed_at, campaign.deletes_at = row.get(pk=campaign.pk)
        yield


def lock_account(user: User) -> None:
    """Holds off the account's deletion until the transaction ends. It comes before campaigns."""
    if not User.objects.select_for_update(no_key=True).get(pk=user.pk).is_active:
        raise Refused("This account has been deleted.")


@contextmanager
def write_as(
    member: Member, roles: Collection[str], action: str, *, even_if_closed: bool = False
) -> Iterator[None]:
    """`lock_campaign`, for a member who must still hold one of these roles once it is locked."""
    with lock_campaign(member.campaign), counting_bytes(member.user_id):
        member.refresh_from_db(fields=["role", "removed_at"])
        check_role(member, roles, action)
        if not even_if_closed:
            check_open(member.campaign)
        yield


def check_open(campaign: Campaign) -> None:
    if campaign.closed_at:
        raise Refused(f"{campaign.name} is closed. Nothing in it changes until its GM reopens it.")


@contextmanager
def leaving_a_gap() -> Iterator[None]:
    """Rests after a write for twice as long as it took, so that a run of them shuts nobody out.

    SQLite keeps no queue of writers: those who wait just look again now and then.
    """
    start = time.monotonic()
    yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(min(2 * (time.monotonic() - start), LONGEST_GAP))


def check_role(member: Member, roles: Collection[str], action: str) -> None:
    """`action` ends the refusal, as "start a fight" ends "Only the GM can start a fight"."""
    if member.removed_at:
        raise Forbidden("You are no longer a member of this campaign.")
    if member.role not in roles:
        raise Forbidden(f"Only {_describe_roles(roles)} can {action}.")


def _describe_roles(roles: Collection[str]) -> str:
    if Role.PLAYER in roles:
        return "the players and the GM"
    return "the GM or a co-GM" if Role.CO_GM in roles else "the GM"


class SubmissionResult(NamedTuple):
    answer: str
    is_repeat: bool


@write_transaction()
def submit_once(fingerprint: str, act: Callable[[], str]) -> SubmissionResult:
    """Runs `act`, or returns its earlier answer if this form was sent before.

    A refusal is not remembered, so the form can be sent again.
    """
    submission, is_new = Submission.objects.get_or_create(fingerprint=fingerprint)
    if is_new:
        submission.answer = act()
        submission.save(update_fields=["answer"])
    return SubmissionResult(submission.answer, not is_new)


def forget_old_submissions() -> None:
    Submission.objects.filter(created_at__lt=timezone.now() - REMEMBERED_FOR).delete()
