"""Deleting an account. What stays is a stand-in, so that the person's posts keep their place."""

from axes.utils import reset
from django.db import transaction
from django.utils import timezone

from turnpost.errors import listed
from turnpost.table import models
from turnpost.table.accounts.campaigns import memberships_of
from turnpost.table.accounts.members import leave_campaign
from turnpost.table.errors import Refused
from turnpost.table.locking import lock_account
from turnpost.table.models import Invitation, Member, Role, User

NO_NAME = "A former member"

_PERSONAL = (
    models.Absence,
    models.Arrival,
    models.Draft,
    models.MailSeat,
    models.OfferedTalk,
    models.SheetRequest,
    models.UnreadPost,
)
"""A member's rows that are no part of the campaign's story."""


def reason_to_keep_account(user: User) -> str:
    """Why it cannot be deleted yet, or "". No campaign is left without a GM."""
    own = [m.campaign for m in memberships_of(user) if m.role == Role.GM]
    names = listed(campaign.name for campaign in own if not campaign.deletes_at)
    return names and (
        f"You are the GM of {names}. First make somebody else the GM, under More, "
        "or delete the campaign, under More, Campaign."
    )


@transaction.atomic
def delete_account(user: User, keep_name: bool) -> None:
    lock_account(user)
    if reason := reason_to_keep_account(user):
        raise Refused(reason)
    for member in memberships_of(user):
        leave_campaign(member)
    for model in _PERSONAL:
        model.objects.filter(member__user=user).delete()
    user.letters.all().delete()
    user.second_addresses.all().delete()
    models.Letter.objects.filter(invitation__email=user.email).delete()
    Invitation.objects.filter(email=user.email).update(email="", expires_at=timezone.now())
    Member.objects.filter(former_email=user.email).update(former_email="")
    reset(username=user.email)
    user.name = user.name if keep_name else NO_NAME
    user.become_stand_in()
    user.save()
