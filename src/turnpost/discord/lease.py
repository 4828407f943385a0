"""Lets one worker at a time hold the connection, and limits how often a session is started.

Discord resets a bot's token after 1,000 new sessions in a day. What guards against that is kept in
the database, so that it holds across restarts and between workers.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from turnpost.table.allowances import take_allowance
from turnpost.table.cleaning import storable
from turnpost.table.models import DiscordConnection
from turnpost.table.models.keys import new_token

LEASE = timedelta(seconds=45)
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=5), timedelta(minutes=15)
SESSIONS_A_DAY = 200
"""By the calendar, so any 24 hours have at most twice as many."""


class Lease:
    def __init__(self) -> None:
        self._holder = new_token()
        self._row = DiscordConnection.objects.filter(pk=1, holder=self._holder)

    def take(self) -> bool:
        """Takes or renews it. False if another worker has it."""
        now = timezone.now()
        if self._row.update(held_until=now + LEASE):
            return True
        DiscordConnection.objects.get_or_create(pk=1, defaults={"held_until": now})
        # A time too far off was set by a clock that ran ahead.
        free = DiscordConnection.objects.filter(
            Q(held_until__lte=now) | Q(held_until__gt=now + 2 * LEASE)
        )
        return bool(
            free.update(holder=self._holder, held_until=now + LEASE, is_connected=False, trouble="")
        )

    def release(self, trouble: str = "") -> None:
        """`trouble` is why the bot has stopped, if that was not for the server to stop."""
        self._row.update(holder="", held_until=timezone.now(), is_connected=False, trouble=trouble)

    def note(self, *, is_connected: bool, trouble: str = "") -> None:
        self._row.update(is_connected=is_connected, trouble=storable(trouble))

    def forgive(self) -> None:
        """The last session was sound, so the next need not wait for long."""
        soon = timezone.now() + FIRST_WAIT
        self._row.filter(next_attempt_at__gt=soon).update(next_attempt_at=soon)
        self._row.update(failures=0)


def wait_for_session() -> float:
    """The seconds until another session may start."""
    row = DiscordConnection.objects.get(pk=1)
    wait = row.next_attempt_at - timezone.now()
    return wait.total_seconds() if timedelta() < wait <= LONGEST_WAIT else 0


@transaction.atomic
def start_session() -> bool:
    """Counts a session as failed until it is forgiven. False if none may start yet."""
    row = DiscordConnection.objects.select_for_update().get(pk=1)
    if wait_for_session():
        return False
    may_start = take_allowance("Discord sessions", SESSIONS_A_DAY)
    wait = min(FIRST_WAIT * 2 ** min(row.failures, 20), LONGEST_WAIT) if may_start else LONGEST_WAIT
    row.next_attempt_at, row.failures = timezone.now() + wait, row.failures + 1
    row.save(update_fields=["next_attempt_at", "failures"])
    return may_start
