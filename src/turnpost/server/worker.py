"""The worker: the jobs that run without a request. Any number of workers may run at once."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from django.core.management import call_command
from django.db import close_old_connections, connection

from turnpost.discord.inbox import forget_old_messages
from turnpost.mail.arrivals import act_on_mail
from turnpost.mail.receiving import fetch_mail
from turnpost.mail.sending import send_mail
from turnpost.table.allowances import forget_old_tallies
from turnpost.table.closing import delete_due_campaigns
from turnpost.table.errors import OUTAGES, describe_outage
from turnpost.table.locking import forget_old_submissions
from turnpost.table.outbox.delivery import (
    forget_old_letters,
    gather_digests,
    reroute_stranded_letters,
)
from turnpost.table.outbox.inbox import forget_old_arrivals
from turnpost.table.rounds.clock import keep_time
from turnpost.table.simulations import run_next_simulation

PAUSE_AFTER_FAILURE = 5.0
TIME_TO_FINISH = 10.0
LONGEST_IDLE_CONNECTION = 30.0

# SQLite keeps no queue of writers: each looks again every tenth of a second. Without a gap
# longer than that, a long job would shut out every player until it was done.
SECONDS_OF_WORK, SECONDS_OF_REST = 0.6, 0.11

log = logging.getLogger(__name__)


class Job(NamedTuple):
    run: Callable[[], object]
    """A long job is a generator, and can be rested or stopped wherever it yields."""
    every: float = 1.0
    """Seconds from the end of one run to the start of the next."""


@contextmanager
def running_jobs(jobs: Sequence[Job]) -> Iterator[None]:
    """Repeats each job in a thread of its own, so that a slow one holds up no other."""
    stop = threading.Event()
    threads = [threading.Thread(target=_repeat, args=(job, stop), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        deadline = time.monotonic() + TIME_TO_FINISH
        for thread in threads:
            thread.join(max(0, deadline - time.monotonic()))


def _repeat(job: Job, stop: threading.Event) -> None:
    name, outage = getattr(job.run, "__name__", "A job"), ""
    while not stop.is_set():
        pause = PAUSE_AFTER_FAILURE
        try:
            close_old_connections()
            _run(job, stop)
        except OUTAGES as error:
            if outage != (outage := describe_outage(error)):
                log.error("%s cannot use the database, and keeps trying: %s", name, outage)
        except Exception:
            log.exception("%s failed, and will be tried again", name)
        else:
            if outage:
                log.info("%s is working again", name)
            pause, outage = job.every, ""
        if pause > LONGEST_IDLE_CONNECTION:
            connection.close()
        stop.wait(pause)
    connection.close()


def _run(job: Job, stop: threading.Event) -> None:
    steps, rested = job.run(), time.monotonic()
    for _ in steps if isinstance(steps, Iterator) else ():
        if connection.vendor == "sqlite" and time.monotonic() - rested > SECONDS_OF_WORK:
            stop.wait(SECONDS_OF_REST)
            rested = time.monotonic()
        if stop.is_set():
            return


HOUR = 60 * 60


def forget_old_sessions() -> None:
    call_command("clearsessions")


JOBS = [
    Job(fetch_mail),
    Job(act_on_mail),
    Job(send_mail),
    Job(keep_time),
    Job(run_next_simulation),
    Job(gather_digests, every=60),
    Job(reroute_stranded_letters, every=60),
    Job(delete_due_campaigns, every=HOUR),
    Job(forget_old_arrivals, every=HOUR),
    Job(forget_old_messages, every=HOUR),
    Job(forget_old_letters, every=HOUR),
    Job(forget_old_submissions, every=HOUR),
    Job(forget_old_tallies, every=HOUR),
    Job(forget_old_sessions, every=HOUR),
]
