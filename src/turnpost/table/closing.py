"""The end of a campaign: closing it, reopening it, and deleting it after a time of grace.

`write_as` is what keeps a closed campaign as it is.
"""

import logging
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from turnpost.errors import RulesetError, counted
from turnpost.table import limits
from turnpost.table.errors import Refused
from turnpost.table.links import link
from turnpost.table.locking import lock_campaign, write_as
from turnpost.table.models import Campaign, Game, Letter, Member, Role, Stage, User
from turnpost.table.models.accounts import DISCORD_ONLY
from turnpost.table.models.outbox import CALLS_FOR_ORDERS, LetterKind
from turnpost.table.outbox.delivery import cancel_letters
from turnpost.table.outbox.discord import forget_members
from turnpost.table.outbox.notices import send_news
from turnpost.table.play import load_play
from turnpost.table.rounds.announcing import announce_round_opened
from turnpost.table.rounds.pace import restart_round

ROWS_AT_A_TIME = 200

_CALLS_TO_ACT = (
    LetterKind.INVITATION,
    *CALLS_FOR_ORDERS,
    LetterKind.ROLL_CALLED,
    LetterKind.GM_NEEDED,
)

log = logging.getLogger(__name__)


def close_campaign(gm: Member) -> None:
    with write_as(gm, [Role.GM], "close the campaign"):
        _stop(gm.campaign)
        then = f"It can still be read, at {link('campaign', gm.campaign.key)}"
        send_news(_others(gm), f"{gm.name} has closed the campaign", [], then)


def schedule_deletion(gm: Member) -> None:
    """Closes the campaign, and sets the day on which it goes. Asking again does not move that."""
    campaign = gm.campaign
    with write_as(gm, [Role.GM], "delete the campaign", even_if_closed=True):
        if campaign.deletes_at:
            return
        if not campaign.closed_at:
            _stop(campaign)
        campaign.deletes_at = day = timezone.now() + timedelta(days=limits.DAYS_BEFORE_DELETION)
        campaign.save(update_fields=["deletes_at"])
        send_news(
            campaign.members.all(),
            f"The campaign will be deleted on {day.day} {day:%B %Y}",
            [f"{gm.name} asked for that, and can bring it back until then."],
            f"To keep the story, download it from {link('export', campaign.key)}",
        )


def cancel_deletion(gm: Member) -> None:
    """The campaign is kept, and stays closed."""
    campaign = gm.campaign
    with write_as(gm, [Role.GM], "bring the campaign back", even_if_closed=True):
        if campaign.deletes_at:
            campaign.deletes_at = None
            campaign.save(update_fields=["deletes_at"])
            send_news(_others(gm), "The campaign will not be deleted after all", [])


def reopen_campaign(gm: Member) -> None:
    campaign = gm.campaign
    with write_as(gm, [Role.GM], "reopen the campaign", even_if_closed=True):
        if campaign.deletes_at:
            raise Refused("This campaign is to be deleted. Bring it back first.")
        if not (closed_at := campaign.closed_at):
            return
        campaign.closed_at = None
        campaign.save(update_fields=["closed_at"])
        send_news(_others(gm), f"{gm.name} has reopened the campaign", [])
        # A clock that the GM had paused before closing stays paused.
        if Game.objects.filter(campaign=campaign, paused_at=closed_at).update(paused_at=None):
            with suppress(RulesetError):
                play = load_play(campaign)
                restart_round(play, closed_at)
                if play.round and play.round.stage == Stage.OPEN:
                    announce_round_opened(play, play.round)


def _stop(campaign: Campaign) -> None:
    """It loads no fight, so that a campaign whose ruleset is gone can be closed too."""
    campaign.closed_at = now = timezone.now()
    campaign.save(update_fields=["closed_at"])
    Game.objects.filter(campaign=campaign, paused_at=None).update(paused_at=now)
    campaign.rounds.exclude(due_at=None).update(due_at=None)
    ours = Q(member__campaign=campaign) | Q(invitation__campaign=campaign)
    cancel_letters(Letter.objects.filter(ours, kind__in=_CALLS_TO_ACT))


def _others(gm: Member) -> QuerySet[Member]:
    return gm.campaign.members.exclude(pk=gm.pk)


def contents_of(campaign: Campaign) -> list[str]:
    """What deleting it would destroy, as in ["12 posts", "3 characters", "the dice record"]."""
    counts = {
        "post": campaign.posts.count(),
        "page": campaign.pages.count(),
        "character": campaign.characters.count(),
        "stock NPC": campaign.stock_sheets.count(),
        "picture": campaign.images.count(),
        "played round": campaign.rounds.filter(stage=Stage.PUBLISHED).count(),
    }
    return [*(counted(n, noun) for noun, n in counts.items() if n), "the dice record"]


def delete_due_campaigns() -> Iterator[None]:
    """Deletes a little at a time, so that nobody waits. If it is cut off, the next run goes on."""
    due = Campaign.objects.filter(deletes_at__lte=timezone.now())
    for campaign in due.all():
        with suppress(Campaign.DoesNotExist):  # Another worker has finished it.
            with lock_campaign(campaign):
                if not due.filter(pk=campaign.pk).update(open_to_read=False):
                    continue  # It has just been brought back.
                campaign.members.update(removed_at=timezone.now())  # Now nobody can reach it.
                forget_members(campaign.members.all())
            yield from _delete_campaign(campaign)
            log.info("Deleted the campaign %s, as its GM had asked.", campaign.key)
    only_a_name = Q(is_active=False) | Q(email__endswith=DISCORD_ONLY)
    User.objects.filter(only_a_name, memberships=None).delete()


def _delete_campaign(campaign: Campaign) -> Iterator[None]:
    # Each comes before whatever it refers to, and so does a log entry, when the latest goes first.
    bulky: list[QuerySet[Any]] = [
        Letter.objects.filter(member__campaign=campaign),
        Game.objects.filter(campaign=campaign),
        campaign.rounds.all(),
        campaign.posts.all(),
        campaign.log.all(),
        campaign.record.all(),
        campaign.images.all(),
    ]
    for rows in bulky:
        while ids := list(rows.order_by("-pk").values_list("pk", flat=True)[:ROWS_AT_A_TIME]):
            with lock_campaign(campaign):
                rows.filter(pk__in=ids).only("pk").delete()
            yield
    with lock_campaign(campaign):
        campaign.delete()
