"""The clock: reminders, deadlines, and rounds that publish themselves.

Any number of workers may tick at once. Each round's work is done under its campaign's lock, after
reading it again, so it is done once.
"""

import logging
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from turnpost.table.cleaning import storable
from turnpost.table.errors import OUTAGES
from turnpost.table.locking import lock_campaign
from turnpost.table.models import Heartbeat, Round, Stage
from turnpost.table.outbox.notices import was_told
from turnpost.table.play import Play, load_play
from turnpost.table.rounds.announcing import alert_gms, send_reminders
from turnpost.table.rounds.holds import (
    CLOCK_FAILED,
    channels_behind,
    describe_giving_up,
    describe_waiting,
    reason_to_wait,
)
from turnpost.table.rounds.lifecycle import (
    is_ready_to_publish_itself,
    save_and_schedule,
    stop_taking_orders,
)
from turnpost.table.rounds.publishing import PlayedRound, play_ahead, publish

logger = logging.getLogger(__name__)

HEARTBEAT_EVERY = timedelta(seconds=30)
DOWNTIME = timedelta(minutes=10)
LONGEST_GRACE = timedelta(hours=24)
LEASE = timedelta(seconds=15)
RETRY = timedelta(minutes=5)
TELL_OF_WAITING_AFTER = timedelta(minutes=20)
BATCH = 50


def keep_time() -> Iterator[bool]:
    """Handles each round that is due, and yields for each whether this worker claimed it."""
    while True:
        now = timezone.now()
        _record_heartbeat(now)
        due = Round.objects.filter(due_at__lte=now).select_related("campaign").order_by("due_at")
        batch = list(due[:BATCH])
        if not batch:
            return
        yield from map(_claim_and_advance, batch)


def _record_heartbeat(now: datetime) -> None:
    """Notes that the clock is running. A long gap since the last note means downtime."""
    last = Heartbeat.objects.values_list("at", flat=True).first()
    if last and timedelta() <= now - last < HEARTBEAT_EVERY:
        return
    with transaction.atomic():
        beat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": now})
        if now - beat.at > DOWNTIME:
            _extend_deadlines(now + min(now - beat.at, LONGEST_GRACE))
        elif beat.at - now > DOWNTIME:
            # The clock ran ahead, and has been put right. No closed round need wait for that time.
            Round.objects.filter(stage=Stage.CLOSED, due_at__gt=now).update(due_at=now)
        beat.at = now
        beat.save()


def _extend_deadlines(until: datetime) -> None:
    """Gives players back the time in which the server was down, or its clock jumped ahead."""
    rounds = Round.objects.filter(stage=Stage.OPEN, deadline__lt=until, due_at__isnull=False)
    if moved := rounds.update(deadline=until):
        logger.warning("After downtime, %s deadlines move to %s.", moved, until.isoformat())


def _claim_and_advance(round: Round) -> bool:
    # The lease keeps other workers off this round, and runs out if this worker dies.
    unclaimed = Round.objects.filter(pk=round.pk, due_at=round.due_at)
    if not unclaimed.update(due_at=timezone.now() + LEASE):
        return False
    try:
        ahead = _play_if_due(round)
        with lock_campaign(round.campaign):
            play = load_play(round.campaign)
            if play.round and play.round.pk == round.pk:
                _advance(play, play.round, timezone.now(), ahead)
    except OUTAGES:
        raise  # not this campaign's fault: its lease runs out, and it is tried again
    except Exception as error:
        logger.exception("The clock could not go on in campaign %s.", round.campaign.key)
        _try_again_later(round, error)
    return True


def _play_if_due(round: Round) -> PlayedRound | None:
    """Plays a round that looks about to publish itself, before its campaign is locked."""
    if round.stage == Stage.OPEN and not (round.deadline and round.deadline <= timezone.now()):
        return None
    play = load_play(round.campaign)
    return play_ahead(play) if play.game.publishes_itself and not reason_to_wait(play) else None


def _advance(play: Play, round: Round, now: datetime, ahead: PlayedRound | None) -> None:
    """Does what is due: sends the reminder, or closes the round, and perhaps publishes it."""
    if play.game.paused_at:
        return save_and_schedule(play, round)
    if round.stage == Stage.OPEN and round.deadline and round.deadline <= now:
        if _waits_for_a_channel(round, round.deadline, now):
            return None  # look again when the lease runs out
        stop_taking_orders(play, round)
    elif round.remind_at and round.remind_at <= now:
        round.remind_at = None
        send_reminders(play, round)
    if is_ready_to_publish_itself(play, round):
        return publish(play, round, by_gm=False, ahead=ahead)
    return save_and_schedule(play, round)


def _waits_for_a_channel(round: Round, deadline: datetime, now: datetime) -> bool:
    """Whether orders from before the deadline may yet come in. The GMs hear of a long wait."""
    behind = channels_behind(round.campaign, deadline)
    waits = any(now < until for until in behind.values())
    if behind and now > deadline + TELL_OF_WAITING_AFTER:
        news = describe_waiting(behind) if waits else describe_giving_up(behind)
        if not was_told(round, news):
            alert_gms(round, news)
    return waits


def _try_again_later(round: Round, error: Exception) -> None:
    """Sets a time to try again, and tells the GMs unless they have been told for this round."""
    with lock_campaign(round.campaign):
        live = Round.objects.filter(pk=round.pk, due_at__isnull=False)
        if live.update(due_at=timezone.now() + RETRY) and not was_told(round, CLOCK_FAILED):
            alert_gms(round, storable(f"{CLOCK_FAILED} {error}"))
